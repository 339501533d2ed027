"""Showdowns and combats, from their opening to their result."""

from collections.abc import Sequence

from domain.games.riftbound.interpreter.references import existing
from domain.games.riftbound.rules.battle.combat import damage_step
from domain.games.riftbound.rules.battle.scoring import take_control
from domain.games.riftbound.rules.board.cleanup import give_roles, seats_at
from domain.games.riftbound.rules.causes import departure, latest, latest_at
from domain.games.riftbound.rules.chain.invitations import relevant
from domain.games.riftbound.rules.chain.priority import Focus
from domain.games.riftbound.rules.chain.stacking import StackTriggers
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.rules.verbs import CHOOSE_OTHER
from domain.games.riftbound.state.events import battle
from domain.games.riftbound.state.events.cards import EffectsExpired
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.decisions import Offer, Option, Question, Step


def _begin_combat(play: Play, at: int, seats: list[SeatId]) -> None:
    field = play.table.battlefields[at]
    attacker = field.contester if field.contester in seats else next(s for s in seats if s != field.controller)
    assert attacker is not None
    play.lead(
        battle.CombatBegan(attacker, at, field.name, next(seat for seat in seats if seat != attacker)), "CR-466 466.2.c"
    )
    fire(play, "combat_begins", [field.card], attacker)
    if play.table.triggered:
        # CR-466 466.2.b: these go on the chain first, and the cleanup then gives the roles.
        play.then(StackTriggers())
    else:
        give_roles(play)


class OpenShowdown(Question, frozen=True):
    """The turn player picks among the contested battlefields, those without a combat first."""

    def _staged(self, play: Play) -> list[int]:
        staged = [at for at, field in enumerate(play.table.battlefields) if field.contester is not None]
        return [at for at in staged if len(seats_at(play, at)) < 2] or staged

    def ask(self, play: Play) -> Offer | None:
        table = play.table
        if len(staged := self._staged(play)) < 2:
            return None
        offer = play.offer(table.order_from(table.active)[0], "Which showdown comes first?")
        for at in staged:
            offer.add(Option(CHOOSE_OTHER, None, (table.place_name(at),), at))
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        self._open(play, picks[0].data)

    def run(self, play: Play) -> None:
        for at in self._staged(play)[:1]:
            self._open(play, at)

    def _open(self, play: Play, at: int) -> None:
        field, seats = play.table.battlefields[at], seats_at(play, at)
        if field.contester is not None and field.contester in seats:
            first, rule = field.contester, "CR-341 345"
            if len(seats) == 1 and play.options.first_focus == "turn_player":
                first = play.table.order_from(play.table.active)[0]
                rule = rule if first == field.contester else "R29"
            contest = latest_at(play, at, battle.BattlefieldContested)
            play.lead(battle.ShowdownBegan(first, at, field.name), rule, contest)
            fire(play, "showdown_begins", [field.card], field.contester)
            if len(seats) > 1:
                _begin_combat(play, at, seats)


def _decide_control(play: Play, at: int) -> None:
    """With units of two players still there, the battlefield stays contested, and a new combat follows."""
    field, seats = play.table.battlefields[at], seats_at(play, at)
    if len(seats) > 1:
        return
    # A showdown without a combat is over by now.
    combat = play.table.showdown is not None
    if field.contester is not None:
        play.emit(
            battle.ContestEnded(field.contester, at, field.name), "CR-190 468.5.a" if combat else "CR-190 190.3.b"
        )
    if seats:
        take_control(play, seats[0], at, "CR-190 468.5" if combat else "CR-190 348.2.a")
    elif field.controller is not None:
        gone = departure(play, field.controller, at)
        rule = "CR-190 468.5.b" if combat else "CR-190 190.4.c"
        play.emit(battle.BattlefieldLost(field.controller, at, field.name), rule, gone)


def _give_result(play: Play) -> None:
    """It waits for the chain of the combat's deaths, which may change who is left. Control waits for the winner's."""
    table, showdown = play.table, play.table.running
    play.cause = latest(play, battle.CombatStepBegan)
    if showdown.stage == "result" and not showdown.repelled and len(seats := seats_at(play, showdown.at)) == 1:
        play.lead(battle.CombatWon(seats[0], showdown.at, table.place_name(showdown.at)), "CR-468 468.3.a")
        fire(play, "won", [table.battlefields[showdown.at].card], seats[0])
        fire(play, "wins", table.units_at(showdown.at), seats[0])
        if table.triggered:
            play.emit(battle.CombatStepBegan("control"), "CR-468 468.4")
            return
    _decide_control(play, showdown.at)
    play.emit(battle.CombatStepBegan("end"), "CR-468 468.6")


def _end_combat(play: Play) -> None:
    table, showdown = play.table, play.table.running
    fighters = existing(play, sorted({card_id for card_id, role in showdown.had_role if role}))
    ended = battle.ShowdownEnded(table.place_name(showdown.at), combat=True)
    play.lead(ended, "CR-468 468.7.a", latest(play, battle.CombatStepBegan))
    fire(play, "combat_ends", fighters, None)
    changes = [change for status in table.status.values() for change in status.changes]
    if any(change.until == "combat" for change in changes) or any(each.until == "combat" for each in table.lasting):
        play.emit(EffectsExpired("combat"), "CR-468 468.7.c")


def advance(play: Play) -> list[Step]:
    """The next thing in the running showdown or combat, now that the chain is empty."""
    table, showdown = play.table, play.table.running
    place = table.place_name(showdown.at)
    if showdown.stage in ("result", "control"):
        _give_result(play)
    elif showdown.stage == "end":
        _end_combat(play)
    elif (
        showdown.attacker is None
        and play.options.second_arrival == "same_showdown"
        and len(seats := seats_at(play, showdown.at)) > 1
    ):
        _begin_combat(play, showdown.at, seats)
    elif not showdown.passed.issuperset(relevant(play, showdown.focus)):
        return [Focus()]
    elif showdown.attacker is not None:
        return damage_step(play)
    else:
        play.lead(battle.ShowdownEnded(place), "CR-341 348")
        _decide_control(play, showdown.at)
    return []
