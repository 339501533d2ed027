"""Proof of a record: verifying it, checking its chance, and asking why not and what if."""

import asyncio
from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from domain.match.core.errors import Conflict
from domain.match.core.events import Event
from domain.match.core.ids import EventPosition
from domain.match.decks.card_sets import CardSet
from domain.match.state.game import Game
from domain.match.state.match import Match, fold
from domain.match.table.hidden_information import Viewer
from formats.options import with_dates
from ledger.identity.accounts import Account
from ledger.identity.signing import Receipt
from ledger.matches.entries import Entry, entry_decoder
from projections.paging import Text
from replays.bundles import read_bundle
from replays.chance import CheckedDraw, check_draws
from replays.log import Log
from replays.verification import Verification, verify, verify_stored
from replays.what_if import WhatIf, what_if
from replays.why import WhyNot, decision_at, needs_rerun, options_at, why_not
from service.play.matches import writable
from service.runtime.requests import Body
from service.runtime.ruling_records import RULING_PREFIX, ruling_entries
from service.runtime.service import MatchAccess, Service


class OtherReadings(Body, kw_only=True):
    options: dict[str, Any]


class ToVerify(Body, kw_only=True):
    bundle: Annotated[str, Meta(description="The bundle file's text.")]
    fingerprint: Text | None = None
    receipts: Annotated[tuple[Receipt, ...], Meta(max_length=20_000)] = ()


class ChanceCheck(Struct):
    commitment: str
    seed: str
    entropies: list[str]
    key: str
    draws: list[CheckedDraw]
    command: str


def stored_entries(service: Service, access: MatchAccess) -> list[bytes]:
    access.check_is_record()
    return [row.data for row in service.ledger.matches.rows(writable(access.record.id), access.record.entries)]


async def verify_match(service: Service, who: Account | None, match_id: str) -> Verification:
    async with service.opened(who, match_id) as access:
        match = access.record.match
    entries = await asyncio.to_thread(stored_entries, service, access)
    return await service.process_pool(
        verify_stored, match_id, match.game, match.cards, entries, access.log.viewer.everything
    )


def _read(game: Game, cards: CardSet[Any], stored: list[bytes]) -> tuple[Match, list[Entry[Event]]]:
    entries = [entry_decoder(game).decode(data) for data in stored]
    return fold(Match(game, cards), (event for entry in entries for event in entry.events)), entries


def _why_not(
    game: Game, cards: CardSet[Any], stored: list[bytes], position: EventPosition, viewer: Viewer, names: Sequence[str]
) -> WhyNot:
    played, entries = _read(game, cards, stored)
    return why_not(Log(played, viewer, names), position, entries)


async def ask_why_not(
    service: Service, who: Account | None, match_id: str, position: EventPosition, seen_as: str | None = None
) -> WhyNot:
    async with service.opened(who, match_id, seen_as) as access:
        log = access.log
        then = await asyncio.to_thread(decision_at, log, position)
        if not needs_rerun(then):
            return options_at(then)
    entries = await asyncio.to_thread(stored_entries, service, access)
    return await service.process_pool(_why_not, then.game, then.cards, entries, position, log.viewer, log.names)


def _what_if(
    game: Game, cards: CardSet[Any], stored: list[bytes], options: dict[str, Any], names: Sequence[str]
) -> WhatIf:
    return what_if(*_read(game, cards, stored), options, names)


async def ask_what_if(service: Service, who: Account | None, match_id: str, asked: OtherReadings) -> WhatIf:
    async with service.opened(who, match_id) as access:
        access.sees_everything("what-if")
        match = access.record.match
    if match_id.startswith(RULING_PREFIX):
        entries = await asyncio.to_thread(ruling_entries, match_id)
    else:
        entries = await asyncio.to_thread(stored_entries, service, access)
    options = with_dates(match.game, asked.options)
    return await service.process_pool(_what_if, match.game, match.cards, entries, options, access.log.names)


def check_chance(access: MatchAccess) -> ChanceCheck:
    match = access.record.match
    access.check_is_record()
    if match.result is None:
        raise Conflict("the seed stays secret until the match is over")
    access.sees_everything("the order of the decks")
    entropies, draws = [seat.entropy for seat in match.seats], list(check_draws(match))
    command = f"judgecall verify {access.record.id}.json"
    return ChanceCheck(
        commitment=match.created.commitment,
        seed=match.created.seed,
        entropies=entropies,
        key=match.chance_key().hex(),
        draws=draws,
        command=command,
    )


def verify_upload(asked: ToVerify) -> Verification:
    return verify(read_bundle(asked.bundle), asked.fingerprint, asked.receipts)
