"""A list as one JSON page or, when `Accept` asks, whole as NDJSON or CSV."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

import msgspec
from fastapi import Response
from fastapi.responses import StreamingResponse
from msgspec import Struct

from api.calls import Call, json_response
from api.problems import HEADERS
from projections.paging import Page
from service.study import spreadsheets
from service.study.history import Q, every_item

NDJSON, CSV = "application/x-ndjson", "text/csv"
EXPORTS = (NDJSON, CSV)


async def listing(call: Call, find: Callable[[Q], Awaitable[Page[Any]]], query: Q, kind: type[Struct]) -> Response:
    """An export runs to the end of the list, or to a `limit` that was given."""
    as_lines = call.accepts("ndjson")
    if not as_lines and not call.accepts(CSV):
        return json_response(await find(query))
    pages = every_item(find, query, query.limit if "limit" in call.request.query_params else None)
    # A refusal must come before the status line does.
    first = await anext(pages)

    def written(items: list[Any]) -> bytes:
        return msgspec.json.Encoder().encode_lines(items) if as_lines else spreadsheets.rows(items).encode()

    async def chunks() -> AsyncIterator[bytes]:
        yield (b"" if as_lines else spreadsheets.heading(kind).encode()) + written(first)
        async for items in pages:
            yield written(items)

    return StreamingResponse(chunks(), headers=HEADERS, media_type=NDJSON if as_lines else CSV)
