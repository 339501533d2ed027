"""History as tidy tables. They are made a page of matches at a time, so any size takes the same memory."""

from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from typing import Any, Literal

from sqlalchemy import Connection

from domain.match.state.match_events import GameStarted
from formats.datasets import Columns, Format, writer_for
from ledger.identity.accounts import Account
from projections.filters import Asker, Filters
from projections.known_facts import Known, page_of_facts
from projections.paging import moment
from projections.players import ratings_before
from replays.log import Log
from service.runtime.service import Service
from service.study.history import resolved

TableName = Literal["games", "cards", "events"]
Rows = list[tuple[Any, ...]]

_KEY: Columns = {"match": "text", "game_number": "integer", "seat": "integer"}
COLUMNS: dict[TableName, Columns] = {
    "games": _KEY | {
        "player": "text", "name": "text", "bot": "boolean", "deck": "text", "archetype": "text",
        "opponent_archetype": "text", "mode": "text", "format": "text", "card_set": "text", "origin": "text",
        "tournament": "text", "finished_at": "time", "went_first": "boolean", "mulligans": "integer",
        "turns": "integer", "score": "integer", "won": "boolean", "drew": "boolean", "won_match": "boolean",
        "rating": "number",
    },
    "cards": _KEY | {
        "card": "text", "in_deck": "integer", "opening_hand": "integer", "drawn": "integer", "played": "integer",
    },
    "events": _KEY | {
        "position": "integer", "turn": "integer", "type": "text", "card": "text", "rule": "text", "rule_number": "text",
        "cause": "integer", "undone": "boolean", "text": "text",
    },
}  # fmt: skip


def _game_rows(each: Known, names: dict[str, str], ratings: dict[tuple[int, str], float]) -> Iterator[tuple[Any, ...]]:
    row, facts, known, picked = each
    about = row.mode, facts.format, facts.card_set, row.origin, row.tournament, moment(row.finished_at)
    for number in sorted(picked):
        seat = facts.seats[number]
        deck = (seat.deck or None, seat.archetype or None) if number in known else (None, None)
        rival = facts.seats[1 - number].archetype if len(facts.seats) == 2 and 1 - number in known else None
        who = seat.account, names[seat.account], seat.bot, *deck, rival or None
        for index, game in enumerate(seat.games, 1):
            played = game.went_first, game.mulligans, game.turns, game.score, game.won, game.drew
            yield row.id, index, number, *who, *about, *played, seat.won, ratings.get((row.seq, seat.account))


def _card_rows(page: list[Known]) -> Rows:
    rows: Rows = []
    for row, facts, known, picked in page:
        for number in sorted(set(picked) & set(known)):
            for index, game in enumerate(facts.seats[number].games, 1):
                if game.went_first is None:
                    rows += [
                        (row.id, index, number, name, card.in_deck, None, None, None)
                        for name, card in game.cards.items()
                    ]
                else:
                    rows += [
                        (row.id, index, number, name, card.in_deck, card.opening, card.drawn, card.played)
                        for name, card in game.cards.items()
                    ]
    return rows


def _event_rows(match_id: str, log: Log) -> Rows:
    rows, game_number = [], 0
    for event in log.events():
        if isinstance(log.match.log[event.position - 1], GameStarted):
            game_number += 1
        if not event.minor:
            cards = event.cards()
            seat, card = (
                event.data.get("seat", cards[0].seat if cards else None),
                next((each.name for each in cards if each.name), None),
            )
            cited = event.rule, event.rule_number, event.cause
            rows.append(
                (
                    match_id,
                    game_number,
                    seat,
                    event.position,
                    event.turn,
                    event.type,
                    card,
                    *cited,
                    event.undone,
                    event.text,
                )
            )
    return rows


async def _rows_of(service: Service, who: Account | None, table: TableName, page: list[Known]) -> AsyncIterator[Rows]:
    if table == "cards":
        yield await service.queries.run(partial(_card_rows, page))
    elif table == "games":
        names = await service.names({seat.account for each in page for seat in each.facts.seats})
        ratings = await service.query(
            None, lambda connection, _: ratings_before(connection, [each.row.seq for each in page])
        )
        yield await service.queries.run(lambda: [row for each in page for row in _game_rows(each, names, ratings)])
    else:
        for each in page:
            async with service.opened(who, each.row.id) as access:
                rows = await service.queries.run(partial(_event_rows, each.row.id, access.log))
            yield rows


async def dataset(
    service: Service,
    who: Account | None,
    game_id: str,
    table: TableName,
    filters: Filters,
    file_format: Format = "csv",
    report: Callable[[int], None] = lambda _: None,
) -> AsyncIterator[bytes]:
    """The file, piece by piece, with the newest match first. `report` hears the count of matches so far.

    Any refusal comes before the first piece.
    """
    service.game(game_id)
    writer, before, done = await service.queries.run(partial(writer_for, file_format, COLUMNS[table])), None, 0
    filters = await service.queries.run(partial(resolved, service, filters, game_id))

    def next_page(connection: Connection, asker: Asker) -> tuple[list[Known], int | None]:
        return page_of_facts(connection, game_id, filters, asker, before)

    while True:
        page, before = await service.query(who, next_page)
        async for rows in _rows_of(service, who, table, page):
            yield await service.queries.run(partial(writer.write, rows))
        report(done := done + len(page))
        if before is None:
            break
    yield await service.queries.run(writer.close)
