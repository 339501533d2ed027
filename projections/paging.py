"""Lists, their cursors and their times."""

import base64
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from domain.match.core.errors import Illegal

T = TypeVar("T")
Item = TypeVar("Item")

Place = Annotated[int, Meta(ge=0, le=2**62)]
Text = Annotated[str, Meta(max_length=200, pattern=r"^[^\x00]*$")]
Time = Annotated[datetime, Meta(tz=True, description="RFC 3339, with a zone: 2026-12-25T18:00:00Z")]


class Query(Struct, kw_only=True, forbid_unknown_fields=True):
    """The parameters of a query string."""


class Paging(Query, kw_only=True):
    cursor: Annotated[Text | None, Meta(description="The `next` of the page before.")] = None
    limit: Annotated[int, Meta(ge=1, le=1000)] = 50


class Page(Struct, Generic[T]):
    """`suggestions` is there if a card that a filter names is not known. It lists those that may be meant."""

    items: list[T]
    next: str | None = None
    suggestions: list[str] | UnsetType = UNSET


def moment(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)


def milliseconds(time: datetime) -> int:
    return round(time.timestamp() * 1000)


def cursor_of(key: object) -> str:
    return base64.urlsafe_b64encode(msgspec.json.encode(key)).decode().rstrip("=")


def key_in(cursor: str | None, kind: Any = Place) -> Any:
    if cursor is None:
        return None
    try:
        return msgspec.json.decode(base64.urlsafe_b64decode(cursor + "=" * (-len(cursor) % 4)), type=kind)
    except ValueError:
        raise Illegal("'cursor' is not one that this list gave out") from None


def page_of(
    rows: Sequence[Item], limit: int, key: Callable[[Item], object], items: Callable[[Sequence[Item]], list[T]]
) -> Page[T]:
    """`rows` were fetched with one to spare, which tells whether another page follows."""
    return Page(items(rows[:limit]), cursor_of(key(rows[limit - 1])) if len(rows) > limit else None)


def slice_of(items: Sequence[T], cursor: str | None, limit: int) -> Page[T]:
    """A page of a list that is at hand."""
    start = key_in(cursor) or 0
    return Page(list(items[start : start + limit]), cursor_of(start + limit) if len(items) > start + limit else None)
