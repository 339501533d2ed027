"""The cleanup (CR-323): what the game does by itself between one thing and the next."""

from domain.games.riftbound.interpreter.passives import forbidden
from domain.games.riftbound.rules.board.deaths import Dying, lethally_damaged
from domain.games.riftbound.rules.board.layers import refresh
from domain.games.riftbound.rules.board.movement import recall
from domain.games.riftbound.rules.board.zones import send
from domain.games.riftbound.rules.causes import departure, latest, latest_at
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.rules.plays.hiding import excess_facedown, show_facedown
from domain.games.riftbound.rules.turn.points import check_victory
from domain.games.riftbound.state.events import battle
from domain.games.riftbound.state.events.cards import (
    CardTrashed,
    ControlTaken,
    PermanentEntered,
    Recalled,
    TokenPlayed,
    UnitMoved,
)
from domain.games.riftbound.state.records import base_of
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import EventPosition, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Step


def seats_at(play: Play, at: int) -> list[SeatId]:
    return list(dict.fromkeys([unit.seat for unit in play.table.units_at(at)]))


def _changed_place(play: Play, unit: Card) -> EventPosition:
    """The event that brought a unit into the running combat or out of it, unless it was there as that began."""
    moved = play.latest(unit, UnitMoved, Recalled, PermanentEntered, TokenPlayed, ControlTaken)
    return max(moved, latest(play, battle.CombatBegan))


def give_roles(play: Play) -> None:
    """A unit's attack or defend triggers fire once in a combat, however often it comes and goes (CR-466)."""
    table, showdown = play.table, play.table.showdown
    if showdown is None or showdown.attacker is None:
        return
    roles = {showdown.attacker: "attacker", showdown.defender: "defender"}
    roles_taken = {role for _, role in showdown.had_role}
    new: dict[str, list[Card]] = {"attacker": [], "defender": [], "": []}
    for unit in table.units():
        status = table.status[unit.id]
        role = roles.get(unit.seat, "") if status.at == showdown.at else ""
        if role != status.role:
            if (unit.id, role) not in showdown.had_role:
                new[role].append(unit)
            rule = "CR-466 323.2.c" if not role else "CR-466 323.2.a" if roles_taken else "CR-466 466.2.c.3"
            play.emit(battle.RoleTaken(unit, role), rule, _changed_place(play, unit))
    refresh(play)
    fire(play, "attacks", new["attacker"], showdown.attacker)
    fire(play, "defends", new["defender"], showdown.defender)
    if new["attacker"] and "attacker" not in roles_taken:
        fire(play, "attacked", [table.battlefields[showdown.at].card], showdown.attacker)
    if new["defender"] and "defender" not in roles_taken:
        fire(play, "defended", [table.battlefields[showdown.at].card], showdown.defender)


def _tend_battlefields(play: Play) -> None:
    table = play.table
    is_open = not table.chain and not table.triggered
    present: dict[int, list[Card]] = {}
    for unit in table.units():
        present.setdefault(table.status[unit.id].at, []).append(unit)
    for at, field in enumerate(table.battlefields):
        units = present.get(at, [])
        seats = [unit.seat for unit in units]
        if table.showdown is None or table.showdown.at != at:
            if is_open and field.controller is not None and field.controller not in seats:
                gone = departure(play, field.controller, at)
                play.emit(battle.BattlefieldLost(field.controller, at, field.name), "CR-190 190.4.c", gone)
            if field.contester is not None and field.contester not in seats:
                gone = departure(play, field.contester, at)
                play.emit(battle.ContestEnded(field.contester, at, field.name), "CR-190 190.3.b.1", gone)
        if field.contester is None and (intruder := next((u for u in units if u.seat != field.controller), None)):
            arrival = play.latest(intruder, UnitMoved, PermanentEntered, TokenPlayed, ControlTaken)
            taken = arrival and isinstance(play.match.log[arrival - 1], ControlTaken)
            rule = "CR-190 190.3.a.2" if taken else "CR-190 190.3.a.1"
            play.emit(battle.BattlefieldContested(intruder.seat, at, field.name), rule, arrival)


def _tidy(play: Play) -> None:
    table = play.table
    for card in table.permanents():
        status = table.status[card.id]
        if status.attached_to or status.at == base_of(card.seat):
            continue
        if status.at < 0 or not (card.id in table.figures or forbidden(play, "tidy", card, None)):
            recall(play, card, "CR-323 323.6")
    for pile in table.zones["facedown"]:
        if lost := [card for card in pile if table.battlefields[table.status[card.id].at].controller != card.seat]:
            changes = battle.BattlefieldLost, battle.BattlefieldTaken
            causes = [latest_at(play, table.status[card.id].at, changes) for card in lost]
            send(play, kind=CardTrashed, cards=lost, zone="trash", rule="CR-811 323.6.a", causes=causes)


def clean_up(play: Play) -> Step | None:
    """Repeats until nothing changes. Gives the deaths or the choice that is due, which comes before the rest."""
    memo = play.table.memo
    while not memo.clean and not play.ending:
        refresh(play)
        memo.clean = True
        check_victory(play)
        if play.ending:
            break
        give_roles(play)
        if dying := lethally_damaged(play):
            memo.clean = False
            return Dying(dying, "CR-142 323.4")
        _tend_battlefields(play)
        _tidy(play)
        if excess := excess_facedown(play):
            memo.clean = False
            return excess
        show_facedown(play)
    return None
