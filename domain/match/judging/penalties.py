"""JC-13: what game losses and match losses, given or rescinded, make of a result."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from msgspec import structs

from domain.match.core.catalogue import Mode
from domain.match.core.ids import SeatId, with_positions, with_seats
from domain.match.core.results import GameResult, Result, annulled, match_result, void, won_by
from domain.match.core.stated_results import games_fitted
from domain.match.state.dispute_events import PenaltiesRescinded, Penalty, PenaltyGiven, ResultOverturned, RulingMade
from domain.match.state.match import Match
from domain.match.state.match_events import Conceded, GameEnded, GameStarted, MatchFinished


@dataclass
class Loss:
    """`ruling` is the position of its ruling. `ended_game` is the number of the game that it ended, if it did."""

    dispute: int
    ruling: int
    seat: SeatId
    penalty: Penalty
    after_end: bool
    ended_game: int = 0
    rescinded: bool = False


@dataclass
class Losses:
    """`result` is the one that was played or, if `stated_in` is the position of a ruling, the last that one stated."""

    given: list[Loss] = field(default_factory=list)
    result: Result | None = None
    stated_in: int = 0

    def in_force(self, penalty: Penalty) -> list[Loss]:
        """A stated result has already taken account of the losses that came before it, or with it."""
        standing = (loss for loss in self.given if loss.penalty == penalty and not loss.rescinded)
        return [loss for loss in standing if loss.ruling > self.stated_in]

    def games_to_annul(self) -> list[int]:
        return [loss.ended_game for loss in self.given if loss.rescinded and loss.ended_game]


def losses_in(match: Match) -> Losses:
    losses, ruling = Losses(), 0
    for position, event in with_positions(match.log):
        if isinstance(event, RulingMade):
            ruling = position
        elif isinstance(event, PenaltyGiven) and event.penalty != "warning":
            losses.given.append(
                Loss(
                    dispute=event.dispute,
                    ruling=ruling,
                    seat=event.seat,
                    penalty=event.penalty,
                    after_end=losses.result is not None,
                )
            )
        elif isinstance(event, GameEnded) and event.ended_by == "penalty":
            losses.given[-1].ended_game = event.number
        elif isinstance(event, PenaltiesRescinded):
            for loss in losses.given:
                loss.rescinded |= loss.dispute == event.dispute and loss.ruling < ruling
        elif isinstance(event, MatchFinished):
            losses.result = event.result
        elif isinstance(event, ResultOverturned) and not event.by_penalties:
            losses.result, losses.stated_in = event.result, ruling
    return losses


def _placed_last(mode: Mode, ranks: Sequence[int], losers: Collection[SeatId]) -> GameResult:
    """The losers' sides go behind the others, which keep their order. If every side has lost, nobody wins."""
    lost = {seat for loser in losers for seat in mode.team_of(loser)}
    if len(lost) == mode.seats:
        return GameResult((), (1,) * mode.seats, "penalty")
    places = [(seat in lost, rank) for seat, rank in with_seats(ranks)]
    ranks = tuple(1 + sum(other < own for other in places) for own in places)
    firsts = tuple(seat for seat, rank in with_seats(ranks) if rank == 1)
    return GameResult(firsts if firsts == mode.team_of(firsts[0]) else (), ranks, "penalty")


def _disputed_game(match: Match, loss: Loss) -> int:
    position = match.disputes[loss.dispute - 1].position
    return max(1, sum(isinstance(event, GameStarted) for event in match.log[:position]))


def _after_game_losses(match: Match, games: Sequence[GameResult], losses: Sequence[Loss]) -> list[GameResult]:
    """A loss given after the end takes the disputed game or, if the seat lost that one, the next that it did not."""
    games = list(games)
    losers: list[set[SeatId]] = [set() for _ in games]
    for loss in losses:
        if loss.ended_game:
            losers[loss.ended_game - 1].add(loss.seat)
        elif loss.after_end:
            first = min(_disputed_game(match, loss), len(games)) - 1
            taken = next((n for n in range(first, len(games)) if games[n].ranks[loss.seat] == 1), first)
            losers[taken].add(loss.seat)
            game = _placed_last(match.mode, games[taken].ranks, losers[taken])
            if game.ranks != games[taken].ranks:
                games[taken] = game
    return games


def _was_forfeited(match: Match, played: Result) -> bool:
    if played.ended_by == "concession":
        return [event for event in match.log if isinstance(event, Conceded)][-1].scope == "match"
    return played.ended_by in ("timeout", "abandoned")


def _by_games(match: Match, games: Sequence[GameResult]) -> Result:
    """The side with the most games wins. But a match that a rescinded loss cut short was won by nobody."""
    if len(games) == 1 and games[0].ended_by != "rescinded":
        return Result(
            outcome="win" if games[0].winners else "draw",
            winners=games[0].winners,
            ranks=games[0].ranks,
            games=(games[0],),
            ended_by="penalty",
        )
    decided = match_result(match.mode, match.terms.best_of, games)
    if games[-1].ended_by == "rescinded" or (decided is None and any(game.ended_by == "rescinded" for game in games)):
        return void(games, "rescinded")
    wins = Counter(game.winners for game in games if game.winners)
    leaders = [side for side, count in wins.items() if count == max(wins.values())]
    return won_by(match.mode, leaders[0] if len(leaders) == 1 else (), games, "penalty")


def result_under_losses(match: Match, losses: Losses) -> Result:
    """The result of a finished match, worked out afresh from the losses that now stand."""
    mode, result = match.mode, losses.result
    assert result is not None
    if result.outcome == "void":
        return result
    kept = list(result.games)
    if not losses.stated_in:
        for number in losses.games_to_annul():
            kept[number - 1] = annulled(mode.seats)
    games = _after_game_losses(match, kept, losses.in_force("game_loss"))
    if games == kept and not losses.stated_in and _was_forfeited(match, result):
        result = structs.replace(result, games=tuple(games))
    elif tuple(games) != result.games:
        result = _by_games(match, games)

    losers = {loss.seat for loss in losses.in_force("match_loss")}
    if not losers:
        return result
    if {mode.teams[seat] for seat in losers} == set(mode.teams):
        return void(games, "penalty")
    placed = _placed_last(mode, result.ranks or (1,) * mode.seats, losers)
    if placed.ranks == result.ranks:
        return result
    fitted = games_fitted(mode, match.terms.best_of, games, placed)
    return Result(
        outcome="win" if placed.winners else "draw",
        winners=placed.winners,
        ranks=placed.ranks,
        games=fitted,
        ended_by="penalty",
    )
