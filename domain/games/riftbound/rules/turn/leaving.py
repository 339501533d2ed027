"""A player leaves a game that goes on (CR-652)."""

from msgspec import structs

from domain.games.riftbound.cards.tokens import BLANKS
from domain.games.riftbound.interpreter.running import Run
from domain.games.riftbound.language.scripts import END
from domain.games.riftbound.rules.board.might import refresh
from domain.games.riftbound.rules.chain.priority import Focus, Priority
from domain.games.riftbound.rules.chain.resolution import put_away
from domain.games.riftbound.rules.turn.phases import MainPhase
from domain.games.riftbound.rules.turn.proceeding import Proceed
from domain.games.riftbound.rules.turn.setting_up import lay_battlefield, set_out
from domain.games.riftbound.state.events.battle import BattlefieldLost, ContestEnded
from domain.games.riftbound.state.events.cards import CardBanished, TokenVanished
from domain.games.riftbound.state.events.chain import EffectEnded, ItemCountered
from domain.games.riftbound.state.table import Play
from domain.match.decisions import Step

RULE = "CR-652"


def _without(steps: list[Step], seat: int) -> list[Step]:
    """The leaver's own steps are dropped, and whatever they were resolving stops."""
    kept = [step for step in steps if getattr(step, "seat", None) != seat]
    return [structs.replace(s, at=END) if isinstance(s, Run) and s.item.seat == seat else s for s in kept]


def leave(play: Play, seat: int) -> None:
    table = play.table
    # A window is opened afresh, after the cleanup that the leaving calls for.
    if isinstance(play.steps[-1], Priority | Focus):
        play.steps.pop()
    elif isinstance(play.steps[-1], MainPhase):
        play.then(Proceed())
    play.steps[:] = _without(play.steps, seat)
    for item in [*table.chain, *table.triggered]:
        if seat == item.seat or (item.kind == "card" and seat == item.source.owner):
            play.emit(ItemCountered(item.seat, item.source, item.id), RULE)
            if item.kind == "card":
                put_away(play, item, RULE)
    for item in [item for item in table.lasting if item.seat == seat]:
        play.emit(EffectEnded(seat, item.source, item.id), RULE)
    for at, field in enumerate(table.battlefields):
        if field.controller == seat:
            play.emit(BattlefieldLost(seat, at, field.name), RULE)
        if field.contester == seat:
            play.emit(ContestEnded(seat, at, field.name), RULE)
    theirs = [card for card in table.cards.values() if seat in (card.owner, card.seat)]
    for card in [card for card in theirs if card.zone not in ("hand", "deck", "rune_deck", "banishment")]:
        if card.zone == "battlefields":
            if card.token:
                continue
            at, used = table.status[card.id].at, [field.name for field in table.battlefields]
            blank = next(name for name in BLANKS if name not in used)
            lay_battlefield(play, set_out(play, blank, "battlefields", seat, "blank battlefield", RULE), at, RULE)
        banished = play.move(CardBanished, card, "banishment", RULE)
        if card.token:
            play.emit(TokenVanished(banished), "CR-179")
    refresh(play)
