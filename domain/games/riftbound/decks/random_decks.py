"""Random legal decks, which bring together cards that no sample does."""

from collections import Counter
from random import Random
from typing import Any

from domain.games.riftbound.decks.construction import (
    BATTLEFIELDS,
    COPIES,
    FEWEST_CARDS,
    RUNES,
    SIGNATURES,
    most_copies,
    signed_by_another,
    within_domains,
)
from domain.games.riftbound.decks.legality import banned_cards, in_legal_set
from domain.games.riftbound.decks.sections import can_lead, most_extra_legends, section_of
from domain.games.riftbound.editions.options import RiftboundOptions
from domain.games.riftbound.language.figures import Figures
from domain.match.core.catalogue import Mode
from domain.match.core.errors import Illegal
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck


def legal_cards(cards: CardSet[Any], options: RiftboundOptions, mode: Mode) -> list[Figures]:
    """The playable cards that some deck could hold."""
    banned = banned_cards(options, mode)
    return [
        card
        for card in cards.by_name.values()
        if card.playable and card.supertype != "token" and card.name not in banned and in_legal_set(card, options)
    ]


def random_deck(
    rng: Random, cards: CardSet[Any], options: RiftboundOptions | None = None, mode: Mode | None = None
) -> Deck:
    """A deck of playable cards, with no sideboard, legal under these options: by default, in a duel with no date."""
    pool = legal_cards(cards, options or RiftboundOptions(), mode or Mode("duel"))
    legends = [card for card in pool if card.kind == "legend"]
    rng.shuffle(legends)
    for legend in legends:
        allowed = [card for card in pool if within_domains(card, legend) and not signed_by_another(card, legend)]
        if deck := _deck_of(legend, allowed, rng):
            others = [other.name for other in legends if other is not legend]
            extra = sorted(others[: most_extra_legends(deck, cards)])
            return Deck(sections=deck.sections | {"legends": dict.fromkeys(extra, 1)}) if extra else deck
    raise Illegal("the playable cards of this set make no legal deck", "CR-103")


def _deck_of(legend: Figures, allowed: list[Figures], rng: Random) -> Deck | None:
    champions = [card for card in allowed if can_lead(card, legend)]
    runes = [card.name for card in allowed if card.kind == "rune"]
    battlefields = [card.name for card in allowed if card.kind == "battlefield"]
    copies = [card for card in allowed if section_of(card) == "main" for _ in range(min(most_copies(card), COPIES))]
    signatures = [card for card in copies if card.supertype == "signature"]
    copies = [card for card in copies if card.supertype != "signature"]
    copies += rng.sample(signatures, min(len(signatures), SIGNATURES))
    if not champions or not runes or len(battlefields) < BATTLEFIELDS or len(copies) < FEWEST_CARDS:
        return None
    champion = rng.choice(champions)
    copies.remove(champion)
    sections = {
        "legend": [legend.name],
        "champion": [champion.name],
        "main": [card.name for card in rng.sample(copies, FEWEST_CARDS - 1)],
        "battlefields": rng.sample(battlefields, BATTLEFIELDS),
        "runes": (runes * RUNES)[:RUNES],
    }
    return Deck(sections={section: dict(Counter(sorted(names))) for section, names in sections.items()})
