"""Verification, against a careless copy and against an operator who holds the key."""

import asyncio
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from domain.games import GAME_IDS, game_named
from domain.match.core.errors import Refusal, Unreadable
from domain.match.state.commands import Choose, Concede
from domain.match.table.chance import Stream
from domain.match.table.decisions import Offer
from domain.match.table.hidden_information import JUDGE
from domain.match.views import decision_view
from ledger.identity.accounts import Account
from ledger.identity.free_text import Words
from ledger.identity.signing import Signer
from ledger.settings import Settings
from replays.bundles import read_bundle, seal_of, write_bundle
from replays.verification import verify
from service.runtime.service import Service
from service.study.importing import import_bundle
from tests.desk.records import SIGNER, Kept, short_match
from tests.harness import start
from tests.properties import seeded

every_game = pytest.mark.parametrize("game", GAME_IDS)


def statuses(verification):
    return [getattr(verification, name).status for name in ("consistent", "signer", "rules", "receipts")]


@every_game
def test_an_honest_bundle_passes_all_four_checks(game):
    kept = short_match(game)
    bundle = read_bundle(write_bundle(kept.bundle()).decode())

    assert statuses(verify(bundle, SIGNER.public.id, kept.receipts())) == ["passed"] * 4
    assert statuses(verify(bundle)) == ["passed", "not checked", "passed", "not checked"]


def edits(entries, n):
    """Each way to spoil entry `n`, counted from 0, with the number of the first bad entry."""
    before, entry, after = entries[:n], entries[n], entries[n + 1 :]
    for field in ("salt", "previous", "match", "actor"):
        yield [*before, entry.replace(f'"{field}":"', f'"{field}":"0', 1), *after], n + 1
    yield [*before, entry + " ", *after], n + 1
    yield [*before, entry[:-1], *after], n + 1
    yield [*before, *after], n + 1
    yield [*before, entry, entry, *after], n + 2
    if after:
        yield [*before, after[0], entry, *after[1:]], n + 1


@every_game
def test_changing_dropping_swapping_or_adding_any_entry_fails_at_that_entry(game):
    bundle = short_match(game).bundle()
    for n in range(len(bundle.entries)):
        for entries, first_bad in edits(bundle.entries, n):
            verification = verify(structs.replace(bundle, entries=entries))
            assert not verification.ok and verification.consistent.entry == first_bad, (n, verification.consistent)
            assert verification.consistent.detail.startswith(f"entry {first_bad}: ")


@every_game
def test_a_biased_shuffle_fails_though_it_was_played_hashed_and_signed_correctly(game, monkeypatch):
    with monkeypatch.context() as crooked:
        crooked.setattr(Stream, "shuffled", lambda _, items: list(items))
        kept = Kept(game).play(8)
        kept.do(Concede(0), "u0")
    first = next(n for n, data in enumerate(kept.stored, 1) if b'"deck_shuffled"' in data or b'"lots_drawn"' in data)

    verification = verify(kept.bundle(), SIGNER.public.id)

    assert statuses(verification)[:2] == ["failed", "passed"]
    assert verification.consistent.entry == first and "not what the seed gives" in verification.consistent.detail


def test_an_illegal_play_fails_though_it_was_played_hashed_and_signed_correctly(monkeypatch):
    """BL-16 allows one creature draw a turn, and a crooked engine lets a second through."""
    add = Offer.add
    with monkeypatch.context() as crooked:
        crooked.setattr(Offer, "add", lambda offer, option, bar=None: add(offer, option))
        kept = Kept("bloodless", options={"first_player": "A"})
        draw = next(option.id for option in decision_view(kept.match, JUDGE).options if "creature" in option.label)
        for _ in range(2):
            kept.do(Choose(0, kept.match.decision, (draw,)), "u0")
    kept.do(Concede(0), "u0")

    verification = verify(kept.bundle(), SIGNER.public.id)

    assert statuses(verification)[:3] == ["passed", "passed", "failed"]
    assert verification.rules.entry == 5 and "BL-16" in verification.rules.detail


