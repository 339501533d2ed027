"""Exporting a deck for other tools."""

from collections import Counter
from typing import Any

from domain.games.riftbound.decks.codes import encodable, encode
from domain.games.riftbound.decks.sections import DECK_SECTIONS, section_of
from domain.games.riftbound.language.figures import Figures
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck

_HEADINGS = {"main": "MainDeck:", "legends": "Extra Legends:"}


def write_deck(deck: Deck, cards: CardSet[Any]) -> dict[str, str]:
    """The deck as `text`, and as a `code` unless a code cannot hold it."""
    code = _code(deck, cards)
    return {"text": _text(deck, cards)} | ({"code": code} if code else {})


def _full_name(card: Figures) -> str:
    """Deck tools put a legend's champion before its title."""
    return card.aliases[0] if card.kind == "legend" and card.aliases else card.name


def _text(deck: Deck, cards: CardSet[Any]) -> str:
    blocks = []
    for section in DECK_SECTIONS:
        if copies := deck.sections.get(section):
            heading = _HEADINGS.get(section, f"{section.title()}:")
            blocks.append([heading, *(f"{count} {_full_name(cards[name])}" for name, count in copies.items())])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _code(deck: Deck, cards: CardSet[Any]) -> str | None:
    """A code knows a card only by its collector number, and its section only by its kind."""
    printings = {name: next(filter(encodable, cards[name].printings), "") for name in deck.counts()}
    if not all(printings.values()) or deck.size("champion") > 1:
        return None
    main: Counter[str] = Counter()
    sideboard: Counter[str] = Counter()
    for section, copies in deck.sections.items():
        for name, count in copies.items():
            if section not in ("champion", "sideboard", "legends", section_of(cards[name])):
                return None
            if section != "legends":
                (sideboard if section == "sideboard" else main)[printings[name]] += count
    champion = next((printings[name] for name in deck.names("champion")), None)
    return encode(main, sideboard, champion, [printings[name] for name in deck.names("legends")])
