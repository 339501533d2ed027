"""`history` and `leaderboard`."""

from typing import Annotated

import typer

from api.queries import read_query
from cli.context import GameId, Mode, User, acting, checked, filters_of, pairs
from cli.output import AsJson, more, report, table
from domain.match.core.errors import Illegal
from domain.match.core.names import listed
from projections.filters import HistoryQuery
from projections.history import MatchSummary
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
    headings = "Match", "Created (UTC)", "Game", "Players", "Result", "Positions" if query.event or query.card else ""
    report(as_json, page, table(headings, map(_row, page.items)) + more(page.next))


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
