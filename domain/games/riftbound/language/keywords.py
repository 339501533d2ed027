"""Keywords. A value is written after the word, and the values of one keyword add up."""

from collections.abc import Iterable
from typing import Literal

Keyword = Literal[
    "accelerate", "action", "assault", "assault 2", "assault 3", "backline", "deflect", "deflect 2",
    "ganking", "hidden", "reaction", "shield", "shield 2", "shield 3", "tank", "temporary", "vision", "weaponmaster",
]  # fmt: skip

# These say how a card is played, and mean nothing on the board.
OF_PLAYING = ("accelerate", "action", "hidden", "reaction")
_VALUED = ("assault", "deflect", "shield")


def value_of(keyword: str) -> tuple[str, int]:
    word, _, value = keyword.partition(" ")
    return word, int(value or 1)


def totals(keywords: Iterable[str]) -> dict[str, int]:
    values: dict[str, int] = {}
    for word, value in map(value_of, keywords):
        values[word] = values.get(word, 0) + value
    return values


def in_print(word: str, value: int) -> str:
    return f"{word.title()} {value}" if value > 1 and word in _VALUED else word.title()
