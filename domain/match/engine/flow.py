"""Runs a match forward, from one decision to the next."""

from collections import Counter

import msgspec

from domain.match.core.ids import SeatId, all_seats, with_seats
from domain.match.core.results import Result, match_result, ranks_of, won_by
from domain.match.engine.play import AnyPlay, Play
from domain.match.state.match import Match
from domain.match.state.match_events import (
    AutoPassSet,
    DecisionAsked,
    DecisionMade,
    GameEnded,
    GameStarted,
    MatchFinished,
    SeedRevealed,
)
from domain.match.table.decisions import Offer, Question, Step
from domain.match.table.events import SeatLeft

# JC-06
MOST_STEPS = 20_000
MOST_EVENTS = 50_000

_encode = msgspec.json.Encoder().encode
_NO_WORK = msgspec.Raw(b"[]")


def _ask(question: Question, play: AnyPlay) -> Offer | None:
    offer = question.ask(play)
    if offer is not None and offer.max > len(offer.options):
        offer.max = len(offer.options)
        offer.min = min(offer.min, offer.max)
    return offer


def resume(match: Match, explaining: bool = False) -> tuple[list[Step], Offer]:
    """The pending decision's work and offer, from the log alone if this process did not ask it."""
    asked = match.asked
    assert asked is not None
    if (kept := match.resumable) and kept[0] is asked and not explaining:
        return kept[1]
    try:
        steps = match.game.work_decoder.decode(asked.work)
    except msgspec.ValidationError as error:
        raise LookupError("the stored work is of another revision") from error
    play: AnyPlay = Play(match, explaining)
    steps = match.game.upgraded(play, steps)
    question = steps[-1]
    offer = _ask(question, play) if isinstance(question, Question) else None
    if offer is None:
        raise LookupError("the stored question is no longer asked")
    if not explaining:
        match.resumable = asked, (steps, offer)
    return steps, offer


def can_resume(match: Match) -> bool:
    """False only after a new revision has changed the steps that the pending decision stored."""
    try:
        if match.asked:
            resume(match)
    except LookupError:
        return False
    return True


def passes_itself(match: Match, offer: Offer) -> bool:
    """JC-08. The setting and the window are both public, so passing tells nothing of a hand."""
    setting = match.auto_pass.get(offer.seat)
    return offer.window and (setting == "always" or (setting == "own" and offer.own))


def _cut_off(play: AnyPlay) -> None:
    """JC-06. A side that has run up the events by itself, as by playing and cancelling, must not gain a draw."""
    match, teams = play.match, play.match.mode.teams
    acts = Counter(
        teams[event.seat]
        for event in match.log[match.game_began :]
        if isinstance(event, AutoPassSet) or (isinstance(event, DecisionMade) and not event.forced)
    )
    side, most = max(acts.items(), key=lambda count: count[1], default=(0, 0))
    if most < MOST_EVENTS / 50 or most < 0.9 * acts.total():
        play.finish((), "endless", match.game.endless_rule)
        return
    others = [seat for seat, team in with_seats(teams) if team != side and seat not in match.table.out]
    winners = others if len({teams[seat] for seat in others}) == 1 else ()
    play.finish(winners, "stalling", "JC-06", ranks_of(len(teams), others, match.table.out))


def run(play: AnyPlay) -> None:
    """Works through the steps until a seat must decide or the match is over."""
    match = play.match
    budget = MOST_STEPS
    if len(match.log) - match.game_began >= MOST_EVENTS:
        _cut_off(play)
    while play.ending is None:
        if not budget:
            play.finish((), "endless", match.game.endless_rule)
            break
        budget -= 1
        step = play.steps.pop()
        play.cause = step.cause
        if not isinstance(step, Question):
            step.run(play)
        elif (offer := _ask(step, play)) is None:
            if match.unasked is not None and (skipped := step.unasked(Play(match, explaining=True))):
                match.unasked.append((match.position, skipped))
            step.run(play)
        elif match.auto_pass and passes_itself(match, offer):
            step.answer(play, offer.default or ())
        else:
            play.steps.append(step)
            asked = DecisionAsked(offer.seat, msgspec.Raw(_encode(play.steps)) if play.recording else _NO_WORK)
            play.emit(asked, "JC-02")
            match.resumable = asked, (play.steps, offer)
            return
    _end_game(play)
    in_time = match.last_turn is None
    if result := match_result(match.mode, match.terms.best_of if in_time else len(match.games), match.games):
        finish_match(play, result, "JC-05" if in_time else "JC-20")
    else:
        start_game(play)


def start_game(play: AnyPlay) -> None:
    match = play.match
    play.lead(GameStarted(len(match.games) + 1), "JC-05" if match.games else "JC-01")
    play.table, play.steps, play.ending = match.table, [], None
    script = match.created.script
    if script and script.position is not None and not match.games:
        match.game.arrange(play, msgspec.convert(script.position, match.game.position_type))
    else:
        match.game.begin(play)
    run(play)


def _end_game(play: AnyPlay) -> None:
    assert play.ending is not None
    result, rule, cause = play.ending
    play.cause = cause
    play.match.game.close(play)
    play.lead(GameEnded(len(play.match.games) + 1, result.winners, result.ranks, result.ended_by), rule, cause)


def finish_match(play: AnyPlay, result: Result, rule: str) -> None:
    match = play.match
    play.lead(MatchFinished(result.winners, result), rule)
    play.emit(SeedRevealed(match.created.seed, tuple(seat.entropy for seat in match.seats)), "JC-03")


def forfeit(play: AnyPlay, seat: SeatId, scope: str, ended_by: str, rule: str) -> None:
    """A seat's side loses the game or the match. If two other sides remain, they play on."""
    match, mode = play.match, play.match.mode
    staying = [other for other in all_seats(mode.seats) if other not in (*mode.team_of(seat), *match.table.out)]
    if len({mode.teams[other] for other in staying}) > 1:
        play.steps = list(resume(match)[0])
        play.lead(SeatLeft(seat), rule)
        match.game.leave(play, seat)
        run(play)
        return
    play.finish(staying, ended_by, rule)
    if scope == "game":
        run(play)
    else:
        _end_game(play)
        finish_match(play, won_by(mode, staying, match.games, ended_by), rule)
