"""The wiring, and who may see which match."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import Connection

from domain.games import game_named
from domain.match.core.errors import Conflict, Forbidden, NotFound
from domain.match.core.ids import EventPosition, with_seats
from domain.match.core.names import LETTERS, Names
from domain.match.state.dispute_events import BranchCited
from domain.match.state.game import Game
from domain.match.table.hidden_information import JUDGE, PUBLIC, Viewer
from domain.match.views.access import SCENARIO_SEAT, narrowed_view, widest_view
from ledger.identity.accounts import Account
from ledger.ledger import Ledger
from ledger.matches.records import Record
from ledger.matches.repository import no_such_match
from ledger.matches.studies import StoredShare
from ledger.matches.tournaments import INFORMAL, Summary
from ledger.settings import Settings
from ledger.store.redis_client import RedisClient
from projections.database_locations import open_projector, rebuild
from projections.filters import Asker
from projections.history import tournaments_played
from replays.log import Log
from service.runtime.opened_bundles import BUNDLE_PREFIX, bundle_record
from service.runtime.process_pool import ProcessPool
from service.runtime.query_threads import QueryThreads
from service.runtime.ruling_records import RULING_PREFIX, ruling_record

T = TypeVar("T")

# Names and tokens are remembered until any account changes, and at most this long, as sessions expire.
MEMORY_SECONDS = 60.0
MOST_REMEMBERED = 20_000
PLAY_WAITS_SECONDS = 1.0
# A link that shares a match has the id 'share.TOKEN', and a branch that is shown with it 'share.TOKEN.BRANCH'.
SHARE_PREFIX = "share."


@dataclass(frozen=True)
class MatchAccess:
    """A match, opened for one caller. `judges` is whether they act as a judge in it."""

    record: Record
    log: Log
    judges: bool
    # The names of those whom a waiting match awaits.
    invited: tuple[str, ...] = ()
    # The link through which it was opened.
    share: StoredShare | None = None

    def check_is_record(self) -> None:
        if self.record.match.branch:
            raise Conflict("a branch is not a record of play; ask this of the match that it came from", "JC-21")
        if self.record.id.startswith(BUNDLE_PREFIX):
            raise Conflict("this match is only being viewed; give its file to 'judgecall verify', or import it")

    def sees_everything(self, what: str, position: EventPosition | None = None) -> None:
        if not (self.log.viewer if position is None else self.log.viewer_at(position)).everything:
            raise Forbidden(f"{what} is for those who may see every card: the seats and judges, once the match is over")


class Service:
    def __init__(self, settings: Settings, *, serving: bool = False) -> None:
        self.settings = settings
        self.ledger = Ledger(settings, serving=serving)
        self.projector = open_projector(settings, self.ledger.store, self.ledger.engine)
        self.queries = QueryThreads(self.projector)
        self.redis = RedisClient(settings.redis_url, self.ledger.public_keys()[-1].id[:8])
        self.process_pool = ProcessPool(serving)
        self._names: dict[str, str] = {}
        self.holders: dict[str, Account] = {}
        self._remembered_since = time.monotonic()
        self._changes_seen: int | None = None

    def close(self) -> None:
        self.queries.close()
        self.projector.engine.dispose()
        self.ledger.close()

    def rebuild(self, report: Callable[[int], None] | None = None) -> None:
        with self.ledger.locks.alone("rebuild", "another rebuild is running; wait for it to finish"):
            rebuild(self.settings, self.ledger.store, ledger=self.ledger.engine, live=self.projector, report=report)

    def game(self, game_id: str) -> Game:
        if game_id not in self.settings.games:
            raise NotFound(Names(self.settings.games).unknown("game", game_id))
        return game_named(game_id)

    def forget(self, *, only_if_old: bool = False) -> None:
        """Drops the remembered names and tokens."""
        changes, now = self.ledger.uptime.account_changes(), time.monotonic()
        stale = changes is None or changes != self._changes_seen or now - self._remembered_since > MEMORY_SECONDS
        if not only_if_old or stale or len(self._names) > MOST_REMEMBERED:
            self._names, self.holders, self._remembered_since, self._changes_seen = {}, {}, now, changes

    async def names(self, accounts: Iterable[str]) -> dict[str, str]:
        self.forget(only_if_old=True)
        known, wanted = self._names, list(accounts)
        if missing := {account for account in wanted if account not in known}:
            found = await asyncio.to_thread(self.ledger.accounts.names, missing)
            known.update((account, found.get(account) or name_without_account(account)) for account in missing)
        return {account: known[account] for account in wanted}

    async def seat_names(self, record: Record) -> list[str]:
        accounts = [taken.account for taken in record.match.seats]
        by_account = await self.names(accounts)
        if branch := record.match.branch:
            # A bot that played the match may have given its seat up, and a person's seat may have gone to one.
            bots = [name_without_account(f"bot:{bot}") if bot else None for bot in branch.bots]
            return distinct_seat_names(
                [bot or by_account[account] for bot, account in zip(bots, accounts, strict=True)]
            )
        return distinct_seat_names([by_account[account] for account in accounts])

    def _playing_in(self, account: str) -> tuple[str, ...]:
        with self.projector.engine.connect() as connection:
            return (*self.ledger.tournaments.entered_by(account), *tournaments_played(connection, account))

    def asker(self, who: Account | None) -> Asker:
        """By the read models as they stand, so the caller first waits for `queries.catch_up`."""
        tournaments, is_judge = self.ledger.tournaments, who is not None and who.at_least("judge")
        on_staff_of = tuple(tournaments.staffed_by(who.id)) if who else ()
        return Asker(
            games=self.settings.games,
            account=who.id if who else None,
            is_judge=is_judge,
            playing_in=self._playing_in(who.id) if who and (is_judge or on_staff_of) else (),
            on_staff_of=on_staff_of,
            closed=tuple(tournaments.with_closed_lists()),
        )

    async def query(self, who: Account | None, ask: Callable[[Connection, Asker], T]) -> T:
        """Asks the read models, once they hold every write acknowledged so far."""

        def run() -> T:
            asker = self.asker(who)
            with self.projector.engine.connect() as connection:
                return ask(connection, asker)

        await self.queries.catch_up()
        return await self.queries.run(run)

    async def query_for_play(self, ask: Callable[[Connection], T]) -> T:
        """For a short question that play waits on. It takes the read models as they stand if they are far behind."""

        def run() -> T:
            with self.projector.engine.connect() as connection:
                return ask(connection)

        await self.queries.catch_up(PLAY_WAITS_SECONDS)
        return await asyncio.to_thread(run)

    async def judges(self, who: Account | None, record: Record) -> bool:
        """Nobody judges a match or a tournament that they play in.

        The match is standing still, so this does not wait for the read models: `opened` has done that.
        """
        if who is None or not who.at_least("judge") or record.match.branch or record.match.seat_of(who.id) is not None:
            return False
        tournament = record.match.terms.tournament
        return tournament is None or tournament not in await asyncio.to_thread(self._playing_in, who.id)

    def viewer(self, who: Account | None, record: Record, judges: bool = False, summary: Summary = INFORMAL) -> Viewer:
        match, account = record.match, who.id if who else None
        viewer = widest_view(match, account, judges, summary.lists_closed and match.result is not None)
        if judges and match.created.script is not None and account == record.creator:
            # They typed this paper game in, with all its cards.
            viewer = JUDGE
        if viewer is None and not match.tables and account in (record.creator, *match.terms.invite):
            viewer = PUBLIC
        if viewer is None and account in summary.staff:
            viewer = Viewer(seed_waits=summary.lists_closed)
        if viewer is None or match.game.id not in self.settings.games:
            raise no_such_match()
        return viewer

    async def access(self, who: Account | None, record: Record, seen_as: str | None = None) -> MatchAccess:
        judges = await self.judges(who, record)
        match, summary = record.match, INFORMAL
        # A seat's view of a live match does not depend on the tournament, so play does not wait for this.
        is_playing = who is not None and not match.result and match.seat_of(who.id) is not None
        if match.terms.tournament and not record.read_only and not is_playing:
            summary = await asyncio.to_thread(self.ledger.tournaments.summary, match.terms.tournament)
        if match.branch and match.seat_of(who.id if who else None) is None:
            widest = await self._cited_view(who, record.id, match.branch.root)
        else:
            widest = self.viewer(who, record, judges, summary)
        viewer = narrowed_view(match, widest, seen_as)
        shows_guests = match.status == "waiting" and match.terms.tournament
        invited = tuple((await self.names(match.terms.invite)).values()) if shows_guests else ()
        return MatchAccess(record, Log(match, viewer, await self.seat_names(record)), judges, invited)

    async def _cited_view(self, who: Account | None, branch_id: str, root: str) -> Viewer:
        """A branch that a ruling cites is open to those who see every card of its match."""
        async with self.opened(who, root) as access:
            cited = {event.branch for event in access.record.match.log if isinstance(event, BranchCited)}
            if branch_id not in cited or not access.log.viewer.everything or access.record.read_only:
                raise no_such_match()
        return JUDGE

    @asynccontextmanager
    async def _shared(self, match_id: str, seen_as: str | None) -> AsyncIterator[MatchAccess]:
        token, _, branch_id = match_id.removeprefix(SHARE_PREFIX).partition(".")
        share = await asyncio.to_thread(self.ledger.studies.share_with, token)
        if share is None:
            raise NotFound("this link has been revoked, or is not complete")
        async with self.ledger.matches.reading(branch_id or share.match) as record:
            match, branch = record.match, record.match.branch
            is_its_own = branch and (branch.root, branch.owner, branch.shareable) == (share.match, share.owner, True)
            if branch_id and not (is_its_own and branch and branch.redeal and branch.redeal.seat in (None, share.seat)):
                raise no_such_match()
            viewer = narrowed_view(match, Viewer(share.seat, seed_waits=True), seen_as)
            yield MatchAccess(record, Log(match, viewer, await self.seat_names(record)), judges=False, share=share)

    async def _viewed(self, match_id: str, seen_as: str | None) -> MatchAccess:
        packed = await asyncio.to_thread(self.ledger.opened_bundles.find, match_id.removeprefix(BUNDLE_PREFIX))
        if packed is None:
            raise NotFound("a bundle stays open for an hour; open its file again")
        record, names = await self.queries.run(lambda: bundle_record(match_id, packed))
        seats = [names.get(taken.account) or name_without_account(taken.account) for taken in record.match.seats]
        return MatchAccess(
            record,
            Log(record.match, narrowed_view(record.match, JUDGE, seen_as), distinct_seat_names(seats)),
            judges=False,
        )

    async def _catch_up_to_judge(self, who: Account | None, match_id: str) -> None:
        if who is None or not who.at_least("judge"):
            return
        async with self.ledger.matches.reading(match_id, enough=1) as record:
            may_play_in_it = record.match.terms.tournament and record.match.seat_of(who.id) is None
        if may_play_in_it:
            await self.queries.catch_up()

    @asynccontextmanager
    async def opened(
        self, who: Account | None, match_id: str, seen_as: str | None = None, enough: int | None = None
    ) -> AsyncIterator[MatchAccess]:
        """A match, a ruling, a link or an opened bundle, as the caller may see it.

        It stands still until the block ends.
        """
        if match_id.startswith(RULING_PREFIX):
            yield await self.access(who, await asyncio.to_thread(ruling_record, match_id), seen_as)
        elif match_id.startswith(BUNDLE_PREFIX):
            yield await self._viewed(match_id, seen_as)
        elif match_id.startswith(SHARE_PREFIX):
            async with self._shared(match_id, seen_as) as access:
                yield access
        else:
            await self._catch_up_to_judge(who, match_id)
            async with self.ledger.matches.reading(match_id, enough) as record:
                yield await self.access(who, record, seen_as)


def distinct_seat_names(names: list[str]) -> list[str]:
    """Seats that share a name, as two bots do, also get their letters."""
    return [f"{name} ({LETTERS[seat]})" if names.count(name) > 1 else name for seat, name in with_seats(names)]


def name_without_account(account: str) -> str:
    """For a seat that no person holds."""
    kind, _, name = account.partition(":")
    return name if account.startswith(SCENARIO_SEAT) else f"{name.capitalize()} bot" if kind == "bot" else account
