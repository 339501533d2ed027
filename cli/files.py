"""`deck`, `cards`, `scenario` and `rulings`: what a designer or a judge does with files."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from textwrap import wrap
from typing import Annotated, Any

import typer

from cli.context import (
    OPERATOR,
    CardFile,
    Extend,
    GameId,
    Mode,
    Readings,
    cards_in_file,
    checked,
    deck_given,
    opened,
    options_in,
    reading,
)
from cli.output import AsJson, report, say, say_json, table
from domain.games import game_named
from domain.match.core.errors import Illegal, Unreadable
from domain.match.core.names import counted, quoted
from domain.match.decks.card_sets import CardSet
from domain.match.state.game import Game
from formats.card_files import UNNAMED, write_card_set
from formats.text import read_text
from replays.scenarios.library import library, search
from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import Run, run_scenario, variant_name
from replays.scenarios.schema import scenario_schema
from replays.why import CardText
from service.catalogue import games
from service.catalogue.library import RulingView, ruling_view
from service.judging import scenarios

app = typer.Typer()
decks = typer.Typer(help="Decklists. These need no server.", no_args_is_help=True)
card_files = typer.Typer(help="Card files.", no_args_is_help=True)
app.add_typer(decks, name="deck")
app.add_typer(card_files, name="cards")

CardsPath = Annotated[Path, typer.Argument(metavar="FILE", help="A card file: YAML, JSON or CSV.")]


@decks.command("check")
def check_deck(
    game: GameId,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A decklist.")],
    mode: Mode = None,
    option: Readings = None,
    cards: CardFile = None,
    extend: Extend = False,
    as_json: AsJson = False,
) -> None:
    """Check a decklist. Exits 1 if it is illegal, and 2 if it is unreadable."""
    rules = game_named(game)
    card_set = cards_in_file(rules, cards, extend=extend)
    try:
        asked = checked(games.DeckToCheck, decklist=read_text(file), mode=mode, options=options_in(option))
        check = games.check_deck(rules, card_set, asked)
    except Unreadable as unreadable:
        report(
            as_json,
            games.DeckCheck(
                legal=False, playable=False, problems=unreadable.problems, cards={}, sections={}, exports={}
            ),
            [f"Unreadable: {file}", str(unreadable)],
        )
        raise typer.Exit(2) from None
    verdict = f"{'Legal' if check.legal else 'Illegal'}: {counted(sum(check.cards.values()), 'card')}."
    sizes = ", ".join(f"{section} {size}" for section, size in check.section_sizes.items())
    lines = [verdict, *map(str, check.problems), *(f"Note: {notice}" for notice in check.notices)]
    if len(check.section_sizes) > 1:
        lines.append(f"Sections: {sizes}.")
    if check.edition:
        lines.append(f"Checked under {check.edition}.")
    report(as_json, check, lines)
    raise typer.Exit(0 if check.legal else 1)


@decks.command("export")
def export_deck(
    game: GameId,
    deck: Annotated[str, typer.Argument(metavar="DECK", help="A decklist file, or a sample deck's name.")],
    format: Annotated[str, typer.Option(help="text, or code where the game has deck codes.")] = "text",
    cards: CardFile = None,
    extend: Extend = False,
    as_json: AsJson = False,
) -> None:
    """Print a deck as text, or as a deck code."""
    rules = game_named(game)
    card_set = cards_in_file(rules, cards, extend=extend)
    view = games.deck_view(rules, deck_given(rules, card_set, deck), card_set)
    if format not in view.exports:
        raise Illegal(f"this deck cannot be written as {quoted(format)}; choose {' or '.join(view.exports)}")
    report(as_json, view, [view.exports[format].rstrip()])


def _stats(stats: dict[str, Any]) -> str:
    """What a misread column would get wrong."""
    shown = {name: "/".join(value) if isinstance(value, list | tuple) else value for name, value in stats.items()}
    return ", ".join(
        name if value is True else f"{name} {value}"
        for name, value in shown.items()
        if value is not False and value != ""
    )


def _indented(text: str) -> list[str]:
    return wrap(text, 100, initial_indent="    ", subsequent_indent="    ")


def _card_lines(card: CardText) -> Iterator[str]:
    yield f"{card.name}: {_stats(card.stats) if card.playable else 'not playable'}"
    if card.playable:
        yield from _indented(card.description)


@card_files.command("check")
def check_cards(game: GameId, file: CardsPath, extend: Extend = False, as_json: AsJson = False) -> None:
    """Describe each card of a file as the engine will play it."""
    cards = cards_in_file(game_named(game), file, extend=extend)
    described = games.find_cards(cards, games.CardQuery()).items
    summary = f"{counted(len(cards.by_name), 'card')} and {counted(len(cards.decks), 'deck')}, with no problem."
    report(
        as_json,
        {"name": cards.name, "cards": described, "decks": cards.decks},
        [*(line for card in described for line in _card_lines(card)), "", summary],
    )


@card_files.command("add")
def add_cards(
    game: GameId,
    file: CardsPath,
    name: Annotated[str, typer.Option(help="By default the name that the file states, or else the file's.")] = "",
    extend: Extend = False,
    as_json: AsJson = False,
) -> None:
    """Load a card file, for matches and scenarios to name."""
    with opened(create=True) as service:
        rules = service.game(game)
        cards = cards_in_file(rules, file, name, extend=extend)
        if cards.name == UNNAMED and not name:
            cards = CardSet(cards.game, file.stem, cards.by_name.values(), cards.decks)
        service.ledger.card_sets.add(rules, cards)
    report(
        as_json,
        games.set_view(cards),
        [f"Added the set {cards.name!r}, with {counted(len(cards.by_name), 'card')}."],
    )


@card_files.command("list")
def list_sets(game: GameId, as_json: AsJson = False) -> None:
    """List the card sets that a match can name."""
    with opened() as service:
        sets = games.card_sets(service, service.game(game))
    report(
        as_json,
        sets,
        table(
            ("Set", "Cards", "Decks", "Digest"), [(s.name, s.cards, ", ".join(s.decks), s.digest[:16]) for s in sets]
        ),
    )


@card_files.command("export")
def export_cards(game: GameId) -> None:
    """Print the built-in set as a card file, to start your own from."""
    say(write_card_set(game_named(game).cards).rstrip())


def _verdict_lines(runs: list[Run], log: bool) -> Iterator[str]:
    for run in runs:
        yield f"{'FAILED' if run.failure else 'passed'}  {run.scenario.title} {variant_name(run)}".rstrip()
        if run.edition:
            yield f"    Under {run.edition}."
        if log:
            yield from (
                f"    {e.position:>4}. {e.text} ({e.citation})"
                for e in scenarios.outcome_of(run).events
                if not e.minor and e.rule != "JC-07"
            )
        for told in filter(None, (*run.remarks, run.failure, run.question)):
            yield from (f"    {line}" for line in str(told).splitlines())


def _tally(runs: list[Run]) -> dict[str, Any]:
    failures = [
        {"title": run.scenario.title, "variant": variant_name(run), "failure": run.failure, "edition": run.edition}
        for run in runs
        if run.failure
    ]
    return {"passed": len(runs) - len(failures), "failed": len(failures), "failures": failures}


def _questions_and_remarks(runs: list[Run]) -> dict[str, Any]:
    titled = [({"title": run.scenario.title, "variant": variant_name(run)}, run) for run in runs]
    return {
        "questions": [title | {"question": question} for title, run in titled if (question := run.question)],
        "remarks": [title | {"remark": remark} for title, run in titled for remark in run.remarks],
    }


@app.command()
def scenario(
    files: Annotated[list[Path] | None, typer.Argument(metavar="FILE", help="A scenario, in YAML.")] = None,
    cards: CardFile = None,
    extend: Extend = False,
    log: Annotated[bool, typer.Option("--log", help="Print what happened.")] = False,
    store: Annotated[bool, typer.Option("--store", help="Keep each that passes as an unrated match.")] = False,
    schema: Annotated[str | None, typer.Option(metavar="GAME", help="Print the format as a JSON Schema.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play out written positions. Exits 1 if a step or an expectation fails."""
    if schema:
        return say_json(scenario_schema(game_named(schema)))
    if not files:
        raise Illegal("name a scenario file")

    def find_set(game: Game, name: str | None) -> CardSet[Any]:
        if cards or name in (None, game.cards.name):
            return cards_in_file(game, cards, extend=extend)
        with opened() as service:
            return scenarios.stored_set(service, game, name)

    played, verdicts = [], []
    for file in files:
        with reading(file) as text:
            in_file = [run_scenario(written) for written in read_scenarios(text, find_set)]
        played += in_file
        if len(files) > 1:
            verdicts.append(f"{file}:")
        verdicts += _verdict_lines([run for takes in in_file for run in takes], log)
    runs, stored = [run for takes in played for run in takes], []
    if store:
        with opened(create=True) as service, asyncio.Runner() as runner:
            stored = [
                runner.run(scenarios.store_played(service, scenarios.Played.of(run), OPERATOR.id))
                for run, *_ in played
                if not run.failure and run.match.tables
            ]
    report(
        as_json,
        _tally(runs)
        | _questions_and_remarks(runs)
        | {"matches": stored, "editions": list(dict.fromkeys(run.edition for run in runs if run.edition))},
        [*verdicts, *(f"Stored as match {match}." for match in stored)],
    )
    raise typer.Exit(any(run.failure for run in runs))


