"""A player leaves a game that goes on (CR-652)."""

from msgspec import structs

from domain.games.riftbound.blanks import BLANKS
from domain.games.riftbound.interpreter.running import Bind, Resolve
from domain.games.riftbound.rules.board.layers import refresh
from domain.games.riftbound.rules.board.setting_out import lay_battlefield, set_out
from domain.games.riftbound.rules.chain.priority import Focus, Priority
from domain.games.riftbound.rules.chain.resolution import put_away
from domain.games.riftbound.rules.turn.phases import MainPhase
from domain.games.riftbound.rules.turn.proceeding import Proceed
from domain.games.riftbound.state.events.battle import BattlefieldLost, ContestEnded
from domain.games.riftbound.state.events.cards import CardBanished, TokenVanished
from domain.games.riftbound.state.events.chain import EffectEnded, ItemCountered
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.decisions import Step

_COUNTERED, _NO_INFLUENCE, _BLANKED = "CR-652 652.4", "CR-652 651.3", "CR-652 652.2.a"
# Why a card goes, by its zone. Any other goes with all that the player owns.
_REMOVED = {
    "board": "CR-652 652.1",
    "runes": "CR-652 652.1",
    "facedown": "CR-652 652.1",
    "battlefields": "CR-652 652.2",
}


def _stopped(step: Resolve, seat: SeatId) -> Resolve:
    """What a player was doing stops, though another player's instructions that come after it go on."""
    todo, acting = [], step.context.seat
    for work in step.todo:
        acting = work.seat if isinstance(work, Bind) else acting
        if acting != seat:
            todo.append(work)
    return structs.replace(step, todo=tuple(todo))


def _without(steps: list[Step], seat: SeatId) -> list[Step]:
    """The leaver's own steps are dropped, and whatever they were resolving stops."""
    kept = [step for step in steps if getattr(step, "seat", None) != seat]
    return [_stopped(step, seat) if isinstance(step, Resolve) else step for step in kept]


def leave(play: Play, seat: SeatId) -> None:
    table = play.table
    # A window is opened afresh, after the cleanup that the leaving calls for.
    if isinstance(play.steps[-1], Priority | Focus):
        play.steps.pop()
    elif isinstance(play.steps[-1], MainPhase):
        play.then(Proceed())
    play.steps[:] = _without(play.steps, seat)
    for item in [*table.chain, *table.triggered]:
        if seat == item.seat or (item.kind == "card" and seat == item.source.owner):
            play.emit(ItemCountered(item.seat, item.source, item.id, item.kind != "card"), _COUNTERED)
            if item.kind == "card":
                put_away(play, item.context, _COUNTERED)
    for effect in [each for each in table.lasting if each.seat == seat]:
        play.emit(EffectEnded(seat, effect.context.source, effect.id), _NO_INFLUENCE)
    for at, field in enumerate(table.battlefields):
        if field.controller == seat:
            play.emit(BattlefieldLost(seat, at, field.name), _NO_INFLUENCE)
        if field.contester == seat:
            play.emit(ContestEnded(seat, at, field.name), _NO_INFLUENCE)
    theirs = [card for card in table.cards.values() if seat in (card.owner, card.seat)]
    for card in [card for card in theirs if card.zone not in ("hand", "deck", "rune_deck", "banishment")]:
        if card.zone == "battlefields":
            if card.token:
                continue
            at, used = table.status[card.id].at, [field.name for field in table.battlefields]
            blank = next(name for name in BLANKS if name not in used)
            token = set_out(
                play, name=blank, zone="battlefields", seat=seat, role="blank battlefield", rule=_BLANKED, token=True
            )
            lay_battlefield(play, token, at, _BLANKED)
        banished = play.move(CardBanished, card, "banishment", _REMOVED.get(card.zone, "CR-652 652.3"))
        if card.token:
            play.emit(TokenVanished(banished), "CR-179 186.1")
    refresh(play)
