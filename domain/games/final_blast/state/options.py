"""The readings of the rulebook."""

from typing import Annotated, Literal

from domain.match.core.catalogue import Options, reading


class BlastOptions(Options, frozen=True, kw_only=True):
    rank3_summon: Annotated[
        Literal["sacrifice_rank2", "conditions_only"], reading("FB-Q1", "How a Rank 3 monster is summoned.")
    ] = "sacrifice_rank2"
    first_turn_attack: Annotated[
        Literal["allowed", "forbidden"], reading("FB-Q4", "Whether attacks and Talents are open in turn 1.")
    ] = "allowed"
    monster_hp: Annotated[
        Literal["persistent", "resets"], reading("FB-Q8", "Whether damage on monsters outlasts the turn.")
    ] = "persistent"
    support_limit: Annotated[
        Literal["all_supports", "equips_only"], reading("FB-Q14", "Which Supports take up one of the two slots.")
    ] = "all_supports"
    field_slots: Annotated[
        Literal["per_player", "shared"], reading("FB-Q16", "Whether there is one Field card each, or one in all.")
    ] = "per_player"
