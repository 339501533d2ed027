"""Queries of the read models, with people's names and words put back in."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import Any, TypeVar

from msgspec import UNSET, UnsetType, structs
from sqlalchemy import Connection

from domain.games import game_named
from domain.match.core.citations import Rulebook
from domain.match.core.errors import Illegal
from domain.match.core.names import Names
from domain.match.state.game import Game
from ledger.identity.accounts import ERASED, Account, Role
from projections import docket, players
from projections.filters import Asker, Filters, HistoryQuery
from projections.history import MatchSummary, history
from projections.paging import Page, Paging, Text, slice_of
from projections.penalties import PenaltyQuery, PenaltyRecord, penalties_of
from projections.stats import GameRate, Grouping, WinRate, game_rates, tallies_of, win_rates
from projections.tallies import Kind
from service.authorisation import require_role
from service.catalogue.library import resolve_name
from service.runtime.service import Service, distinct_seat_names
from service.study.leaderboard_ranks import rank

Q = TypeVar("Q", bound=Paging)
T = TypeVar("T")

_EXPORT_PAGE = 500


class LeaderboardQuery(Paging, kw_only=True):
    mode: Text | None = None


class PlayerRecord(players.Tally):
    """The tally counts the matches that the caller may see. `penalties` is for judges and the player."""

    id: str
    name: str
    role: Role
    ratings: list[players.Rating]
    penalties: list[PenaltyRecord]


def _event_types(games: Sequence[Game], asked: str) -> list[str]:
    types = {name: [name] for game in games for name, kind in game.event_types.items() if not kind.minor}
    for game in games:
        for name, kinds in game.happenings.items():
            types.setdefault(name, []).extend(kinds)
    names = Names(types)
    return sorted({kind for text in asked.split(",") for kind in types[resolve_name(names, "event type", text) or ""]})


def _suggestions(service: Service, filters: Filters, game_id: str | None) -> list[str] | UnsetType:
    """An unknown card is not refused, as it may be of a set that has since been replaced."""
    store, games = (
        service.ledger.card_sets,
        [game_named(game) for game in ((game_id,) if game_id else service.settings.games)],
    )
    for text in filter(None, (filters.card, filters.in_deck)):
        spellings = [store.pinned(game, digest).names for game in games for digest in store.digests(game).values()]
        if not any(names.find(text) for names in spellings):
            return list(dict.fromkeys(name for names in spellings for name in names.like(text)))
    return UNSET


def resolved(service: Service, query: Q, game_id: str | None) -> Q:
    """Accounts by id, and every name in its proper spelling."""
    given = {name: value for name, value in structs.asdict(query).items() if isinstance(value, str)}
    if game_id is not None and game_id not in service.settings.games:
        raise Illegal(Names(service.settings.games).unknown("game", game_id))
    games = [game_named(game) for game in ((game_id,) if game_id else service.settings.games)]
    changes: dict[str, Any] = {}
    for name in given.keys() & {"player", "opponent", "winner", "judge", "by"}:
        account = service.ledger.accounts.find(given[name])
        changes[name] = account.id if account else given[name]
    if "mode" in given:
        changes["mode"] = resolve_name(Names(mode.id for game in games for mode in game.modes), "mode", given["mode"])
    if "event" in given:
        changes["event"] = ",".join(_event_types(games, given["event"]))
    # A card or a deck may belong to a set that has since been replaced, so an unknown one is not refused.
    sets = [game.cards for game in games]
    if given.keys() & {"card", "deck", "in_deck", "archetype", "against"}:
        store = service.ledger.card_sets
        sets = [store.pinned(game, digest) for game in games for digest in store.digests(game).values()]
    spellings: dict[str, Sequence[Names | Rulebook]] = {
        "card": [cards.names for cards in sets] if "card" in given else [],
        "deck": [Names(deck.name for cards in sets for deck in cards.decks)] if "deck" in given else [],
        "in_deck": [cards.names for cards in sets] if "in_deck" in given else [],
        "rule": [game.rulebook for game in games] if "rule" in given else [],
    }
    for name in given.keys() & {"archetype", "against"}:
        spellings[name] = [Names(deck.name for cards in sets for deck in cards.decks), *(cards.names for cards in sets)]
    for name in given.keys() & spellings.keys():
        changes[name] = next((found for names in spellings[name] if (found := names.find(given[name]))), given[name])
    return structs.replace(query, **changes)


async def find_matches(service: Service, who: Account | None, query: HistoryQuery) -> Page[MatchSummary]:
    if query.my_turn is not None:
        require_role(who)
    page = await service.query(
        who, lambda connection, asker: history(connection, resolved(service, query, query.game), asker)
    )
    if not page.items:
        page.suggestions = await service.queries.run(lambda: _suggestions(service, query, query.game))
    names = await service.names(seat.player for match in page.items for seat in match.seats)
    for match in page.items:
        for seat, name in zip(
            match.seats, distinct_seat_names([names[seat.player] for seat in match.seats]), strict=True
        ):
            seat.name = name
    return page


async def every_item(find: Callable[[Q], Awaitable[Page[T]]], query: Q, most: int | None) -> AsyncIterator[list[T]]:
    """Page after page, so that an export takes the memory of one."""
    while most is None or most > 0:
        page = await find(structs.replace(query, limit=min(most or _EXPORT_PAGE, _EXPORT_PAGE)))
        yield page.items
        if page.next is None:
            return
        query, most = structs.replace(query, cursor=page.next), most and most - len(page.items)


async def find_win_rates(
    service: Service, who: Account | None, game_id: str, grouping: Grouping, filters: Filters
) -> Page[WinRate]:
    service.game(game_id)
    if grouping == "opponents" and filters.player is None:
        raise Illegal("win rates by opponent need 'player'")
    rates = await service.query(
        who,
        lambda connection, asker: win_rates(
            connection, grouping, game=game_id, filters=resolved(service, filters, game_id), asker=asker
        ),
    )
    page = slice_of(rates, filters.cursor, filters.limit)
    if grouping == "opponents":
        names = await service.names(rate.name for rate in page.items)
        for rate in page.items:
            rate.player, rate.name = rate.name, names[rate.name]
    return page


async def find_game_rates(
    service: Service, who: Account | None, game_id: str, kind: Kind, filters: Filters
) -> Page[Any]:
    """People's games, unless `bots` asks for the others."""
    service.game(game_id)
    filters = structs.replace(filters, bots=bool(filters.bots))

    def rates(connection: Connection, asker: Asker) -> list[GameRate]:
        return game_rates(
            tallies_of(connection, kind, game=game_id, filters=resolved(service, filters, game_id), asker=asker), kind
        )

    page = slice_of(await service.query(who, rates), filters.cursor, filters.limit)
    if not page.items:
        page.suggestions = await service.queries.run(lambda: _suggestions(service, filters, game_id))
    return page


