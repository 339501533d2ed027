"""A second verifier, written from docs/formats.md alone, agrees with the page's vectors and with real bundles."""

import hashlib
import hmac
import json
import re
import struct
from itertools import count

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from msgspec import to_builtins

from domain.games import GAME_IDS
from replays.bundles import write_bundle
from tests.desk.records import short_match
from tests.harness import ROOT


def sha(data):
    return hashlib.sha256(data.encode() if isinstance(data, str) else data).hexdigest()


def key_of(seed, entropies):
    return hmac.digest(bytes.fromhex(seed), bytes.fromhex("".join(map(sha, entropies))), "sha256")


def words(key, draw):
    for block in count():
        yield from struct.unpack(">8I", hmac.digest(key, f"{draw}:{block}".encode(), "sha256"))


def below(stream, n):
    return next(word for word in stream if word < 2**32 - 2**32 % n) % n


def shuffle(stream, items):
    items = list(items)
    for i in range(len(items) - 1, 0, -1):
        j = below(stream, i + 1)
        items[i], items[j] = items[j], items[i]
    return items


def check_signature(public_key, key_id, signature, *lines):
    raw = bytes.fromhex(public_key)
    assert key_id == sha(raw)[:32]
    Ed25519PublicKey.from_public_bytes(raw).verify(bytes.fromhex(signature), "\n".join(map(str, lines)).encode())


def check_receipt(public_key, receipt, entry):
    assert receipt["hash"] == sha(entry)
    lines = (receipt[field] for field in ("match", "entry", "hash", "key_id"))
    check_signature(public_key, receipt["key_id"], receipt["signature"], "judgecall-receipt-v1", *lines)


def test_the_vectors_on_the_page_are_right():
    page = json.loads(re.search(r"```json\n(.*?)```", (ROOT / "docs/formats.md").read_text(), re.S)[1])
    key = key_of(page["seed"], page["entropies"])
    first, skipping = words(key, 0), words(key, 3)
    expected = {
        "commitment": sha(bytes.fromhex(page["seed"])),
        "key": key.hex(),
        "draw 0, first 9 words": [next(first) for _ in range(9)],
        "draw 0 as a d20": below(words(key, 0), 20) + 1,
        "draw 1 as a shuffle of Ant, Bee, Cat, Dog, Elk": shuffle(words(key, 1), ["Ant", "Bee", "Cat", "Dog", "Elk"]),
        "draw 2 as lots among 4": shuffle(words(key, 2), range(4)),
        "draw 3, below(3000000000) 4 times": [below(skipping, 3_000_000_000) for _ in range(4)],
        "digest of the text Ana with the salt 00ff": sha("00ff:Ana"),
    }
    assert {name: page[name] for name in expected} == expected
    assert max(word for word, _ in zip(words(key, 3), range(4), strict=False)) >= 3_000_000_000
    check_receipt(page["public key"], page["receipt for the entry {}"], "{}")


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_real_bundle_passes_the_second_verifier(game):
    kept = short_match(game)
    bundle = json.loads(write_bundle(kept.bundle()))
    seal, head, events = bundle["seal"], "", []
    for number, text in enumerate(bundle["entries"], 1):
        entry = json.loads(text)
        links = entry["match"], entry["number"], entry["previous"], entry["first"]
        assert links == (seal["match"], number, head, len(events) + 1)
        head, events = sha(text), events + entry["events"]
    signer, ids = seal["keys"][0], " ".join(key["id"] for key in seal["keys"])
    people = (f"{account}={digest}" for account, digest in sorted(seal["people"].items()))
    lines = "judgecall-bundle-v1", seal["match"], seal["game"], len(bundle["entries"]), head, ids, *people
    check_signature(signer["public_key"], signer["id"], seal["signature"], *lines)
    check_receipt(signer["public_key"], to_builtins(kept.receipts()[-1]), bundle["entries"][-1])
    assert all(digest == sha(f"{said['salt']}:{said['text']}") for digest, said in bundle["words"].items())

    created = events[0]
    assert (created["terms"]["cards"], created["commitment"]) == (
        sha(bundle["cards"]),
        sha(bytes.fromhex(created["seed"])),
    )
    key = key_of(created["seed"], [event.get("entropy", "") for event in events if event["type"] == "seat_taken"])
    draws = [event for event in events if event["type"] in ("die_rolled", "deck_shuffled", "lots_drawn")]
    assert len(draws) > 2
    for number, event in enumerate(draws):
        stream = words(key, number)
        assert event["draw"] == number
        if event["type"] == "die_rolled":
            assert event["value"] == below(stream, event["sides"]) + 1
        else:
            loose = [item for place, item in enumerate(event["order"]) if place not in event.get("kept", ())]
            assert loose == shuffle(stream, sorted(loose))
