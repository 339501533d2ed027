"""Writes a table as CSV or Parquet, some rows at a time."""

import io
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Literal, Protocol

from domain.match.core.errors import Illegal
from formats.sheets import csv_cell, csv_rows

Format = Literal["csv", "parquet"]
Columns = dict[str, Literal["text", "integer", "number", "boolean", "time"]]

_ROWS_A_GROUP = 20_000


class Writer(Protocol):
    def write(self, rows: Sequence[Sequence[Any]]) -> bytes:
        """Gives the bytes that are ready."""

    def close(self) -> bytes: ...


class _Csv:
    """With no byte-order mark, which pandas and DuckDB would take for part of the first heading."""

    def __init__(self, columns: Columns) -> None:
        self._heading = csv_rows([list(columns)]).encode()
        cells: dict[str, Callable[[Any], str]] = {
            "boolean": {True: "true", False: "false", None: ""}.__getitem__,
            "time": lambda time: time.isoformat(timespec="milliseconds"),
        }
        # Most columns repeat a few values.
        self._cells = [cells.get(kind) or lru_cache(maxsize=4_096)(csv_cell) for kind in columns.values()]

    def write(self, rows: Sequence[Sequence[Any]]) -> bytes:
        heading, self._heading = self._heading, b""
        columns = [map(cell, column) for cell, column in zip(self._cells, zip(*rows, strict=True), strict=False)]
        return heading + "\r\n".join([*map(",".join, zip(*columns, strict=True)), ""]).encode()

    def close(self) -> bytes:
        return self._heading


class _Pipe(io.RawIOBase):
    """A file that forgets what has been taken from it."""

    def __init__(self) -> None:
        self._pieces: list[bytes] = []

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._pieces.append(bytes(data))
        return len(self._pieces[-1])

    def take(self) -> bytes:
        pieces, self._pieces = self._pieces, []
        return b"".join(pieces)


class _Parquet:
    def __init__(self, columns: Columns) -> None:
        try:
            import pyarrow
            from pyarrow.parquet import ParquetWriter
        except ImportError:
            raise Illegal("Parquet needs pyarrow; install it with: pip install pyarrow, or ask for CSV") from None
        types = {
            "text": "string",
            "integer": "int32",
            "number": "float64",
            "boolean": "bool",
            "time": pyarrow.timestamp("ms", "UTC"),
        }
        self._arrow, self._pipe = pyarrow, _Pipe()
        self._schema = pyarrow.schema([(name, types[kind]) for name, kind in columns.items()])
        self._file = ParquetWriter(self._pipe, self._schema, compression="zstd")
        self._waiting: list[Any] = []

    def _flush(self) -> None:
        if self._waiting:
            self._file.write_table(self._arrow.Table.from_batches(self._waiting))
            self._waiting = []

    def write(self, rows: Sequence[Sequence[Any]]) -> bytes:
        if rows:
            self._waiting.append(self._arrow.record_batch(list(zip(*rows, strict=True)), schema=self._schema))
        if sum(map(len, self._waiting)) >= _ROWS_A_GROUP:
            self._flush()
        return self._pipe.take()

    def close(self) -> bytes:
        self._flush()
        self._file.close()
        return self._pipe.take()


def writer_for(file_format: Format, columns: Columns) -> Writer:
    return _Csv(columns) if file_format == "csv" else _Parquet(columns)
