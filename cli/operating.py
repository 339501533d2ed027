"""`rebuild`, `backup`, `restore` and `rotate-key`."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from cli.context import existing_store, opened
from cli.output import AsJson, progress_bar, report
from ledger.backup import Copied, check_source, copy, embedded_at
from ledger.ledger import Ledger
from ledger.settings import Settings
from ledger.store.database import reachable

app = typer.Typer()


def _copied(as_json: bool, copied: Copied) -> None:
    report(as_json, copied, [f"Copied {copied.rows:,} rows of the ledger. Both sides have the digest {copied.digest}."])


@app.command()
def rebuild(as_json: AsJson = False) -> None:
    """Build history, ratings and the docket afresh from the ledger. The service can go on serving."""
    with opened() as service, progress_bar("Rebuilding") as tell:
        last = service.ledger.store.last_place()
        service.rebuild(lambda place: tell(place, last))
    report(as_json, {"rows": last}, [f"Rebuilt from {last:,} rows of the ledger."])


@app.command()
def backup(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new folder.")], as_json: AsJson = False
) -> None:
    """Copy the store and its signing key into a folder. The service can go on serving."""
    with opened() as service, progress_bar("Backing up") as tell:
        copied = copy(service.ledger, embedded_at(folder, service.settings), tell)
    _copied(as_json, copied)


@app.command()
def restore(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A backup, or any embedded store.")],
    as_json: AsJson = False,
) -> None:
    """Copy a backup into the configured store, which must be empty. This also moves an embedded store to PostgreSQL."""
    target = Settings.from_env()
    source = embedded_at(folder, target)
    with reachable():
        check_source(source)
    if not source.key_file.exists():
        source = replace(source, signing_key=target.signing_key)
    with reachable(), closing(Ledger(source)) as ledger, progress_bar("Restoring") as tell:
        copied = copy(ledger, target, tell)
    _copied(as_json, copied)


@app.command()
def rotate_key(as_json: AsJson = False) -> None:
    """Sign with a new key. It is JUDGECALL_SIGNING_KEY if set, or else a fresh one. Then restart every worker."""
    with reachable(), closing(Ledger(existing_store(), new_key=True)) as ledger:
        key = ledger.signer.public
    report(as_json, key, [f"The store now signs with key {key.id}. Earlier keys stay published."])
