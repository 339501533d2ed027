"""The list of decisions from which a judge picks a rewind."""

import pytest

from domain.match.core.errors import Refusal
from domain.match.judging.rewind_points import rewind_points
from domain.match.judging.rewinds import decision_at
from domain.match.state.commands import Concede
from domain.match.state.match_events import DecisionMade
from domain.match.state.remedies import Rewind
from tests.desk.records import MODES, Kept
from tests.riftbound.tables import match_of


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_the_points_are_the_decisions_made_that_a_rewind_accepts(game, mode):
    kept = Kept(game, mode, "points").play(10)
    match = kept.match
    if match.terms.best_of > 1 or len(set(match.mode.teams)) > 2:
        kept.do(Concede(1, "game"), "u1")
    kept.play(12).rule(Rewind(rewind_points(match, 1).points[-4].to))
    kept.play(6)

    accepted = []
    for position, event in enumerate(match.log, 1):
        if isinstance(event, DecisionMade) and not match.is_undone(position):
            try:
                accepted.append(decision_at(match, position - 1))
            except Refusal:
                continue
    assert [point.to for point in rewind_points(match, 1).points] == accepted


def test_the_suggested_point_is_where_the_disputed_play_began():
    match = match_of("""
position:
  A: {hand: [Daring Poro, Hextech Ray]}
  B: {board: [{card: Pouty Poro, at: West}, {card: Daring Poro, at: West}]}
steps:
  - A: play Daring Poro
  - A: play Hextech Ray on Pouty Poro
""")
    found = rewind_points(match, match.position)
    began = next(point for point in found.points if "Hextech Ray" in point.choice)
    assert found.suggested == began.to
    rest = [point for point in found.points if point.to > began.to]
    assert {point.action for point in rest} == {began.to} and rest[-1].choice == "Pass"
    assert found.points[0].action == found.points[0].to < began.to
