"""The starter set, and the cards that a card file must not be able to write."""

import pytest

from domain.games.flame_commander.game import GAME
from domain.match.core.errors import Unreadable
from formats.card_files import read_card_set


def read(card):
    return read_card_set(GAME, f"cards:\n  - {{name: Probe, {card}}}", "probe", "yaml")["Probe"]


@pytest.mark.parametrize(
    ("cost", "rolls"), [("4", [4]), ("3-5", [3, 4, 5]), ("10 \u2013 12", [10, 11, 12]), ("1 to 2", [1, 2])]
)
def test_a_dice_cost_is_a_number_or_a_range(cost, rolls):
    assert list(read(f"kind: warrior, cost: {cost}, atk: 1, def: 1").faces) == rolls


@pytest.mark.parametrize("cost", ["0", "13", "5-3", "3-13", "05-Mar", "3-"])
def test_a_dice_cost_that_no_roll_could_pay_is_refused(cost):
    with pytest.raises(Unreadable, match=f"line 2: .*cost cannot be '{cost}'"):
        read(f"kind: warrior, cost: {cost}, atk: 1, def: 1")


@pytest.mark.parametrize(
    ("card", "fault"),
    [
        ("kind: warrior, atk: 1", "needs def"),
        ("kind: warrior, atk: -1, def: 1", "needs atk"),
        ("kind: equipment", "an Equipment needs atk, def"),
        ("kind: spell, do: [boost]", "'boost' needs atk or def"),
        ("kind: spell, do: [draw, {roll_for: 6}]", "the effects after it"),
        ("kind: spell", "needs `do`"),
        ("kind: ambush, atk: 2, do: [draw]", "has only `do`"),
        ("kind: equipment, do: [draw]", "only a Spell or an Ambush has `do`"),
        ("kind: spell, do: [{destroy: {to: itself}}]", "only an ability can name it"),
        ("kind: spell, do: [destroy, fetch, negate]", "at most 2 different targets"),
        ("kind: spell, do: [{roll_for: {needs: 5-6, die: 4}}, draw]", "a d4 can never show 5-6"),
        ("kind: spell, do: [{roll_for: {needs: high}}, draw]", "needs cannot be 'high'"),
        ("kind: equipment, abilities: [{when: {moment: it_attacks, do: [negate]}}]", "cannot negate"),
        ("kind: equipment, abilities: [{when: {moment: it_is_destroyed, do: [revive]}}]", "might never stop"),
    ],
)
def test_a_card_that_the_rules_cannot_play_is_refused(card, fault):
    with pytest.raises(Unreadable, match=fault):
        read(f"cost: 1, {card}")


def test_a_card_describes_itself():
    card = read("kind: ambush, cost: 1, do: [{boost: {atk: -2, def: 1}}, {discard: {who: both}}]")
    assert card.describe() == (
        "Give target warrior -2 ATK and +1 DEF until the turn ends, then each player discards 1 card."
    )


def test_a_decklist_may_group_its_cards_by_kind():
    deck = GAME.read_deck("Warriors (2)\n2 Cinder Knight\n\nAmbushes:\n1x lava pit", GAME.cards)
    assert deck.sections == {"main": {"Cinder Knight": 2, "Lava Pit": 1}}
