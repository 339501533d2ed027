import pytest

from domain.match.core.errors import Illegal
from domain.match.decide import decide
from domain.match.state.commands import Claim, MakeRuling, OpenDispute
from domain.match.state.remedies import Adjust, Move, SetTrait
from tests.riftbound.tables import differences, match_of

TABLE = """
position:
  A:
    legend: Blind Monk
    board: [{card: Pouty Poro, at: West}, Daring Poro, {card: Trinity Force, on: Daring Poro}, Recruit]
    hand: [Block, Cleave]
"""


def ruled(remedy):
    """`remedy` is given the ids of the cards by name."""
    match = match_of(TABLE)
    ids = {card.name: card.id for card in match.table.cards.values()}
    decide(match, OpenDispute("scenario:A", match.position, "claim"))
    decide(match, Claim(1, "judge"))
    decide(match, MakeRuling(1, "judge", "reason", remedies=(remedy(ids),)))
    return match


@pytest.mark.parametrize(
    ("remedy", "expected"),
    [
        (lambda ids: Adjust("points", 3, seat=1), {"B": {"points": 3}}),
        (lambda ids: Adjust("points", -3, seat=1), {"B": {"points": 0}}),
        (lambda ids: Adjust("points", 8, seat=1), {"winner": "B"}),
        (lambda ids: Adjust("energy", 2, seat=0), {"A": {"energy": 2}}),
        (lambda ids: Adjust("buffs", 1, card=ids["Pouty Poro"]), {"cards": {"Pouty Poro": {"might": 3}}}),
        (lambda ids: Adjust("might", 2, card=ids["Pouty Poro"]), {"cards": {"Pouty Poro": {"might": 4}}}),
        (lambda ids: Adjust("damage", 2, card=ids["Pouty Poro"]), {"A": {"trash": ["Pouty Poro"]}}),
        (lambda ids: Adjust("exhausted", 1, card=ids["Blind Monk"]), {"cards": {"Blind Monk": {"is": "exhausted"}}}),
        (lambda ids: Move(ids["Daring Poro"], "board", place="West"), {"A": {"West": 3}}),
        (lambda ids: Move(ids["Daring Poro"], "hand"), {"A": {"base": ["Trinity Force", "Recruit"]}}),
        (lambda ids: Move(ids["Pouty Poro"], "board", seat=1), {"B": {"base": ["Pouty Poro"]}}),
        (lambda ids: Move(ids["Block"], "facedown", place="West"), {"A": {"facedown": ["Block"]}}),
        (lambda ids: Move(ids["Recruit"], "hand"), {"A": {"hand": 2, "board": 3}}),
        (lambda ids: Adjust("xp", 2, seat=0), {"A": {"xp": 2}}),
        (lambda ids: Adjust("empowered", 1, card=ids["Pouty Poro"]), {"cards": {"Pouty Poro": {"is": "empowered"}}}),
        (lambda ids: SetTrait("token", "gold", seat=1), {"B": {"base": ["Gold"]}}),
        (lambda ids: SetTrait("battlefield", "Baron Pit", seat=0), {"cards": {"Baron Pit": {"zone": "battlefields"}}}),
        (
            lambda ids: SetTrait("replaced_by", "Brush", card=ids["East"]),
            {"cards": {"Brush": {"zone": "battlefields"}}},
        ),
        # Pouty Poro has 2 might, Trinity Force gives 2, and a Recruit has 1.
        (
            lambda ids: SetTrait("wearer", ids["Pouty Poro"], card=ids["Trinity Force"]),
            {"cards": {"Pouty Poro": {"might": 4}}},
        ),
        (lambda ids: SetTrait("copy_of", "Recruit", card=ids["Pouty Poro"]), {"cards": {"Pouty Poro": {"might": 1}}}),
    ],
)
def test_a_judge_corrects_the_table(remedy, expected):
    assert differences(ruled(remedy), expected) == []


@pytest.mark.parametrize(
    ("remedy", "reason"),
    [
        (lambda ids: Adjust("life", 1, seat=0), "unknown figure"),
        (lambda ids: Adjust("might", 1, card=ids["Trinity Force"]), "unknown figure of Trinity Force"),
        (lambda ids: Move(ids["Cleave"], "board"), "Cleave is a spell"),
        (lambda ids: Move(ids["Cleave"], "hand", seat=1), "zones of its owner"),
        (lambda ids: Move(ids["Block"], "facedown", place="East"), "that its player controls"),
        (lambda ids: Move(ids["West"], "trash"), "cannot be corrected"),
        (lambda ids: SetTrait("token", "Cleave", seat=0), "unknown value for token"),
        (lambda ids: SetTrait("wearer", ids["Recruit"], card=ids["Pouty Poro"]), "unknown trait of Pouty Poro"),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused(remedy, reason):
    with pytest.raises(Illegal, match=reason):
        ruled(remedy)
