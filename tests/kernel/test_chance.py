"""Chance is fair, and follows from the committed seed and the seats' entropy."""

import hashlib
import hmac
from collections import Counter
from itertools import product

from domain.match.bots.simulation import seed_from
from domain.match.table.chance import DeckShuffled, Stream, commitment_of, key_of
from tests.kernel.matches import begun


def chi_square(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def streams(count):
    return (Stream(key_of(seed_from(number // 4), ["a", "b"]), number % 4) for number in range(count))


def test_every_card_is_as_likely_in_every_place():
    counts = Counter(pair for stream in streams(10_000) for pair in enumerate(stream.shuffled(range(10))))
    # With a shuffle's fixed margins, 9/10 of the sum has 81 degrees of freedom. These are its 0.1% and 99.9% points.
    assert 47.3 < chi_square(counts, list(product(range(10), repeat=2))) * 9 / 10 < 126.1


def test_every_face_of_a_die_is_as_likely():
    # The 99.9% point for 11 degrees of freedom.
    assert chi_square(Counter(stream.below(12) for stream in streams(12_000)), range(12)) < 31.3


def test_a_bound_that_does_not_divide_the_words_favours_no_numbers():
    # A plain remainder would put half of the draws in the lowest third.
    assert 900 < sum(stream.below(3 << 30) < 1 << 30 for stream in streams(3_000)) < 1_100


def _shuffled_by_hand(seed, entropies, draw, names):
    key = hmac.digest(bytes.fromhex(seed), b"".join(hashlib.sha256(e.encode()).digest() for e in entropies), "sha256")
    blocks = b"".join(hmac.digest(key, f"{draw}:{block}".encode(), "sha256") for block in range(20))
    words, order = (int.from_bytes(blocks[at : at + 4], "big") for at in range(0, len(blocks), 4)), sorted(names)
    for bound in range(len(order), 1, -1):
        other = next(word for word in words if word < 2**32 // bound * bound) % bound
        order[bound - 1], order[other] = order[other], order[bound - 1]
    return tuple(order)


def test_the_seed_and_the_entropy_reproduce_a_shuffle_and_one_changed_bit_does_not():
    match = begun()
    seed, entropies = match.created.seed, [seat.entropy for seat in match.seats]
    flipped = f"{int(seed, 16) ^ 1:064x}"
    assert match.created.commitment == hashlib.sha256(bytes.fromhex(seed)).hexdigest() != commitment_of(flipped)
    shuffles = [event for event in match.log if isinstance(event, DeckShuffled) and len(set(event.order)) > 1]
    assert len(shuffles) >= 2
    for shuffle in shuffles:
        assert _shuffled_by_hand(seed, entropies, shuffle.draw, shuffle.order) == shuffle.order
        assert _shuffled_by_hand(flipped, entropies, shuffle.draw, shuffle.order) != shuffle.order


def test_each_seat_changes_the_stream():
    entropies = (["a", "b"], ["x", "b"], ["a", "x"], ["b", "a"], ["ab", ""])
    assert len({key_of(seed_from(0), each) for each in entropies}) == len(entropies)
