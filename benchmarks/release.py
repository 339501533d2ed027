"""This code against an earlier release, taking turns in one run: `python -m benchmarks.release CHECKOUT`.

Each round runs in a process of its own, with that release's own benchmark code and the same installed libraries.
"""

import json
import subprocess
import sys
from pathlib import Path

import typer

from benchmarks.common import show

# It uses only names that every release has.
_ROUND = """
import json, tempfile
from pathlib import Path
from benchmarks import common, engine, serving
from domain.games import GAME_IDS, game_named

found = {f"{each}: decisions per CPU second": engine._decisions(game_named(each), 1.5) for each in GAME_IDS}
with tempfile.TemporaryDirectory() as folder:
    rate, _ = serving.measure(common.store_at(Path(folder)), "bloodless", serving.Load(96, 32))
print(json.dumps(found | {"commands per server CPU second": rate}))
"""


def _round(checkout: Path) -> dict[str, float]:
    printed = subprocess.run([sys.executable, "-c", _ROUND], cwd=checkout, capture_output=True, text=True, check=True)
    figures: dict[str, float] = json.loads(printed.stdout)
    return figures


def main(checkout: Path, rounds: int = 5) -> None:
    """`checkout` holds the release's files, as `git worktree add CHECKOUT 0e737ea` leaves them."""
    pairs = [(_round(Path(__file__).parents[1]), _round(checkout)) for _ in range(rounds)]
    for what in pairs[0][0]:
        ours, theirs = [now[what] for now, _ in pairs], [then[what] for _, then in pairs]
        show(what, ours, theirs, name="the release", target="0.85" if "server" in what else "1")


if __name__ == "__main__":
    typer.run(main)
