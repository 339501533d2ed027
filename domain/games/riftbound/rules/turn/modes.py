"""Each mode of play states its own victory score, set-up and first turns, under numbers of its own."""

from typing import NamedTuple

from domain.games.riftbound.state.table import Play


class ModeRules(NamedTuple):
    victory: str
    battlefields: str
    first_turn: str


_RULES = {
    "duel": ModeRules("CR-487 487.3", "CR-487 487.5", "CR-487 487.7"),
    "match": ModeRules("CR-487 488.3", "CR-487 488.5", "CR-487 488.7"),
    "ffa3": ModeRules("CR-487 489.3", "CR-487 489.5", "CR-487 489.7"),
    "ffa4": ModeRules("CR-487 490.3", "CR-487 490.5", "CR-487 490.7"),
    "2v2": ModeRules("CR-487 491.3", "CR-487 491.5.a", "CR-487 491.7"),
}


def rules_of_mode(play: Play) -> ModeRules:
    return _RULES[play.match.mode.id]
