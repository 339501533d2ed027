"""What an opponent's unseen cards could be, for a fork as one seat knows it."""

from collections import Counter
from collections.abc import Callable, Mapping
from random import Random
from typing import cast

from domain.games.riftbound.decks import plausible_decks
from domain.games.riftbound.editions.options import RiftboundOptions
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.state.events.turn import CardSetOut, DeckSettled, SpareLegendsKept
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import CardId, SeatId
from domain.match.decks.deck import Deck
from domain.match.state.match import Match


def plausible_deck(match: Match, seat: SeatId, held: Counter[str], sizes: Mapping[str, int], rng: Random) -> Deck:
    set_out: dict[str, list[str]] = {}
    for event in match.log:
        if type(event) is CardSetOut and event.seat == seat:
            set_out.setdefault(event.role, []).append(event.card.name)
    options = cast(RiftboundOptions, match.options)
    return plausible_decks.plausible_deck(match.cards, options, match.mode, set_out, held, sizes, rng)


def assume_deck(play: Play, seat: SeatId, deck: Deck) -> None:
    if seat in play.table.decks:
        play.emit(DeckSettled(seat, deck), "JC-07")
    if seat in play.table.spare_legends:
        play.emit(SpareLegendsKept(seat, tuple(deck.names("legends"))), "JC-07")


def could_lie_face_down(match: Match, card_id: CardId) -> Callable[[RiftboundCard], bool]:
    return lambda card: "Hidden" in card.printed_keywords
