"""The words by which a card of a two-player game points at players. "You" is whoever the card acts for."""

from functools import cache
from typing import Literal

from domain.match.core.ids import SeatId, opponent_of
from domain.match.table.decisions import Verb

Player = Literal["you", "opponent"]
Who = Literal["you", "opponent", "both"]

_IN_WORDS: dict[Who, str] = {"you": "you", "opponent": "your opponent", "both": "each player"}
_SIDES = {True: "own ", False: "opposing ", None: ""}


def seats_of(who: Who, you: SeatId) -> tuple[SeatId, ...]:
    return (you,) if who == "you" else (opponent_of(you),) if who == "opponent" else (you, opponent_of(you))


def player_does(who: Who, verb: str) -> str:
    """'you draw', 'each player draws'."""
    return f"{_IN_WORDS[who]} {verb}{'' if who == 'you' else 's'}"


@cache
def aimed(verb: Verb, sides: tuple[bool | None, ...]) -> Verb:
    """The verb with its targets, and whose each is: both players may have a card of that name.

    A side is True for the chooser's own card, and None where it goes without saying.
    """
    targets = " and ".join(f"{_SIDES[side]}{{{place}}}" for place, side in enumerate(sides))
    return Verb(verb.name, f"{verb.bare or verb.phrase} on {targets}")
