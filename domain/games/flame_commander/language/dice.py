"""Dice costs: one number, or an inclusive range such as 3-5."""

import re
from typing import Annotated

from msgspec import Meta

Faces = int | Annotated[str, Meta(max_length=20)]

_FACES = re.compile(r"\s*(1[0-2]|[1-9])(?:\s*(?:[-\u2013\u2014]|to)\s*(1[0-2]|[1-9]))?\s*")


def faces_of(cost: Faces) -> range:
    """The rolls that pay a cost. There are none if it is miswritten."""
    found = _FACES.fullmatch(str(cost))
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)


def faces_in_words(faces: range) -> str:
    return str(faces.start) if len(faces) == 1 else f"{faces.start}-{faces.stop - 1}"


def faces_faults(field: str, cost: Faces) -> list[str]:
    if faces_of(cost):
        return []
    return [f"{field} cannot be {str(cost)!r}: write a number from 1 to 12, or a range from low to high such as 3-5"]
