"""Checks a record, with a separate verdict for each thing that can be wrong with it."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct

from domain.games import game_named
from domain.match.core.errors import Refusal
from domain.match.core.names import counted, quoted
from domain.match.decide import decide
from domain.match.decks.card_sets import CardSet
from domain.match.state import commands
from domain.match.state.commands import SERVICE
from domain.match.state.game import Game
from domain.match.state.match import Match, fold
from domain.match.state.match_events import MatchFinished, RevisionMet
from ledger.identity.signing import Receipt
from ledger.matches.entries import hash_of, timed
from replays.bundles import SAYINGS, Bundle, authors, said_in
from replays.hash_chain import Chain, Fault
from replays.rerun import Comparison, compare, other_revision


class Verdict(Struct):
    """`entry` is the number of the first bad entry, where one is to blame."""

    status: Literal["passed", "failed", "not checked"]
    detail: str
    entry: int | None = None


class Verification(Struct):
    """`ok` unless a verdict has failed. `scripted` marks a scenario, whose chance was written, not drawn.

    `commitment` is that of a consistent record, for a player to compare with the one that they were shown.
    `comparison` says how far today's rules agree with a match of another revision.
    `edition` names the rules that it was played under, in a game that has several.
    """

    match: str
    ok: bool
    scripted: bool
    consistent: Verdict
    signer: Verdict
    rules: Verdict
    receipts: Verdict
    commitment: str | None
    comparison: Comparison | None = None
    edition: str = ""


def _failed(fault: Fault) -> Verdict:
    return Verdict("failed", str(fault), fault.entry)


def _entitled(match: Match, command: commands.Command) -> str | None:
    """The one account that may give this command, if only one may."""
    if isinstance(
        command, commands.Expire | commands.MeetRevision | commands.CallTime | commands.ImposeLoss | commands.Annul
    ):
        return SERVICE
    if isinstance(command, commands.Join):
        return None if command.bot or match.created.script else command.account
    if (seat := getattr(command, "seat", None)) is not None:
        return match.seats[int(seat)].account
    return getattr(command, "judge", None) or getattr(command, "account", None)


def _run_again(chain: Chain) -> int:
    """Checks who gave each command, and runs those that today's revision ran. Gives their number."""
    again, present, count = Match(chain.match.game, chain.match.cards), chain.match.game.revision, 0
    revision = chain.match.terms.revision
    for entry, charged in timed(chain.entries):
        revision = next((event.revision for event in entry.events if isinstance(event, RevisionMet)), revision)
        try:
            is_entitled = _entitled(again, entry.command) in (None, entry.actor)
            events = decide(again, entry.command, charged) if is_entitled and revision == present else None
        except Exception as error:
            cause = error if isinstance(error, Refusal) else "it does not fit the match"
            raise Fault(f"the rules refuse its command: {cause}", entry.number) from None
        if not is_entitled:
            raise Fault("its command was given by an account that had no right to", entry.number)
        if events is None:
            fold(again, entry.events)
            continue
        count += 1
        if events != entry.events:
            pairs = enumerate(zip(events, entry.events, strict=False), entry.first)
            differences = (f"something else at event {position}" for position, (one, two) in pairs if one != two)
            raise Fault(f"the rules give {next(differences, 'another number of events')}", entry.number)
    return count


def _rules(chain: Chain, sees_everything: bool) -> tuple[Verdict, Comparison | None]:
    """Where today's rules differ from those of another revision, that is no fault of the record."""
    try:
        count = _run_again(chain)
    except Fault as fault:
        return _failed(fault), None
    if (revision := other_revision(chain.match)) is None:
        return Verdict("passed", f"all {count} commands give the same events when run again"), None
    found = [f"it was played under revision {revision} of the rules"]
    if count:
        found.append(f"the {counted(count, 'command')} since today's revision came in give the same events again")
    # Where the two differ may turn on a hidden card.
    comparison = compare(chain.match, chain.entries) if sees_everything else None
    found.append(str(comparison or "whoever may see every card is also told how far today's rules agree"))
    return Verdict("not checked", "; ".join(found)), comparison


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


