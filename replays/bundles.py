"""A finished match as one signed file. docs/formats.md specifies it."""

from collections.abc import Iterable, Mapping, Sequence

import msgspec
from msgspec import Struct

from domain.match.disputes import DisputeOpened, RulingAppealed, RulingMade, StatementMade
from domain.match.errors import Problem, Unreadable
from domain.match.events import Event
from ledger.entries import hash_of
from ledger.signing import PublicKey, Receipt, Signer
from ledger.words import Words

FORMAT, VERSION = "judgecall-bundle", 1
MOST_BYTES = 64_000_000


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
        lines = [
            "judgecall-bundle-v1",
            self.match,
            self.game,
            str(self.entries),
            self.head,
            " ".join(key.id for key in self.keys),
        ]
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


def digests_in(events: Iterable[Event]) -> list[str]:
    """The digests of free text that a match holds."""
    fields = {DisputeOpened: "claim", StatementMade: "words", RulingMade: "reason", RulingAppealed: "reason"}
    return [getattr(event, fields[type(event)]) for event in events if type(event) in fields]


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
    seal = Seal(match_id, game, len(entries), hash_of(entries[-1]), people, tuple(keys))
    return msgspec.structs.replace(seal, signature=signer.sign(seal.message()))


def _unreadable(message: str) -> Unreadable:
    return Unreadable([Problem(message)])


class _Heading(Struct):
    format: object = None
    version: object = None


def read_bundle(text: str) -> Bundle:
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
        raise _unreadable(
            "the bundle is cut short or damaged" if cut else "this is not a Judgecall bundle, nor JSON"
        ) from None


def read_receipts(text: str) -> list[Receipt]:
    """A list of receipts, or one on each line. A command's whole reply serves as its receipt."""
    try:
        try:
            values = [msgspec.json.decode(text)]
        except msgspec.DecodeError:
            values = [msgspec.json.decode(line) for line in text.splitlines() if line.strip()]
        items = [item for value in values for item in (value if isinstance(value, list) else [value])]
        receipts = msgspec.convert(
            [item.get("receipt", item) if isinstance(item, dict) else item for item in items], list[Receipt]
        )
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise _unreadable(f"these are not receipts: {error}") from None
    if not receipts:
        raise _unreadable("the file holds no receipt")
    return receipts
