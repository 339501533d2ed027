import pytest

from domain.match.core.errors import Illegal
from domain.match.decide import decide
from domain.match.state.commands import Claim, MakeRuling, OpenDispute
from domain.match.state.remedies import Adjust, Move
from replays.scenarios.expectations import Expectations
from tests.final_blast.tables import run_of

TABLE = """
  summons: 1
  A:
    monsters: [{card: Gale Hawk, damage: 4, attacks: 1}]
    supports: [Oakheart Amulet]
    field: [Proving Ground]
    hand: [Iron Fang, Ashen Plain, Squall Dancer, War Drums]
"""


def ruled(remedy):
    """`remedy` is given the ids of the cards by name."""
    match = run_of(TABLE).match
    ids = {card.name: card.id for card in match.table.cards.values()}
    decide(match, OpenDispute("scenario:A", match.position, "claim"))
    decide(match, Claim(1, "judge"))
    decide(match, MakeRuling(1, "judge", "reason", remedies=(remedy(ids),)))
    return match


@pytest.mark.parametrize(
    ("remedy", "expected"),
    [
        (lambda ids: Adjust("life", -3, seat=1), {"B": {"life": 7}}),
        (lambda ids: Adjust("summons_left", 1, seat=0), {"A": {"summons_left": 1}}),
        (lambda ids: Adjust("atk", 2, card=ids["Gale Hawk"]), {"cards": {"Gale Hawk": {"atk": 8}}}),
        (lambda ids: Adjust("hp", 5, card=ids["Gale Hawk"]), {"cards": {"Gale Hawk": {"hp": 7}}}),
        (lambda ids: Adjust("hp", -2, card=ids["Gale Hawk"]), {"A": {"otherworld": ["Gale Hawk", "Oakheart Amulet"]}}),
        (lambda ids: Adjust("attacks", -1, card=ids["Gale Hawk"]), {"cards": {"Gale Hawk": {"is_not": "attacked"}}}),
        (lambda ids: Move(ids["Oakheart Amulet"], "hand"), {"A": {"otherworld": ["Gale Hawk"]}}),
        (lambda ids: Move(ids["Gale Hawk"], "hand"), {"A": {"otherworld": ["Oakheart Amulet"]}}),
        (lambda ids: Move(ids["Iron Fang"], "supports", place="gale hawk"), {"cards": {"Gale Hawk": {"atk": 8}}}),
        (
            lambda ids: Move(ids["Squall Dancer"], "monsters"),
            {"A": {"hand": 3, "monsters": 2}},
        ),
    ],
)
def test_a_correction_changes_the_table_and_play_goes_on(remedy, expected):
    assert list(Expectations(ruled(remedy), {}).differences(expected | {"decision": "A"})) == []


@pytest.mark.parametrize(
    ("remedy", "reason"),
    [
        (lambda ids: Adjust("life", -10, seat=0), "at least 1 Life"),
        (lambda ids: Adjust("lives", 1, seat=0), "did you mean 'life'"),
        (lambda ids: Adjust("atk", 1, card=ids["Iron Fang"]), "not a monster in play"),
        (lambda ids: Move(ids["Iron Fang"], "supports"), "needs a place"),
        (lambda ids: Move(ids["War Drums"], "monsters"), "cannot lie"),
        (lambda ids: Move(ids["Ashen Plain"], "field"), "no free Field slot"),
        (lambda ids: Move(ids["Gale Hawk"], "monsters", seat=1), "owner's zones"),
    ],
)
def test_a_correction_that_the_table_cannot_hold_is_refused(remedy, reason):
    with pytest.raises(Illegal, match=reason):
        ruled(remedy)


@pytest.mark.parametrize(
    ("side", "rule"),
    [
        ("{monsters: [Iron Fang]}", "FB-32"),
        ("{supports: [Iron Fang]}", "FB-Q15"),
        ("{monsters: [Gale Hawk], supports: [{card: Iron Fang, attached_to: Cinder Cub}]}", "FB-Q15"),
        ("{monsters: [{card: Gale Hawk, damage: 3}]}", "FB-29"),
        ("{boosts: [{stat: atk, amount: 1}]}", "JC-07"),
    ],
)
def test_a_position_that_could_not_arise_is_refused(side, rule):
    assert run_of(f"{{A: {side}}}").failure.rule == rule