def _ending_entry(chain: Chain | None) -> int | None:
    entries = chain.entries if chain else []
    return next((entry.number for entry in entries if any(isinstance(e, MatchFinished) for e in entry.events)), None)


def _receipts(bundle: Bundle, chain: Chain | None, receipts: Sequence[Receipt]) -> Verdict:
    if not receipts:
        return Verdict("not checked", "no receipts were given")
    own = {one for one in receipts if one.match == bundle.seal.match}
    if not own:
        return Verdict("failed", "the receipts are all for other matches")
    count, ending = len(bundle.entries), _ending_entry(chain)
    keys = {key.id: key for key in bundle.seal.keys}
    finishes = {one.finish for one in own if one.finish}
    # Once a receipt agrees with the match's end, only judging can follow, and an honest bundle may be older than that.
    end_is_signed = ending is not None and any(ending <= one.entry <= count for one in own | finishes)
    newer = {one for one in own if end_is_signed and one.entry > count}
    for receipt in sorted(own | finishes, key=lambda one: one.entry):
        key = keys.get(receipt.key_id)
        # The service may have taken a new key since the export.
        key_is_newer = key is None and (receipt in newer or receipt in finishes)
        if not key_is_newer and not (key and key.signed(receipt.message(), receipt.signature)):
            fault = "its receipt is not signed by any key of the bundle"
        elif receipt in newer:
            continue
        elif not 1 <= receipt.entry <= count:
            fault = (
                "there is a receipt for it, but the record stops short of it, and no receipt shows that the match "
                "had ended by then; if a dispute followed this export, export the match again"
            )
        elif hash_of(bundle.entries[receipt.entry - 1].encode()) != receipt.hash:
            fault = "its receipt signs another hash, so the record was rewritten at or before it"
        else:
            continue
        return _failed(Fault(fault, receipt.entry))
    last = max(one.entry for one in own)
    if newer:
        return Verdict(
            "not checked",
            f"the receipts agree with the match's end, but are newer than this bundle: they reach entry {last}, "
            f"and it stops at entry {count}. A later ruling may have changed the result, so export the match again",
        )
    return Verdict("passed", f"the record agrees with {counted(len(own), 'receipt')}, through entry {last}")


def _check_seal(bundle: Bundle) -> None:
    seal, count = bundle.seal, len(bundle.entries)
    if seal.entries != count:
        first_odd = max(0, min(seal.entries, count)) + 1
        raise Fault(f"the seal counts {seal.entries} entries, and the bundle holds {count}", first_odd)
    if seal.head != hash_of(bundle.entries[-1].encode()):
        raise Fault("it does not have the hash that the seal holds for it", count)


def _changed_words(bundle: Bundle, chain: Chain, digest: str) -> Fault:
    """Says which text it is. Its writer is named only if that name is the recorded one."""
    for entry in chain.entries:
        for position, event in enumerate(entry.events, entry.first):
            if (said := said_in(chain.match, event)) and said[1] == digest:
                name = bundle.words.get(bundle.seal.people.get(said[0], ""))
                writer = name.text if name and name.digest == bundle.seal.people[said[0]] else f"account {said[0]}"
                text = f"the {SAYINGS[type(event)]} by {writer} at event {position}"
                return Fault(f"{text} is not the one that was recorded", entry.number)
    for account, named in bundle.seal.people.items():
        if named == digest:
            seat = chain.match.seat_of(account)
            holder = f"account {account}" if seat is None else f"the player in seat {seat}"
            return Fault(f"the name of {holder}, {quoted(bundle.words[digest].text)}, is not the one that was recorded")
    return Fault(f"the text {quoted(bundle.words[digest].text)} was added: no event or name holds its digest")


