"""The two ways to lose: running out of HP, and running out of cards."""

from collections.abc import Iterable

from domain.games.flame_commander.state.events import DeckRanOut, HpLost
from domain.games.flame_commander.state.table import Play
from domain.match.core.ids import BOTH_SEATS, NO_EVENT, EventPosition, SeatId
from domain.match.table.events import CardDrawn


def lose_hp(
    play: Play, seat: SeatId, amount: int, reason: str, rule: str, cause: EventPosition = NO_EVENT
) -> EventPosition:
    """The caller checks for a loser once all of the moment's damage is dealt."""
    return play.emit(HpLost(seat, max(0, play.table.hp[seat] - amount), amount, reason), rule, cause)


def _defeat(play: Play, losers: list[SeatId], ended_by: str, rule: str, cause: EventPosition) -> None:
    play.cause = cause
    play.finish([seat for seat in BOTH_SEATS if seat not in losers], ended_by, rule if len(losers) == 1 else "FC-Q27")


def check_hp(play: Play, cause: EventPosition) -> None:
    if 0 in play.table.hp:
        _defeat(
            play,
            losers=[seat for seat in BOTH_SEATS if not play.table.hp[seat]],
            ended_by="hp",
            rule="FC-08",
            cause=cause,
        )


def draw(play: Play, seats: Iterable[SeatId], count: int, rule: str) -> None:
    """Players who draw for the same reason do so together, and can both lose by it."""
    last_card_loses = play.options.deck_out == "last_card"
    losing_rule = "FC-09" if last_card_loses else "FC-Q18"
    losers, cause = [], NO_EVENT
    for seat in seats:
        deck = play.table.zones["deck"][seat]
        drawn = min(count, len(deck))
        for _ in range(drawn):
            play.move(CardDrawn, deck[-1], "hand", rule)
        drew_last = last_card_loses and drawn > 0 and not deck
        if drew_last or drawn < count:
            losers.append(seat)
            last_draw = play.match.position if drawn else NO_EVENT
            cause = play.emit(DeckRanOut(seat, drew_last), "FC-09" if drew_last else "FC-Q18", last_draw)
    if losers:
        _defeat(play, losers, ended_by="deck_out", rule=losing_rule, cause=cause)
