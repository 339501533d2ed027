"""Proof of a record: verifying and exporting it, checking its chance, and asking what if."""

import asyncio
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from domain.match.errors import Conflict
from ledger.accounts import ERASED, Account
from ledger.entries import entry_decoder
from ledger.signing import Receipt
from projections.pages import Text
from replays.bundles import FORMAT, VERSION, Bundle, Seal, authors, name_words, people_in, read_bundle, seal_of
from replays.chance import CheckedDraw, check_draws
from replays.verification import Verification, verify, verify_stored
from replays.what_if import WhatIf, what_if
from service.catalogue import Body
from service.play import writable
from service.service import Service, Sight

# Row 0 of an imported match keeps the seal that it came with.
SEAL_TOPIC = "seal.v1"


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


def _entries(service: Service, sight: Sight) -> list[bytes]:
    return [row.data for row in service.ledger.matches.rows(writable(sight.record.id), sight.record.entries)]


async def verify_match(service: Service, who: Account | None, match_id: str) -> Verification:
    async with service.opened(who, match_id) as sight:
        match = sight.record.match
    return await asyncio.to_thread(lambda: verify_stored(match_id, match.game, match.cards, _entries(service, sight)))


async def ask_what_if(service: Service, who: Account | None, match_id: str, asked: OtherReadings) -> WhatIf:
    async with service.opened(who, match_id) as sight:
        sight.sees_everything("what-if")
        match = sight.record.match

    def run() -> WhatIf:
        entries = [entry_decoder(match.game).decode(data) for data in _entries(service, sight)]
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


def _bundle(service: Service, sight: Sight) -> Bundle:
    ledger, record, match = service.ledger, sight.record, sight.record.match
    entries = _entries(service, sight)
    said = ledger.words.find(authors(match))
    if record.read_only:
        seal = msgspec.json.decode(ledger.store.read(record.id, through=0)[0].data, type=Seal)
        said |= ledger.words.find(seal.people.values())
    else:
        people = ledger.accounts.names(people_in(match))
        known = {account: name for account, name in sorted(people.items()) if name != ERASED}
        names = name_words(ledger.signer, record.id, known)
        seal = seal_of(ledger.signer, ledger.public_keys(), record.id, match.game.id, entries, names)
        said |= {name.digest: name for name in names}
    texts = [entry.decode() for entry in entries]
    return Bundle(FORMAT, VERSION, seal, match.cards.data.decode(), texts, dict(sorted(said.items())))


async def export(service: Service, who: Account | None, match_id: str) -> Bundle:
    async with service.opened(who, match_id) as sight:
        sight.sees_everything("the bundle")
        if sight.record.match.result is None:
            raise Conflict("a match is exported once it is over, as its bundle holds the seed")
        return await asyncio.to_thread(_bundle, service, sight)


def verify_upload(asked: ToVerify) -> Verification:
    return verify(read_bundle(asked.bundle), asked.fingerprint, asked.receipts)
