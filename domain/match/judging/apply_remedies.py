"""Carries out a ruling's remedies."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any, cast

from domain.match.core.errors import Conflict, Forbidden, Illegal
from domain.match.core.ids import CardId, SeatId, all_seats
from domain.match.core.names import Names
from domain.match.core.results import void
from domain.match.core.stated_results import StatedResult, overturned, stated_result
from domain.match.engine.flow import finish_match, forfeit, resume, run
from domain.match.engine.play import AnyPlay
from domain.match.judging.penalties import losses_in, result_under_losses
from domain.match.judging.rewinds import asked_at, decision_at, known_places, preview
from domain.match.state import dispute_events, remedies
from domain.match.state.commands import MakeRuling
from domain.match.state.match import Match
from domain.match.state.match_events import DecisionAsked
from domain.match.table.cards import Card
from domain.match.table.chance import DeckShuffled


def _check_live(match: Match, what: str) -> None:
    if match.result:
        raise Conflict(f"{what} needs a live match; a finished one takes overturn, void and penalties", "JC-13")


def _seats(match: Match, seat: SeatId | None) -> list[SeatId]:
    if seat is not None and seat >= len(match.seats):
        raise Illegal(f"this match has seats 0 to {len(match.seats) - 1}", "JC-10")
    return list(all_seats(len(match.seats))) if seat is None else [seat]


def card_to_correct(match: Match, card_id: CardId) -> Card:
    if card_id not in match.table.cards:
        raise Illegal(f"no card on the judge's board has id {card_id}", "JC-10")
    card = match.table.cards[card_id]
    # After a rewind, a reshuffle deals out again the ids that undone cards had.
    for event in takewhile(lambda event: not isinstance(event, dispute_events.RulingMade), reversed(match.log)):
        if isinstance(event, DeckShuffled) and (event.zone, event.seat) == (card.zone, card.seat):
            raise Illegal(f"this ruling's reshuffle gave id {card_id} to another card; correct cards first", "JC-10")
    return card


def reopen(play: AnyPlay, what: str, *, quiet: bool = False) -> None:
    """Takes the pending question back, to be asked afresh by `run`."""
    _check_live(play.match, what)
    try:
        steps, offer = resume(play.match)
    except LookupError:
        raise Conflict("the pending decision cannot be resumed; rewind to an earlier one first", "JC-16") from None
    if quiet and not offer.quiet:
        raise Conflict(f"{what} needs a decision with nothing left to resolve; rewind to one first", "JC-10")
    play.steps = list(steps)


def _rewind(play: AnyPlay, remedy: remedies.Rewind, ruling: MakeRuling) -> None:
    match = play.match
    to = decision_at(match, remedy.to)
    if not ruling.head_judge and preview(match, remedy.to).needs_head_judge:
        raise Forbidden("a rewind past the latest action, or past a correction, belongs to a head judge", "JC-11")
    asked = asked_at(match, to)
    play.lead(dispute_events.Rewound(ruling.dispute, to), "JC-11")
    play.table = match.table
    play.emit(DecisionAsked(asked.seat, asked.work), "JC-11")
    try:
        resume(match)
    except LookupError:
        raise Conflict("that decision cannot be resumed under the present rules", "JC-16") from None


def _reshuffle(play: AnyPlay, remedy: remedies.Reshuffle, ruling: MakeRuling) -> None:
    reopen(play, "a reshuffle")
    for seat in _seats(play.match, remedy.seat):
        for name, zone in play.table.layout.items():
            if zone.privacy == "secret" and not zone.shared:
                play.shuffle(seat, name, "JC-10", known_places(play.match, name, seat))
    run(play)


def _adjust(play: AnyPlay, remedy: remedies.Adjust, ruling: MakeRuling) -> None:
    match = play.match
    reopen(play, "a correction", quiet=True)
    _seats(match, remedy.seat)
    card = card_to_correct(match, remedy.card) if remedy.card else None
    if ruling.revision > 1:
        play.emit(
            dispute_events.CorrectionOrdered(ruling.dispute, remedy.figure, remedy.by, remedy.seat, card), "JC-10"
        )
    match.game.adjust(play, remedy.figure, remedy.by, remedy.seat, card)
    run(play)


def _move(play: AnyPlay, remedy: remedies.Move, ruling: MakeRuling) -> None:
    match = play.match
    reopen(play, "a correction", quiet=True)
    card, zones = card_to_correct(match, remedy.card), Names(match.table.layout)
    if (zone := zones.find(remedy.to)) is None:
        raise Illegal(zones.unknown("zone", remedy.to), "JC-10")
    (seat,) = _seats(match, card.owner if remedy.seat is None else remedy.seat)
    match.game.relocate(play, card, zone, seat, remedy.place)
    run(play)


def _set(play: AnyPlay, remedy: remedies.SetTrait, ruling: MakeRuling) -> None:
    match = play.match
    reopen(play, "a correction", quiet=True)
    _seats(match, remedy.seat)
    card = card_to_correct(match, remedy.card) if remedy.card else None
    subject = (None, card.id) if card else (remedy.seat, None)
    traits = {each.trait: each for each in match.game.settable(play) if (each.seat, each.card) == subject}
    whose = card.name if card else "the table" if remedy.seat is None else "that seat"
    if not traits:
        raise Illegal(f"{whose} has no trait that can be set now", "JC-10")
    if (name := Names(traits).find(remedy.trait)) is None:
        raise Illegal(Names(traits).unknown(f"trait of {whose}", remedy.trait), "JC-10")
    values = Names(traits[name].choices)
    if (value := values.find(str(remedy.to))) is None:
        raise Illegal(values.unknown(f"value for {name}", str(remedy.to)), "JC-10")
    match.game.set_trait(play, traits[name], value)
    run(play)


def _penalise(
    play: AnyPlay, remedy: remedies.Warn | remedies.GameLoss | remedies.MatchLoss, ruling: MakeRuling
) -> None:
    match, penalty = play.match, cast("dispute_events.Penalty", remedy.kind)
    (seat,) = _seats(match, remedy.seat)
    play.lead(dispute_events.PenaltyGiven(ruling.dispute, seat, penalty), "JC-10")
    if penalty != "warning" and not match.result and seat not in match.table.out:
        if len(set(match.mode.teams)) > 2:
            reopen(play, "a loss after which the others play on")
        forfeit(play, seat, scope="game" if penalty == "game_loss" else "match", ended_by="penalty", rule="JC-10")


def _rescind(play: AnyPlay, remedy: remedies.Rescind, ruling: MakeRuling) -> None:
    match = play.match
    if match.disputes[ruling.dispute - 1].status != "final":
        raise Illegal("penalties are rescinded on appeal", "JC-12")
    play.emit(dispute_events.PenaltiesRescinded(ruling.dispute), "JC-12")
    if ruling.revision > 1 and not match.result:
        for number in losses_in(match).games_to_annul():
            if match.games[number - 1].winners:
                play.emit(dispute_events.GameAnnulled(ruling.dispute, number), "JC-12")


def _extra_time(play: AnyPlay, remedy: remedies.ExtraTime, ruling: MakeRuling) -> None:
    _check_live(play.match, "extra time")
    if play.match.terms.clock is None:
        raise Illegal("this match has no clock", "JC-14")
    for seat in _seats(play.match, remedy.seat):
        play.emit(dispute_events.TimeAdded(ruling.dispute, seat, remedy.seconds), "JC-14")


def _overturn(play: AnyPlay, remedy: remedies.Overturn, ruling: MakeRuling) -> None:
    match = play.match
    if match.result is None:
        raise Conflict("a live match has no result to overturn; give a match loss, or void it", "JC-13")
    if (remedy.winners is None) == (remedy.result is None):
        raise Illegal("overturn takes either 'winners' or 'result'", "JC-13")
    stated = remedy.result or StatedResult(remedy.winners or ())
    if ruling.revision == 1:
        result = stated_result(match.mode, stated, match.result.games, "ruling")
    else:
        result = overturned(match.mode, match.terms.best_of, stated, match.result.games)
        if any(isinstance(other, remedies.MatchLoss) and other.seat in result.winners for other in ruling.remedies):
            raise Illegal("one ruling cannot give a seat both a match loss and the win", "JC-13")
    play.emit(dispute_events.ResultOverturned(ruling.dispute, result.winners, result), "JC-13")


def _void(play: AnyPlay, remedy: remedies.Void, ruling: MakeRuling) -> None:
    match = play.match
    if match.result is None:
        finish_match(play, void(match.games, "ruling"), "JC-10")
    else:
        play.emit(dispute_events.ResultOverturned(ruling.dispute, (), void(match.result.games, "ruling")), "JC-13")


_REMEDIES: dict[type, Callable[[AnyPlay, Any, MakeRuling], None]] = {
    remedies.Rewind: _rewind,
    remedies.Reshuffle: _reshuffle,
    remedies.Adjust: _adjust,
    remedies.Move: _move,
    remedies.SetTrait: _set,
    remedies.Warn: _penalise,
    remedies.GameLoss: _penalise,
    remedies.MatchLoss: _penalise,
    remedies.Rescind: _rescind,
    remedies.ExtraTime: _extra_time,
    remedies.Overturn: _overturn,
    remedies.Void: _void,
}


def apply_remedies(play: AnyPlay, remedy: remedies.Remedy, ruling: MakeRuling) -> None:
    _REMEDIES[type(remedy)](play, remedy, ruling)


def settle_result(play: AnyPlay, ruling: MakeRuling) -> None:
    """After a ruling's last remedy, makes a finished match's result agree with the losses that now stand."""
    match, of_losses = play.match, remedies.GameLoss | remedies.MatchLoss | remedies.Rescind
    if ruling.revision > 1 and match.result and any(isinstance(remedy, of_losses) for remedy in ruling.remedies):
        result = result_under_losses(match, losses_in(match))
        if result != match.result:
            play.emit(
                dispute_events.ResultOverturned(ruling.dispute, result.winners, result, by_penalties=True), "JC-13"
            )
