"""Text as editors and spreadsheets save it."""

import codecs
import re
from pathlib import Path
from typing import Literal

from domain.match.core.errors import Problem, Unreadable

MOST_BYTES = 2_000_000

# What spreadsheets save in when they do not save Unicode. The bytes do not tell which it was.
Encoding = Literal[
    "windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254", "windows-1257", "mac-roman",
    "cp932", "gbk", "cp949", "cp950",
]  # fmt: skip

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


def is_unicode(data: bytes) -> bool:
    if data.isascii():
        return True
    try:
        data.decode(_encoding_of(data))
    except UnicodeDecodeError:
        return False
    return True


def decode(data: bytes, otherwise: Encoding = "windows-1252") -> str:
    """UTF-8 or UTF-16 if it is that, with line ends made alike."""
    try:
        text = data.decode(_encoding_of(data))
    except UnicodeDecodeError:
        text = data.decode(otherwise, errors="replace")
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