def _ruling_lines(ruling: RulingView) -> Iterator[str]:
    yield f"{ruling.title} ({', '.join(ruling.proves)})"
    if ruling.today:
        yield from _indented(f"Today: {ruling.today.title}.")
        yield f"    judgecall replay {ruling.today.match}"
    under = f"Under {ruling.edition}: " if ruling.edition else ""
    yield from _indented(under + (ruling.answer or ruling.title) if under else ruling.answer)
    yield f"    judgecall replay {ruling.match}"


@app.command()
def rulings(
    game: GameId,
    find: Annotated[str | None, typer.Option(metavar="WORDS", help="Search the library instead of running it.")] = None,
    as_json: AsJson = False,
) -> None:
    """Run a game's ruling library. Exits 1 if a ruling fails."""
    rules = game_named(game)
    if find is not None:
        found = [ruling_view(ruling) for ruling in search(rules, find)[:20]]
        lines = [line for ruling in found for line in _ruling_lines(ruling)]
        return report(as_json, found, lines or ["No ruling matches."])
    played = [run_scenario(ruling.scenario) for ruling in library(rules)]
    proved = {
        clause for takes in played if not any(run.failure for run in takes) for clause in takes[0].scenario.proves
    }
    runs, proves = (
        [run for takes in played for run in takes],
        [clause for clause in rules.catalogue if clause in proved],
    )
    tally, own = _tally(runs), sum(clause.id in proved for clause in rules.clauses)
    summary = "{passed} passed, {failed} failed. ".format(**tally)
    summary += f"They prove {own} of the game's {len(rules.clauses)} clauses."
    report(
        as_json, tally | {"proves": proves}, [*_verdict_lines([run for run in runs if run.failure], log=False), summary]
    )
    raise typer.Exit(bool(tally["failed"]))
