"""Promise 6: checks a record, with a separate verdict for each thing that can be wrong with it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import msgspec
from msgspec import Struct

from domain.games import game_named
from domain.match import commands
from domain.match.card_sets import CardSet
from domain.match.chance import commitment_of
from domain.match.errors import Refusal
from domain.match.events import Event
from domain.match.game import Game
from domain.match.loop import decide
from domain.match.match_events import MatchCreated, SeedRevealed
from domain.match.names import counted
from domain.match.state import Match, fold
from ledger.entries import Entry, entry_decoder, hash_of
from ledger.records import SERVICE
from ledger.signing import Receipt
from replays.bundles import Bundle
from replays.chance import check_draws
from replays.what_if import timed


class Verdict(Struct):
    """`entry` is the number of the first bad entry, where one is to blame."""

    status: Literal["passed", "failed", "not checked"]
    detail: str
    entry: int | None = None


class Verification(Struct):
    """`ok` unless a verdict has failed. `scripted` marks a scenario, whose chance was written, not drawn."""

    match: str
    ok: bool
    scripted: bool
    consistent: Verdict
    signer: Verdict
    rules: Verdict
    receipts: Verdict


class _Fault(Exception):
    def __init__(self, detail: str, entry: int | None = None) -> None:
        self.verdict = Verdict("failed", f"entry {entry}: {detail}" if entry else detail, entry)


@dataclass
class _Reading:
    """Reads a chain of entries, and raises at the first thing wrong with it."""

    match_id: str
    match: Match
    entries: list[Entry[Event]] = field(default_factory=list)
    hashes: list[str] = field(default_factory=list)

    def read(self, stored: Sequence[bytes]) -> None:
        if not stored:
            raise _Fault("the record has no entries")
        for number, data in enumerate(stored, 1):
            try:
                entry = entry_decoder(self.match.game).decode(data)
            except (msgspec.DecodeError, RecursionError) as error:
                raise _Fault(f"it cannot be read: {error}", number) from None
            if entry.match != self.match_id:
                raise _Fault("it belongs to another match", number)
            if entry.number != number:
                raise _Fault(f"it is numbered {entry.number}, so an entry was dropped, added or moved", number)
            if entry.previous != (self.hashes[-1] if self.hashes else ""):
                raise _Fault("it does not have the hash that the next entry holds for it", max(1, number - 1))
            self.entries.append(entry)
            self.hashes.append(hash_of(data))
        for entry in self.entries:
            self._fold(entry)

    def _fold(self, entry: Entry[Event]) -> None:
        if entry.first != self.match.position + 1 or not entry.events:
            raise _Fault("its events do not follow those of the entry before", entry.number)
        for position, event in enumerate(entry.events, entry.first):
            if isinstance(event, MatchCreated) != (position == 1) or not 0 <= event.cause < position:
                raise _Fault(f"event {position} is out of place", entry.number)
        try:
            fold(self.match, entry.events)
        except Exception:
            raise _Fault("its events do not fit the state before them", entry.number) from None

    def _holder(self, position: int) -> int:
        return max(entry.number for entry in self.entries if entry.first <= position)

    def check_chance(self) -> int:
        match = self.match
        if match.terms.cards != match.cards.digest or match.terms.game != match.game.id:
            raise _Fault("the card set is not the one that the match pinned", 1)
        try:
            committed = commitment_of(match.created.seed) == match.created.commitment
            draws = list(check_draws(match))
        except Exception:
            raise _Fault("its seed, or a shuffle or roll that follows from it, is malformed", 1) from None
        if not committed:
            raise _Fault("the seed does not match the commitment", 1)
        for position, event in enumerate(match.log, 1):
            if isinstance(event, SeedRevealed) and (event.seed, list(event.entropies)) != (
                match.created.seed,
                [s.entropy for s in match.seats],
            ):
                raise _Fault("the revealed seed or entropy is not the committed one", self._holder(position))
        if wrong := next((draw for draw in draws if not draw.matches), None):
            what = "shuffle" if wrong.zone else "roll or lot"
            raise _Fault(
                f"the {what} at event {wrong.position} is not what the seed gives", self._holder(wrong.position)
            )
        return len(draws)


def _entitled(match: Match, command: commands.Command) -> str | None:
    """The one account that may give this command, if only one may."""
    if isinstance(command, commands.Expire | commands.MeetRevision):
        return SERVICE
    if isinstance(command, commands.Join):
        return None if command.bot or match.created.script else command.account
    if (seat := getattr(command, "seat", None)) is not None:
        return match.seats[int(seat)].account
    return getattr(command, "judge", None) or getattr(command, "account", None)


def _rules(read: _Reading) -> Verdict:
    game = read.match.game
    if {read.match.terms.revision, read.match.revision} != {game.revision}:
        return Verdict(
            "not checked", f"it began under revision {read.match.terms.revision} of the rules; this is {game.revision}"
        )
    again = Match(game, read.match.cards)
    for entry, charged in timed(read.entries):
        try:
            if _entitled(again, entry.command) not in (None, entry.actor):
                return _Fault("its command was given by an account that had no right to", entry.number).verdict
            events = decide(again, entry.command, charged)
        except Exception as error:
            cause = error if isinstance(error, Refusal) else "it does not fit the match"
            return _Fault(f"the rules refuse its command: {cause}", entry.number).verdict
        if events != entry.events:
            index = next(
                (n for n, pair in enumerate(zip(events, entry.events, strict=False)) if pair[0] != pair[1]), None
            )
            where = (
                "a different number of events" if index is None else f"something else at event {entry.first + index}"
            )
            return _Fault(f"the rules give {where}", entry.number).verdict
    return Verdict("passed", f"all {len(read.entries)} commands give the same events when run again")


def _signer(bundle: Bundle, trusted: str | None) -> Verdict:
    seal = bundle.seal
    if not seal.keys or not seal.keys[0].signed(seal.message(), seal.signature):
        return Verdict("failed", "the signature does not match the bundle")
    key = seal.keys[0].id
    if trusted is None:
        return Verdict("not checked", f"signed by key {key}; trust it only if the operator gives you that fingerprint")
    if trusted.strip().lower() != key:
        return Verdict("failed", f"signed by key {key}, which is not the fingerprint that you gave")
    return Verdict("passed", f"signed by the trusted key {key}")


def _receipts(bundle: Bundle, receipts: Sequence[Receipt]) -> Verdict:
    if not receipts:
        return Verdict("not checked", "no receipts were given")
    own = sorted(
        (receipt for receipt in receipts if receipt.match == bundle.seal.match), key=lambda receipt: receipt.entry
    )
    if not own:
        return Verdict("failed", "the receipts are all for other matches")
    keys = {key.id: key for key in bundle.seal.keys}
    for receipt in own:
        if receipt.key_id not in keys or not keys[receipt.key_id].signed(receipt.message(), receipt.signature):
            return _Fault("its receipt is not signed by any key of the bundle", receipt.entry).verdict
        if not 1 <= receipt.entry <= len(bundle.entries):
            return _Fault("there is a receipt for it, but the record stops short of it", receipt.entry).verdict
        if hash_of(bundle.entries[receipt.entry - 1].encode()) != receipt.hash:
            return _Fault(
                "its receipt signs another hash, so the record was rewritten at or before it", receipt.entry
            ).verdict
    return Verdict("passed", f"{counted(len(own), 'receipt')} agree with the record, through entry {own[-1].entry}")


def _check_seal(bundle: Bundle, read: _Reading) -> None:
    seal, count = bundle.seal, len(read.entries)
    if seal.entries != count:
        raise _Fault(
            f"the seal counts {seal.entries} entries, and the bundle holds {count}", min(seal.entries, count) + 1
        )
    if seal.head != read.hashes[-1]:
        raise _Fault("it does not have the hash that the seal holds for it", count)
    if any(words.digest != digest for digest, words in bundle.words.items()):
        raise _Fault("a name or a statement is not the text that was recorded")


def _verdicts(read: _Reading, stored: Sequence[bytes], bundle: Bundle | None) -> tuple[Verdict, Verdict]:
    try:
        read.read(stored)
        if bundle:
            _check_seal(bundle, read)
        draws = read.check_chance()
        if bundle and read.match.result is None:
            raise _Fault("the record stops before the match is over", len(stored))
    except _Fault as fault:
        return fault.verdict, Verdict("not checked", "the record is not consistent")
    source = "the scenario's script" if read.match.created.script else "the committed seed"
    return Verdict(
        "passed", f"{len(stored)} entries form one chain, and {draws} shuffles and rolls follow from {source}"
    ), _rules(read)


def _verification(read: _Reading, *verdicts: Verdict) -> Verification:
    scripted = bool(read.match.log and read.match.created.script)
    return Verification(read.match_id, all(verdict.status != "failed" for verdict in verdicts), scripted, *verdicts)


def verify_stored(match_id: str, game: Game, cards: CardSet[Any], stored: Sequence[bytes]) -> Verification:
    """The service's check of its own ledger, which also serves for a live match."""
    read = _Reading(match_id, Match(game, cards))
    consistent, rules = _verdicts(read, stored, None)
    unsigned = Verdict("not checked", "export the match, and verify the bundle")
    return _verification(read, consistent, unsigned, rules, unsigned)


