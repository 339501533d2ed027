"""Works out every shuffle and roll again from the seed. It needs no rule of any game."""

from collections.abc import Iterator

from msgspec import Struct

from domain.match.core.ids import EventPosition, SeatId, with_positions
from domain.match.state.match import Match, evolve
from domain.match.table.chance import DeckShuffled, DieRolled, Draw, LotsDrawn, Stream, shuffle_around, with_on_top


class CheckedDraw(Struct):
    """A roll's value, or an order from the top: as the match stored it, and as the seed gives it."""

    position: EventPosition
    draw: int
    type: str
    seat: SeatId | None
    zone: str | None
    stored: list[int | str]
    recomputed: list[int | str]
    scripted: bool
    matches: bool


def _outcomes(before: Match, event: Draw, stream: Stream) -> tuple[list[int | str], list[int | str]]:
    script = before.created.script if event.scripted is not None else None
    index = event.scripted or 0
    if isinstance(event, DieRolled):
        return [event.value], [script.rolls[index] if script else stream.below(event.sides) + 1]
    if isinstance(event, LotsDrawn):
        return list(event.order), list(stream.shuffled(range(min(event.count, len(event.order) + 1))))
    assert isinstance(event, DeckShuffled)
    order = shuffle_around(
        stream, [card.name for card in reversed(before.table.zones[event.zone][event.seat])], event.kept
    )
    return list(event.order), list((with_on_top(order, script.stacks[index].top) or ()) if script else order)


def check_draws(match: Match) -> Iterator[CheckedDraw]:
    walk, key, number = Match(match.game, match.cards), match.chance_key(), 0
    for position, event in with_positions(match.log):
        if isinstance(event, Draw):
            stored, recomputed = _outcomes(walk, event, Stream(key, number))
            seat, zone = getattr(event, "seat", None), getattr(event, "zone", None)
            agrees = stored == recomputed and event.draw == number
            yield CheckedDraw(
                position=position,
                draw=number,
                type=event.type,
                seat=seat,
                zone=zone,
                stored=stored,
                recomputed=recomputed,
                scripted=event.scripted is not None,
                matches=agrees,
            )
            number += 1
        evolve(walk, event)
