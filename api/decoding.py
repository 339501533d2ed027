"""Request bodies. Whatever is unknown or malformed is refused by name."""

from functools import cache
from typing import Any

import msgspec
from fastapi import Request
from starlette.requests import ClientDisconnect

from api.queries import plainly, read_query
from domain.match.errors import Illegal
from formats.text import decode
from ledger.errors import Throttled, TooLarge

# The bytes of large bodies that one worker holds at a time, until their requests are answered.
MOST_HELD = 200_000_000
_SMALL = 128 * 1024


class Bodies:
    """Reads bodies within a route's limit, and within the worker's."""

    def __init__(self) -> None:
        self._held: dict[int, int] = {}

    async def read(self, request: Request, most: int) -> bytes:
        length = request.headers.get("content-length", "")
        if length.isascii() and length.isdecimal() and int(length[:18]) > most:
            raise _too_large(most)
        chunks, size = [], 0
        try:
            async for chunk in request.stream():
                if (size := size + len(chunk)) > most:
                    raise _too_large(most)
                if size > _SMALL:
                    self._held[id(request)] = size
                    if sum(self._held.values()) > MOST_HELD:
                        raise Throttled("too many large files are being sent just now; try again shortly")
                chunks.append(chunk)
        except ClientDisconnect:
            raise Illegal("the body was cut off") from None
        return b"".join(chunks)

    def release(self, request: Request) -> None:
        self._held.pop(id(request), None)


def _too_large(most: int) -> TooLarge:
    return TooLarge(f"the body is larger than this route's limit of {most:,} bytes")


@cache
def _decoder(kind: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind)


def read_json(data: bytes, kind: Any) -> Any:
    try:
        # Windows tools save JSON with a byte-order mark, or as UTF-16.
        return _decoder(kind).decode(data if data[:1] == b"{" and data[1:2] != b"\0" else decode(data))
    except msgspec.ValidationError as error:
        raise Illegal(f"the body does not fit: {plainly(error, kind)}") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Illegal(
            f"the body is not valid JSON: {error}" if data.strip() else "the request needs a JSON body"
        ) from None
    except RecursionError:
        raise Illegal("the body is nested too deeply") from None


def read_upload(request: Request, data: bytes, kind: Any, field: str) -> Any:
    """A body that holds a file: as JSON with the file in `field`, or the file itself with the rest as parameters."""
    pairs = request.query_params.multi_items()
    try:
        wrapped = not pairs and field in msgspec.json.decode(data, type=dict[str, msgspec.Raw])
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        wrapped = False
    return read_json(data, kind) if wrapped else read_query([*pairs, (field, decode(data))], kind)
