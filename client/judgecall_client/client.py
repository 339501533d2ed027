"""The client itself."""

import json
import secrets
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any, Self
from urllib.parse import quote

import httpx2

from judgecall_client.bots import Bot, SeatView
from judgecall_client.errors import JudgecallError, Refused, Unreachable
from judgecall_client.models import EventView, FeedItem, MatchSummary, MatchView, Model, Receipt, Result
from judgecall_client.transport import Transport

_PAGE = 500


def _path(template: str, *values: str) -> str:
    return template.format(*(quote(value, safe="") for value in values))


class Client:
    """A request is tried again for `patience` seconds. `receipts` collects the receipt of every write, by match."""

    def __init__(self, url: str, token: str | None = None, *, patience: float = 60) -> None:
        self._transport = Transport(url, token, patience)
        self.receipts: dict[str, list[Receipt]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._transport.close()

    def get(self, path: str, **query: Any) -> Any:
        """Any route's JSON."""
        return self._transport.send("GET", path, query).json()

    def post(self, path: str, body: Any = None) -> Any:
        """Writes to any route, once."""
        response = self._transport.send("POST", path, {}, body)
        answer = response.json() if response.content else None
        if isinstance(answer, dict) and answer.get("receipt"):
            receipt = Receipt(answer["receipt"])
            self.receipts.setdefault(receipt.match, []).append(receipt)
        return answer

    def items(self, path: str, **query: Any) -> Iterator[Any]:
        """Every item of any list, page after page. `limit` is the size of a page."""
        query = {"limit": _PAGE, **query}
        while True:
            page = self.get(path, **query)
            yield from page["items"]
            if page["next"] is None:
                return
            query["cursor"] = page["next"]

    def matches(self, **filters: Any) -> Iterator[MatchSummary]:
        """History, the newest first."""
        return map(MatchSummary, self.items("/v1/matches", **filters))

    def match(self, match: str) -> MatchView:
        return MatchView(self.get(_path("/v1/matches/{}", match)))

    def events(self, match: str, **filters: Any) -> Iterator[EventView]:
        return map(EventView, self.items(_path("/v1/matches/{}/events", match), **filters))

    def stats(self, game: str, by: str = "matchups", **filters: Any) -> list[Model]:
        """`by` is matchups, archetypes, going-first, mulligans, draws, decks, cards or opponents."""
        return list(map(Model, self.items(_path("/v1/stats/{}/{}", game, by), **filters)))

    def dataset(self, game: str, table: str, file: str | Path, **filters: Any) -> Path:
        """Saves `games`, `cards` or `events`: as Parquet if the file's name ends so, and otherwise as CSV."""
        path = Path(file)
        query, draft = (
            {"format": "parquet" if path.suffix == ".parquet" else "csv", **filters},
            path.with_suffix(".part"),
        )
        response = self._transport.send("GET", _path("/v1/datasets/{}/{}", game, table), query, stream=True)
        try:
            with closing(response), draft.open("wb") as saving:
                saving.writelines(response.iter_bytes())
        except httpx2.TransportError as error:
            draft.unlink()
            raise Unreachable(f"the download broke off: {error!r}") from None
        return draft.replace(path)

    def feed(self, after: int | None = None) -> Iterator[FeedItem]:
        """Every item after an id, once each and for ever. With no `after`, it starts when the first is asked for."""
        return (FeedItem(data) for _, data in self._transport.listen("/v1/feed", after))

    def follow(self, match: str, after: int = 0) -> Iterator[EventView]:
        """A match's events as they happen, until it is over."""
        for name, data in self._transport.listen(_path("/v1/matches/{}/stream", match), after):
            if name == "message":
                yield EventView(data)
            elif name == "decision" and data["result"]:
                return

    def create_match(self, game: str, **terms: Any) -> str:
        """Gives the match's id."""
        return str(self.post("/v1/matches", {"game": game, **terms})["id"])

    def join(self, match: str, *, deck: str | None = None, decklist: str | None = None, bot: str | None = None) -> int:
        """Takes a seat, or gives one to a built-in bot, and adds entropy to the match's chance. Gives the seat."""
        body = {"deck": deck, "decklist": decklist, "bot": bot, "entropy": secrets.token_hex(16)}
        return int(self.post(_path("/v1/matches/{}/seats", match), body)["seat"])

    def _command(self, match: str, **command: Any) -> MatchView:
        return MatchView(self.post(_path("/v1/matches/{}/commands", match), command))

    def choose(self, match: str, decision: int, options: Sequence[str]) -> MatchView:
        return self._command(
            match, type="choose", decision=decision, options=[options] if isinstance(options, str) else list(options)
        )

    def concede(self, match: str) -> MatchView:
        return self._command(match, type="concede")

    def _after_waiting(self, view: MatchView) -> MatchView:
        """The match once it is this seat's turn, or is over."""
        for name, data in self._transport.listen(_path("/v1/matches/{}/stream", view.id), view.position):
            if name == "decision" and (
                data["result"] or (data["status"] == "live" and data["decision"]["seat"] == view.seat)
            ):
                break
        return self.match(view.id)

    def play(self, match: str, bot: Bot, rng: Random | None = None) -> Result:
        """Lets a bot play your seat to the end."""
        view, rng = self.match(match), rng or Random()
        if view.seat is None:
            raise JudgecallError("you have no seat in this match; join it first")
        printed = self.items(_path("/v1/matches/{}/cards", match))
        cards = {card["name"]: Model({**card, **card["stats"]}) for card in printed}
        teams = next(
            mode["teams"] for mode in self.get(_path("/v1/games/{}", view.game))["modes"] if mode["id"] == view.mode
        )
        while view.result is None:
            if view.status != "live" or view.decision is None or view.decision.seat != view.seat:
                view = self._after_waiting(view)
                continue
            try:
                view = self.choose(match, view.decision.id, bot(SeatView(view, view.decision, cards, teams, rng)))
            except Refused as refused:
                # A judge, or the other seat, may have changed the match meanwhile.
                was, view = view.position, self.match(match)
                if refused.status != 409 or view.position == was:
                    raise
        return view.result

    def save_receipts(self, match: str, file: str | Path) -> None:
        """Writes them as `judgecall verify --receipts` reads them."""
        Path(file).write_text(json.dumps(self.receipts.get(match, [])), encoding="utf-8")
