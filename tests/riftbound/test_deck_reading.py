import base64
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.games.riftbound.decks import SAMPLE_DECKS, deck_problems, random_deck, read_deck, write_deck
from domain.games.riftbound.editions.options import RiftboundOptions
from domain.games.riftbound.language.figures import Figures, load_figures
from domain.match.core.catalogue import Mode
from domain.match.core.errors import Unreadable
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from tests.properties import seeded

CARDS = CardSet("riftbound", "figures", load_figures())

# Either Jinx could lead this deck, so only the list can say which does.
JINX = {
    "legend": {"Loose Cannon": 1},
    "champion": {"Jinx, Rebel": 1},
    "main": {"Gust": 2, "Jinx, Demolitionist": 1, "Jinx, Rebel": 1},
    "battlefields": {"Targon's Peak": 1},
    "runes": {"Fury Rune": 2},
}
PLAIN = """1 Jinx, Loose Cannon

1 Jinx, Rebel

2 Gust
1 Jinx, Demolitionist
1 Jinx, Rebel

1 Targon's Peak

2 Fury Rune
"""
SECTIONS = """Runes
2 Fury Rune [OGN-007]

Main Deck:
1 Jinx - Demolitionist
2 Gust
1 Jinx - Rebel

Champion:
1 Jinx - Rebel

Legend:
1 Loose Cannon

Battlefields:
1 Targon's Peak

Sideboard:
"""
TTS = "OGN-251-1 OGN-202-1 OGN-169-1 OGN-169-1 OGN-030-1 OGN-202-1 OGN-289-1 OGN-007-1 OGN-007-1"
PIXELBORN = base64.b64encode(TTS.replace(" ", "$").encode()).decode()
# Version 3: ten empty counts, two cards' worth of lists, no sideboard, and a champion.
CODE = (
    base64.b32encode(
        bytes.fromhex("13" + "00" * 10 + "01 03 0000 07 a901 ca01" + "01 03 0000 1e fb01 a102" + "000000 01 0000 ca01")
    )
    .decode()
    .rstrip("=")
)
FORMATS = {
    "sections": SECTIONS,
    "plain": PLAIN,
    "nocomma": PLAIN.replace(",", ""),
    "tts": TTS,
    "pixelborn": PIXELBORN,
    "code": CODE,
    "counted codes": "1xOGN-251\n1xOGN-202\n2xOGN-169\n1xOGN-030\n1xOGN-202\n1xOGN-289\n2xOGN-007",
}


def problems_of(text):
    with pytest.raises(Unreadable) as caught:
        read_deck(text, CARDS)
    return [str(problem) for problem in caught.value.problems]


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("wrapping", ["{}", "\ufeff{}\n\n", "My best deck\n{}", "# for Friday\n\n  {}  "])
def test_every_format_is_read_without_a_flag(name, wrapping):
    assert read_deck(wrapping.format(FORMATS[name]).replace("\n", "\r\n"), CARDS).sections == JINX


@pytest.mark.parametrize("text", [CODE.lower(), f"Deck code: {CODE}", f"`{CODE}`", f"{CODE[:40]}\n{CODE[40:]}"])
def test_a_code_is_read_as_it_is_pasted_from_a_chat(text):
    assert read_deck(text, CARDS).sections == JINX


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Kai Sa - Survivor", "Kai'Sa, Survivor"),
        ("ChemtechEnforcer", "Chemtech Enforcer"),
        ("Annie - Dark Child (Starter)", "Dark Child"),
        ("Annie, Dark Child - Starter", "Dark Child"),
        ("Grand Stratagem", "Grand Strategem"),
        ("OGN-007A", "Fury Rune"),
        ("OGN-007/298", "Fury Rune"),
        ("ogn-007-298", "Fury Rune"),
        ("SFD-R02", "Calm Rune"),
    ],
)
def test_a_card_is_known_by_each_of_its_spellings(typed, name):
    assert read_deck(typed, CARDS).counts() == {name: 1}


def test_every_printing_is_read_as_its_own_card():
    for card in (card for card in load_figures() if card.printings):
        assert read_deck(" ".join(card.printings), CARDS).counts() == {card.name: len(card.printings)}


