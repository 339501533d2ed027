"""The names of the keywords, and how one is printed with its value. What each does is in `keywords/`."""

from typing import TYPE_CHECKING, Literal, cast, get_args

# The values of one of these add up.
ValuedKeyword = Literal["assault", "deflect", "disarm", "hunt", "shield"]
PlainKeyword = Literal[
    "accelerate", "action", "ambush", "backline", "deploy", "ganking", "hidden", "quick-draw", "reaction", "tank",
    "temporary", "unique", "vision", "weaponmaster",
]  # fmt: skip
# Each of these is printed with a cost or a text of its own, so a card has it as an ability.
AbilityKeyword = Literal[
    "deathknell", "empower", "empowered", "equip", "flow", "legion", "level", "repeat", "show off"
]  # fmt: skip
BareKeyword = Literal[ValuedKeyword, PlainKeyword]
KeywordName = Literal[BareKeyword, AbilityKeyword]
# The keywords that a card has, each with its value or else its number of instances.
Keywords = dict[str, int]

_VALUED: tuple[str, ...] = get_args(ValuedKeyword)

if TYPE_CHECKING:
    Spelling = str
else:
    # A keyword as a card prints it, such as 'tank' or 'shield 2'.
    Spelling = Literal[(*get_args(BareKeyword), *(f"{name} {value}" for name in _VALUED for value in range(2, 10)))]


def read_spelling(spelling: str) -> tuple[BareKeyword, int]:
    name, _, value = spelling.partition(" ")
    return cast("BareKeyword", name), int(value or 1)


def spelling_of(name: str, value: int) -> str:
    return f"{name} {value}" if value > 1 and name in _VALUED else name


def in_print(name: str, value: int) -> str:
    return spelling_of(name, value).title()
