"""Dice costs: one number, or an inclusive range such as 3-5."""

import re
from functools import cache
from typing import Annotated

from msgspec import Meta

_FACE = r"(?:1[0-2]|[1-9])"
Faces = Annotated[int, Meta(ge=1, le=12)] | Annotated[str, Meta(pattern=rf"^{_FACE}(?: ?[-\u2013] ?{_FACE})?$")]


@cache
def faces_of(cost: Faces) -> range:
    """The rolls that pay a cost. It is empty if the cost is written backwards."""
    numbers = [int(number) for number in re.findall(r"\d+", str(cost))]
    return range(numbers[0], numbers[-1] + 1)


@cache
def faces_in_words(faces: range) -> str:
    return str(faces.start) if len(faces) == 1 else f"{faces.start}-{faces.stop - 1}"