def test_an_unmarked_champion_is_the_only_one_that_could_be():
    deck = read_deck("1 Loose Cannon\n1 Vi Destructive\n3 Jinx Rebel", CARDS)
    assert deck.sections["champion"] == {"Jinx, Rebel": 1}
    assert deck.sections["main"] == {"Vi, Destructive": 1, "Jinx, Rebel": 2}


def test_between_two_unmarked_champions_the_player_is_asked():
    deck = read_deck("1 Loose Cannon\n3 Gust\n1 Jinx Rebel\n1 Jinx Demolitionist", CARDS)
    assert "champion" not in deck.sections
    assert any(
        "'Jinx, Rebel' or 'Jinx, Demolitionist'" in p.message
        for p in deck_problems(deck, CARDS, RiftboundOptions(), Mode("duel"))
    )


def test_further_copies_under_the_champion_heading_are_in_the_main_deck():
    deck = read_deck("Champion:\n3 Jinx, Rebel", CARDS)
    assert deck.sections == {"champion": {"Jinx, Rebel": 1}, "main": {"Jinx, Rebel": 2}}


def test_every_unreadable_line_is_reported_with_its_number_and_nearest_name():
    assert problems_of("1 Loose Cannon\n\n3 Gusst\n2 Cleave\n2 Void Seaker") == [
        "line 3: unknown card 'Gusst'; did you mean 'Gust'?",
        "line 5: unknown card 'Void Seaker'; did you mean 'Void Seeker'?",
    ]


def test_an_unknown_collector_code_is_reported_once_on_its_own_line():
    assert problems_of("LGC-005-1 OGN-004-1 LGC-005-1\nOGN-004-1 OGN-999-1") == [
        "line 1: unknown card 'LGC-005-1'; the sets known here are OGN, OGS, RAD, SFD, UNL and VEN",
        "line 2: unknown card 'OGN-999-1'",
    ]


def test_a_damaged_pixelborn_code_is_called_so():
    assert problems_of(PIXELBORN[:41]) == ["the Pixelborn code is damaged; copy the whole of it"]


@pytest.mark.parametrize("deck", [*SAMPLE_DECKS, *(random_deck(Random(seed), CARDS) for seed in range(10))])
def test_both_exports_read_back_as_the_same_deck(deck):
    exported = write_deck(deck, CARDS)
    assert read_deck(exported["text"], CARDS).sections == read_deck(exported["code"], CARDS).sections == deck.sections


def test_every_card_survives_export_as_text():
    for card in load_figures():
        deck = Deck(sections={"sideboard": {card.name: 2}})
        assert read_deck(write_deck(deck, CARDS)["text"], CARDS) == deck


def test_the_text_export_has_the_headings_and_names_that_deck_tools_use():
    text = write_deck(Deck(sections=JINX), CARDS)["text"]
    assert text.startswith("Legend:\n1 Jinx, Loose Cannon\n\nChampion:\n1 Jinx, Rebel\n\nMainDeck:\n2 Gust\n")


@pytest.mark.parametrize("sections", [{"main": {"Home Brew": 1}}, {"runes": {"Gust": 1}}])
def test_a_deck_that_no_code_can_hold_is_exported_as_text_alone(sections):
    assert set(write_deck(Deck(sections=sections), CARDS.extended([Figures("Home Brew")]))) == {"text"}


@seeded(150)
@given(st.sampled_from(list(FORMATS.values())), st.integers(0, 200), st.integers(0, 20), st.text(max_size=8))
def test_a_damaged_list_is_read_or_refused_and_never_crashes(text, start, cut, inserted):
    start %= len(text)
    with suppress(Unreadable):
        assert read_deck(text[:start] + inserted + text[start + cut :], CARDS).counts()


@seeded(150)
@given(st.text() | st.text().map(lambda text: base64.b64encode(f"OGN-004-1$OGN-{text}".encode()).decode()))
def test_any_text_is_read_or_refused_and_never_crashes(text):
    with suppress(Unreadable):
        assert read_deck(text, CARDS).counts()
