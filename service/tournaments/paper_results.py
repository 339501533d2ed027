"""A tournament's results from paper, recorded as matches without plays."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from domain.match.core.errors import Forbidden, Illegal
from domain.match.core.stated_results import Ranks, Seats, StatedResult
from domain.match.state.commands import Command, RecordPaper
from domain.match.state.match import Match
from ledger.identity.accounts import Account
from ledger.matches.idempotency import Retry
from projections.paging import Text
from service.authorisation import require_organiser, require_role
from service.judging.scenarios import store_commands
from service.people.accounts import accounts_named
from service.play.eligibility import check_may_sit
from service.play.matches import Created, NewMatch, opening_of
from service.runtime.requests import Body
from service.runtime.service import Service


class PaperResult(Body, kw_only=True):
    game: Text
    players: Annotated[tuple[Text, ...], Meta(max_length=4, description="Ids or names, in seat order.")]
    winners: Annotated[Seats, Meta(description="Seats; none for a draw.")]
    games: Annotated[tuple[Seats, ...], Meta(max_length=9, description="Each game's winners.")] | None = None
    ranks: Annotated[Ranks, Meta(description="Each seat's place from 1, where there are several sides.")] | None = None
    mode: Text | None = None
    best_of: Annotated[Literal[1, 3, 5, 7] | None, Meta(description="By default, what `games` shows.")] = None
    rated: Annotated[bool, Meta(description="For an organiser who is a judge.")] = False


def _series_of(games: Sequence[Seats]) -> Literal[3, 5, 7] | None:
    """The shortest best-of-N in which these games could have been played."""
    most = max(Counter(filter(None, games)).values(), default=0)
    length = max(len(games), 2 * most - 1)
    return None if len(games) < 2 else 3 if length <= 3 else 5 if length <= 5 else 7


async def record_result(
    service: Service, who: Account | None, tournament_id: str, paper: PaperResult, retry: Retry | None = None
) -> Created:
    organiser = require_role(who)

    def prepare() -> tuple[Match, list[Command]]:
        require_organiser(service, organiser, tournament_id)
        players = accounts_named(service, paper.players)
        check_may_sit(service, players, tournament_id)
        if paper.rated:
            require_role(organiser, "judge")
            if organiser in players or tournament_id in service.asker(organiser).playing_in:
                raise Forbidden("a rated result is recorded by a judge who does not play in the tournament", "JC-10")
        best_of = paper.best_of or _series_of(paper.games or ())
        new = NewMatch(game=paper.game, mode=paper.mode, best_of=best_of, rated=paper.rated, tournament=tournament_id)
        match, create = opening_of(service, organiser, new)
        if len(paper.games or ()) > create.terms.best_of:
            raise Illegal(f"a best-of-{create.terms.best_of} has fewer games than are listed", "JC-05")
        result = StatedResult(paper.winners, games=paper.games, ranks=paper.ranks)
        return match, [create, RecordPaper(tuple(player.id for player in players), result)]

    if paper.rated:
        await service.queries.catch_up()
    match_id = await store_commands(service, *await asyncio.to_thread(prepare), organiser.id, retry)
    async with service.ledger.matches.reading(match_id) as record:
        return Created(match_id, record.match.created.commitment)
