"""Proof of a record: verifying, exporting and importing it, checking its chance, and asking what if."""

import asyncio
import re
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from domain.match.errors import Conflict, Illegal, Refusal
from ledger.accounts import ERASED, Account, checked_name
from ledger.entries import IMPORTED, entry_decoder
from ledger.signing import Receipt
from ledger.store import Collision, Row
from projections.pages import Text
from replays.bundles import FORMAT, VERSION, Bundle, Seal, digests_in, name_words, read_bundle, seal_of
from replays.chance import CheckedDraw, check_draws
from replays.verification import Verification, cards_of, verify, verify_stored
from replays.what_if import WhatIf, what_if
from service.catalogue import Body
from service.play import writable
from service.service import Service, Sight, signed_in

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


class Imported(Struct):
    id: str
    verification: Verification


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
    said = ledger.words.find(digests_in(match.log))
    if record.read_only:
        seal = msgspec.json.decode(ledger.store.read(record.id, through=0)[0].data, type=Seal)
        said |= ledger.words.find(seal.people.values())
    else:
        people = {taken.account for taken in match.seats} | {words.account for words in said.values()}
        known = {account: name for account, name in sorted(ledger.accounts.names(people).items()) if name != ERASED}
        names = name_words(ledger.signer, record.id, known)
        seal = seal_of(ledger.signer, ledger.public_keys(), record.id, match.game.id, entries, names)
        said |= {name.digest: name for name in names}
    return Bundle(
        FORMAT,
        VERSION,
        seal,
        match.cards.data.decode(),
        [entry.decode() for entry in entries],
        dict(sorted(said.items())),
    )


async def export(service: Service, who: Account | None, match_id: str) -> Bundle:
    async with service.opened(who, match_id) as sight:
        sight.sees_everything("the bundle")
        if sight.record.match.result is None:
            raise Conflict("a match is exported once it is over, as its bundle holds the seed")
        return await asyncio.to_thread(_bundle, service, sight)


def verify_upload(asked: ToVerify) -> Verification:
    return verify(read_bundle(asked.bundle), asked.fingerprint, asked.receipts)


def _guest_name(name: str | None) -> str:
    try:
        return checked_name(name or "")
    except Refusal:
        return ERASED


def import_bundle(service: Service, who: Account | None, bundle: Bundle) -> Imported:
    """The entries are stored byte for byte, so the match verifies and exports as it did at home."""
    signed_in(who, "judge")
    ledger, seal, verification = service.ledger, bundle.seal, verify(bundle)
    for verdict in (verification.consistent, verification.signer, verification.rules):
        if verdict.status == "failed":
            raise Illegal(f"the bundle fails verification: {verdict.detail}")
    if not re.fullmatch(r"m[0-9a-f]{16}", seal.match):
        raise Illegal("the bundle's match id is not one that Judgecall gives out")
    game, cards = cards_of(bundle)
    service.game(game.id)
    if ledger.store.read(seal.match, through=1):
        raise Conflict(f"match {seal.match} is already here")
    ledger.card_sets.keep(cards)
    # Somebody who was erased here stays erased.
    erased = {
        account
        for account, name in ledger.accounts.names({w.account for w in bundle.words.values()}).items()
        if name == ERASED
    }
    ledger.words.keep(words for words in bundle.words.values() if words.account not in erased)
    ledger.accounts.add_guests({account: _guest_name(bundle.names().get(account)) for account in seal.people})
    rows = [
        Row(seal.match, number, f"{IMPORTED}:{game.id}", entry.encode())
        for number, entry in enumerate(bundle.entries, 1)
    ]
    try:
        ledger.store.append([Row(seal.match, 0, SEAL_TOPIC, msgspec.json.encode(seal)), *rows])
    except Collision:
        raise Conflict(f"match {seal.match} is already here") from None
    return Imported(seal.match, verification)