def _check_words(bundle: Bundle, chain: Chain) -> int:
    """Gives the number of texts that the record has a digest of, and the bundle leaves out."""
    try:
        expected = authors(chain.match) | {digest: account for account, digest in bundle.seal.people.items()}
    except IndexError:
        raise Fault("a statement comes from a seat that nobody took") from None
    for digest, words in bundle.words.items():
        if words.digest != digest or words.account != expected.get(digest):
            raise _changed_words(bundle, chain, digest)
    return len(expected) - len(bundle.words)


def _consistent(chain: Chain, stored: Sequence[bytes], bundle: Bundle | None) -> Verdict:
    try:
        chain.read(stored, bundle.seal.head if bundle else None)
        if bundle:
            _check_seal(bundle)
        chain.fold()
        draws = chain.check_chance()
        if bundle and chain.match.result is None:
            raise Fault("the record stops before the match is over", len(stored))
        erased = _check_words(bundle, chain) if bundle else 0
    except Fault as fault:
        return _failed(fault)
    source = "the scenario's script" if chain.match.created.script else "the committed seed"
    found = [f"{len(stored)} entries form one chain"]
    if draws:
        found.append(f"every shuffle and roll ({draws}) follows from {source}")
    if erased:
        found.append(f"{counted(erased, 'text')} erased or left out")
    return Verdict("passed", "; ".join(found))


def _verification(
    match_id: str,
    chain: Chain | None,
    consistent: Verdict,
    signer: Verdict,
    receipts: Verdict,
    sees_everything: bool = True,
) -> Verification:
    rules, comparison = Verdict("not checked", "the record is not consistent"), None
    scripted, commitment, edition = False, None, ""
    if chain and consistent.status == "passed":
        created = chain.match.created
        scripted, commitment = created.script is not None, created.commitment
        edition = chain.match.game.edition_name(created.terms.options)
        rules, comparison = _rules(chain, sees_everything)
    verdicts = consistent, signer, rules, receipts
    ok = all(verdict.status != "failed" for verdict in verdicts)
    return Verification(match_id, ok, scripted, *verdicts, commitment, comparison, edition)


def verify_stored(
    match_id: str, game: Game, cards: CardSet[Any], stored: Sequence[bytes], sees_everything: bool = True
) -> Verification:
    """The service's check of its own ledger, which also serves for a live match."""
    chain, unsigned = Chain(match_id, Match(game, cards)), Verdict("not checked", "this takes the exported bundle")
    return _verification(
        match_id,
        chain,
        consistent=_consistent(chain, stored, None),
        signer=unsigned,
        receipts=unsigned,
        sees_everything=sees_everything,
    )


def _read(bundle: Bundle) -> tuple[Chain | None, Verdict]:
    try:
        game = game_named(bundle.seal.game)
        cards = CardSet.decode(bundle.cards.encode(), game.card_type)
    except (msgspec.DecodeError, RecursionError, Refusal) as error:
        return None, Verdict("failed", f"the game or its card set cannot be read: {error}")
    chain = Chain(bundle.seal.match, Match(game, cards))
    return chain, _consistent(chain, [entry.encode() for entry in bundle.entries], bundle)


def match_in(bundle: Bundle) -> Match:
    """For a replay with no store."""
    chain, verdict = _read(bundle)
    if chain is None or verdict.status == "failed":
        raise Refusal(f"the bundle fails verification: {verdict.detail}")
    return chain.match


def verify(bundle: Bundle, trusted: str | None = None, receipts: Sequence[Receipt] = ()) -> Verification:
    """Needs no server. `trusted` is a key's fingerprint, got from somewhere other than the bundle."""
    chain, consistent = _read(bundle)
    signer = _signer(bundle, trusted)
    return _verification(
        match_id=bundle.seal.match,
        chain=chain,
        consistent=consistent,
        signer=signer,
        receipts=_receipts(bundle, chain, receipts),
    )
