"""The registry. Adding a game is one folder, whose `game` module has a `GAME`, and one line here."""

from importlib import import_module

from domain.match.core.errors import NotFound
from domain.match.core.names import Names
from domain.match.state.game import Game

GAME_IDS = ("bloodless", "flame-commander", "final-blast", "riftbound")


def game_named(game_id: str) -> Game:
    """A game is imported when it is first asked for, so that a command pays only for its own."""
    if game_id not in GAME_IDS:
        raise NotFound(Names(GAME_IDS).unknown("game", game_id))
    game: Game = import_module(f"{__name__}.{game_id.replace('-', '_')}.game").GAME
    return game
