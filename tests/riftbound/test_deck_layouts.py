import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.games.riftbound.decks import read_deck, read_list, write_deck
from domain.games.riftbound.language.figures import load_figures
from domain.match.core.errors import Unreadable
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from tests.properties import seeded

CARDS = CardSet("riftbound", "figures", load_figures())

DECK = {
    "legend": {"Loose Cannon": 1},
    "champion": {"Jinx, Rebel": 1},
    "main": {"Gust": 3, "Jinx, Demolitionist": 1},
    "battlefields": {"Void Gate": 1, "Targon's Peak": 1},
    "runes": {"Fury Rune": 2, "Chaos Rune": 1},
    "sideboard": {"Flash": 2, "Gust": 1},
}
ROWS = [(section, count, name) for section, cards in DECK.items() for name, count in cards.items()]
TEXT = write_deck(Deck(sections=DECK), CARDS)["text"]
RECORDS = {
    "name": "Rockets",
    "tags": ["fast", "cheap"],
    "legend": "Jinx, Loose Cannon",
    "champion": {"name": "Jinx, Rebel"},
    "mainDeck": [{"name": "Gust", "quantity": 3}, {"card_id": "OGN-030", "count": 1}],
    "runes": {"Fury": 2, "Chaos": 1},
    "battlefields": ["Void Gate", "Targon's Peak"],
    "sideDeck": [{"card": {"name": "Flash"}, "qty": 2}, "1 Gust"],
}


def under_headings(heading, line):
    return "\n".join(
        "\n".join([heading.format(section.title()), *(line.format(count, name) for name, count in cards.items())])
        for section, cards in DECK.items()
    )


LAYOUTS = {
    "tokens": " ".join(f"{CARDS[name].printings[0]}-1" for _, count, name in ROWS for _ in range(count)),
    "no headings": "\n".join(f"{count} {name}" for _, count, name in ROWS),
    "card on the heading's line": TEXT.replace("Legend:\n1", "Legend:").replace("Champion:\n1", "Champion:"),
    "no main heading": TEXT.replace("Champion:\n1", "Champion:").replace("MainDeck:", ""),
    "several on the heading's line": TEXT.replace("Runes:\n2 Fury Rune\n1 Chaos Rune", "Runes: 2 Fury, 1 Chaos"),
    "runes by domain": TEXT.replace(" Rune\n", "\n"),
    "struck headings": under_headings("~~{}~~", "{} {}"),
    "comments as headings": under_headings("// {}", "{} {}"),
    "markdown headings": under_headings("## {}", "- {}x {}"),
    "markdown tables": under_headings("{}:\n| Qty | Card |\n|---|---|", "| {} | {} |"),
    "wider tables": under_headings("{}:\n| Cost | Card | Qty |\n|--:|---|---|", "| 7 | {1} | {0} |"),
    "spreadsheet": "Section,Count,Name\n" + "\n".join('{},{},"{}"'.format(*row) for row in ROWS),
    "decimal counts and a total": "Section;Count;Name\n"
    + "".join("{};{}.0;{}\n".format(*row) for row in ROWS)
    + "Total;14;",
    "JSON with a comment and totals": "// mine\n" + json.dumps(RECORDS | {"stats": {"count": 14}}),
    "escaped": TEXT.replace("\n", "\\n"),
    "a JSON string": json.dumps(TEXT.replace("\n", "\r\n")),
    "JSON": json.dumps(RECORDS, indent=2),
    "wrapped JSON": f"```json\n{json.dumps({'id': 7, 'data': {'deck': RECORDS}})}\n```",
    "JSON of counts": json.dumps({"sections": DECK}),
    "JSON rows": json.dumps([{"zone": section, "count": count, "name": name} for section, count, name in ROWS]),
}


def problems_of(text):
    with pytest.raises(Unreadable) as caught:
        read_deck(text, CARDS)
    return [str(problem) for problem in caught.value.problems]


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_deck(name):
    assert read_deck(LAYOUTS[name], CARDS).sections == DECK


def test_a_sideboard_that_only_its_place_marks_gets_a_notice():
    [notice] = read_list(LAYOUTS["tokens"], CARDS).notices
    assert "read as the sideboard" in notice.message


@pytest.mark.parametrize(
    "text",
    [
        "1 Loose Cannon\n1 Jinx, Rebel\n1 Void Gate\n2 Fury Rune\n3 Gust\n2 Flash",
        "2 Cleave\n2 Fury Rune\n3 Gust\n1 Void Gate\n2 Void Seeker",
    ],
)
def test_a_list_in_another_order_has_no_sideboard(text):
    assert "sideboard" not in read_deck(text, CARDS).sections


