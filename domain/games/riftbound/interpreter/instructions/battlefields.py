"""Instructions that add a battlefield, or replace one (CR-439)."""

from domain.games.riftbound.interpreter.running import note_made
from domain.games.riftbound.interpreter.selecting import objects
from domain.games.riftbound.language import effects
from domain.games.riftbound.rules.board.setting_out import add_battlefield, replace_battlefield, replaced_by
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.table import Play


def add(play: Play, context: Context, effect: effects.AddBattlefield) -> None:
    if play.cards[effect.token].kind == "battlefield":
        note_made(play, add_battlefield(play, effect.token, context.seat, "CR-179 440.2.b.5"))


def replace(play: Play, context: Context, effect: effects.ReplaceBattlefield) -> None:
    for old in [card for card in objects(play, context, effect.what) if card.zone == "battlefields"]:
        if play.cards[effect.token].kind == "battlefield" if effect.token else replaced_by(play, old):
            rule = "CR-179 439.1" if effect.token else "CR-179 439.7.b"
            replace_battlefield(play, old, effect.token, context.seat, rule)
