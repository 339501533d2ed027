"""The retired conditions and amounts. The type checker does not see them, so no new card or rule can use one."""

from typing import TYPE_CHECKING, Literal, Never

if TYPE_CHECKING:
    RetiredFact = Never
    RetiredTally = Never
    RetiredSpelling = Never
else:
    from domain.games.riftbound.language.keywords import Spelling

    RetiredFact = Literal[
        "legion", "you_discarded", "enemy_died", "no_friendly_death", "opponent_near_victory",
        "opponent_has_battlefield", "their_first_turn",
    ]  # fmt: skip
    RetiredTally = Literal["my_moves"]
    # A keyword that is gained or granted, written as one string.
    RetiredSpelling = Spelling
