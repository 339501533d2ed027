"""What commands print. Users' text is never read as markup or as terminal codes."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, NoReturn

import msgspec
import typer
from rich.cells import cell_len

from domain.match.core.errors import Problems, Refusal
from replays.printing import harmless

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

_NOT_ASCII = re.compile(r"[^\n -~]+")


@contextmanager
def _printing() -> Iterator[None]:
    """When the reader has gone, as `head` does, the status is a shell's 141 and not the 1 of a failed check."""
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)


def say(*lines: str) -> None:
    with _printing():
        print(harmless("\n".join(lines)))


def warn(line: str) -> None:
    """Apart from the output, which may be JSON or CSV."""
    print(harmless(f"judgecall: {line}"), file=sys.stderr)


def say_bytes(file: bytes) -> None:
    """For a file that must be UTF-8 whatever the terminal is."""
    with _printing():
        sys.stdout.buffer.write(file)


def say_json(value: Any) -> None:
    """In ASCII, so that it is valid JSON in any locale, and no character of it can steer a terminal."""
    text = msgspec.json.format(msgspec.json.encode(value)).decode()
    say(_NOT_ASCII.sub(lambda found: json.dumps(found[0])[1:-1], text))


def report(as_json: bool, value: Any, lines: Iterable[str]) -> None:
    if as_json:
        say_json(value)
    else:
        say(*lines)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], empty: str = "Nothing matches.") -> list[str]:
    cells = [
        [harmless("" if cell is None else " ".join(str(cell).split())) for cell in row] for row in (headings, *rows)
    ]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    lines = [
        "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in cells
    ]
    return lines if len(lines) > 1 else [empty]


def more(cursor: str | None) -> list[str]:
    return [f"There are more: add cursor={cursor}"] if cursor else []


def fail(refusal: Refusal, status: int = 2) -> NoReturn:
    if "--json" in sys.argv:
        say_json(
            {
                "error": refusal.reason,
                "rule": refusal.rule,
                **({"rule_number": refusal.rule_number} if refusal.rule_number else {}),
                "problems": refusal.problems if isinstance(refusal, Problems) else [],
            }
        )
    print(harmless(f"judgecall: {refusal}"), file=sys.stderr)
    sys.exit(status)


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[int, int], None]]:
    """A bar in a terminal, and otherwise a line at each tenth."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True)) as bar:
            task = bar.add_task(doing)
            yield lambda done, total: bar.update(task, completed=done, total=total)
        return
    told = set()

    def tell(done: int, total: int) -> None:
        if (tenth := min(10, 10 * done // max(total, 1))) not in told:
            told.add(tenth)
            print(f"{doing}: {tenth * 10}%", file=sys.stderr, flush=True)

    yield tell
