"""`export`, `import`, `verify` and `keys`."""

from pathlib import Path
from typing import Annotated

import typer

from cli.context import MatchId, User, acting, opened
from cli.output import AsJson, fail, report, say_bytes
from domain.match.core.errors import Unreadable
from formats.text import decode, read_bytes
from replays import verification
from replays.bundles import MOST_BYTES, read_bundle_file, write_bundle
from replays.printing import verdict_lines
from replays.receipts import read_receipts
from service.study import exporting, importing

app = typer.Typer()

BundleFile = Annotated[Path, typer.Argument(metavar="FILE", help="A bundle, as 'judgecall export' writes it.")]


@app.command()
def export(
    match: MatchId,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="By default, standard output.")] = None,
    user: User = None,
    as_json: AsJson = False,
) -> None:
    """Write a finished match as a signed bundle."""
    bundle = acting(user, lambda service, who: exporting.export(service, who, match))
    if output is None:
        return say_bytes(write_bundle(bundle))
    output.write_bytes(write_bundle(bundle))
    return report(as_json, {"match": match, "file": str(output)}, [f"Wrote {output}."])


@app.command("import")
def import_bundle(file: BundleFile, as_json: AsJson = False) -> None:
    """Verify a bundle, and store it as a read-only, unrated match."""
    bundle = read_bundle_file(file)
    imported = acting(None, lambda service, who: importing.import_bundle(service, who, bundle), create=True)
    report(as_json, imported, [*verdict_lines(imported.verification), f"Imported match {imported.id}."])


@app.command()
def verify(
    file: BundleFile,
    fingerprint: Annotated[
        str | None, typer.Option(help="The operator's key id, got from somewhere you trust.")
    ] = None,
    receipts: Annotated[Path | None, typer.Option(help="A file of receipts that a player saved.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check a bundle, with no server. Exits 1 on a fault."""
    try:
        bundle = read_bundle_file(file)
    except Unreadable as unreadable:
        # A bundle that was cut short or replaced has failed its check, like any other fault.
        fail(unreadable, 1 if file.is_file() else 2)
    saved = read_receipts(decode(read_bytes(receipts, MOST_BYTES))) if receipts else ()
    result = verification.verify(bundle, fingerprint, saved)
    report(
        as_json,
        result,
        [f"Match {result.match}: {'no fault found' if result.ok else 'FAULTY'}", *verdict_lines(result)],
    )
    raise typer.Exit(not result.ok)


@app.command()
def keys(as_json: AsJson = False) -> None:
    """Print the fingerprint of each signing key. The current one is first."""
    with opened() as service:
        published = service.ledger.public_keys()
    report(as_json, published, [key.id for key in published])
