"""Codes are spelt out here as bytes, from the specification."""

import base64
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.games.riftbound.decks import read_deck
from domain.games.riftbound.decks.codes import Coded, decode, encode
from domain.games.riftbound.language.figures import load_figures
from domain.match.core.errors import Unreadable
from domain.match.decks.card_sets import CardSet
from tests.properties import seeded

CARDS = CardSet("riftbound", "figures", load_figures())

ONE_CARD = "00" * 11 + "01 01 0000 f701"
BY_VERSION = {
    1: ("11" + ONE_CARD, Coded({"OGN-247": 1})),
    2: ("12" + ONE_CARD + "00 01 01 0101 05 00", Coded({"OGN-247": 1}, {"OGS-005a": 2})),
    3: ("13" + ONE_CARD + "000000 01 0000 f701", Coded({"OGN-247": 1}, {}, "OGN-247")),
    4: ("14 01 01 0300 0102" + "00" * 11 + "000000 00", Coded({"SFD-R02": 12})),
    5: ("15 01 01 14 01 02 0500 0061 0201 00 00", Coded({"VEN-097": 20, "VEN-SP1": 20})),
    6: ("16 00 01 01 01 01 0000 04 00 00 01 0002 fb01", Coded({"OGN-004": 1}, extra_legends=("OGN-251*",))),
}


def code_of(hexadecimal):
    return base64.b32encode(bytes.fromhex(hexadecimal)).decode().rstrip("=")


@pytest.mark.parametrize("version", BY_VERSION)
def test_every_version_is_decoded(version):
    data, coded = BY_VERSION[version]
    assert decode(code_of(data)) == coded


@pytest.mark.parametrize("version", [3, 4, 5])
def test_the_oldest_version_that_holds_the_deck_is_written(version):
    data, coded = BY_VERSION[version]
    assert encode(coded.main, coded.sideboard, coded.champion) == code_of(data)


def test_an_extra_legend_is_kept_for_the_deck_check_to_judge():
    assert read_deck(code_of(BY_VERSION[6][0]), CARDS).sections["legend"] == {"Loose Cannon": 1}


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (code_of("17" + ONE_CARD), "version 7"),
        (code_of("13" + ONE_CARD), "ends too soon"),
        (code_of("11" + ONE_CARD + "00"), "after the end"),
        (code_of("11" + "00" * 11 + "01 01 0900 04"), "set 9"),
        (code_of("11" + "00" * 11 + "01 01 0600 8407"), "unknown card 'RAD-900'"),
        (code_of("13" + ONE_CARD + "000000 01 0000 1e"), "'Jinx, Demolitionist', is not among"),
        (code_of("11" + "00" * 12), "no cards"),
        (code_of("15 00 01 ffff7f 01 01 0000 04 00 00"), "a count runs from 1 to 999"),
        (code_of("15 00 01 00 01 01 0000 04 00 00"), "a count runs from 1 to 999"),
        (code_of("15 00 01 e707 02 01 0000 07 01 0001 07 00 00"), "a count runs from 1 to 999"),
        (code_of("15 00 01 ffffffffffffffff7f"), "too large"),
        (code_of("15 00 ffff7f 01 ffff7f ffff7f 0000 04"), "ends too soon"),
        ("CMAAAAAAAAAAAAAA0AAAAAAA", "'0' as character 17"),
        ("CMAAAAAAAAAAAAAAA", "too few or too many"),
        pytest.param("C" * 8_001, "the most is 8000", id="too long"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(Unreadable, match=cause):
        read_deck(code, CARDS)


printings = st.sampled_from(["OGN-004", "OGN-247", "OGN-007a", "SFD-227*", "UNL-R05b", "VEN-SP1", "RAD-005"])
parts = st.dictionaries(printings, st.integers(1, 4) | st.integers(1, 999))


@seeded(200)
@given(parts, parts, st.booleans())
def test_whatever_is_encoded_decodes_to_the_same(main, sideboard, with_champion):
    champion = next(iter(main), None) if with_champion else None
    assert decode(encode(main, sideboard, champion)) == Coded(main, sideboard, champion)


@seeded(200)
@given(st.integers(0x11, 0x16), st.lists(st.integers(0, 2) | st.integers(0, 255), min_size=10, max_size=60))
def test_any_bytes_are_read_or_refused_and_never_crash(first, rest):
    with suppress(Unreadable):
        assert read_deck(code_of(bytes([first, *rest]).hex()), CARDS).counts()
