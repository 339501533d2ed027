"""How `release-1-postgres.tar.xz` was made. It runs in a checkout of release 1.0, and uses only that code.

    cd CHECKOUT && PYTHONPATH=. python THIS_FILE ARCHIVE

Beside what every archive holds, it has the database as `pg_dump` wrote it, a backup, and the release's examples.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from domain.games import GAME_IDS
from tests.golden.archive import pack
from tests.golden.making import Club
from tests.harness import ROOT, SERVERS, Site, judgecall
from tests.servers import Postgres


def fill(folder, elsewhere):
    with Site.running(folder / "data") as site, Site.running(elsewhere) as other_site:
        club = Club(site)
        for game in GAME_IDS:
            club.matches_of(game)
        club.the_rest()
        club.import_from(other_site)
        link = site.cli("user", "link", "Bo", "--json")
        return club.record(folder / "bundles") | {"link": link, "made_at": int(1000 * time.time())}


def make(archive, postgres):
    with tempfile.TemporaryDirectory() as scratch:
        folder, url = Path(scratch, "golden"), postgres.new_database()
        (folder / "bundles").mkdir(parents=True)
        SERVERS[str(folder / "data")] = {"JUDGECALL_DATABASE_URL": url}
        (folder / "record.json").write_text(json.dumps(fill(folder, Path(scratch, "elsewhere"))))
        judgecall(folder / "data", "backup", folder / "backup")
        dump = [postgres.bin / "pg_dump", "--no-owner", "--inserts", "--rows-per-insert=500", url]
        lines = subprocess.check_output(dump, text=True).splitlines(keepends=True)
        # Comments and psql's own commands are left out, so that any client can run the rest.
        (folder / "database.sql").write_text("".join(line for line in lines if not line.startswith(("--", "\\"))))
        shutil.copytree(ROOT / "examples", folder / "examples", ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "docs" / "quick-start.md", folder / "examples")
        pack(folder, archive)


if __name__ == "__main__":
    server = Postgres().start()
    try:
        make(Path(sys.argv[1]), server)
    finally:
        server.remove()
