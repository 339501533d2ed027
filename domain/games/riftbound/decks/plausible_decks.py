"""A legal deck that an opponent could have brought, given what has been seen of it."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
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
from domain.games.riftbound.decks.random_decks import legal_cards, random_deck
from domain.games.riftbound.decks.sections import most_extra_legends, section_of
from domain.games.riftbound.editions.options import RiftboundOptions
from domain.match.core.catalogue import Mode
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.decks.filling import filled_up


@lru_cache(maxsize=64)
def _copies_allowed(
    cards: CardSet[Any], options: RiftboundOptions, mode: Mode, legend: str | None
) -> dict[str, dict[str, int]]:
    """By section, how many copies of each card can go with this legend. Signature cards are listed apart."""
    allowed: dict[str, dict[str, int]] = {name: {} for name in ("legend", "battlefields", "runes", "main", "signature")}
    for card in legal_cards(cards, options, mode):
        section = "signature" if card.supertype == "signature" else section_of(card)
        if section == "legend" or legend is None or _suits(card, cards[legend]):
            most = {"legend": 1, "battlefields": 1, "runes": RUNES}.get(section) or min(most_copies(card), COPIES)
            allowed[section][card.name] = most
    return allowed


def _suits(card: Any, legend: Any) -> bool:
    return within_domains(card, legend) and not signed_by_another(card, legend)


def plausible_deck(
    cards: CardSet[Any],
    options: RiftboundOptions,
    mode: Mode,
    set_out: Mapping[str, list[str]],
    held: Counter[str],
    sizes: Mapping[str, int],
    rng: Random,
) -> Deck:
    """`set_out` holds the cards that the seat has set out in this match, by role, the latest last."""
    if not sizes and "legend" not in set_out:
        return random_deck(rng, cards, options, mode)
    known: dict[str, Counter[str]] = {name: Counter() for name in ("legend", "battlefields", "runes", "main")}
    for name, count in held.items():
        known[section_of(cards[name])][name] = count
    # A scenario's position sets nothing out, and may have no legend.
    legend = set_out.get("legend", list(known["legend"]))[:1]
    champion = Counter(set_out.get("chosen champion", [])[-1:])
    allowed = _copies_allowed(cards, options, mode, legend[0] if legend else None)

    signed = Counter({name: count for name, count in known["main"].items() if cards[name].supertype == "signature"})
    copies = allowed["main"] | filled_up(signed, SIGNATURES, allowed["signature"], rng)
    main = Counter(filled_up(known["main"] | champion, sizes.get("main", FEWEST_CARDS), copies, rng))
    battlefields = Counter({name for name in set_out.get("battlefield", []) if cards[name].supertype != "token"})
    sections = {
        "legend": dict.fromkeys(legend, 1),
        "champion": dict(champion),
        "main": dict(main - champion),
        "battlefields": filled_up(battlefields, BATTLEFIELDS, allowed["battlefields"], rng),
        "runes": filled_up(known["runes"], sizes.get("runes", RUNES), allowed["runes"], rng),
    }
    if extra := most_extra_legends(Deck(sections=sections), cards):
        others = {name: 1 for name in allowed["legend"] if name not in legend}
        sections["legends"] = filled_up(Counter(set(set_out.get("further legend", []))), extra, others, rng)
    return Deck(sections=sections)
