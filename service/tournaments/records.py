"""A tournament's record: its history in words, its bundle, and its verification."""

from datetime import datetime

from msgspec import Struct

from domain.match.core.errors import Conflict, Forbidden
from domain.match.core.names import snake_case
from domain.match.state.commands import SERVICE
from domain.tournament.events import AnyEvent, AppealDecided, CallAppealed, CallMade
from domain.tournament.state import Tournament
from ledger.identity.accounts import Account
from ledger.matches.tournament_log import TournamentRecord
from projections.paging import Page, Paging, cursor_of, key_in, moment
from replays.tournaments.bundles import TournamentBundle, TournamentVerification, verify_entries
from replays.tournaments.narration import narrate
from service.authorisation import require_role
from service.runtime.service import Service
from service.tournaments.calls import may_see
from service.tournaments.commanding import is_staff


class HistoryLine(Struct):
    """One event. Those of one command share their `entry`."""

    entry: int
    at: datetime
    author: str
    author_name: str
    type: str
    text: str


def _people(record: TournamentRecord) -> list[str]:
    if "people" not in record.worked_out:
        named = [getattr(event, "player", None) for entry in record.entries for event in entry.events]
        authors = (entry.author.account for entry in record.entries)
        record.worked_out["people"] = list(
            {*record.tournament.players, record.tournament.organiser, *authors, *filter(None, named)}
        )
    return list(record.worked_out["people"])


def _is_private(tournament: Tournament, who: Account | None, event: AnyEvent) -> bool:
    if isinstance(event, CallMade | CallAppealed | AppealDecided):
        return not may_see(tournament, who, tournament.calls[event.call - 1])
    return False


async def history_of(service: Service, who: Account | None, tournament_id: str, paging: Paging) -> Page[HistoryLine]:
    """The latest first. `limit` counts entries."""
    log = service.ledger.tournament_log
    people, known = await log.read(tournament_id, lambda record: (_people(record), len(record.entries)))
    names = await service.names(people) | {SERVICE: "The service"}
    last = min(key_in(paging.cursor) or known, known)
    first = max(0, last - paging.limit)

    def lines(record: TournamentRecord) -> list[HistoryLine]:
        tournament = record.tournament
        return [
            HistoryLine(
                entry=entry.number,
                at=moment(entry.author.at),
                author=entry.author.account,
                author_name=names[entry.author.account],
                type=snake_case(type(event).__name__),
                text="A judge's call is recorded."
                if _is_private(tournament, who, event)
                else narrate(tournament, event, names),
            )
            for entry in reversed(record.entries[first:last])
            for event in reversed(entry.events)
        ]

    return Page(await log.read(tournament_id, lines), cursor_of(first) if first else None)


async def export_tournament(service: Service, who: Account | None, tournament_id: str) -> TournamentBundle:
    ledger, log = service.ledger, service.ledger.tournament_log

    def bundle(record: TournamentRecord) -> TournamentBundle:
        tournament, named = record.tournament, ledger.tournaments.find(tournament_id)
        if not is_staff(tournament, require_role(who)):
            raise Forbidden("the bundle holds every list and call, so it is for the tournament's staff")
        if not tournament.finished:
            raise Conflict("a tournament is exported once it is over, as its bundle holds the seed")
        digests = [
            each for call in tournament.calls for each in (call.note, call.position, call.appeal, call.decision) if each
        ]
        return TournamentBundle(
            id=tournament_id,
            name=named.name if named else tournament_id,
            names=dict(sorted(ledger.accounts.names(_people(record)).items())),
            entries=[data.decode() for data in log.stored(tournament_id)[: len(record.entries)]],
            words=dict(sorted(ledger.words.provable(digests).items())),
            key=ledger.signer.public,
        ).signed_by(ledger.signer)

    return await log.read(tournament_id, bundle)


async def verify_tournament(service: Service, tournament_id: str) -> TournamentVerification:
    log = service.ledger.tournament_log
    stored = await log.read(tournament_id, lambda _: log.stored(tournament_id))
    return await service.process_pool(verify_entries, tournament_id, stored)
