"""`simulate`."""

import asyncio
import os
import sys
import time
from collections.abc import Iterator
from contextlib import nullcontext
from importlib import import_module
from random import Random
from typing import Annotated

import typer
from msgspec import UNSET, Struct, UnsetType

from cli.bot_imports import imports_from
from cli.context import (
    OPERATOR,
    BestOf,
    CardFile,
    Extend,
    GameId,
    Mode,
    Readings,
    cards_in_file,
    deck_given,
    opened,
    options_in,
)
from cli.output import AsJson, report
from cli.statistics import REPORTED, Report
from domain.games import game_named
from domain.match.bots import BOTS, Bot, SeatView
from domain.match.bots.simulation import bot_commands, fitting_decks, opening, seed_from
from domain.match.core.errors import Illegal, Refusal
from domain.match.core.ids import all_seats
from domain.match.core.names import quoted
from domain.match.decide import decide
from domain.match.engine.flow import resume
from domain.match.engine.seating import terms_for
from domain.match.state.commands import Command
from domain.match.state.match import Match
from formats.options import with_dates
from projections.facts import facts_of
from projections.tallies import count, new_tallies
from service.judging.scenarios import store_commands

app = typer.Typer()


class Tally(Struct):
    """`wins` is by seat. `forced` counts the decisions that had one option; `cpu_seconds` leaves out storing."""

    matches: int
    wins: list[int]
    finished: int = 0
    draws: int = 0
    decisions: int = 0
    forced: int = 0
    events: int = 0
    cpu_seconds: float = 0
    ended_by: dict[str, int] = {}
    report: Report | UnsetType = UNSET

    def play(self, match: Match, commands: list[Command], bots: list[Bot], rng: Random) -> None:
        started = time.process_time()
        for command in commands:
            decide(match, command)
        for command in bot_commands(match, bots, rng):
            self.forced += len(resume(match)[1].options) <= 1
            self.decisions += 1
            decide(match, command)
            commands.append(command)
        self.cpu_seconds += time.process_time() - started
        self.events += match.position
        if result := match.result:
            self.finished += 1
            self.draws += not result.winners
            self.ended_by[result.ended_by] = self.ended_by.get(result.ended_by, 0) + 1
            for seat in result.winners:
                self.wins[seat] += 1

    def lines(self) -> Iterator[str]:
        yield f"{self.finished} of {self.matches} matches finished: wins by seat {self.wins}, {self.draws} drawn."
        yield "Ended by " + ", ".join(f"{how} {count}" for how, count in sorted(self.ended_by.items())) + "."
        yield f"{self.decisions:,} decisions ({self.forced:,} forced) and {self.events:,} events."
        yield f"{self.cpu_seconds:.2f} CPU seconds."


def bot_named(name: str) -> Bot:
    if name in BOTS:
        return BOTS[name]
    module, _, function = name.partition(":")
    if not function or module.endswith(".py"):
        raise Illegal(
            f"unknown bot {quoted(name)}; choose {', '.join(BOTS)} or module:function,"
            " as in bot:choose for the function choose in ./bot.py"
        )
    sys.path.append(os.getcwd())
    imports = imports_from(os.getcwd())
    try:
        with imports.active():
            theirs = getattr(import_module(module), function)
    except Exception as error:
        raise Illegal(f"cannot load the bot {name!r}: {type(error).__name__}: {error}") from None

    def guarded(view: SeatView) -> list[str]:
        try:
            with imports.active():
                chosen = theirs(view)
                picks = [chosen] if isinstance(chosen, str) else [str(option) for option in chosen]
        except Exception as error:
            raise Refusal(f"the bot {name!r} failed at {view.prompt!r}: {type(error).__name__}: {error}") from None
        offered = [view.option_id(index) for index in range(view.count)]
        if not view.min <= len(picks) == len(set(picks) & set(offered)) <= view.max:
            wanted = f"{view.min}{f' to {view.max}' if view.max > view.min else ''} of {offered}"
            raise Illegal(f"the bot {name!r} answered {view.prompt!r} with {picks}, and must choose {wanted}", "JC-02")
        return picks

    return guarded


def _per_seat(given: list[str], seats: int, flag: str) -> list[str]:
    if len(given) > seats:
        raise Illegal(f"{flag} is given {len(given)} times, and this mode has {seats} seats")
    return [given[seat % len(given)] for seat in all_seats(seats)] if given else []


def _labels(decks: list[str], bots: list[str]) -> list[str]:
    """What the report calls each seat's deck: its file, which tells two versions apart, and its bot if they differ."""
    names = [deck if os.path.exists(deck) else "{}" for deck in decks] or ["{}"] * len(bots)
    return [f"{name} ({bot})" if len(set(bots)) > 1 else name for name, bot in zip(names, bots, strict=True)]


@app.command()
def simulate(
    game: GameId,
    matches: Annotated[int, typer.Option(min=1, help="How many to play.")] = 1,
    seed: Annotated[str, typer.Option(help="The same seed gives the same matches.")] = "0",
    mode: Mode = None,
    best_of: BestOf = None,
    deck: Annotated[
        list[str] | None, typer.Option(metavar="FILE", help="A decklist file or a sample deck, for each seat in turn.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="random (the default), greedy, search or module:function, for each seat in turn."
        ),
    ] = None,
    option: Readings = None,
    cards: CardFile = None,
    extend: Extend = False,
    store: Annotated[bool, typer.Option(help="Keep the matches, unrated.")] = True,
    with_report: Annotated[
        bool,
        typer.Option("--report", help="Swap the seats in every second match, on the same seed, and print win rates."),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Let bots play."""
    rules = game_named(game)
    card_set = cards_in_file(rules, cards, extend=extend)
    options = with_dates(rules, options_in(option))
    terms = terms_for(
        game=rules, cards=card_set, mode=mode, best_of=best_of, options=options, rated=False, visibility="open"
    )
    seats = rules.mode(terms.mode).seats
    names = _per_seat(bot or ["random"], seats, "--bot")
    bots = [bot_named(name) for name in names]
    given = [deck_given(rules, card_set, name) for name in _per_seat(deck or [], seats, "--deck")]
    tally, tallies = Tally(matches, [0] * seats), new_tallies()
    labels = _labels(_per_seat(deck or [], seats, "--deck"), names)
    with opened(create=True) if store else nullcontext() as service, asyncio.Runner() as runner:
        for number in range(matches):
            dealt, turned = divmod(number, 2) if with_report else (number, 0)
            rng, match = Random(f"{seed}:{dealt}"), Match(rules, card_set)
            decks, order = (
                fitting_decks(game=rules, cards=card_set, terms=terms, rng=rng, given=given),
                [(seat + turned) % seats for seat in all_seats(seats)],
            )
            commands = opening(
                terms, seed_from(f"{seed}:{dealt}"), [decks[n] for n in order], [names[n] for n in order]
            )
            tally.play(match, commands, [bots[n] for n in order], rng)
            if with_report and (facts := facts_of(match)):
                for seat, n in zip(facts.seats, order, strict=True):
                    seat.deck, seat.archetype = (
                        labels[n].replace("{}", name, 1) for name in (seat.deck, seat.archetype)
                    )
                count(tallies, facts, REPORTED, range(seats))
            if service:
                runner.run(store_commands(service, match, commands, OPERATOR.id))
    lines = list(tally.lines())
    if edition := rules.edition_name(terms.options):
        lines.append(f"Played under {edition}.")
    if store:
        lines.append("Stored, unrated: see 'judgecall history'.")
    if with_report:
        tally.report = Report.of(tallies)
        lines += tally.report.lines()
    report(as_json, tally, lines)
