"""Decodes request bodies. Whatever is unknown or malformed is refused by name."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from api.queries import plainly, read_query
from domain.match.errors import Illegal
from formats.json_limits import check_json_size
from formats.text import decode

B = TypeVar("B")
T = TypeVar("T")


@cache
def _decoder(kind: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind)


def _as_json(data: bytes) -> bytes | str:
    # Windows tools save JSON with a byte-order mark, or as UTF-16.
    return data if data[:1] == b"{" and data[1:2] != b"\0" else decode(data)


def _decoded(text: bytes | str, kind: Any) -> Any:
    try:
        return _decoder(kind).decode(text)
    except msgspec.ValidationError as error:
        raise Illegal(f"the body does not fit: {plainly(error, kind)}") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Illegal(
            f"the body is not valid JSON: {error}" if text.strip() else "the request needs a JSON body"
        ) from None
    except RecursionError:
        raise Illegal("the body is nested too deeply") from None


def read_json(data: bytes, kind: Any) -> Any:
    return _decoded(_as_json(data), kind)


@cache
def _holder_of(field: str) -> Any:
    """Decoding into this passes over everything, and builds nothing."""
    return msgspec.defstruct("Holder", [(field, msgspec.Raw)])


def _has_field(text: bytes | str, field: str) -> bool:
    try:
        _decoder(_holder_of(field)).decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return False
    return True


def read_upload(data: bytes, parameters: list[tuple[str, str]], kind: Any, field: str) -> Any:
    """A body that holds a file: as JSON with the file in `field`, or the file itself with the rest as parameters."""
    text = _as_json(data)
    if isinstance(text, bytes) or re.match(r"\s*\{", text):
        check_json_size(text)
        if not parameters and _has_field(text, field):
            return _decoded(text, kind)
    return read_query([*parameters, (field, text if isinstance(text, str) else decode(data))], kind)


@dataclass(frozen=True)
class Upload(Generic[B]):
    """A body that may be too large to decode beside live play. It waits in a file, for another process to read."""

    path: Path
    digest: str
    parameters: list[tuple[str, str]]
    kind: type[B]
    field: str

    def read(self) -> B:
        body: B = read_upload(self.path.read_bytes(), self.parameters, self.kind, self.field)
        return body

    def pass_to(self, work: Callable[[B], T]) -> T:
        return work(self.read())
