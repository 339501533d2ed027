"""The commands of `tournament` that are for one with rounds."""

import re
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from api.decoding import in_its_encoding
from cli.context import User, acting, checked
from cli.output import AsJson, report, say_bytes, table
from cli.tournaments import AsCsv, TournamentId, app, print_csv, tournament
from domain.match.core.errors import Illegal
from domain.tournament import commands
from formats.text import decode, read_bytes
from projections.paging import Paging
from replays.tournaments.bundles import MOST_BYTES, read_tournament_bundle, verify_bundle
from service.tournaments import calls, organising, records, rounds

__all__ = ["app"]

RoundNumber = Annotated[int, typer.Argument(metavar="ROUND", help="The round's number.")]


def _report_round(view: rounds.RoundView, as_json: bool) -> None:
    rows = [
        (each.table, " v ".join(each.names), "bye" if len(each.names) == 1 else each.result or "")
        for each in view.tables
    ]
    report(as_json, view, [f"Round {view.number}", *table(("Table", "Players", "Result"), rows)])


@tournament.command()
def pair(
    id: TournamentId,
    preview: Annotated[bool, typer.Option("--preview", help="Show the pairings, and change nothing.")] = False,
    user: User = None,
    as_json: AsJson = False,
) -> None:
    """Pair the next round."""
    if preview:
        return _report_round(acting(user, lambda service, who: rounds.preview_round(service, who, id)), as_json)
    return _report_round(
        acting(user, lambda service, who: rounds.change_round(service, who, id, commands.PairRound())), as_json
    )


@tournament.command("round")
def show_round(id: TournamentId, number: RoundNumber, as_json: AsJson = False) -> None:
    """Print a round's tables and results."""
    _report_round(acting(None, lambda service, _: rounds.get_round(service, id, number)), as_json)


@tournament.command("import")
def import_round(
    id: TournamentId,
    number: RoundNumber,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV: table, player, opponent and result.")],
    elimination: Annotated[bool, typer.Option("--elimination", help="It is a round of the cut.")] = False,
    encoding: Annotated[str | None, typer.Option(help="If it is not Unicode.")] = None,
    user: User = None,
    as_json: AsJson = False,
) -> None:
    """Take a round's pairings and results from other software."""
    data = read_bytes(file)
    given = in_its_encoding(
        checked(rounds.RoundFile, csv=decode(data), encoding=encoding, elimination=elimination), "csv", data
    )
    _report_round(
        acting(
            user, lambda service, who: rounds.import_round(service, who, tournament_id=id, number=number, file=given)
        ),
        as_json,
    )


@tournament.command("report")
def report_result(
    id: TournamentId,
    number: RoundNumber,
    table_number: Annotated[int, typer.Argument(metavar="TABLE", help="The table's number.")],
    score: Annotated[str, typer.Argument(metavar="SCORE", help="Each player's wins, and any draws: 2-1 or 1-1-1.")],
    user: User = None,
    as_json: AsJson = False,
) -> None:
    """Enter or correct a table's result."""
    if not (games := re.fullmatch(r"([0-9])-([0-9])(?:-([0-9]))?", score)):
        raise Illegal("write the score as 2-1, or with drawn games as 1-1-1")
    result = checked(rounds.TableResult, wins=[int(games[1]), int(games[2])], draws=int(games[3] or 0))
    given = acting(
        user,
        lambda service, who: rounds.give_result(
            service, who, tournament_id=id, at=(number, table_number), result=result
        ),
    )
    report(as_json, given, [f"{' v '.join(given.names)}: {given.result or 'reported, and not yet agreed'}."])


@tournament.command("calls")
def list_calls(id: TournamentId, user: User = None, as_csv: AsCsv = False, as_json: AsJson = False) -> None:
    """Print the judges' calls, for the event's report."""
    made = acting(user, lambda service, who: calls.calls_in(service, who, id, Paging(limit=sys.maxsize))).items
    if as_csv:
        return print_csv(calls.TableCall, made)
    rows = [(c.number, c.round or "", c.table or "", c.name or "", c.infraction_name, c.penalty) for c in made]
    return report(as_json, made, table(("Call", "Round", "Table", "Player", "Infraction", "Penalty"), rows))


@tournament.command()
def finish(id: TournamentId, user: User = None, as_json: AsJson = False) -> None:
    """End a tournament early, or one whose rounds were imported."""
    view = acting(
        user, lambda service, who: organising.change_tournament(service, who, id, commands.FinishTournament())
    )
    report(as_json, view, [f"{view.name} is over."])


@tournament.command()
def export(
    id: TournamentId,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="By default, standard output.")] = None,
    user: User = None,
    as_json: AsJson = False,
) -> None:
    """Write a finished tournament's record as a signed file."""
    data = msgspec.json.encode(acting(user, lambda service, who: records.export_tournament(service, who, id)))
    if output is None:
        return say_bytes(data)
    output.write_bytes(data)
    return report(as_json, {"tournament": id, "file": str(output)}, [f"Wrote {output}."])


@tournament.command()
def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="As 'judgecall tournament export' writes it.")],
    fingerprint: Annotated[str | None, typer.Option(help="The operator's key id, from somewhere you trust.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check a tournament's record, with no server. Exits 1 on a fault."""
    checked_record = verify_bundle(read_tournament_bundle(read_bytes(file, MOST_BYTES)), fingerprint)
    signed = [f"It is signed by the key {checked_record.key_id}."] if checked_record.ok else []
    report(
        as_json, checked_record, [f"{'Verified' if checked_record.ok else 'Failed'}: {checked_record.detail}.", *signed]
    )
    if not checked_record.ok:
        raise typer.Exit(1)