@pytest.mark.parametrize(
    "text",
    [
        TEXT + "Overflow:\n1 Cleave\n2 Not A Card",
        TEXT.replace("Runes:", "Maybeboard (1)\n1 Cleave\nRunes:"),
        json.dumps(RECORDS | {"maybeBoard": ["Cleave"]}),
    ],
)
def test_a_maybe_board_is_left_out_with_a_notice(text):
    read = read_list(text, CARDS)
    assert read.deck.sections == DECK
    assert ["left out" in notice.message for notice in read.notices] == [True]


@pytest.mark.parametrize("text", [TEXT + "Spares:\n1 Cleave", json.dumps(RECORDS | {"spares": ["Cleave"]})])
def test_an_unknown_heading_is_not_taken_for_a_card(text):
    [problem] = problems_of(text)
    assert "unknown heading" in problem


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Section,Count,Name\nmain,3,Gust\nmain,#REF!,Flash", "line 3: the count of 'Flash' is '#REF!'"),
        ("Section,Count,Name\nmain,3,Gust\nmain,,Flash", "line 3: the count of 'Flash' is ''"),
        ('{"main": [{"name": "Gust", "quantity": 2.5}]}', "the count of 'Gust' is '2.5'"),
        ('{"main": [{"name": null, "quantity": 2}]}', "names no card"),
    ],
)
def test_a_record_that_lacks_a_count_or_a_name_says_so(text, cause):
    [problem] = problems_of(text)
    assert cause in problem


def test_a_legend_may_have_all_its_tags_before_its_title():
    assert read_deck("1 Yordle, Kennen - Heart of the Tempest", CARDS).counts() == {"Heart of the Tempest": 1}


def test_a_name_like_no_other_may_be_of_a_newer_set():
    assert problems_of("3 Gust\n3 Bilgewater Lamplighter\nChampion: Jinx, Rebl") == [
        "line 2: unknown card 'Bilgewater Lamplighter'; it may be from a newer set than Radiance",
        "line 3: unknown card 'Jinx, Rebl'; did you mean 'Jinx, Rebel'?",
    ]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("https://example.org/decks/7", "a link"),
        ('<?xml version="1.0"?>\n<deck>\n<card number="3" name="Gust"/>\n</deck>', "XML"),
        ("main:\n  - name: Gust\n    count: 3", "YAML"),
        (LAYOUTS["JSON"][:-20], "JSON, but is damaged"),
        ('{"error": "no such deck"}', "JSON with no deck"),
        ('{"a":' * 5000, "JSON"),
        (under_headings("{}:", "{1} = {0} copies @ $0.25"), "layout is not known"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unknown_layout_gets_one_message_that_names_it(text, named):
    [problem] = problems_of(text)
    assert named in problem
    assert "did you mean" not in problem


NEEKO = {
    "legend": {"Loose Cannon": 1},
    "champion": {"Jinx, Rebel": 1},
    "main": {"Neeko, Blending In": 2},
    "legends": {"Blind Monk": 1, "The Exile": 1},
}


@pytest.mark.parametrize(
    "text",
    [
        *write_deck(Deck(sections=NEEKO), CARDS).values(),
        "Legends:\n1 Loose Cannon\n1 Blind Monk\n1 The Exile\nMain:\n1 Jinx, Rebel\n2 Neeko, Blending In",
        "1 Loose Cannon\n1 Jinx, Rebel\n2 Neeko, Blending In\n1 The Exile\n1 Blind Monk",
    ],
    ids=["text", "code", "one heading", "no headings"],
)
def test_legends_after_the_first_are_extra_if_a_card_brings_them(text):
    assert read_deck(text, CARDS).sections == NEEKO


def test_a_lone_legend_may_stand_under_a_plural_heading():
    assert read_deck("Legends:\n1 Loose Cannon", CARDS).sections == {"legend": {"Loose Cannon": 1}}


@seeded(300)
@given(st.sampled_from(list(LAYOUTS.values())), st.integers(0, 600), st.integers(0, 20), st.text(max_size=8))
def test_a_damaged_layout_is_read_or_refused_and_never_crashes(text, start, cut, inserted):
    start %= len(text)
    with suppress(Unreadable):
        assert read_deck(text[:start] + inserted + text[start + cut :], CARDS).counts()


WORDS = st.sampled_from(["main", "legend", "name", "count", "zone", "card", "Gust", "Fury", "", "x:"])
VALUES = st.recursive(
    WORDS | st.integers(-2, 2000) | st.floats(allow_nan=False) | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
)


@seeded(300)
@given(st.dictionaries(WORDS, VALUES, min_size=1))
def test_any_json_is_read_or_refused_and_never_crashes(document):
    with suppress(Unreadable):
        assert read_deck(json.dumps(document), CARDS).counts()
