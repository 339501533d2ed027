"""The words by which a card of a two-player game points at players. "You" is whoever the card acts for."""

from typing import Literal

Player = Literal["you", "opponent"]
Who = Literal["you", "opponent", "both"]

_IN_WORDS: dict[Who, str] = {"you": "you", "opponent": "your opponent", "both": "each player"}


def seats_of(who: Who, you: int) -> tuple[int, ...]:
    return (you,) if who == "you" else (1 - you,) if who == "opponent" else (you, 1 - you)


def player_does(who: Who, verb: str) -> str:
    """'you draw', 'each player draws'."""
    return f"{_IN_WORDS[who]} {verb}{'' if who == 'you' else 's'}"
