"""Which cards a deck may hold on a date: the legal sets and the bans."""

import re
from collections.abc import Iterator
from typing import Any

from domain.games.riftbound.decks.samples import BOXED_DECKS
from domain.games.riftbound.editions.history import Expansion, edition_on, expansions, release_date
from domain.games.riftbound.editions.options import RiftboundOptions
from domain.games.riftbound.language.figures import Figures
from domain.match.core.catalogue import Mode
from domain.match.core.errors import Problem
from domain.match.core.names import listed
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck

# A match with bans and no date does not record its list, which therefore never changes.
UNDATED_BANS = "2026-09-18"

_NUMBERED = re.compile(r"([A-Z]{3})-([0-9]{1,6})")


def _sets_of(card: Figures) -> list[Expansion]:
    """A reprint beyond a set's regular numbers does not make the card part of that set (TR 601.2.c)."""
    numbered = filter(None, map(_NUMBERED.match, card.printings))
    printed = [(expansions().get(code[1]), int(code[2])) for code in numbered]
    return [expansion for expansion, number in printed if expansion and number <= expansion.size]


def in_legal_set(card: Figures, options: RiftboundOptions) -> bool:
    """A card of no published set, such as one from a card file, is legal on any date."""
    if not options.card_pool or not (sets := _sets_of(card)):
        return True
    return any(expansion.code in edition_on(options.card_pool).sets for expansion in sets)


def banned_cards(options: RiftboundOptions, mode: Mode) -> frozenset[str]:
    if not options.bans:
        return frozenset()
    return edition_on(options.card_pool).bans(mode.id) if options.card_pool else edition_on(UNDATED_BANS).banned


def _keeps_banned_cards(deck: Deck, options: RiftboundOptions) -> bool:
    return options.casual and not deck.size("sideboard") and any(deck.counts() == box.counts() for box in BOXED_DECKS)


def illegal_cards(deck: Deck, cards: CardSet[Any], options: RiftboundOptions, mode: Mode) -> Iterator[Problem]:
    banned = frozenset() if _keeps_banned_cards(deck, options) else banned_cards(options, mode)
    for name in deck.counts():
        if not in_legal_set(cards[name], options):
            expansion = _sets_of(cards[name])[0]
            since = release_date(expansion)
            why = f"is not legal until {since}" if since > str(options.card_pool) else "has left the format"
            yield Problem(f"{name!r} is from {expansion.name}, which {why}", "TR-DATE")
        elif name in banned:
            yield Problem(f"{name!r} is banned", "TR-BANS")


def deck_notices(deck: Deck, cards: CardSet[Any], options: RiftboundOptions, mode: Mode) -> list[Problem]:
    kept = [name for name in deck.counts() if name in banned_cards(options, mode)]
    if not kept or not _keeps_banned_cards(deck, options):
        return []
    message = f"an unchanged boxed deck keeps its banned cards in casual play only: {listed(map(repr, kept))}"
    return [Problem(message, "TR-BOXED")]
