"""What the bodies and queries of requests have in common."""

from typing import Annotated

from msgspec import Meta, Struct

from projections.paging import Paging


class Body(Struct, kw_only=True, forbid_unknown_fields=True):
    """A request's body."""


class ShortListPaging(Paging, kw_only=True):
    """For a list that is short enough to come in one page."""

    limit: Annotated[int, Meta(ge=1, le=10_000)] = 10_000
