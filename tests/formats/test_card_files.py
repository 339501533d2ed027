import csv
import io
import json
from itertools import chain

import msgspec
import pytest

from domain.games import GAME_IDS, game_named
from domain.games.bloodless.language.effects import Draw
from domain.games.bloodless.language.printed import BloodlessCard
from domain.games.bloodless.language.sigils import Flying, Piercing, When
from domain.match.core.errors import Unreadable
from formats.card_files import read_card_set, write_card_set
from formats.dumping import written_card
from formats.text import decode

GAME = game_named("bloodless")
# Riftbound's cards are the published ones, and do not come from card files.
SMALL_GAMES = [game_id for game_id in GAME_IDS if game_id != "riftbound"]

BAT = BloodlessCard("Bat", 1, 2, 0, 1, ("Beast", "Night"), (Flying(), Piercing()), text="Squeak, squeak")
TOAD = BloodlessCard("Töad", 0, 3, 1, 0)
YAML = """\
cards:
  - name: Bat
    cost: 1
    health: 2
    defense: 0
    violence: 1
    kin: [Beast, Night]
    sigils: [flying, piercing]
    text: Squeak, squeak
  - {name: Töad, cost: 0, health: 3, defense: 1, violence: 0}
"""
CSV = """\
name,cost,health,defense,violence,kin,sigils,text
Bat,1,2,0,1,Beast/Night,flying/piercing,"Squeak, squeak"
Töad,0,3,1,0,,,
"""
STATS = "cost: 1, health: 1, defense: 0, violence: 1"


def read(text, **how):
    return read_card_set(GAME, text, "mine", **how)


def problems(text, **how):
    with pytest.raises(Unreadable) as refusal:
        read(text, **how)
    return [str(problem) for problem in refusal.value.problems]


