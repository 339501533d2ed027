"""The sections of a deck, and which cards belong in each."""

from typing import Any

from domain.games.riftbound.language.figures import Figures
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck

# Each with the other spellings of its heading. `main` leaves out the copy that is the chosen champion.
# `legends` holds those that a card brings in addition to the starting legend.
DECK_SECTIONS = {
    "legend": ("champion legend", "starting legend"),
    "champion": ("champions", "chosen champion", "champion unit"),
    "main": ("maindeck", "main deck", "mainboard", "deck", "cards", "units", "spells", "gear"),
    "battlefields": ("battlefield",),
    "runes": ("rune", "rune deck", "runedeck", "rune pool"),
    "sideboard": ("side", "side board", "side deck", "sidedeck", "sb"),
    "legends": ("extra legends", "extra legend", "additional legends", "other legends"),
}

_SECTION_OF_KIND = {"legend": "legend", "battlefield": "battlefields", "rune": "runes"}


def section_of(card: Figures) -> str:
    return _SECTION_OF_KIND.get(card.kind, "main")


def legend_of(deck: Deck, cards: CardSet[Any]) -> Figures | None:
    """The deck's legend, if it has exactly one."""
    legends: list[Figures] = [cards[name] for name in deck.sections.get("legend", {}) if cards[name].kind == "legend"]
    return legends[0] if len(legends) == 1 else None


def most_extra_legends(deck: Deck, cards: CardSet[Any]) -> int:
    """A card in the sideboard counts, as legends cannot be changed between games. Its further copies do not."""
    return sum(cards[name].extra_legends for name in deck.counts())


def fits_under(card: Figures, section: str) -> bool:
    return section_of(card) == {"champion": "main", "sideboard": "main", "legends": "legend"}.get(section, section)


def can_lead(card: Figures, legend: Figures) -> bool:
    """Whether a card can be this legend's chosen champion."""
    return card.kind == "unit" and card.supertype == "champion" and legend.champion_tag in card.tags


def possible_champions(deck: Deck, cards: CardSet[Any]) -> list[str]:
    legend = legend_of(deck, cards)
    return [name for name in deck.sections.get("main", {}) if legend and can_lead(cards[name], legend)]
