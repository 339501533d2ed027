"""A turn, phase by phase."""

from collections.abc import Callable, Sequence

from domain.games.riftbound.printed import MAIN
from domain.games.riftbound.rules.battle.scoring import score
from domain.games.riftbound.rules.board.damage import heal
from domain.games.riftbound.rules.board.might import refresh
from domain.games.riftbound.rules.board.movement import ready
from domain.games.riftbound.rules.board.zones import channel
from domain.games.riftbound.rules.chain.invitations import act_or_invite, offer_invitations
from domain.games.riftbound.rules.chain.triggers import announce, fire_keyword, noticed
from domain.games.riftbound.rules.plays.actions import Actions
from domain.games.riftbound.rules.turn.drawing import DrawCards
from domain.games.riftbound.rules.turn.proceeding import Proceed
from domain.games.riftbound.state.events.battle import BattlefieldCounted
from domain.games.riftbound.state.events.cards import EffectsExpired
from domain.games.riftbound.state.events.turn import PhaseBegan, PoolEmptied, TurnPassed
from domain.games.riftbound.state.table import Play
from domain.match.decisions import Offer, Option, Question, Step, Verb
from domain.match.table_events import TurnStarted

END = Option(Verb("end", "End the turn"))
CHANNELED = 2


class StartTurn(Step, frozen=True):
    """An extra turn comes first, the latest one gained. Otherwise it is the first player's from `rotation` on."""

    rotation: int

    def run(self, play: Play) -> None:
        table = play.table
        extra = [seat for seat in table.extra_turns if seat not in table.out]
        seat = extra[-1] if extra else table.order_from(self.rotation)[0]
        play.lead(TurnPassed(seat, bool(extra)), "CR-734" if extra else "CR-315")
        play.lead(TurnStarted(table.turn + 1, seat), "CR-315")
        play.then(Phase("awaken"))


def _awaken(play: Play, seat: int) -> None:
    ready(
        play, [card for zone in ("legend", "board", "runes") for card in play.table.zones[zone][seat]], seat, "CR-315"
    )


def _beginning(play: Play, seat: int) -> None:
    for card in play.table.zones["board"][seat]:
        fire_keyword(play, "temporary", card, "temporary" in play.table.status[card.id].keywords)
    announce(play, noticed(play, "turn_begins", (), seat))


def _scoring(play: Play, seat: int) -> None:
    table = play.table
    for at, field in enumerate(table.battlefields):
        if field.controller == seat:
            score(play, seat, at, conquering=False)
        elif field.controller is not None and table.teams[field.controller] == table.teams[seat]:
            play.emit(BattlefieldCounted(seat, at, field.name), "CR-491")


def _channel(play: Play, seat: int) -> None:
    table = play.table
    goes_last = table.turns[seat] == 1 and (seat + 1) % table.seats == table.starter
    channel(play, seat, CHANNELED + goes_last, "CR-487" if goes_last else "CR-315")


def _draw(play: Play, seat: int) -> None:
    if play.table.turn > 1 or play.table.seats == 2:
        play.then(DrawCards(seat, 1, "CR-315"))


def _empty_pools(play: Play, seat: int) -> None:
    for holder, pool in enumerate(play.table.pools):
        if pool:
            play.emit(PoolEmptied(holder), "CR-167")


def _ending(play: Play, seat: int) -> None:
    announce(play, noticed(play, "turn_ends", (), seat))


# Each with the one that follows. Scoring is the second part of the beginning phase.
_PHASES: dict[str, tuple[Callable[[Play, int], None], str]] = {
    "awaken": (_awaken, "beginning"),
    "beginning": (_beginning, "scoring"),
    "scoring": (_scoring, "channel"),
    "channel": (_channel, "draw"),
    "draw": (_draw, "main"),
    "main": (_empty_pools, ""),
    "ending": (_ending, ""),
}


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
            play.lead(PhaseBegan(self.name), "CR-317" if self.name == "ending" else "CR-315")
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
            play.then(StartTurn(table.rotation + 1))
            return
        heal(play, table.units(), "CR-317")
        if table.lasting or any(status.changes or status.stunned for status in table.status.values()):
            play.emit(EffectsExpired("turn"), "CR-317")
            refresh(play)
        _empty_pools(play, table.active)
        play.then(Proceed(), Expire(table.acts))
