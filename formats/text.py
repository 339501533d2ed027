"""Text as editors and spreadsheets save it."""

import codecs
import re
from pathlib import Path

from domain.match.errors import Problem, Unreadable

MOST_BYTES = 2_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_FENCE = re.compile(r"\A(\s*)```\w*|^```\s*\Z", re.MULTILINE)


def as_pasted(text: str) -> str:
    """Without the marks that copying from a page or a chat adds. Lines keep their numbers."""
    return _FENCE.sub(lambda fence: fence[1] or "", text.replace("\ufeff", "").replace("\u00a0", " "))


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 without a mark shows in the zero half of each Latin letter.
    head = data[:200]
    if head.count(0) * 3 > len(head):
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    return "utf-8-sig"


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with line ends made alike."""
    try:
        text = data.decode(_encoding_of(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if _BINARY.search(text):
        raise Unreadable([Problem("this is not a text file; save it as plain text, or as CSV from a spreadsheet")])
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise Unreadable([Problem(f"cannot read {path}: {error.strerror}")]) from None
    if len(data) > most:
        raise Unreadable([Problem(f"{path} is larger than {most:,} bytes")])
    return data


def read_text(path: Path) -> str:
    return decode(read_bytes(path))
