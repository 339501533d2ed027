"""Writes a finished match out as a bundle."""

import asyncio

import msgspec

from domain.match.core.errors import Conflict
from ledger.identity.accounts import ERASED, Account
from replays.bundles import FORMAT, VERSION, Bundle, Seal, authors, name_words, people_in, seal_of
from service.runtime.service import MatchAccess, Service
from service.study.proof import stored_entries

# Row 0 of an imported match keeps the seal that it came with.
SEAL_TOPIC = "seal.v1"


def _bundle(service: Service, access: MatchAccess) -> Bundle:
    ledger, record, match = service.ledger, access.record, access.record.match
    entries = stored_entries(service, access)
    said = ledger.words.provable(authors(match))
    if record.read_only:
        seal = msgspec.json.decode(ledger.store.read(record.id, through=0)[0].data, type=Seal)
        said |= ledger.words.provable(seal.people.values())
    else:
        people = ledger.accounts.names(people_in(match))
        known = {account: name for account, name in sorted(people.items()) if name != ERASED}
        names = name_words(ledger.signer, record.id, known)
        seal = seal_of(
            ledger.signer,
            keys=ledger.public_keys(),
            match_id=record.id,
            game=match.game.id,
            entries=entries,
            names=names,
        )
        said |= {name.digest: name for name in names}
    texts = [entry.decode() for entry in entries]
    return Bundle(
        format=FORMAT,
        version=VERSION,
        seal=seal,
        cards=match.cards.data.decode(),
        entries=texts,
        words=dict(sorted(said.items())),
    )


async def export(service: Service, who: Account | None, match_id: str) -> Bundle:
    async with service.opened(who, match_id) as access:
        access.sees_everything("the bundle")
        if access.record.match.result is None:
            raise Conflict("a match is exported once it is over, as its bundle holds the seed")
        return await asyncio.to_thread(_bundle, service, access)
