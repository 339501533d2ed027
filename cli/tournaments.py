"""`tournament`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from msgspec import Struct

from api.decoding import in_its_encoding
from cli.context import Actor, BestOf, GameId, Mode, Readings, User, acting, checked, options_in
from cli.output import AsJson, report, say_bytes, table, warn
from cli.people import Address, Name, address_of
from domain.match.core.errors import Illegal
from domain.match.core.names import Names, listed
from formats.text import decode, read_bytes
from ledger.identity.accounts import Account
from projections.paging import Paging
from projections.standings import Standing
from service.play import matches
from service.runtime.service import Service
from service.study import spreadsheets
from service.tournaments import organising, paper_results
from service.tournaments.standings import standings_page

app = typer.Typer()
tournament = typer.Typer(help="Rosters, rounds, results, calls and standings.", no_args_is_help=True)
app.add_typer(tournament, name="tournament")

TournamentId = Annotated[str, typer.Argument(metavar="TOURNAMENT", help="A tournament's id.")]
Players = Annotated[list[str], typer.Argument(metavar="PLAYER", help="Their names.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print CSV.")]


def print_csv(kind: type[Struct], items: Sequence[Struct]) -> None:
    say_bytes((spreadsheets.heading(kind) + spreadsheets.rows(items)).encode())


@tournament.command()
def create(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The tournament's name.")],
    user: Actor,
    id: Annotated[str | None, typer.Option(help="By default made from the name, as in winter-cup.")] = None,
    organiser: Annotated[str | None, typer.Option(help="The account that runs it. By default the judge.")] = None,
    game: Annotated[str | None, typer.Option(help="With a game, the tournament has rounds.")] = None,
    best_of: BestOf = None,
    option: Readings = None,
    level: Annotated[str | None, typer.Option(help="casual, competitive or professional.")] = None,
    rounds: Annotated[int | None, typer.Option(help="Of Swiss. By default, as many as suit the players.")] = None,
    cut: Annotated[int | None, typer.Option(help="How many players go on to single elimination.")] = None,
    decklists: Annotated[str | None, typer.Option(help="none, closed or open.")] = None,
    as_json: AsJson = False,
) -> None:
    """Set up a tournament, as a judge."""
    new = checked(
        organising.NewTournament,
        name=name,
        id=id,
        organiser=organiser,
        game=game,
        best_of=best_of,
        options=options_in(option) or None,
        level=level,
        rounds=rounds,
        cut=cut,
        decklists=decklists,
    )
    made = acting(user, lambda service, who: organising.create_tournament(service, who, new))
    report(as_json, made, [f"Set up the tournament {made.id}."])


@tournament.command()
def roster(
    id: TournamentId,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, with a column of names.")],
    encoding: Annotated[
        str | None, typer.Option(help="If it is not Unicode: windows-1250, mac-roman and so on.")
    ] = None,
    url: Address = None,
    user: User = None,
    as_csv: AsCsv = False,
    as_json: AsJson = False,
) -> None:
    """Add players from a spreadsheet, and print their sign-in links."""
    data = read_bytes(file)
    given = in_its_encoding(checked(organising.Roster, csv=decode(data), encoding=encoding), "csv", data)

    async def load(service: Service, who: Account) -> list[organising.Entrant]:
        return await organising.load_roster(
            service, who, tournament_id=id, roster=given, base_url=address_of(service, url)
        )

    entrants = acting(user, load)
    if doubtful := [entrant for entrant in entrants if entrant.warning]:
        warn(f"check {listed(entrant.name for entrant in doubtful)}: {doubtful[0].warning}")
    if as_csv:
        return print_csv(organising.Entrant, entrants)
    rows = [
        (e.name, e.link or ("(has an account already)" if e.player else "(left out; an admin can add the name again)"))
        for e in entrants
    ]
    return report(as_json, entrants, table(("Player", "Sign-in link"), rows))


@tournament.command()
def drop(id: TournamentId, player: Name, user: User = None, as_json: AsJson = False) -> None:
    """Take a player off the roster. Their results stay."""

    async def strike_off(service: Service, who: Account) -> organising.Entrant:
        return await organising.strike_off(service, who, id, player)

    dropped = acting(user, strike_off)
    report(as_json, dropped, [f"{dropped.name} is off the roster."])


@tournament.command()
def match(
    id: TournamentId,
    game: GameId,
    players: Players,
    mode: Mode = None,
    best_of: BestOf = None,
    option: Readings = None,
    minutes: Annotated[int | None, typer.Option(min=1, help="Each seat's clock.")] = None,
    user: User = None,
    as_json: AsJson = False,
) -> None:
    """Create a match that only these players can join."""
    clock = None if minutes is None else {"seconds": minutes * 60}
    new = checked(
        matches.NewMatch,
        game=game,
        mode=mode,
        best_of=best_of,
        options=options_in(option),
        tournament=id,
        invite=players,
        clock=clock,
    )
    made = acting(user, lambda service, who: matches.create_match(service, who, new))
    report(as_json, made, [f"Created match {made.id}."])


@tournament.command()
def result(
    id: TournamentId,
    game: GameId,
    players: Players,
    winner: Annotated[str, typer.Option(help="A player's name, or 'draw'.")],
    games: Annotated[str | None, typer.Option(help="Each game's winner, as in 'Ana,Bo,Ana'.")] = None,
    mode: Mode = None,
    rated: Annotated[bool, typer.Option("--rated", help="Count it in the ratings. For judges.")] = False,
    user: User = None,
    as_json: AsJson = False,
) -> None:
    """Record a match that was played on paper. Name its players in seat order."""

    def seats(name: str) -> list[int]:
        names = Names(("draw", *players))
        if (found := name if name in players else names.find(name)) is None:
            raise Illegal(names.unknown("winner", name))
        return [players.index(found)] if found in players else []

    won = [seats(name.strip()) for name in games.split(",")] if games else None
    asked = checked(
        paper_results.PaperResult, game=game, players=players, winners=seats(winner), games=won, mode=mode, rated=rated
    )
    made = acting(user, lambda service, who: paper_results.record_result(service, who, id, asked))
    report(as_json, made, [f"Recorded as match {made.id}."])


@tournament.command()
def standings(id: TournamentId, as_csv: AsCsv = False, as_json: AsJson = False) -> None:
    """Print points, records and tie-breaks."""
    ranked = acting(None, lambda service, who: standings_page(service, who, id, Paging(limit=sys.maxsize))).items
    if as_csv:
        return print_csv(Standing, ranked)
    rows = [
        (
            s.rank,
            s.name,
            s.points,
            f"{s.wins}-{s.losses}-{s.draws}",
            *(f"{share:.1%}" for share in (s.opponents_match_win, s.game_win, s.opponents_game_win)),
        )
        for s in ranked
    ]
    return report(as_json, ranked, table(("Rank", "Player", "Points", "W-L-D", "OMW", "GW", "OGW"), rows))
