import pytest

from domain.games import GAME_IDS, game_named
from domain.match.core.errors import Unreadable
from domain.match.core.names import Names
from domain.match.decks.deck import Deck
from domain.match.decks.decklists import read_decklist, write_decklist
from formats.text import decode

GAME = game_named("bloodless")
SECTIONS = {"creatures": {"Crow": 3, "Follower Of Nä": 2, "Lost Man (Left)": 1}, "flasks": {"Blood Flask": 18}}
ENTRIES = [entry for cards in SECTIONS.values() for entry in cards.items()]
TEXT = "".join(f"{count} {name}\n" for name, count in ENTRIES)


def read(text):
    return GAME.read_deck(text, GAME.cards).sections


def read_among(text, *names):
    return read_decklist(text, Names(names), {"main": ()}, lambda name: "main").deck.counts()


def problems(text):
    with pytest.raises(Unreadable) as refusal:
        read(text)
    return [str(problem) for problem in refusal.value.problems]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_list_reads_the_same_however_it_was_saved(encoding, line_end):
    assert read(decode(TEXT.replace("\n", line_end).encode(encoding))) == SECTIONS


@pytest.mark.parametrize(
    "line",
    [
        *("{n}x {name}", "{n} x {name}", "{n}X {name}", "{n}x{name}", "{n} x{name}", "x{n} {name}", "{n}\u00d7 {name}"),
        *("{n}\t{name}", "{n}\tx\t{name}", "{name}\t{n}", "{n},{name}", '"{name}";{n}', "  {n}\u00a0 {name}  "),
        *("{name} x{n}", "{name} X {n}", "{name} (x{n})", "{name} ({n})", "{name}: {n}", "- {n} {name}"),
        *("{n} {name} # maybe", "{n} {name} // maybe", "{n} {name} (BLD) 12", "{n} {name} [BLD-012]", "{n} {name}\n"),
    ],
)
def test_a_count_and_a_name_can_be_written_in_many_ways(line):
    assert read("\n".join(line.format(n=count, name=name) for name, count in ENTRIES)) == SECTIONS


@pytest.mark.parametrize(
    "text",
    [
        TEXT.upper(),
        TEXT.lower(),
        TEXT.replace("ä", "a"),
        TEXT.replace("ä", "a\u0308"),
        TEXT.replace("1 Lost Man (Left)", "LML"),
        TEXT.replace("3 Crow", "Crow\n2 crow"),
        "My birds, v2\nby Ann\n\n" + TEXT,
        "Deck: Crow\n# 4 Cat\n// 4 Dog\n-----\n" + TEXT,
        TEXT.replace("Crow", "Crows").replace("Flask", "Flasks"),
        "Swarm 2\n" + TEXT,
        "Count,Name\n" + TEXT,
        "Creatures (6)\n" + TEXT.replace("18 Blood", "\nBLOOD DECK: 18 cards\n18 Blood"),
        "## Creature Deck\n" + TEXT.replace("18 Blood", "[Flasks]\n18 Blood"),
        TEXT + "\nTotal: 24 cards\n",
    ],
)
def test_case_accents_titles_comments_and_headings_make_no_difference(text):
    assert read(text) == SECTIONS


@pytest.mark.parametrize("typed", ["Kai'Sa's Bow", "Kai\u2019Sa\u2019s Bow", "kaisas bow", "Kai`Sa\u00b4s  Bow"])
def test_any_apostrophe_serves_or_none(typed):
    assert read_among(f"2 {typed}", "Kai'Sa's Bow") == {"Kai'Sa's Bow": 2}


def test_every_unreadable_line_is_reported_with_its_number_and_the_nearest_name():
    assert problems("Birds\n3 Crwo\n\n0 Cat\n2x Centipeed\n4 Dog\nqqqq x2\n-1 Bee\n") == [
        "line 2: unknown card 'Crwo'; did you mean 'Crow'?",
        "line 4: '0 Cat': a count runs from 1 to 999",
        "line 5: unknown card 'Centipeed'; did you mean 'Centipede'?",
        "line 7: unknown card 'qqqq'",
        "line 8: '-1 Bee': a count runs from 1 to 999",
    ]


@pytest.mark.parametrize("line", ["Centipeed", "4 Unicorn", "Unicorn x4", "Unicorn\t4", "Cta 3", "Lost Man"])
def test_an_opening_line_that_was_meant_as_a_card_is_not_taken_for_a_title(line):
    assert problems(f"{line}\n{TEXT}")[0].startswith("line 1: unknown card")


@pytest.mark.parametrize(("text", "cause"), [("", "names no cards"), ("1 Cat\n" * 1001, "at most 1000 lines")])
def test_an_empty_or_endless_list_says_so(text, cause):
    assert cause in problems(text)[0]


def test_a_counted_heading_with_no_cards_may_have_been_meant_as_one():
    assert problems("18 Cat\nBlood Flasks: 18") == ["line 2: 'Blood Flasks: 18' is a heading, and no card follows it"]
    assert read("18 Cat\nFlasks (0)") == {"creatures": {"Cat": 18}}


def test_a_second_entry_on_a_line_is_not_taken_for_a_set_code():
    assert problems("1 Bee\n2 Cat [foil] 3 Dog")[0].startswith("line 2: unknown card")


def test_a_file_that_is_not_text_says_so():
    with pytest.raises(Unreadable, match="not a text file"):
        decode(b"PK\x03\x04\x14\x00\x06\x00 a spreadsheet, zipped")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_an_exported_deck_imports_as_the_same_deck(game_id):
    game = game_named(game_id)
    for deck in game.cards.decks:
        assert game.read_deck(game.write_deck(deck, game.cards)["text"], game.cards).sections == deck.sections


def test_awkward_names_survive_export_and_import():
    names = ["Agent", "Agent #7", "X Factor", "Factor", "3 Wishes", "Wishes", "Main", "Fire // Ice", "Fire", "Unit 2"]
    counts = {name: count for count, name in enumerate(names, 1)}
    assert read_among(write_decklist(Deck(sections={"main": counts})), *names) == counts
