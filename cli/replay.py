"""`replay`: step through a match in the terminal."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from cli.context import SeenAs, User, acting
from cli.output import AsJson, say, say_json
from domain.match.errors import Illegal
from domain.match.sight import narrowed
from domain.match.state import match_at
from domain.match.visibility import JUDGE
from formats.text import decode, read_bytes
from ledger.accounts import Account
from replays.bundles import MOST_BYTES, read_bundle
from replays.frames import frame_at
from replays.log import EventView, Log
from replays.printing import board_lines, why_lines
from replays.verification import match_in
from replays.why import why
from service.service import Service, made_up_name

app = typer.Typer()

Source = Annotated[str, typer.Argument(metavar="MATCH", help="A match's id, or a bundle file.")]

HELP = "n/p or arrows: event   t/T or down/up: turn   s/e: start/end   NUMBER Enter: go to   w: why   q: quit"
_ARROWS = {"\x1b[C": "n", "\x1b[D": "p", "\x1b[B": "t", "\x1b[A": "T", " ": "n", "\x1b[H": "s", "\x1b[F": "e"}
_RECENT = 6


def open_log(source: str, user: str | None, seen_as: str | None) -> Log:
    if os.path.isfile(source):
        bundle = read_bundle(decode(read_bytes(Path(source), MOST_BYTES)))
        match, names = match_in(bundle), bundle.names()
        return Log(
            match,
            narrowed(match, JUDGE, seen_as),
            [names.get(s.account) or made_up_name(s.account) for s in match.seats],
        )

    async def snapshot(service: Service, who: Account) -> Log:
        async with service.opened(who, source, seen_as) as sight:
            return Log(match_at(sight.log.match, sight.log.match.position), sight.log.viewer, sight.log.names)

    return acting(user, snapshot)


def event_line(event: EventView) -> str:
    return f"{event.position:>5}. {event.text} ({event.rule})" + " [undone]" * event.undone


class Stepper:
    def __init__(self, log: Log, position: int) -> None:
        self.log = log
        self.events = list(log.events())
        self.turns = [event.position for event in self.events if event.type == "turn_started"]
        self.position = position

    def move(self, key: str) -> None:
        here, end = self.position, len(self.events)
        moves = {
            "n": here + 1,
            "p": here - 1,
            "t": next((start for start in self.turns if start > here), end),
            "T": next((start for start in reversed(self.turns) if start < here), 1),
            "s": 1,
            "e": end,
        }
        if key not in moves and not (key.isascii() and key.isdecimal()):
            raise Illegal(f"unknown step {key!r}. {HELP}")
        self.position = max(1, min(end, moves[key] if key in moves else int(key[:12])))

    def lines(self) -> Iterator[str]:
        yield f"--- event {self.position} of {len(self.events)} ---"
        yield from board_lines(frame_at(self.log, self.position).board, self.log.names)
        yield ""
        yield from map(event_line, self.events[max(0, self.position - _RECENT) : self.position])


def _keys() -> Iterator[str]:
    """Single keys from a terminal, and otherwise one step on each line."""
    if not sys.stdin.isatty():
        yield from (line.strip() or "n" for line in sys.stdin)
        return
    digits = ""
    while (key := typer.getchar()) != "\x04":
        if key.isdecimal():
            digits += key
            print(key, end="", flush=True)
        else:
            yield (digits or "n") if key in "\r\n" else _ARROWS.get(key, key)
            digits = ""


@app.command()
def replay(
    match: Source,
    at: Annotated[int | None, typer.Option(help="Print the frame after this event, and stop.")] = None,
    turn: Annotated[int | None, typer.Option(help="Print the frame as this turn starts, and stop.")] = None,
    seen_as: SeenAs = None,
    user: User = None,
    as_json: AsJson = False,
) -> None:
    """Step through a match, forward and back, by event and by turn."""
    log = open_log(match, user, seen_as)
    stepper = Stepper(log, 1)
    if turn is not None:
        at = next((start for start in stepper.turns if stepper.events[start - 1].turn == turn), None)
        if at is None:
            raise Illegal(f"the match has no turn {turn}")
    if at is not None or as_json:
        stepper.position = log.check(log.match.position if at is None else at, 0)
        return say_json(frame_at(log, stepper.position)) if as_json else say(*stepper.lines())
    stepper.move("t")
    interactive, note = sys.stdin.isatty(), list[str]()
    keys, key = _keys(), ""
    while key != "q":
        if interactive:
            print("\x1b[2J\x1b[H", end="")
        say(*stepper.lines(), *note, "", HELP)
        key, note = next(keys, "q"), []
        if key == "w":
            note = ["", *why_lines(why(log, stepper.position))]
        elif key != "q" and (not interactive or key in "nptTse" or key.isdecimal()):
            stepper.move(key)
    return None
