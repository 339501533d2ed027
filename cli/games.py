"""`games` and `rules`: the names that other commands ask for."""

import json
from collections.abc import Iterator
from textwrap import fill
from typing import Annotated

import typer

from cli.context import GameId
from cli.output import AsJson, report, table
from domain.games import game_named
from domain.match.core.catalogue import Setting
from domain.match.core.citations import cited
from domain.match.state.game import Game
from ledger.settings import Settings
from service.catalogue.games import game_view
from service.catalogue.rules import find_rules

app = typer.Typer()


def _typed(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _values(option: Setting) -> str:
    if option.format == "date":
        return "YYYY-MM-DD, today"
    if option.values:
        return ", ".join(map(_typed, option.values))
    return "" if option.min is None or option.max is None else f"{option.min:g} to {option.max:g}"


def _game_lines(game: Game) -> Iterator[str]:
    view = game_view(game)
    modes = [(mode.id, mode.seats, mode.best_of, mode.about) for mode in view.modes]
    options = [
        (option.name, _typed(option.default), _values(option), cited(option.rule, option.rule_number))
        for option in view.options
    ]
    yield from (f"{view.name} ({view.id})", "", *table(("Mode", "Seats", "Best of", ""), modes))
    yield from ("", *table(("Option", "Default", "Values", "Clause"), options))
    yield from ("", f"Sample decks: {', '.join(deck.name for deck in game.cards.decks)}")


@app.command()
def games(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help="A game's id.")] = None, as_json: AsJson = False
) -> None:
    """List the games, or one's modes, options and sample decks."""
    if game:
        return report(as_json, game_view(game_named(game)), _game_lines(game_named(game)))
    views = [game_view(game_named(offered)) for offered in Settings.from_env().games]
    rows = [(view.id, view.name, ", ".join(mode.id for mode in view.modes)) for view in views]
    return report(as_json, views, table(("Game", "Name", "Modes"), rows))


@app.command()
def rules(
    game: GameId,
    find: Annotated[str, typer.Option(metavar="WORDS", help="A clause's id, a rule's number, or words.")] = "",
    numbered: Annotated[bool, typer.Option("--numbered", help="The rulebook's numbered rules instead.")] = False,
    as_json: AsJson = False,
) -> None:
    """List a game's clauses, with the ids that a ruling cites."""
    found = find_rules(game_named(game), find, numbered=numbered)
    lines = [fill(f"{clause.id}: {clause.text} {clause.note}", 100, subsequent_indent="    ") for clause in found]
    report(as_json, found, lines or ["No clause matches."])