@every_game
@pytest.mark.parametrize(
    ("change", "verdict", "entry", "words"),
    [
        (lambda e: e[5]["command"].update(options=["cheat"]), "rules", 6, "the rules refuse"),
        (lambda e: e[5].update(actor="u9"), "rules", 6, "no right to"),
        (lambda e: e[-1]["events"][-2].update(winners=[0]), "rules", -1, "something else at event"),
        (lambda e: e[0]["events"][0].update(seed="00" * 32), "consistent", 1, "commitment"),
        (lambda e: e[-1]["events"][-1].update(entropies=["a", "b"]), "consistent", -1, "entropy"),
        (lambda e: e[0]["events"][0]["terms"].update(cards="00"), "consistent", 1, "card set"),
    ],
)
def test_a_signed_forgery_is_named(game, change, verdict, entry, words):
    kept = short_match(game)
    found = getattr(verify(kept.forged(change)), verdict)
    assert (found.status, found.entry) == ("failed", entry % (len(kept.stored) + 1)) and words in found.detail


def test_receipts_expose_a_record_that_was_rewritten_or_shortened():
    honest, rewritten = Kept("bloodless").play(10), Kept("bloodless")
    rewritten.stored, rewritten.record.head = honest.stored[:3], honest.receipts()[2].hash
    rewritten.play(2).do(Concede(1), "u1")
    bundle, receipts = rewritten.bundle(), honest.receipts()

    assert verify(bundle, SIGNER.public.id, receipts[:3]).ok
    for held, entry, words in ((receipts, 4, "rewritten"), (receipts[-1:], 13, "stops short")):
        verification = verify(bundle, SIGNER.public.id, held)
        assert not verification.ok and verification.receipts.entry == entry and words in verification.receipts.detail
    invented = structs.replace(receipts[1], hash="0" * 64)
    assert "not signed" in verify(bundle, None, [invented]).receipts.detail


def test_receipts_that_are_merely_newer_fail_no_honest_bundle(alice, bob):
    match = start(alice, bob)
    bob.concede(match)
    exported = alice.send("GET", f"/v1/matches/{match}/export").text
    receipt = alice.post(f"/v1/matches/{match}/disputes", {"position": 1, "claim": "After the end."})["receipt"]

    def verdict(bundle, held):
        verification = alice.post("/v1/verifications", {"bundle": bundle, "receipts": [held]})
        assert verification["ok"] == (verification["receipts"]["status"] != "failed")
        return verification["receipts"]

    newer = verdict(exported, receipt)
    assert newer["status"] == "not checked" and "export the match again" in newer["detail"]
    assert verdict(alice.send("GET", f"/v1/matches/{match}/export").text, receipt)["status"] == "passed"
    assert verdict(exported, receipt | {"hash": "0" * 64})["status"] == "failed"


def test_a_newer_receipt_still_exposes_another_ending_even_under_a_new_key():
    honest, rewritten, new_key = Kept("bloodless").play(4), Kept("bloodless"), Signer("08" * 32)
    rewritten.stored, rewritten.record.head = honest.stored[:3], honest.receipts()[2].hash
    rewritten.play(4).do(Concede(1), "u1")
    honest.do(Concede(0), "u0")
    exported, ending = honest.bundle(), honest.receipts()[-1]
    honest.call()
    finish, later = (new_key.receipt(one.match, one.entry, one.hash) for one in (ending, honest.receipts()[-1]))

    for held in ([structs.replace(later, finish=finish)], honest.receipts()):
        assert verify(exported, None, held).receipts.status == "not checked"
        assert "rewritten" in verify(rewritten.bundle(), None, held).receipts.detail


def test_an_edited_text_is_named():
    kept = short_match("bloodless")
    bundle = kept.bundle()

    def found(digest, words):
        return verify(structs.replace(bundle, words=bundle.words | {digest: words})).consistent

    def edited(digest):
        return found(digest, structs.replace(bundle.words[digest], text="Edited"))

    position, ruling = next((n, event) for n, event in enumerate(kept.match.log, 1) if event.type == "ruling_made")
    assert f"the ruling by account judge 0 at event {position} is not" in edited(ruling.reason).detail
    assert edited(ruling.reason).entry == kept.record.entry_of(position) + 1
    assert "the name of the player in seat 1, 'Edited', is not" in edited(bundle.seal.people["u1"]).detail
    planted = Words.of("u0", "I cheated.")
    assert "'I cheated.' was added" in found(planted.digest, planted).detail


