"""`replay`: step through a match in the terminal."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from cli.context import SeenAs, User, looking_at
from cli.keys import key_presses
from cli.output import AsJson, report, say
from domain.match.core.errors import Illegal
from domain.match.core.ids import EventPosition
from domain.match.state.match import match_at
from domain.match.table.hidden_information import JUDGE
from domain.match.views.access import narrowed_view
from ledger.identity.accounts import Account
from replays.board_text import board_lines
from replays.bundles import read_bundle_file
from replays.frames import frame_at
from replays.log import EventView, Log
from replays.printing import why_lines
from replays.verification import match_in
from replays.why import why
from service.runtime.service import Service, name_without_account

app = typer.Typer()

Source = Annotated[str, typer.Argument(metavar="MATCH", help="A match's id, or a bundle file.")]

HELP = "n/p: event   t/T: turn   s/e: start/end   NUMBER Enter: go to   w: why   q: quit"
_ARROWS = {"C": "n", "D": "p", "B": "t", "A": "T", "H": "s", "F": "e"}
_KEYS = {
    **{key: key for key in "nptTsewq"},
    **{f"\x1b{mode}{code}": key for code, key in _ARROWS.items() for mode in "[O"},
    " ": "n",
    "\x1b[1~": "s",
    "\x1b[4~": "e",
    "\xe0M": "n",
    "\xe0K": "p",
    "\xe0P": "t",
    "\xe0H": "T",
}
_CLEAR = "\x1b[2J\x1b[H"
_RECENT = 6


def is_file(source: str) -> bool:
    return os.path.exists(source) or os.sep in source or source.endswith(".json")


def open_log(source: str, user: str | None, seen_as: str | None) -> Log:
    if is_file(source):
        bundle = read_bundle_file(Path(source))
        match, names = match_in(bundle), bundle.names()
        return Log(
            match,
            narrowed_view(match, JUDGE, seen_as),
            [names.get(s.account) or name_without_account(s.account) for s in match.seats],
        )

    async def snapshot(service: Service, who: Account) -> Log:
        async with service.opened(who, source, seen_as) as access:
            return Log(match_at(access.log.match, access.log.match.position), access.log.viewer, access.log.names)

    return looking_at(source, user, snapshot)


def event_line(event: EventView) -> str:
    return f"{event.position:>5}. {event.text} ({event.citation})" + (" [undone]" if event.undone else "")


class Stepper:
    def __init__(self, log: Log, position: EventPosition) -> None:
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
        self.position = EventPosition(max(1, min(end, moves[key] if key in moves else int(key[:12]))))

    def lines(self) -> Iterator[str]:
        yield f"--- event {self.position} of {len(self.events)} ---"
        if edition := self.log.match.game.edition_name(self.log.match.terms.options):
            yield f"Played under {edition}."
        yield from board_lines(frame_at(self.log, self.position).board, self.log.names)
        yield ""
        yield from map(event_line, self.events[max(0, self.position - _RECENT) : self.position])


def _steps_in(keys: Iterator[str]) -> Iterator[str]:
    """Digits gather until Enter. A key with no meaning is ignored."""
    digits = ""
    for key in keys:
        if key.isascii() and key.isdecimal():
            digits += key
            print(key, end="", flush=True)
        elif key in ("\x7f", "\b") and digits:
            digits = digits[:-1]
            print("\b \b", end="", flush=True)
        elif step := (digits or "n") if key in ("\r", "\n") else _KEYS.get(key):
            digits = ""
            yield step


def _step_through(stepper: Stepper, steps: Iterator[str], clear: str = "") -> None:
    step = "t"
    while step != "q":
        if step != "w":
            stepper.move(step)
        reasons = ["", *why_lines(why(stepper.log, stepper.position))] if step == "w" else []
        print(clear, end="")
        say(*stepper.lines(), *reasons, "", HELP)
        step = next(steps, "q")


@app.command()
def replay(
    match: Source,
    at: Annotated[int | None, typer.Option(help="Print the frame after this event, and stop.")] = None,
    turn: Annotated[int | None, typer.Option(help="Print the frame as this turn starts, and stop.")] = None,
    seen_as: SeenAs = None,
    user: User = None,
    as_json: AsJson = False,
) -> None:
    """Step through a match, forward and back, by event and by turn.

    The arrow keys work too. Piped input gives one step on each line.
    """
    log = open_log(match, user, seen_as)
    stepper = Stepper(log, EventPosition(1))
    if turn is not None:
        at = next((start for start in stepper.turns if stepper.events[start - 1].turn == turn), None)
        if at is None:
            raise Illegal(f"the match has no turn {turn}")
    if at is not None or as_json:
        stepper.position = log.check(log.match.position if at is None else at, 0)
        report(as_json, frame_at(log, stepper.position), stepper.lines())
    elif sys.stdin.isatty():
        with key_presses() as keys:
            _step_through(stepper, _steps_in(keys), _CLEAR if sys.stdout.isatty() else "")
    else:
        _step_through(stepper, (line.strip() or "n" for line in sys.stdin))
