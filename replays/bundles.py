"""A finished match as one signed file. docs/formats.md specifies it."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from domain.match.core.errors import Problem, Unreadable
from domain.match.core.events import Event
from domain.match.state.dispute_events import DisputeOpened, EvidenceAttached, RulingAppealed, RulingMade, StatementMade
from domain.match.state.match import Match
from domain.match.views.access import SCENARIO_SEAT
from formats.json_limits import check_json_size
from formats.text import decode, read_bytes
from ledger.identity.free_text import Words
from ledger.identity.signing import PublicKey, Signer
from ledger.matches.entries import hash_of

FORMAT, VERSION = "judgecall-bundle", 1
MOST_BYTES = 64_000_000

_FOREIGN = "this is not a Judgecall bundle, nor JSON"


class Seal(Struct, frozen=True):
    """What the service signs. `people` gives the digest of each account's name, and `keys` starts with the signer's."""

    match: str
    game: str
    entries: int
    head: str
    people: dict[str, str]
    keys: tuple[PublicKey, ...]
    signature: str = ""

    def message(self) -> bytes:
        people = [f"{account}={digest}" for account, digest in sorted(self.people.items())]
        keys = " ".join(key.id for key in self.keys)
        lines = ["judgecall-bundle-v1", self.match, self.game, str(self.entries), self.head, keys]
        return "\n".join(lines + people).encode()


class Bundle(Struct):
    """`entries` and `cards` are the stored bytes, as strings, so that reformatting the file changes no hash."""

    format: str
    version: int
    seal: Seal
    cards: str
    entries: list[str]
    words: dict[str, Words]

    def names(self) -> dict[str, str]:
        """Erased names are absent."""
        return {
            account: self.words[digest].text for account, digest in self.seal.people.items() if digest in self.words
        }


# What each event's free text is called.
SAYINGS = {
    DisputeOpened: "claim",
    StatementMade: "statement",
    EvidenceAttached: "evidence",
    RulingMade: "ruling",
    RulingAppealed: "appeal",
}


def said_in(match: Match, event: Event) -> tuple[str, str] | None:
    """The account that wrote an event's free text, and that text's digest."""
    match event:
        case DisputeOpened():
            return event.account, event.claim
        case StatementMade():
            return match.seats[event.seat].account, event.words
        case EvidenceAttached():
            return event.judge, event.words
        case RulingMade():
            return event.judge, event.reason
        case RulingAppealed():
            return match.seats[event.seat].account, event.reason
    return None


def authors(match: Match) -> dict[str, str]:
    """Who wrote the free text behind each digest that a match holds."""
    return {said[1]: said[0] for event in match.log if (said := said_in(match, event)) and said[1]}


def people_in(match: Match) -> set[str]:
    """The accounts that sat or spoke. Bots and a scenario's seats are nobody's."""
    seated = {taken.account for taken in match.seats if not taken.bot and not taken.account.startswith(SCENARIO_SEAT)}
    return seated | set(authors(match).values())


def name_words(signer: Signer, match_id: str, names: Mapping[str, str]) -> list[Words]:
    """Salted alike on every export of a match, so that its bundles are the same."""
    return [
        Words(account, signer.derive(f"name:{match_id}:{account}")[:16].hex(), name) for account, name in names.items()
    ]


def seal_of(
    signer: Signer,
    keys: Sequence[PublicKey],
    match_id: str,
    game: str,
    entries: Sequence[bytes],
    names: Iterable[Words],
) -> Seal:
    people = {name.account: name.digest for name in names}
    seal = Seal(
        match=match_id,
        game=game,
        entries=len(entries),
        head=hash_of(entries[-1]),
        people=people,
        keys=tuple(dict.fromkeys((signer.public, *keys))),
    )
    return msgspec.structs.replace(seal, signature=signer.sign(seal.message()))


def write_bundle(bundle: Bundle) -> bytes:
    """In ASCII, so that no terminal, editor or mail program can change a character of it."""
    return json.dumps(msgspec.to_builtins(bundle), indent=1).encode() + b"\n"


def _unreadable(message: str) -> Unreadable:
    return Unreadable([Problem(message)])


class _Heading(Struct):
    format: object = None
    version: object = None


def read_bundle(text: str) -> Bundle:
    check_json_size(text)
    try:
        heading = msgspec.json.decode(text, type=_Heading)
        if heading.format != FORMAT:
            raise _unreadable("this is JSON, but not a Judgecall bundle")
        if heading.version != VERSION:
            raise _unreadable(f"this bundle is of another format version; this release reads version {VERSION}")
        return msgspec.json.decode(text, type=Bundle)
    except msgspec.ValidationError as error:
        raise _unreadable(f"this is not a whole Judgecall bundle: {error}") from None
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        cut = FORMAT in text[:200]
        raise _unreadable("the bundle is cut short or damaged" if cut else _FOREIGN) from None


def read_bundle_file(path: Path) -> Bundle:
    data = read_bytes(path, MOST_BYTES)
    try:
        text = decode(data)
    except Unreadable:
        raise _unreadable(_FOREIGN) from None
    return read_bundle(text)
