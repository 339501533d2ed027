"""The arithmetic of one battle, under each reading of combat."""

from msgspec import Struct

from domain.games.flame_commander.state.options import FlameOptions


class Outcome(Struct, frozen=True):
    attacker_dies: bool
    target_dies: bool
    damage: int
    tied: bool

    def __str__(self) -> str:
        if self.attacker_dies == self.target_dies:
            return "a tie, which destroys both" if self.target_dies else "a tie, which destroys neither"
        return ("a tie, which " if self.tied else "") + (
            "the attacker loses" if self.attacker_dies else "the target loses"
        )


def judge(options: FlameOptions, atk: int, own_defense: int, target_defense: int) -> Outcome:
    """FC-Q8 and FC-Q9. The target's ATK never counts."""
    margin = (atk if options.combat == "atk_vs_def" else own_defense) - target_defense
    attacker_dies = margin < 0 or (margin == 0 and options.combat_tie == "both_die")
    target_dies = margin > 0 or (margin == 0 and options.combat_tie != "nothing")
    return Outcome(attacker_dies, target_dies, 0 if attacker_dies else max(0, atk - target_defense), margin == 0)
