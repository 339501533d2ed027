"""Writes a finished match out as a bundle."""

import asyncio

import msgspec

from domain.match.errors import Conflict
from ledger.accounts import ERASED, Account
from replays.bundles import FORMAT, VERSION, Bundle, Seal, authors, name_words, people_in, seal_of
from service.proof import stored_entries
from service.service import Service, Sight

# Row 0 of an imported match keeps the seal that it came with.
SEAL_TOPIC = "seal.v1"


def _bundle(service: Service, sight: Sight) -> Bundle:
    ledger, record, match = service.ledger, sight.record, sight.record.match
    entries = stored_entries(service, sight)
    said = ledger.words.provable(authors(match))
    if record.read_only:
        seal = msgspec.json.decode(ledger.store.read(record.id, through=0)[0].data, type=Seal)
        said |= ledger.words.provable(seal.people.values())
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
