"""What the benchmarks share."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median

from domain.games.riftbound.decks.samples import ORIGINS_DECKS
from domain.games.riftbound.decks.tournament_lists import TOURNAMENT_LISTS
from domain.match.bots import Bot, random_bot
from domain.match.bots.simulation import bot_commands, fitting_decks, seed_from
from domain.match.core.terms import MatchTerms
from domain.match.decide import decide
from domain.match.decks.deck import Deck
from domain.match.engine.flow import resume
from domain.match.engine.seating import terms_for
from domain.match.state.commands import Command, Create, Join
from domain.match.state.game import Game
from domain.match.state.match import Match
from ledger.ledger import Ledger
from ledger.matches.records import Record
from ledger.store.event_store import Row

# The game that is held against Pokémon Showdown. The others are held against boardgame.io.
DEEPEST = "riftbound"


@dataclass
class Played:
    """`real` says, for each command, whether it answered a decision with more than one option."""

    match: Match
    commands: list[Command]
    real: list[bool]


def play(
    game: Game, number: int, accounts: Sequence[str] = ("A", "B"), bot: Bot = random_bot, most: int | None = None
) -> Played:
    """A match between two sample decks. In Riftbound, they are decks of Origins."""
    rng, terms = Random(number), terms_for(game, game.cards, visibility="open")
    given = [rng.choice(ORIGINS_DECKS), rng.choice(ORIGINS_DECKS)] if game.id == DEEPEST else []
    return _played(
        game,
        terms,
        decks=fitting_decks(game, game.cards, terms, rng, given),
        number=number,
        rng=rng,
        accounts=accounts,
        bot=bot,
        most=most,
    )


def play_tournament_lists(game: Game, number: int) -> Played:
    """A Riftbound match between two tournament lists of 2026, under the rules of that December."""
    rng, terms = Random(number), terms_for(game, game.cards, visibility="open", options={"as_of": "2026-12-25"})
    return _played(
        game, terms, decks=[rng.choice(TOURNAMENT_LISTS), rng.choice(TOURNAMENT_LISTS)], number=number, rng=rng
    )


def _played(
    game: Game,
    terms: MatchTerms,
    decks: Sequence[Deck],
    number: int,
    rng: Random,
    accounts: Sequence[str] = ("A", "B"),
    bot: Bot = random_bot,
    most: int | None = None,
) -> Played:
    match = Match(game, game.cards)
    commands: list[Command] = [Create(terms, seed_from(number)), *map(Join, accounts, decks)]
    real = [False] * len(commands)
    for command in commands:
        decide(match, command)
    for command in bot_commands(match, [bot] * len(decks), rng):
        if len(commands) == most:
            break
        real.append(len(resume(match)[1].options) > 1)
        decide(match, command)
        commands.append(command)
    return Played(match, commands, real)


def rows_of(ledger: Ledger, match_id: str, game: Game, commands: Sequence[Command]) -> list[Row]:
    ledger.card_sets.keep(game.cards)
    record, rows = Record(match_id, Match(game, game.cards)), []
    for command in commands:
        seat = getattr(command, "seat", None)
        actor = getattr(command, "account", "benchmark") if seat is None else record.match.seats[seat].account
        rows.append(record.carry_out(command, actor, ledger.uptime.clock()))
    return rows


def peer(folder: Path | None, driver: str, mode: str, figure: str) -> float | None:
    """One figure from a peer's driver, which prints a line of JSON. The peers are not our dependencies."""
    if folder is None:
        return None
    printed = subprocess.run(["node", driver, mode], cwd=folder, capture_output=True, text=True, check=True).stdout
    return float(json.loads(printed.splitlines()[-1])[figure])


def show(
    what: str, ours: Sequence[float], theirs: Sequence[float | None] = (), name: str = "", target: str = ""
) -> None:
    """The median of the rounds, and of each round's ratio to the peer."""
    digits = 0 if median(ours) >= 100 else 2
    line = f"{what:<52}{median(ours):>12,.{digits}f}"
    if known := [figure for figure in theirs if figure]:
        ratios = sorted(one / other for one, other in zip(ours, known, strict=True))
        line += f"   {name} {median(known):,.{digits}f}"
        line += f"   ratio {median(ratios):.2f} ({ratios[0]:.2f}-{ratios[-1]:.2f}), target {target}"
    print(line, flush=True)


def store_at(data: Path, database_url: str | None = None) -> dict[str, str]:
    """The settings of a scratch store. None is inherited, so that a benchmark cannot write to a real one."""
    return {"JUDGECALL_DATA": str(data), "JUDGECALL_DATABASE_URL": database_url or "", "JUDGECALL_RATE_LIMIT": "0"}


def command_line(store: dict[str, str], *arguments: str) -> "subprocess.Popen[str]":
    env = {name: value for name, value in os.environ.items() if not name.startswith("JUDGECALL_")} | store
    line = [sys.executable, "-m", "cli", *arguments]
    return subprocess.Popen(line, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)


@dataclass
class Served:
    """The figures come from Linux's /proc."""

    pid: int
    port: int

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


@contextmanager
def served(store: dict[str, str]) -> Iterator[Served]:
    """A `judgecall serve` of our own on loopback, with its default logging."""
    with command_line(store, "serve", "--port", "0") as process:
        try:
            assert process.stdout is not None
            address = re.search(r":(\d+);", process.stdout.readline())
            assert address, "the server did not start"
            yield Served(process.pid, int(address[1]))
        finally:
            process.terminate()
