"""A tournament's record as one signed file, and the check of it that needs no server."""

import hashlib
from collections.abc import Sequence

import msgspec
from msgspec import Struct, structs

from domain.games import game_named
from domain.match.core.errors import Problem, Refusal, Unreadable
from domain.tournament.decide import decide
from domain.tournament.state import Tournament
from ledger.identity.free_text import Words
from ledger.identity.signing import PublicKey, Signer
from ledger.matches.entries import hash_of
from ledger.matches.tournament_log import decode_entry
from replays.tournaments.matching import heaviest_matching

FORMAT, VERSION = "judgecall-tournament", 1
MOST_BYTES = 128 * 1024 * 1024


class TournamentBundle(Struct, kw_only=True, forbid_unknown_fields=True):
    """`entries` are the stored bytes.

    `words` holds the notes and appeals under their digests, unless they were erased.
    """

    format: str = FORMAT
    version: int = VERSION
    id: str
    name: str
    names: dict[str, str]
    entries: list[str]
    words: dict[str, Words]
    key: PublicKey
    signature: str = ""

    def message(self) -> bytes:
        """The last hash vouches for every entry, and each entry for its words."""
        head = hash_of(self.entries[-1].encode()) if self.entries else ""
        signed = msgspec.json.encode([self.id, self.name, self.names, len(self.entries), head], order="sorted")
        return f"judgecall-tournament-v1\n{hashlib.sha256(signed).hexdigest()}\n{self.key.id}".encode()

    def signed_by(self, signer: Signer) -> "TournamentBundle":
        return structs.replace(self, signature=signer.sign(self.message()))


class TournamentVerification(Struct):
    """`entry` is the first one at fault. `key_id` is the fingerprint of the key that signed a bundle."""

    ok: bool
    detail: str
    entry: int | None = None
    key_id: str | None = None


def read_tournament_bundle(data: bytes) -> TournamentBundle:
    try:
        bundle = msgspec.json.decode(data, type=TournamentBundle)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Unreadable([Problem(f"this is not a tournament's bundle: {error}")]) from None
    if (bundle.format, bundle.version) != (FORMAT, VERSION):
        raise Unreadable([Problem(f"this release reads version {VERSION} of the format {FORMAT!r}")])
    return bundle


def _fault_in(tournament: Tournament, data: bytes, place: tuple[str, int, str]) -> str | None:
    try:
        entry = decode_entry(data)
        if (entry.tournament, entry.number, entry.previous) != place:
            return "it does not follow the entry before, so one of the two was changed, dropped or moved"
        events = decide(tournament, entry.command, entry.author, game_named, heaviest_matching)
    except Refusal as refusal:
        return f"the rules refuse its command: {refusal.reason}"
    except Exception:
        return "it cannot be read"
    return None if events == entry.events else "its events are not what its command and the seed give"


def verify_entries(tournament_id: str, stored: Sequence[bytes]) -> TournamentVerification:
    """Checks the chain, and decides every command again: who gave it, and each pairing and draw from the seed."""
    tournament, previous = Tournament(), ""
    for number, data in enumerate(stored, 1):
        if fault := _fault_in(tournament, data, (tournament_id, number, previous)):
            return TournamentVerification(False, f"entry {number}: {fault}", number)
        previous = hash_of(data)
    if not stored:
        return TournamentVerification(False, "the record has no entries")
    return TournamentVerification(
        True, f"all {len(stored):,} entries are chained, and follow from the rules and the seed"
    )


def verify_bundle(bundle: TournamentBundle, fingerprint: str | None = None) -> TournamentVerification:
    """Without a `fingerprint` from somewhere trusted, the signature shows only that the file agrees with itself."""
    checked = verify_entries(bundle.id, [entry.encode() for entry in bundle.entries])
    if not checked.ok:
        return checked
    if not bundle.key.signed(bundle.message(), bundle.signature):
        return TournamentVerification(False, "the signature does not fit the record and its names")
    if fingerprint is not None and fingerprint.strip().lower() != bundle.key.id:
        return TournamentVerification(False, f"it is signed by another key, {bundle.key.id}")
    if any(words.digest != digest for digest, words in bundle.words.items()):
        return TournamentVerification(False, "a note is not the one that was recorded")
    return structs.replace(checked, key_id=bundle.key.id)
