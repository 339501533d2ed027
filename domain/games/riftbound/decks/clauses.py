"""The rules of deck construction in our own words. `CR` is Core Rules 1.5, and `TR` the Tournament Rules."""

from domain.match.core.catalogue import Clause

DECK_CLAUSES = (
    Clause("CR-103", "A deck is a legend, 40 or more cards with its chosen champion, 12 runes and 3 different battlefields, all within the legend's domains, with 3 copies of a name and 3 Signature cards at most.", note="A Proving Grounds deck, as printed, may play a single game with its one battlefield."),
    Clause("CR-825", "A deck holds a single copy of a Unique card."),
    Clause("CR-491", "In 2v2, teammates share their points, and bring different legends and different battlefields."),
    Clause("TR-601", "A sideboard has at most 10 units, spells and gear, and its copies count towards the deck's limits.", note="The limit was 8 before 2026-07-16."),
    Clause("TR-402", "In competition a main deck has exactly 40 cards, chosen champion included."),
    Clause("TR-DATE", "A date selects the legal sets, the bans, the deck rules of competition and the Core Rules' readings. A card is legal if a legal set has a card of its name.", note="Only Core Rules 1.5 and the newest errata are held, and they serve for earlier dates too. Sets count from their English release."),
    Clause("TR-BOXED", "In casual play a boxed deck keeps its banned cards, so long as no card is changed and it has no sideboard.", note="Tournament Rules 601.2.d.2."),
    Clause("TR-BANS", "When bans are on, a deck holds no card on the constructed ban list.", note="The list is that of the match's date or, with no date, that of 2026-09-18."),
)  # fmt: skip
