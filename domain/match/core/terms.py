"""The terms on which a match is played."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

Visibility = Literal["private", "public", "open"]
AutoPass = Literal["off", "own", "always"]


class Clock(Struct, frozen=True, forbid_unknown_fields=True):
    """Each seat's time for the whole match, and what each of its decisions adds, in seconds."""

    seconds: Annotated[int, Meta(ge=1, le=30 * 86_400)]
    increment: Annotated[int, Meta(ge=0, le=86_400)] = 0


class MatchTerms(Struct, frozen=True):
    """What the first event pins. `options` holds every option's value, and `cards` a set's digest."""

    game: str
    mode: str
    best_of: int
    options: dict[str, Any]
    revision: int
    cards: str
    rated: bool = True
    visibility: Visibility = "public"
    tournament: str | None = None
    invite: tuple[str, ...] = ()
    clock: Clock | None = None
