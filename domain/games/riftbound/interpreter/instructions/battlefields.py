"""Instructions that add a battlefield, or replace one (CR-439)."""

from domain.games.riftbound.interpreter.references import existing
from domain.games.riftbound.interpreter.running import note_made
from domain.games.riftbound.interpreter.selecting import objects
from domain.games.riftbound.language import effects
from domain.games.riftbound.rules.board.setting_out import free_name, lay_battlefield, set_out
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.events.battle import BattlefieldReplaced
from domain.games.riftbound.state.events.cards import CardSetAside, TokenVanished
from domain.games.riftbound.state.table import Play
from domain.match.table.events import CardReturned


def add(play: Play, context: Context, effect: effects.AddBattlefield) -> None:
    if play.cards[effect.token].kind == "battlefield":
        rule = "CR-179 440.2.b.5"
        card = set_out(play, effect.token, "battlefields", context.seat, "battlefield token", rule, token=True)
        lay_battlefield(play, card, len(play.table.battlefields), rule)
        note_made(play, card)


def replace(play: Play, context: Context, effect: effects.ReplaceBattlefield) -> None:
    table, rule = play.table, "CR-179 439.1" if effect.token else "CR-179 439.7.b"
    for old in [card for card in objects(play, context, effect.what) if card.zone == "battlefields"]:
        at, waiting = table.status[old.id].at, table.linked.get(old.id, ())
        originals = existing(play, waiting)
        if not (play.cards[effect.token].kind == "battlefield" if effect.token else originals):
            continue
        was = table.place_name(at)
        aside = play.move(CardSetAside, old, "banishment", "CR-179 439.5")
        if old.token:
            play.emit(TokenVanished(aside), "CR-179 439.6")
        if effect.token:
            new = set_out(play, effect.token, "battlefields", context.seat, "battlefield token", rule, token=True)
        else:
            new = play.move(CardReturned, originals[0], "battlefields", rule)
        replaces = (waiting if old.token else (aside.id,)) if effect.token else ()
        play.emit(BattlefieldReplaced(new, at, free_name(play, new, at), was, replaces), rule)
