"""The readings of the rulebook, and the figures that players agree before a game."""

from typing import Annotated, Literal

from domain.match.core.catalogue import Options, reading


class BloodlessOptions(Options, frozen=True, kw_only=True):
    attackers: Annotated[Literal["active", "both"], reading("BL-Q9", "Whose cards strike after a turn.")] = "active"
    defense_surplus: Annotated[
        Literal["lost", "heals"], reading("BL-Q13", "What becomes of Defense beyond the overkill.")
    ] = "lost"
    lethal_check: Annotated[
        Literal["immediate", "after_combat"], reading("BL-Q16", "When an empty pool ends the game.")
    ] = "immediate"
    flask_removal: Annotated[
        Literal["later_turn", "never"], reading("BL-Q8", "When a player may clear away their own flask.")
    ] = "later_turn"
    blood_income: Annotated[
        Literal["flasks_only", "later_edition"],
        reading("BL-Q7", "Whether deaths and strikes on empty spaces also give Blood."),
    ] = "flasks_only"
    first_player: Annotated[Literal["random", "A", "B"], reading("BL-14", "Who takes the first turn.")] = "random"
    pool: Annotated[int, reading("BL-Q1", "The shared Health at the start.", 1, 999)] = 20
    lanes: Annotated[int, reading("BL-Q2", "Spaces on each side of the Battlefield.", 1, 8)] = 4
    opening_creatures: Annotated[int, reading("BL-Q3", "Creatures in the opening hand.", 0, 18)] = 5
    opening_flasks: Annotated[int, reading("BL-Q3", "Flasks in the opening hand.", 0, 18)] = 1
