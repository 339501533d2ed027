"""`history`, `dataset` and `leaderboard`."""

from pathlib import Path
from typing import Annotated

import typer

from api.queries import read_query
from cli.context import GameId, Mode, User, acting, checked, filters_of, pairs
from cli.output import AsJson, more, report, table, warn
from domain.match.core.errors import Illegal
from domain.match.core.names import listed
from formats.datasets import Format
from ledger.identity.accounts import Account
from projections.filters import Filters, HistoryQuery
from projections.history import MatchSummary
from service.runtime.service import Service
from service.study import datasets
from service.study import history as queries

app = typer.Typer()


def _standing(match: MatchSummary) -> str:
    if (result := match.result) is None:
        return match.status
    winners = listed(match.seats[seat].name for seat in result.winners)
    return f"{f'{winners} won' if winners else result.outcome} ({result.ended_by})"


def _row(match: MatchSummary) -> tuple[object, ...]:
    created, players = f"{match.created_at:%Y-%m-%d %H:%M}", ", ".join(seat.name for seat in match.seats)
    return match.id, created, match.game, players, _standing(match), listed(match.positions or ())


@app.command()
def history(
    filters: Annotated[list[str] | None, filters_of(HistoryQuery)] = None, user: User = None, as_json: AsJson = False
) -> None:
    """List matches, newest first. Filter them as in status=live or player=Ana."""
    query = read_query(pairs(filters).items(), HistoryQuery)
    if not user and (query.my_turn is not None or (query.opponent and not query.player)):
        raise Illegal("say whose matches: my_turn needs --user, and opponent needs --user or player")
    page = acting(user, lambda service, who: queries.find_matches(service, who, query))
    if page.suggestions:
        warn(f"that card is not known; did you mean {listed(map(repr, page.suggestions), 'or')}?")
    headings = "Match", "Created (UTC)", "Game", "Players", "Result", "Positions" if query.asks_for_events else ""
    report(as_json, page, table(headings, map(_row, page.items)) + more(page.next))


@app.command()
def dataset(
    game: GameId,
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write the tables.")],
    filters: Annotated[list[str] | None, filters_of(Filters)] = None,
    file_format: Annotated[Format, typer.Option("--format", help="Parquet needs pyarrow.")] = "csv",
    events: Annotated[bool, typer.Option("--events", help="Also write every event, which takes far longer.")] = False,
    user: User = None,
    as_json: AsJson = False,
) -> None:
    """Write finished matches as tidy tables: games, cards and, on request, events."""
    query = read_query(pairs(filters).items(), Filters)

    async def write(service: Service, who: Account, name: datasets.TableName) -> Path:
        """A file takes its name only once it is whole."""
        told, path = 0, folder / f"{name}.{file_format}"

        def tell(matches: int) -> None:
            nonlocal told
            if matches - told >= 1_000:
                typer.echo(f"{name}: {(told := matches):,} matches", err=True)

        pieces = datasets.dataset(
            service, who, game_id=game, table=name, filters=query, file_format=file_format, report=tell
        )
        first, draft = await anext(pieces), path.with_suffix(".part")
        folder.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(first)
            async for piece in pieces:
                file.write(piece)
        return draft.replace(path)

    async def write_all(service: Service, who: Account) -> list[str]:
        return [str(await write(service, who, name)) for name in datasets.COLUMNS if events or name != "events"]

    written = acting(user, write_all)
    report(as_json, {"files": written}, [f"Wrote {listed(written)}."])


@app.command()
def leaderboard(
    game: GameId,
    mode: Mode = None,
    limit: Annotated[int, typer.Option(min=1, help="How many players.")] = 50,
    as_json: AsJson = False,
) -> None:
    """Print a game's ratings."""
    query = checked(queries.LeaderboardQuery, mode=mode, limit=limit)
    page = acting(None, lambda service, _: queries.leaderboard(service, game, query))
    rows = [(row.rank, row.name, row.rating, f"{row.wins}-{row.losses}-{row.draws}") for row in page.items]
    report(as_json, page, table(("Rank", "Player", "Rating", "W-L-D"), rows, "Nobody has played a rated match."))
