"""Positions that cannot arise, what a face-down card keeps hidden, and a judge's corrections."""

import msgspec
import pytest

from domain.match.core.errors import Illegal
from domain.match.decide import decide
from domain.match.engine.flow import resume
from domain.match.state.commands import Claim, MakeRuling, OpenDispute
from domain.match.state.remedies import Adjust, Move
from domain.match.table.hidden_information import JUDGE, Viewer, redact
from domain.match.views import board_view
from tests.flame_commander.positions import match_of, run_of


@pytest.mark.parametrize(
    ("position", "rule"),
    [
        ("A: {warriors: [6x Slag Wall]}", "FC-23"),
        ("A: {warriors: [Immolate]}", "FC-Q6"),
        ("A: {face_down: [Slag Wall]}", "FC-20"),
        ("A: {equip_zone: [5x Brittle Plate], face_down: [Obsidian Shield]}", "FC-23"),
        ("A: {warriors: [{card: Slag Wall, equips: [4x Brittle Plate]}]}", "FC-46"),
        ("A: {warriors: [{card: Slag Wall, equips: [Immolate]}]}", "FC-45"),
        ("step: attack, roll: 3", "FC-Q2"),
        ("active: C", "FC-Q28"),
    ],
)
def test_a_position_that_breaks_a_rule_is_refused(position, rule):
    assert run_of(f"position: {{{position}}}").failure.rule == rule


def test_a_face_down_spell_and_an_ambush_of_another_cost_look_the_same():
    def told(card):
        match = match_of(f"""
position: {{step: second_roll, roll: 4, A: {{hand: [{card}]}}, B: {{warriors: [Cinder Knight]}}}}
rolls: [1, 1]
steps: [A: place {card}, A: finish, A: end the turn, B: draw, B: roll d4, B: skip, B: roll d4, B: skip,
        B: attack A with Cinder Knight]
""")
        events = [(event.type, event.rule, event.cause, redact(event, Viewer(1))) for event in match.log]
        return msgspec.json.encode([events, board_view(match, Viewer(1))])

    assert told("Immolate") == told("Smothering Smoke")


TABLE = """
position:
  roll: 3
  A:
    hand: [Caldera Dragon, Drakescale Mail]
    warriors: [{card: Cinder Knight, equips: [Tempered Dagger]}]
    equip_zone: [5x Brittle Plate]
    balefire: [9x Ember Squire, Slag Wall]
  B: {hand: [Lava Pit]}
"""


@pytest.fixture
def match():
    return match_of(TABLE)


def id_of(match, name):
    return next(card.id for card in match.table.cards.values() if card.name == name)


def correct(match, remedy):
    decide(match, OpenDispute("scenario:A", match.position, "claim"))
    decide(match, Claim(len(match.disputes), "judge"))
    decide(match, MakeRuling(len(match.disputes), "judge", "reason", remedies=(remedy,)))


def zone(match, seat, name):
    return board_view(match, JUDGE).seats[seat].zones[name].cards


def test_a_judge_corrects_hp(match):
    correct(match, Adjust("hp", -4, seat=1))
    assert match.table.hp == [30, 26]


def test_a_judge_corrects_a_warrior(match):
    correct(match, Adjust("def", 2, card=id_of(match, "Cinder Knight")))
    assert zone(match, 0, "warriors")[0].figures == {"atk": 5, "def": 4}


def test_a_corrected_roll_pays_for_other_cards(match):
    correct(match, Adjust("roll", 5))
    assert [option.label(JUDGE) for option in resume(match)[1].options] == ["Play Caldera Dragon", "Skip this roll"]


def test_moving_a_warrior_away_returns_its_equips_and_asks_about_overflow(match):
    correct(match, Move(id_of(match, "Cinder Knight"), "hand"))
    offer = resume(match)[1]
    assert (offer.seat, offer.min, len(offer.options)) == (0, 1, 6)


def test_a_card_moved_to_a_full_balefire_makes_ash(match):
    correct(match, Move(id_of(match, "Caldera Dragon"), "balefire"))
    assert [card.name for card in zone(match, 0, "ash")] == ["Slag Wall"]


def test_a_judge_attaches_an_equip_by_naming_the_warrior(match):
    correct(match, Move(id_of(match, "Drakescale Mail"), "attached", place="cinder knight"))
    assert zone(match, 0, "warriors")[0].figures == {"atk": 7, "def": 3}


def test_an_ambush_moved_to_its_zone_lies_face_down(match):
    correct(match, Move(id_of(match, "Lava Pit"), "spell_zone"))
    (card,) = board_view(match, Viewer(0)).seats[1].zones["spell_zone"].cards
    assert (card.face_down, card.name) == (True, None)


@pytest.mark.parametrize(
    ("name", "to", "rule"),
    [
        ("Lava Pit", {"to": "warriors"}, "FC-Q6"),
        ("Lava Pit", {"to": "chain"}, "FC-Q19"),
        ("Lava Pit", {"to": "balefire", "seat": 0}, "FC-Q23"),
        ("Drakescale Mail", {"to": "equip_zone"}, "FC-23"),
        ("Drakescale Mail", {"to": "attached"}, "JC-10"),
    ],
)
def test_a_card_cannot_be_moved_where_it_could_not_lie(match, name, to, rule):
    with pytest.raises(Illegal) as refusal:
        correct(match, Move(id_of(match, name), **to))
    assert refusal.value.rule == rule


@pytest.mark.parametrize("remedy", [Adjust("hp", -30, seat=0), Adjust("roll", 10), Adjust("blood", 1, seat=0)])
def test_a_figure_cannot_be_corrected_out_of_its_range(match, remedy):
    with pytest.raises(Illegal):
        correct(match, remedy)
