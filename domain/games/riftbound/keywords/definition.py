"""What each keyword's module says of it."""

from dataclasses import dataclass
from functools import cached_property

from domain.games.riftbound.language.abilities import Ability
from domain.games.riftbound.language.keywords import KeywordName
from domain.games.riftbound.language.passives import Timing
from domain.games.riftbound.language.scripts import Script
from domain.games.riftbound.language.selectors import Condition

# The lines of keywords go by this name, which no card has.
NO_TEXT = ""


@dataclass(frozen=True)
class Definition:
    """`clause` is the id under which it is cited, and `number` the exact rule. `meaning` follows its name."""

    name: KeywordName
    clause: str
    number: str
    meaning: str
    # The abilities that it stands for. In them, `keyword_value` is its value.
    short_for: tuple[Ability, ...] = ()
    # Whether a card with it several times has those abilities as often.
    each_instance: bool = False
    timing: Timing = "main"
    # Whether it means anything once its card is on the board.
    on_board: bool = True
    # The condition that it puts on an ability, if that is always the same.
    condition: Condition | None = None

    @property
    def rule(self) -> str:
        return f"{self.clause} {self.number}"

    @cached_property
    def script(self) -> Script:
        return Script(NO_TEXT, "card", (), self.short_for, root=self.name)
