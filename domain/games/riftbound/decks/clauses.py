"""The rules of deck construction in our own words. `CR` is Core Rules 1.5, and `TR` the Tournament Rules."""

from domain.match.catalogue import Clause

DECK_CLAUSES = (
    Clause("CR-103", "A deck is a legend, 40 or more cards with its chosen champion, 12 runes and 3 different battlefields, all within the legend's domains, with 3 copies of a name and 3 Signature cards at most.", note="A Proving Grounds deck, as printed, may play a single game with its one battlefield."),
    Clause("CR-825", "A deck holds a single copy of a Unique card."),
    Clause("CR-491", "In 2v2, teammates share their points, and bring different legends and different battlefields."),
    Clause("TR-601", "A sideboard has at most 8 units, spells and gear, and its copies count towards the deck's limits.", note="The limit is reported to have become 10 in July 2026."),
    Clause("TR-BANS", "When bans are on, a deck holds no card on the constructed ban list.", note="The list is that of 2026-09-18."),
)  # fmt: skip
