"""Gives a tournament a command in a caller's name."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeVar

from domain.tournament.commands import AnyCommand, Author
from domain.tournament.pairing import Edge, Matcher
from domain.tournament.state import Tournament
from ledger.identity.accounts import Account
from ledger.identity.free_text import Words
from ledger.matches.tournament_log import TournamentRecord
from ledger.store.uptime import now
from replays.tournaments.matching import heaviest_matching
from service.authorisation import require_role
from service.people.accounts import accounts_named
from service.runtime.service import Service

T = TypeVar("T")

# A graph of this many players is matched in a millisecond or two.
_MATCHED_IN_PLACE = 64


def author_of(who: Account | None) -> Author:
    caller = require_role(who)
    return Author(caller.id, now(), admin=caller.at_least("admin"))


def matcher_of(service: Service) -> Matcher:
    """Made on the event loop, and called from one of the log's threads."""
    loop = asyncio.get_running_loop()

    def match(nodes: int, edges: Sequence[Edge]) -> Sequence[tuple[int, int]]:
        if nodes <= _MATCHED_IN_PLACE:
            return heaviest_matching(nodes, edges)
        return asyncio.run_coroutine_threadsafe(service.process_pool(heaviest_matching, nodes, edges), loop).result()

    return match


async def carry_out(
    service: Service,
    who: Account | None,
    tournament_id: str,
    command: AnyCommand | Callable[[Tournament], AnyCommand],
    view: Callable[[TournamentRecord], T],
) -> T:
    """`command` may be a function, for one that depends on how the tournament stands."""
    make = command if callable(command) else lambda _: command
    return await service.ledger.tournament_log.write(
        tournament_id, command=make, author=author_of(who), matcher=matcher_of(service), view=view
    )


async def ids_of(service: Service, names: Sequence[str]) -> tuple[str, ...]:
    return tuple(account.id for account in await asyncio.to_thread(accounts_named, service, names))


async def keep_words(service: Service, who: Account | None, text: str) -> str:
    """Free text lies beside the chain, so that it can be erased. A command holds its digest."""
    if not text.strip():
        return ""
    said = Words.of(require_role(who).id, text)
    await asyncio.to_thread(service.ledger.words.keep, [said])
    return said.digest


def is_staff(tournament: Tournament, who: Account | None) -> bool:
    return who is not None and (who.at_least("admin") or tournament.role_of(who.id) is not None)


def judges(tournament: Tournament, who: Account | None) -> bool:
    """Whether they may read every list and call. Nobody may in a tournament that they play in (JC-10)."""
    return who is not None and is_staff(tournament, who) and not tournament.plays(who.id)
