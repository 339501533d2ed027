"""`python -m tests.golden.agreement [GAME]` prints how far today's rules agree with each golden match."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

from ledger.ledger import Ledger
from ledger.matches.entries import entry_decoder
from ledger.settings import Settings
from replays.rerun import Rerun
from tests.golden.archive import FOLDER, unpack


def reruns(folder, matches, game=""):
    """Each stored match's name, its rerun, and the first difference if there is one."""
    with closing(Ledger(Settings(data=folder / "data"))) as ledger:
        for name, match_id in matches.items():
            if name.startswith(game):
                rows = ledger.matches.rows(match_id)
                match = ledger.matches.fold(rows).match
                rerun = Rerun(match)
                yield name, rerun, rerun.run([entry_decoder(match.game).decode(row.data) for row in rows])


def main(game=""):
    with tempfile.TemporaryDirectory() as scratch:
        record = unpack(FOLDER / "format-1.tar.xz", Path(scratch))
        for name, rerun, difference in reruns(Path(scratch), record["matches"], game):
            if difference is None:
                print(f"{name}: all {rerun.played.position} events agree")
                continue
            print(f"{name}: differs at event {rerun.position_of(difference)}")
            sides = (("as played", rerun.played, difference.played), ("today", rerun.again, difference.again))
            for (title, match, position), told in zip(sides, rerun.told(difference), strict=True):
                print(
                    f"  {title}: {told}",
                    *(f"    {event!r:.600}" for event in match.log[position - 1 : position]),
                    sep="\n",
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
