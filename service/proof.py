"""Proof of a record: verifying it, checking its chance, and asking what if."""

import asyncio
from typing import Annotated, Any

from msgspec import Meta, Struct

from domain.match.errors import Conflict
from ledger.accounts import Account
from ledger.entries import entry_decoder
from ledger.signing import Receipt
from projections.pages import Text
from replays.bundles import read_bundle
from replays.chance import CheckedDraw, check_draws
from replays.verification import Verification, verify, verify_stored
from replays.what_if import WhatIf, what_if
from service.catalogue import Body
from service.play import writable
from service.service import Service, Sight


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


def stored_entries(service: Service, sight: Sight) -> list[bytes]:
    return [row.data for row in service.ledger.matches.rows(writable(sight.record.id), sight.record.entries)]


async def verify_match(service: Service, who: Account | None, match_id: str) -> Verification:
    async with service.opened(who, match_id) as sight:
        match = sight.record.match
    return await asyncio.to_thread(
        lambda: verify_stored(match_id, match.game, match.cards, stored_entries(service, sight))
    )


async def ask_what_if(service: Service, who: Account | None, match_id: str, asked: OtherReadings) -> WhatIf:
    async with service.opened(who, match_id) as sight:
        sight.sees_everything("what-if")
        match = sight.record.match

    def run() -> WhatIf:
        entries = [entry_decoder(match.game).decode(data) for data in stored_entries(service, sight)]
        return what_if(match, entries, asked.options, sight.log.names)

    return await asyncio.to_thread(run)


def check_chance(sight: Sight) -> ChanceCheck:
    match = sight.record.match
    if match.result is None:
        raise Conflict("the seed stays secret until the match is over")
    sight.sees_everything("the order of the decks")
    entropies, draws = [seat.entropy for seat in match.seats], list(check_draws(match))
    command = f"judgecall verify {sight.record.id}.json"
    return ChanceCheck(
        match.created.commitment, match.created.seed, entropies, match.chance_key().hex(), draws, command
    )


def verify_upload(asked: ToVerify) -> Verification:
    return verify(read_bundle(asked.bundle), asked.fingerprint, asked.receipts)
