"""Requests that are tried again, and streams that reconnect."""

import json
import secrets
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from datetime import date
from typing import Any

import httpx2

from judgecall_client.errors import Refused, Unreachable

_WORTH_RETRYING = (429, 502, 503, 504)
_LONGEST_PAUSE = 5.0
# A stream shows a sign of life every 15 seconds.
_TIMEOUT = httpx2.Timeout(40, connect=10)


def _parameters(query: Mapping[str, Any]) -> dict[str, Any]:
    def written(value: Any) -> Any:
        if isinstance(value, list | tuple | set):
            return ",".join(value)
        return value.isoformat() if isinstance(value, date) else value

    return {name: written(value) for name, value in query.items() if value is not None}


def _refusal(response: httpx2.Response) -> Refused:
    is_ours = response.headers.get("content-type", "").startswith("application/problem+json")
    return Refused(response.status_code, response.json() if is_ours else {})


class Transport:
    def __init__(self, url: str, token: str | None, patience: float) -> None:
        headers = {"authorization": f"Bearer {token}"} if token else {}
        self._http = httpx2.Client(base_url=url, headers=headers, timeout=_TIMEOUT)
        self._patience = patience

    def close(self) -> None:
        self._http.close()

    def send(
        self,
        method: str,
        path: str,
        query: Mapping[str, Any],
        body: Any = None,
        headers: Mapping[str, str] | None = None,
        stream: bool = False,
    ) -> httpx2.Response:
        """Every attempt at a write carries the same key, so the server carries it out once."""
        key = {} if method == "GET" else {"idempotency-key": secrets.token_hex(16)}
        request = self._http.build_request(
            method, path, params=_parameters(query), json=body, headers={**key, **(headers or {})}
        )
        give_up, pause = time.monotonic() + self._patience, 0.1
        while True:
            failure: Exception
            try:
                response = self._http.send(request, stream=stream)
                if response.is_success:
                    return response
                response.read()
                if response.status_code not in _WORTH_RETRYING:
                    raise _refusal(response)
                asked = response.headers.get("retry-after", "")
                failure, wait = _refusal(response), max(pause, int(asked) if asked.isdecimal() else 0)
            except httpx2.TransportError as error:
                failure, wait = Unreachable(f"{self._http.base_url} did not answer: {error!r}"), pause
            if time.monotonic() + wait > give_up:
                raise failure
            time.sleep(wait)
            pause = min(2 * pause, _LONGEST_PAUSE)

    def listen(self, path: str, after: int | None) -> Iterator[tuple[str, Any]]:
        """Each server-sent message's name and data, for ever. After a break it resumes from the last whole message."""
        last = "" if after is None else str(after)
        while True:
            response = self.send("GET", path, {}, headers={"last-event-id": last} if last else {}, stream=True)
            with closing(response), suppress(httpx2.TransportError):
                fields: dict[str, str] = {}
                for line in _lines(response):
                    if line:
                        name, _, value = line.partition(": ")
                        fields[name] = value
                        continue
                    last = fields.get("id", last)
                    if "data" in fields:
                        yield fields.get("event", "message"), json.loads(fields["data"])
                    fields = {}
            time.sleep(0.1)


def _lines(response: httpx2.Response) -> Iterator[str]:
    """Split at line feeds alone, since a name may hold another of Unicode's line ends."""
    rest = b""
    for piece in response.iter_bytes():
        *lines, rest = (rest + piece).split(b"\n")
        yield from (line.decode() for line in lines)
