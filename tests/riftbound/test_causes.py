"""What the game does by itself names the event that it really follows from, not merely the last one before it."""

import pytest

from tests.riftbound.tables import match_of

SENTRY_SHOT = """
position:
  A: {hand: [Void Seeker]}
  B: {board: [{card: Watchful Sentry, at: West}], facedown: [Block]}
steps: [A: play Void Seeker on Watchful Sentry, resolve]
"""
MERCHANT_TRAVELS = """
position:
  A: {hand: [Cleave], board: [Traveling Merchant]}
steps: [A: move Traveling Merchant to West, resolve]
"""
SENTRY_BEATEN = """
position:
  A: {board: [{might: 3, at: West}]}
  B: {board: [{card: Watchful Sentry, at: West}]}
steps: [resolve]
"""
ONE_OF_TWO_SAVED = """
position:
  A: {board: [{might: 6, at: West}]}
  B: {board: [{might: 2, at: West, as: left}, {might: 3, at: West, as: right}, Zhonya's Hourglass]}
steps: [B: save right, resolve]
"""
LAST_POINT_WITH_A_TRIGGER = """
options: {preset: core-1.5}
position:
  phase: awaken
  A: {points: 7, board: [{might: 1, at: Grove of the God-Willow}]}
steps: [resolve]
"""
BONUS_RUNS_OUT = """
position:
  A: {board: [{might: 1, bonus: 2}], pool: {energy: 1}}
steps: [A: end turn, resolve]
"""


@pytest.mark.parametrize(
    ("story", "chain"),
    [
        (SENTRY_SHOT, "CardTrashed BattlefieldLost CardKilled DamageDealt ItemResolved CardPlayed"),
        (MERCHANT_TRAVELS, "BattlefieldTaken ShowdownEnded FocusPassed"),
        (MERCHANT_TRAVELS, "ShowdownBegan BattlefieldContested UnitMoved"),
        (SENTRY_BEATEN, "PointsGained BattlefieldConquered BattlefieldTaken CombatWon CombatStepBegan"),
        (ONE_OF_TWO_SAVED, "CardKilled DamageDealt DamageAssigned MightTotalled"),
        (ONE_OF_TWO_SAVED, "DeathReplaced DamageDealt"),
        (LAST_POINT_WITH_A_TRIGGER, "GameEnded PointsGained BattlefieldHeld"),
        (BONUS_RUNS_OUT, "FiguresChanged EffectsExpired"),
    ],
    ids=lambda value: value.split()[0] if "\n" not in value else "",
)
def test_the_last_such_event_has_these_causes(story, chain):
    log, wanted = match_of(story).log, chain.split()
    events = [next(event for event in reversed(log) if type(event).__name__ == wanted[0])]
    while len(events) < len(wanted):
        events.append(log[events[-1].cause - 1])
    assert [type(event).__name__ for event in events] == wanted