async def _named(service: Service, rows: list[Any]) -> None:
    names = await service.names(row.player for row in rows)
    for row in rows:
        row.name = names[row.player]


async def leaderboard(service: Service, game_id: str, query: LeaderboardQuery) -> Page[players.Leader]:
    mode = service.game(game_id).mode(query.mode).id
    page = await service.query(None, lambda connection, _: players.leaderboard(connection, game_id, mode, query))
    await _named(service, page.items)
    return page


async def find_penalties(service: Service, who: Account | None, query: PenaltyQuery) -> Page[PenaltyRecord]:
    page = await service.query(
        who, lambda connection, asker: penalties_of(connection, resolved(service, query, None), asker)
    )
    await _named(service, page.items)
    return page


async def player_record(service: Service, who: Account | None, id_or_name: str) -> PlayerRecord:
    player = await asyncio.to_thread(service.ledger.accounts.get, id_or_name)
    tally, ratings = await service.query(
        who,
        lambda connection, asker: (
            players.tally_of(connection, player.id, asker),
            players.ratings_of(connection, player.id, asker),
        ),
    )
    for rating in ratings:
        rating.rank = await rank(service, rating.game, rating.mode, rating.rating)
    penalties = await find_penalties(service, who, PenaltyQuery(player=player.id, limit=1000))
    return PlayerRecord(
        **structs.asdict(tally),
        id=player.id,
        name=player.name,
        role=player.role,
        ratings=ratings,
        penalties=penalties.items,
    )


async def texts_of(service: Service, digests: list[str]) -> dict[str, str]:
    found = await asyncio.to_thread(service.ledger.words.find, digests)
    return {digest: found[digest].text if digest in found else ERASED if digest else "" for digest in digests}


async def find_disputes(
    service: Service, who: Account | None, query: docket.DocketQuery
) -> Page[docket.DisputeSummary]:
    page = await service.query(
        who, lambda connection, asker: docket.docket(connection, resolved(service, query, query.game), asker)
    )
    texts = await texts_of(service, [digest for item in page.items for digest in (item.claim, item.reason) if digest])
    names = await service.names(account for item in page.items for account in (item.opened_by, item.judge or ""))
    for item in page.items:
        item.claim, item.reason = texts.get(item.claim or ""), texts.get(item.reason or "")
        item.opened_by_name = names[item.opened_by]
        item.judge_name = names[item.judge] if item.judge else None
    return page