def cards_of(bundle: Bundle) -> tuple[Game, CardSet[Any]]:
    game = game_named(bundle.seal.game)
    return game, CardSet.decode(bundle.cards.encode(), game.card_type)


def match_in(bundle: Bundle) -> Match:
    """For a replay with no store."""
    if (verdict := verify(bundle).consistent).status == "failed":
        raise Refusal(f"the bundle fails verification: {verdict.detail}")
    read = _Reading(bundle.seal.match, Match(*cards_of(bundle)))
    read.read([entry.encode() for entry in bundle.entries])
    return read.match


def verify(bundle: Bundle, trusted: str | None = None, receipts: Sequence[Receipt] = ()) -> Verification:
    """Needs no server. `trusted` is a key's fingerprint, got from somewhere other than the bundle."""
    signer, receipted = _signer(bundle, trusted), _receipts(bundle, receipts)
    try:
        read = _Reading(bundle.seal.match, Match(*cards_of(bundle)))
    except (msgspec.DecodeError, RecursionError, Refusal) as error:
        unread = Verdict("failed", f"the game or its card set cannot be read: {error}")
        return Verification(
            bundle.seal.match,
            False,
            False,
            unread,
            signer,
            Verdict("not checked", "the record is not consistent"),
            receipted,
        )
    consistent, rules = _verdicts(read, [entry.encode() for entry in bundle.entries], bundle)
    return _verification(read, consistent, signer, rules, receipted)
