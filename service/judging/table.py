"""The table page's requests. Visitors may make them, so each is played away from live matches."""

from typing import Annotated

from msgspec import Meta, Struct

from domain.match.core.errors import Illegal
from domain.match.core.ids import EventPosition
from domain.match.decks.card_search import search_names
from domain.match.state.game import Game
from projections.paging import Page, Query, Text
from replays.table.addresses import MOST_TEXT, text_at
from replays.table.changes import Change
from replays.table.tables import TableMoment, TableView, empty_table, table_moment, table_view
from service.runtime.requests import Body
from service.runtime.service import Service

MOST_FOUND = 8

ScenarioText = Annotated[str, Meta(max_length=MOST_TEXT, description="One scenario, as YAML or JSON.")]


class TableRequest(Body, kw_only=True):
    """Give one of `game`, `text` and `address`."""

    game: Annotated[Text | None, Meta(description="Starts an empty table of this game, under today's rules.")] = None
    text: ScenarioText | None = None
    address: Annotated[str, Meta(max_length=MOST_TEXT, description="A table's link, or its part after `#`.")] | None = (
        None
    )
    variant: Annotated[int, Meta(ge=0, le=100, description="Opens this variant of the scenario, from 1.")] = 0
    change: Change | None = None


class MomentRequest(Body, kw_only=True):
    text: ScenarioText
    position: Annotated[EventPosition, Meta(ge=1, le=1_000_000)]


class NameQuery(Query, kw_only=True):
    q: Annotated[Text, Meta(description="A few letters of a card's name. It may be misspelt.")]


class CardName(Struct):
    """`kind` says which of a table's spots can take it."""

    name: str
    kind: str
    description: str


async def show_table(service: Service, request: TableRequest) -> TableView:
    if [request.game, request.text, request.address].count(None) != 2:
        raise Illegal("give one of 'game', 'text' and 'address'")
    if request.game is not None:
        text = empty_table(service.game(request.game))
    else:
        text = text_at(request.address or "") if request.text is None else request.text
    view = await service.process_pool(table_view, text, request.change, request.variant)
    service.game(view.game)
    return view


async def show_moment(service: Service, request: MomentRequest) -> TableMoment:
    moment = await service.process_pool(table_moment, request.text, request.position)
    service.game(moment.board.game)
    return moment


def find_names(game: Game, query: NameQuery) -> Page[CardName]:
    cards = [card for name in search_names(game.cards, query.q) if (card := game.cards[name]).playable]
    return Page(
        [CardName(card.name, game.tabletop.kind_of(card), card.describe()) for card in cards[:MOST_FOUND]], None
    )