def test_the_seal_covers_the_signer_the_names_and_the_words():
    kept = short_match("bloodless")
    bundle = kept.bundle()
    assert verify(kept.bundle(signer=Signer("08" * 32)), SIGNER.public.id).signer.status == "failed"
    assert verify(structs.replace(bundle, seal=structs.replace(bundle.seal, people={}))).signer.status == "failed"
    planted = Words.of("u0", "I cheated.")
    assert not verify(structs.replace(bundle, words=bundle.words | {planted.digest: planted})).ok
    for digest, words in bundle.words.items():
        for change in ({"text": "other"}, {"account": "u9"}):
            assert not verify(
                structs.replace(bundle, words=bundle.words | {digest: structs.replace(words, **change)})
            ).ok
    bare = verify(structs.replace(bundle, words={}))
    assert bare.ok and "6 texts erased or left out" in bare.consistent.detail


def test_under_another_revision_the_rules_are_not_checked_and_the_chance_still_is(monkeypatch):
    bundle, game = short_match("bloodless").bundle(), game_named("bloodless")
    monkeypatch.setattr(type(game), "revision", game.revision + 1)
    assert statuses(verify(bundle)) == ["passed", "not checked", "not checked", "not checked"]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "", "not a Judgecall bundle"),
        (lambda text: "name,deck\nAna,Ants\n", "not a Judgecall bundle"),
        (lambda text: '{"name": "package"}', "not a Judgecall bundle"),
        (lambda text: "[" * 100_000, "Judgecall bundle"),
        (lambda text: text.replace('"version": 1', '"version": 2', 1), "another format version"),
        (lambda text: text.replace('"seal"', '"zeal"', 1), "seal"),
    ],
)
def test_a_truncated_or_foreign_file_gets_a_clear_message(spoil, words):
    with pytest.raises(Unreadable, match=words):
        read_bundle(spoil(write_bundle(short_match("bloodless").bundle()).decode()))


ODD = [None, -1, 0, 1, 3, 99, 2**31, 2**63, 1.5, True, "", "\0", "hand", "é" * 50, [], [7], [[]], {}]


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places(value[key])


def mutate(value, rng):
    holder, key = rng.choice(list(places(value)))
    if rng.random() < 0.15:
        del holder[key]
    else:
        holder[key] = rng.choice(ODD)


@pytest.fixture
def service(tmp_path):
    opened = Service(Settings(data=tmp_path))
    yield opened
    opened.close()


@seeded(120)
@given(game=st.sampled_from(GAME_IDS[:3]), rng=st.randoms(use_true_random=True), how=st.integers(0, 3))
def test_no_mutated_bundle_crashes_verify_or_import_or_stops_the_projector(service, game, rng, how):
    kept, match_id = short_match(game), f"m{rng.getrandbits(64):016x}"

    def forge(entries):
        for entry in entries:
            entry["match"] = match_id
        # Under another revision no rule can fail a record, so that most forgeries get as far as the store.
        entries[0]["events"][0]["terms"]["revision"] += how > 1
        mutate(rng.choice([rng.choice(entries), entries[0], entries[-1]]), rng)

    if how:
        written = write_bundle(kept.forged(forge, match_id))
    else:
        mutate(whole := json.loads(write_bundle(kept.bundle())), rng)
        written = json.dumps(whole).encode()
    with suppress(Unreadable):
        bundle = read_bundle(written.decode())
        verification = verify(bundle, SIGNER.public.id, kept.receipts()[:1] * (not how))
        with suppress(Refusal):
            asyncio.run(import_bundle(service, Account("judge", "Judge", "judge"), bundle))
            assert verification.consistent.status == "passed"
        service.projector.catch_up()


def test_a_worker_that_still_holds_the_old_key_after_a_rotation_seals_with_that_one():
    kept, new = short_match("bloodless"), Signer("08" * 32)
    seal = seal_of(SIGNER, [new.public, SIGNER.public], kept.record.id, "bloodless", kept.stored, ())
    assert seal.keys[0].signed(seal.message(), seal.signature) and new.public in seal.keys
