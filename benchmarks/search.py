"""The first rules search after a start, against the same search again: `python -m benchmarks.search`."""

import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from benchmarks.common import DEEPEST, served, show, store_at

WORDS = ("stun damage", "deflect", "combat", "hidden gear", "conquer")
# What the rules page asks for.
PAGE = 12


def _milliseconds(connection: HTTPConnection, *paths: str) -> float:
    began = time.perf_counter()
    for path in paths:
        connection.request("GET", path)
        response = connection.getresponse()
        assert response.read() and response.status == 200, path
    return (time.perf_counter() - began) * 1000


def main() -> None:
    first, warm = [], []
    for words in WORDS:
        query = urlencode({"q": words, "limit": PAGE})
        paths = f"/v1/games/{DEEPEST}/rulings?{query}", f"/v1/games/{DEEPEST}/rules?numbered=true&{query}"
        with tempfile.TemporaryDirectory() as scratch, served(store_at(Path(scratch))) as server:
            connection = HTTPConnection("127.0.0.1", server.port)
            _milliseconds(connection, "/v1/keys")
            first.append(_milliseconds(connection, *paths))
            warm.append(median(_milliseconds(connection, *paths) for _ in range(9)))
    show(what="The first search, ms", ours=first, theirs=warm, name="a warm one", target="under 10")


if __name__ == "__main__":
    main()
