"""Takes in another service's match, as it came."""

import asyncio
import re
import zlib
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import BigInteger, Integer, create_engine, func, select

from domain.match.core.errors import Conflict, Illegal, Refusal
from domain.match.decks.card_sets import CardSet
from domain.match.state.game import Game
from domain.match.state.match import Match
from domain.match.table.hidden_information import JUDGE
from domain.match.views import board_view
from ledger.identity.accounts import ERASED, Account, checked_name
from ledger.identity.text_redaction import name_among_acquaintances
from ledger.matches.entries import IMPORTED, facts_decoder
from ledger.store.event_store import Collision, Row
from projections import tables
from projections.batch import Batch
from projections.paging import moment
from replays.bundles import Bundle, people_in, read_bundle, write_bundle
from replays.log import Log
from replays.verification import Verification, match_in, verify
from service.authorisation import require_role
from service.runtime.opened_bundles import BUNDLE_PREFIX
from service.runtime.requests import Body
from service.runtime.service import Service
from service.study.exporting import SEAL_TOPIC

# JSON's escape for the one character that PostgreSQL cannot store.
_NUL = re.compile(r"(?<!\\)(\\\\)*\\u0000")
MOST_VIEWED_BYTES = 8 * 1024 * 1024


class ToImport(Body, kw_only=True):
    bundle: str


class Imported(Struct):
    id: str
    verification: Verification


class _Rehearsed:
    def __init__(self, match: Match) -> None:
        self._match = match

    def cards(self, game: Game, digest: str) -> CardSet[Any]:
        return self._match.cards

    def match(self, match_id: str, entries: int) -> Match:
        return self._match


def _rehearse(match: Match, rows: list[Row]) -> None:
    """Shows and projects the match once. A ledger keeps a row for ever, even one that its readers choke on."""
    if len(match.seats) > match.mode.seats:
        raise ValueError("it has too many seats")
    list(Log(match, JUDGE, [taken.account for taken in match.seats]).events())
    board_view(match, JUDGE)
    for row in rows:
        moment(facts_decoder(match.game).decode(row.data).at)
    engine = create_engine("sqlite://")
    try:
        with engine.begin() as connection:
            tables.metadata.create_all(connection)
            Batch(connection, _Rehearsed(match)).apply(list(enumerate(rows, 1)))
            for column in (column for table in tables.metadata.sorted_tables for column in table.columns):
                narrow = isinstance(column.type, Integer) and not isinstance(column.type, BigInteger)
                if narrow and (connection.scalar(select(func.max(func.abs(column)))) or 0) >= 2**31:
                    raise ValueError("a number is too large")
    finally:
        engine.dispose()


def _check_fit(bundle: Bundle, match: Match, rows: list[Row]) -> None:
    """Whoever holds a key can sign anything, and today's rules cannot fault a record of another revision."""
    if not re.fullmatch(r"m[0-9a-f]{16}", bundle.seal.match):
        raise Illegal("the bundle's match id is not one that Judgecall gives out")
    beside = msgspec.json.encode((bundle.seal, bundle.words)).decode()
    if any(_NUL.search(text) for text in (beside, bundle.cards, *bundle.entries)):
        raise Illegal("the bundle holds a NUL character, which no Judgecall service writes")
    try:
        _rehearse(match, rows)
    except Exception:
        raise Illegal("the bundle is signed and consistent, but its events do not make up a match") from None


def _guest_name(name: str) -> str:
    try:
        return checked_name(name)
    except Refusal:
        return ERASED


def _welcome(service: Service, bundle: Bundle, people: list[str]) -> None:
    """Keeps the names and words of the match's people. Somebody who was erased here stays erased."""
    ledger, names = service.ledger, bundle.names()
    known = ledger.accounts.names(people)
    own = [name for account, name in known.items() if (held := ledger.accounts.named(name)) and held.id == account]
    if own and bundle.seal.keys[0] not in ledger.public_keys():
        raise Illegal(f"the bundle names {own[0]}'s account on this service, which did not sign it")
    welcome = {account for account in people if known.get(account) != ERASED}
    ledger.words.keep(words for words in bundle.words.values() if words.account in welcome)
    for account in names.keys() - welcome:
        others = [name for other, name in names.items() if other in welcome]
        redactor = name_among_acquaintances(ERASED, _guest_name(names[account]), others, spared=())
        ledger.words.redact(ledger.words.find(bundle.words.keys() - bundle.seal.people.values()).values(), redactor)
    ledger.accounts.add_guests({account: _guest_name(names.get(account, "")) for account in people})


class _Examined(NamedTuple):
    bundle: Bundle
    verification: Verification
    game: Game
    cards: CardSet[Any]
    people: list[str]


def _rows(bundle: Bundle) -> list[Row]:
    topic = f"{IMPORTED}:{bundle.seal.game}"
    return [Row(bundle.seal.match, number, topic, entry.encode()) for number, entry in enumerate(bundle.entries, 1)]


def _examine(given: Bundle | Callable[[], ToImport]) -> _Examined:
    bundle = given if isinstance(given, Bundle) else read_bundle(given().bundle)
    verification = verify(bundle)
    for verdict in (verification.consistent, verification.signer, verification.rules):
        if verdict.status == "failed":
            raise Illegal(f"the bundle fails verification: {verdict.detail}")
    match = match_in(bundle)
    _check_fit(bundle, match, _rows(bundle))
    return _Examined(
        bundle=bundle, verification=verification, game=match.game, cards=match.cards, people=list(people_in(match))
    )


def _keep(service: Service, examined: _Examined) -> None:
    ledger, bundle, seal = service.ledger, examined.bundle, examined.bundle.seal
    if examined.game.id not in service.settings.games:
        raise Illegal(f"this service does not offer {examined.game.name}")
    already_here = Conflict(f"match {seal.match} is already here")
    if ledger.store.read(seal.match, through=1):
        raise already_here
    _welcome(service, bundle, examined.people)
    ledger.card_sets.keep(examined.cards)
    try:
        ledger.store.append([Row(seal.match, 0, SEAL_TOPIC, msgspec.json.encode(seal)), *_rows(bundle)])
    except Collision:
        raise already_here from None


async def import_bundle(service: Service, who: Account | None, bundle: Bundle | Callable[[], ToImport]) -> Imported:
    """The entries are stored byte for byte, so the match verifies and exports as it did at home.

    An upload is given as the function that reads it, which is called in the process that examines it.
    """
    require_role(who, "judge")
    examined = await service.process_pool(_examine, bundle)
    await asyncio.to_thread(_keep, service, examined)
    return Imported(examined.bundle.seal.match, examined.verification)


def _packed(read: Callable[[], ToImport]) -> tuple[bytes, Verification]:
    examined = _examine(read)
    text = write_bundle(examined.bundle)
    if len(text) > MOST_VIEWED_BYTES:
        raise Illegal("this bundle is too large to open here; 'judgecall replay FILE' has no limit")
    return zlib.compress(text), examined.verification


async def open_bundle(service: Service, read: Callable[[], ToImport]) -> Imported:
    """For anyone. The match enters no history, and its id is known only to the caller."""
    packed, verification = await service.process_pool(_packed, read)
    return Imported(BUNDLE_PREFIX + await asyncio.to_thread(service.ledger.opened_bundles.keep, packed), verification)
