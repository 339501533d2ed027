"""The readings of the rulebook."""

from typing import Annotated, Literal

from domain.match.core.catalogue import Options, reading


class FlameOptions(Options, frozen=True, kw_only=True):
    dice: Annotated[Literal["choose", "d12", "d4_then_d6"], reading("FC-Q1", "Which dice make a turn's two rolls.")] = (
        "choose"
    )
    combat: Annotated[
        Literal["atk_vs_def", "lowest_def"], reading("FC-Q8", "Which figures decide who loses a battle.")
    ] = "atk_vs_def"
    combat_tie: Annotated[
        Literal["nothing", "target_dies", "both_die"], reading("FC-Q9", "Who is destroyed in a tied battle.")
    ] = "nothing"
    sacrifice: Annotated[
        Literal["any_discard", "step_six_only"], reading("FC-Q16", "Which discards count as the turn's sacrifice.")
    ] = "any_discard"
    deck_out: Annotated[
        Literal["last_card", "failed_draw"], reading("FC-Q18", "When running out of cards loses the game.")
    ] = "last_card"