@pytest.mark.parametrize(
    "text",
    [
        YAML,
        YAML.replace("cost", "Cost").replace("flying", "Flying").replace("cards", "CARDS"),
        YAML.replace("[Beast, Night]", "Beast, Night").replace("[flying, piercing]", "flying, piercing"),
        CSV.replace("violence", "Power"),
        YAML.removeprefix("cards:\n"),
        "# My cards\ngame: Bloodless\n" + YAML,
        YAML.replace("- name: Bat", "Bat:").replace("- {name: Töad, ", "Töad: {"),
        json.dumps({"cards": msgspec.to_builtins([BAT, TOAD])}),
        json.dumps(msgspec.to_builtins([BAT, TOAD]), indent="\t"),
        CSV,
        CSV.replace(",", ";").replace("Squeak;", "Squeak,"),
        CSV.replace(",", "\t").replace("Squeak\t", "Squeak,"),
        "sep=;\n" + CSV.replace(",", ";").replace("Squeak;", "Squeak,"),
        "My cards,,,,,,,\n,,,,,,,\n" + CSV + ",,,,,,,\n",
        CSV.replace(",2,", ",2\u00a0,") + "Total,1,5,1,1,,,\n",
        f"```csv\n{CSV}```\n",
        f"```yaml\ngame:\n{YAML}```\n",
        "// Mine\n" + json.dumps(msgspec.to_builtins([BAT, TOAD])),
        "Cards: second printing\n" + CSV,
        CSV.replace("name,cost,health", "Card Name, COST (Blood) ,Health").replace("sigils", "Keywords"),
        CSV.replace("Beast/Night,flying/piercing", '"Beast, Night","Flying; Piercing"').replace(",,,", ",-,-,"),
        CSV.replace("sigils", "Flying,Piercing").replace("flying/piercing", "x,TRUE").replace(",,,", ",,no,,"),
        CSV.replace(",text", ",text,Notes,# Artist").replace('k"', 'k",too strong?,Ann').replace(",2,", ",2.0,"),
    ],
)
@pytest.mark.parametrize("saved", [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")])
def test_the_same_cards_load_however_they_were_typed_and_saved(text, saved):
    cards = read(decode(text.replace("\n", saved[1]).encode(saved[0])))
    assert (cards.name, list(cards.by_name.values())) == ("mine", [BAT, TOAD])


@pytest.mark.parametrize("game_id", SMALL_GAMES)
def test_a_built_in_set_survives_being_written_and_read(game_id):
    game = game_named(game_id)
    assert read_card_set(game, write_card_set(game.cards), "").digest == game.cards.digest


@pytest.mark.parametrize("game_id", SMALL_GAMES)
def test_a_set_as_the_ledger_stores_it_is_a_card_file(game_id):
    game = game_named(game_id)
    assert read_card_set(game, game.cards.data.decode(), "", "json").digest == game.cards.digest


@pytest.mark.parametrize("game_id", SMALL_GAMES)
def test_a_built_in_sets_plain_cards_load_from_a_spreadsheet(game_id):
    game = game_named(game_id)
    rows = [written_card(card) for card in game.cards.by_name.values() if not card.mentions()]
    rows = [row for row in rows if "{" not in str(list(row.values()))]
    sheet = csv.DictWriter(out := io.StringIO(), list(dict.fromkeys(chain(*rows))), delimiter=";")
    sheet.writeheader()
    sheet.writerows({key: ", ".join(v) if isinstance(v, list) else v for key, v in row.items()} for row in rows)
    assert len(rows) > 5
    assert read_card_set(game, out.getvalue(), "").by_name == {row["name"]: game.cards[row["name"]] for row in rows}


def test_every_mistake_is_reported_at_once_with_its_line():
    assert problems(f"""\
cards:
  - {{name: Bat, {STATS}, sigils: [flyng]}}
  - {{name: Rat, cost: 1, defense: 0, violence: 1}}
  - {{name: BAT, {STATS}}}
  - {{name: Owl, {STATS}, sigils: [kin_call]}}
  - {{name: Hen, {STATS}, evolves_into: Owll}}
  - {{name: Eel, {STATS}, evolves_into: Rat}}
  - name: Imp
    cost: two
    health: 0
    defense: 0
    violence: 0
    sigils:
      - when: {{moment: it_arrives, do: [drew]}}
""") == [
        "line 2: unknown word in sigils: 'flyng'; did you mean 'flying'?",
        "line 3: 'Rat' needs 'health'",
        "line 4: 'BAT' is already the name of the card on line 2",
        "line 5: 'Owl': Kin Strength and Kin Call need a kin",
        "line 6: 'Hen' mentions an unknown card 'Owll'; did you mean 'Owl'?",
        "line 9: cost must be a whole number, not 'two'",
        "line 10: health must be at least 1 and at most 999, not 0",
        "line 14: unknown word in do: 'drew'; did you mean 'draw'?",
    ]


def test_a_spreadsheets_mistakes_are_reported_with_their_lines():
    found = problems('Title\nname;cost;health;defense;violence;sigls;text\nA;1;;0;1;;"two\nlines"\nA;1;1;0;1;;;7\n')
    assert found == [
        "line 2: unknown column 'sigls'; did you mean 'sigils'? (start a heading with # to leave its column out)",
        "line 3: 'A' needs 'health'",
        "line 5: '7' is in a column that has no heading",
        "line 5: 'A' is already the name of the card on line 3",
    ]


def test_a_name_that_was_wrapped_in_its_cell_is_one_line():
    cards = read('name,cost,health,defence,violence\n"Cave\u00a0Bat\nKing",\uff12,1,0,1')
    assert cards["Cave Bat King"].cost == 2


def test_a_cell_may_hold_effects():
    cards = read("name;cost;health;defense;violence;sigils\nOwl;1;1;0;1;flying, when: {moment: it_arrives, do: draw}")
    assert cards["Owl"].sigils == (Flying(), When("it_arrives", (Draw(),)))


@pytest.mark.parametrize(
    "text",
    ["- {name: Odd One, playable: false, text: Swap seats.}", "name,playable,text,cost\nOdd One,no,Swap seats.,"],
)
def test_a_card_that_is_not_playable_needs_only_a_name(text):
    card = read(text)["Odd One"]
    assert (card.playable, card.text) == (False, "Swap seats.")


def test_a_file_can_extend_the_built_in_set_and_replace_its_cards():
    text = f"cards: [{{name: Cat, {STATS}}}, {{name: Bat, {STATS}}}]\n"
    for cards in (read(text, extend=True), read(text + "extends: true"), read(text + "extends: standard")):
        assert (len(cards.by_name), cards["Cat"].cost, cards["Dog"].health) == (39, 1, 2)
        assert [deck.name for deck in cards.decks] == ["Plain", "Swarm", "Cult"]
    assert GAME.cards["Cat"].cost == 2
    assert problems(text.replace("Cat", "cat"), extend=True) == [
        "line 1: write 'cat' as 'Cat' to replace the built-in card"
    ]


@pytest.mark.parametrize(
    "deck",
    [
        "Bats: [18 bat, 18x Blood Flask]",
        "Bats: |\n    18 Bat\n    Blood Flask x18",
        "Bats: {creatures: {bat: 18}, Blood Deck: {Blood Flask: 18}}",
        "- {name: Bats, decklist: [18 Bat, 18 Flask]}",
    ],
)
def test_a_set_carries_decks(deck):
    cards = read(f"extends: true\n{YAML}decks:\n  {deck}\n")
    assert cards.deck("bats").sections == {"creatures": {"Bat": 18}, "flasks": {"Blood Flask": 18}}


def test_an_alias_cannot_take_a_built_in_cards_name():
    assert problems(f"- {{name: Bat, {STATS}, aliases: [flask]}}", extend=True) == [
        "line 1: 'flask' is already a name of the built-in card 'Blood Flask'"
    ]


def test_a_bad_deck_is_refused_with_its_line_and_rule():
    assert problems("extends: true\ndecks:\n  Thin: [17 Cat, 18 Flask]\n  Odd: |\n    18 Flask\n    18 Catt\n") == [
        "line 3: deck 'Thin': the Creature Deck has 17 cards; it needs 18 to 24 (BL-12)",
        "line 6: unknown card 'Catt'; did you mean 'Cat'?",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no cards"),
        ("name,cost\n", "holds no cards"),
        ("cost,health\n1,2\n", "a column called 'name'"),
        ('name,cost\n"Bat,1\nRat,2\n', "line 2: not valid CSV"),
        ("game: final-blast\n" + YAML, "are for 'final-blast'"),
        (YAML + "---\n" + YAML, "one document"),
        (f"- {{name: '!!', {STATS}}}", "needs a letter or a digit"),
        (f'- {{name: "a\\e[2J", {STATS}}}', "on one line"),
        ("- {name: A}\n" * 2001, "at most 2,000 cards"),
        ("#" * 2_000_001, "at most 2,000,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_no_card_set_says_why(text, cause):
    assert cause in problems(text)[0]


def test_a_sheets_effects_may_be_headed_so():
    cards = read_card_set(game_named("flame-commander"), "Name,Type,Cost,Effect\nDart,Spell,1\u20143,lose_hp: 3", "")
    assert (cards["Dart"].describe(), list(cards["Dart"].faces)) == ("Your opponent loses 3 HP.", [1, 2, 3])
