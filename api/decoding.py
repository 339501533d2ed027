"""Decodes request bodies. Whatever is unknown or malformed is refused by name."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct, structs

from api.misfits import why_not
from api.queries import read_query
from domain.match.core.errors import Illegal
from formats.json_limits import check_json_size
from formats.text import decode, is_unicode

B = TypeVar("B")
S = TypeVar("S", bound=Struct)
T = TypeVar("T")

MOST_EXPLAINED = 4 * 1024 * 1024


@cache
def _decoder(kind: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind)


def _as_json(data: bytes) -> bytes | str:
    # Windows tools save JSON with a byte-order mark, or as UTF-16.
    return data if data[:1] == b"{" and data[1:2] != b"\0" else decode(data)


def _fitting(text: bytes | str, kind: Any) -> Any:
    try:
        return _decoder(kind).decode(text)
    except msgspec.ValidationError as error:
        # Only a small body is decoded a second time to find its fault.
        value = msgspec.json.decode(text) if len(text) <= MOST_EXPLAINED else None
        raise Illegal(f"the body does not fit: {why_not(value, kind, error)}") from None


def _decoded(text: bytes | str, kind: Any) -> Any:
    try:
        return _fitting(text, kind)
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


def in_its_encoding(body: S, field: str, data: bytes) -> S:
    """For a body that can name its file's `encoding`. It is told if that had to be guessed."""
    if is_unicode(data):
        return structs.replace(body, encoding=None)
    if (encoding := structs.asdict(body)["encoding"]) in (None, "unknown"):
        return structs.replace(body, encoding="unknown")
    return structs.replace(body, **{field: decode(data, encoding)})


def read_upload(data: bytes, parameters: list[tuple[str, str]], kind: Any, field: str) -> Any:
    """A body that holds a file: as JSON with the file in `field`, or the file itself with the rest as parameters."""
    text = _as_json(data)
    if isinstance(text, bytes) or re.match(r"\s*\{", text):
        check_json_size(text)
        if not parameters and _has_field(text, field):
            return _decoded(text, kind)
    body = read_query([*parameters, (field, text if isinstance(text, str) else decode(data))], kind)
    return in_its_encoding(body, field, data) if hasattr(body, "encoding") else body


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
