"""A turn, phase by phase."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from domain.games.riftbound.interpreter.passives import modified
from domain.games.riftbound.language.moments import Replaceable
from domain.games.riftbound.printed import MAIN
from domain.games.riftbound.rules.battle.scoring import score
from domain.games.riftbound.rules.board.channeling import Channeling
from domain.games.riftbound.rules.board.damage import heal
from domain.games.riftbound.rules.board.layers import refresh
from domain.games.riftbound.rules.board.readiness import ready
from domain.games.riftbound.rules.board.replacing import Impending, propose
from domain.games.riftbound.rules.chain.invitations import act_or_invite, offer_invitations
from domain.games.riftbound.rules.chain.triggers import fire_for
from domain.games.riftbound.rules.plays.actions import Actions
from domain.games.riftbound.rules.turn.drawing import DrawCards
from domain.games.riftbound.rules.turn.modes import rules_of_mode
from domain.games.riftbound.rules.turn.proceeding import Proceed
from domain.games.riftbound.state.events.battle import BattlefieldCounted
from domain.games.riftbound.state.events.cards import EffectsExpired
from domain.games.riftbound.state.events.chain import EffectEnded
from domain.games.riftbound.state.events.turn import PhaseBegan, PoolEmptied, TurnPassed
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import FIRST_SEAT, SECOND_SEAT, SeatId, with_seats
from domain.match.core.names import LETTERS
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question, Step, Verb
from domain.match.table.events import TurnStarted

END = Option(Verb("end", "End the turn"))
CHANNELED = 2
# Tournament Rules 408.2.b
WINNING_LEAD = 2


class StartTurn(Step, frozen=True):
    """An extra turn comes first, the latest one gained. Otherwise it is the first player's from `rotation` on."""

    rotation: SeatId

    def run(self, play: Play) -> None:
        table, last_turn = play.table, play.match.last_turn
        if last_turn is not None and table.turn >= last_turn:
            lead = table.score(FIRST_SEAT) - table.score(SECOND_SEAT)
            play.finish(
                (FIRST_SEAT,) if lead >= WINNING_LEAD else (SECOND_SEAT,) if -lead >= WINNING_LEAD else (),
                "time",
                "JC-20",
            )
            return
        extra = [seat for seat in table.extra_turns if seat not in table.out]
        seat = extra[-1] if extra else table.order_from(self.rotation)[0]
        usual = "CR-315 118" if not table.turn else "CR-315 652.5.a.1" if table.active in table.out else "CR-315 317.3"
        play.lead(TurnPassed(seat, bool(extra)), "CR-734 737" if extra else usual)
        play.lead(TurnStarted(table.turn + 1, seat), "CR-315 304")
        play.then(Phase("awaken"))


def _awaken(play: Play, seat: SeatId) -> None:
    ready(
        play,
        [card for zone in ("legend", "board", "runes") for card in play.table.zones[zone][seat]],
        seat,
        "CR-315 315.1.b",
    )


def _beginning(play: Play, seat: SeatId) -> None:
    fire_for(play, "turn_begins", seat)


def _scoring(play: Play, seat: SeatId) -> None:
    table = play.table
    for at, field in enumerate(table.battlefields):
        if field.controller == seat:
            score(play, seat, at, conquering=False)
        elif field.controller is not None and table.teams[field.controller] == table.teams[seat]:
            play.emit(BattlefieldCounted(seat, at, field.name), "CR-491 315.2.b.3")


def _channel(play: Play, seat: SeatId) -> None:
    table = play.table
    goes_last = table.turns[seat] == 1 and (seat + 1) % table.seats == table.starter
    count = modified(
        play, quantity="runes_channeled", base=CHANNELED + 1 if goes_last else CHANNELED, card=None, by=seat
    )
    propose(play, Channeling(seat, count, rules_of_mode(play).first_turn if goes_last else "CR-315 315.3.b"))


class DrawingForTurn(Impending, frozen=True):
    event: ClassVar[Replaceable] = "draw_phase"

    seat: SeatId

    def actor(self) -> SeatId:
        return self.seat

    def threat(self, play: Play, card: Card | None) -> str:
        return f"{LETTERS[self.seat]} would draw for the turn"

    def happen(self, play: Play) -> None:
        play.then(DrawCards(self.seat, 1, "CR-315 315.4.b"))


def _draw(play: Play, seat: SeatId) -> None:
    if play.table.turn > 1 or play.table.seats == 2:
        propose(play, DrawingForTurn(seat))


def _empty_pools(play: Play, rule: str) -> None:
    for holder, pool in with_seats(play.table.pools):
        if pool:
            play.emit(PoolEmptied(holder), rule)


def _main(play: Play, seat: SeatId) -> None:
    _empty_pools(play, "CR-167 316.3")
    fire_for(play, "main_begins", seat)


def _ending(play: Play, seat: SeatId) -> None:
    for effect in [each for each in play.table.lasting if each.until == "your_ending" and each.seat == seat]:
        play.emit(EffectEnded(seat, effect.context.source, effect.id), "CR-387 392")
    fire_for(play, "turn_ends", seat)


# Each with the one that follows. Scoring is the second part of the beginning phase.
_PHASES: dict[str, tuple[Callable[[Play, SeatId], None], str]] = {
    "awaken": (_awaken, "beginning"),
    "beginning": (_beginning, "scoring"),
    "scoring": (_scoring, "channel"),
    "channel": (_channel, "draw"),
    "draw": (_draw, "main"),
    "main": (_main, ""),
    "ending": (_ending, ""),
}
_PHASE_RULES = {
    "awaken": "CR-315 315.1", "beginning": "CR-315 315.2", "channel": "CR-315 315.3", "draw": "CR-315 315.4",
    "main": "CR-315 316.1", "ending": "CR-317 317.1",
}  # fmt: skip


class Phase(Step, frozen=True):
    name: str

    def run(self, play: Play) -> None:
        table = play.table
        if table.active in table.out:
            play.then(Expire())
            return
        duties, following = _PHASES[self.name]
        play.then(Proceed(), Phase(following) if following else MainPhase() if self.name == "main" else Expire())
        if self.name != "scoring":
            play.lead(PhaseBegan(self.name), _PHASE_RULES[self.name])
        duties(play, table.active)


class MainPhase(Question, frozen=True):
    def ask(self, play: Play) -> Offer | None:
        if play.table.active in play.table.out:
            return None
        offer = play.offer(play.table.active, "Your main phase: play, move, hide, use an ability or end the turn.")
        offer.quiet = True
        Actions(play, offer, MAIN).list()
        offer_invitations(play, offer, MAIN)
        offer.add(END)
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks[0] is END:
            play.then(Phase("ending"))
        else:
            play.then(Proceed(), self)
            act_or_invite(play, play.table.active, picks[0])

    def run(self, play: Play) -> None:
        play.then(Proceed(), Expire())


class Expire(Step, frozen=True):
    """Units heal before this turn's effects end, so losing a bonus kills nothing. It repeats after any chain."""

    acts: int | None = None

    def run(self, play: Play) -> None:
        table = play.table
        if self.acts == table.acts:
            play.then(StartTurn(table.seat_after(table.rotation)))
            return
        heal(play, table.units(), "CR-317 317.2.b")
        expiring = [effect for effect in table.lasting if effect.until not in ("your_ending", "ever")]
        if expiring or any(status.changes or status.stunned for status in table.status.values()):
            play.emit(EffectsExpired("turn"), "CR-317 317.2.c")
            refresh(play)
        _empty_pools(play, "CR-167 317.2.d")
        play.then(Proceed(), Expire(table.acts))
