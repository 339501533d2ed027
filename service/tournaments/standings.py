"""A tournament's standings. They are worked out once for each change, so a page costs the same at any size."""

import asyncio

from msgspec import structs

from domain.match.core.errors import NotFound
from domain.tournament import standings as by_rounds
from ledger.identity.accounts import Account
from ledger.matches.tournament_log import TournamentRecord
from projections import standings as by_matches
from projections.paging import Page, Paging, slice_of
from projections.standings import Standing
from service.runtime.service import Service
from service.tournaments.organising import has_matches


def _from_matches(service: Service, tournament_id: str, roster: list[str]) -> list[Standing]:
    with service.projector.engine.connect() as connection:
        ranked = by_matches.standings(connection, tournament_id, roster)
    names = service.ledger.accounts.names(row.player for row in ranked)
    return sorted(ranked, key=lambda row: (row.rank, names.get(row.player, row.player).casefold()))


def _ranked(service: Service, record: TournamentRecord) -> list[Standing]:
    tournament, changed = record.tournament, 0
    if tournament.terms is None:
        with service.projector.engine.connect() as connection:
            changed = by_matches.last_change(connection, record.id)
    kept: tuple[int, list[Standing]] | None = record.worked_out.get("standings")
    if kept and kept[0] == changed:
        return kept[1]
    if tournament.terms is None:
        ranked = _from_matches(service, record.id, tournament.roster)
    else:
        places = enumerate(by_rounds.standings(tournament), 1)
        ranked = [Standing.of(rank, place.player, place.tally, place.merit) for rank, place in places]
    record.worked_out["standings"] = changed, ranked
    return ranked


async def _all_standings(service: Service, who: Account | None, tournament_id: str) -> list[Standing]:
    await service.queries.catch_up()
    log = service.ledger.tournament_log
    if await asyncio.to_thread(service.ledger.tournaments.find, tournament_id):
        return await log.read(tournament_id, lambda record: _ranked(service, record))
    if not await has_matches(service, who, tournament_id):
        raise NotFound("there is no such tournament")
    return await log.in_thread(lambda: _from_matches(service, tournament_id, []))


async def standings_page(service: Service, who: Account | None, tournament_id: str, paging: Paging) -> Page[Standing]:
    page = slice_of(await _all_standings(service, who, tournament_id), paging.cursor, paging.limit)
    names = await service.names(row.player for row in page.items)
    return Page([structs.replace(row, name=names[row.player]) for row in page.items], page.next)
