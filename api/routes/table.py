"""Rulings at a paper table: a question in words, or a position that is tapped in."""

from typing import Annotated

import segno
from fastapi import APIRouter
from msgspec import Meta, Struct

from api.calls import Call
from api.routing import MsgspecRoute, RouteOptions
from domain.match.core.errors import Illegal
from projections.paging import Page
from replays.table.addresses import MOST_TEXT
from replays.table.tables import TableMoment, TableView
from service.catalogue import answers
from service.judging import table
from service.runtime.requests import Body

router = APIRouter(tags=["table"], route_class=MsgspecRoute)


class QrRequest(Body, kw_only=True):
    text: Annotated[str, Meta(min_length=1, max_length=MOST_TEXT)]


class QrCode(Struct):
    """Each row has a `1` for a dark module and a `0` for a light one. The quiet zone is left out."""

    rows: list[str]


@router.get("/v1/games/{game}/answers")
@RouteOptions(cost=10)
async def answer_question(call: Call, game: str, query: answers.Question) -> answers.Answer:
    """The cards, rulings and rules that a question names, and its first three cards played out by the engine."""
    return await answers.answer(call.service, call.service.game(game), query)


@router.get("/v1/games/{game}/card-names")
def find_card_names(call: Call, game: str, query: table.NameQuery) -> Page[table.CardName]:
    """The playable cards that a few letters could mean, the likeliest first."""
    return table.find_names(call.service.game(game), query)


@router.post("/v1/tables")
@RouteOptions(retries="none", anonymous=True, cost=10, most_body=4 * MOST_TEXT)
async def show_table(call: Call, body: table.TableRequest) -> TableView:
    """A scenario as a table, after one change. Nothing is stored: send the answer's `text` with the next change."""
    return await table.show_table(call.service, body)


@router.post("/v1/tables/moments")
@RouteOptions(retries="none", anonymous=True, cost=10, most_body=4 * MOST_TEXT)
async def show_table_moment(call: Call, body: table.MomentRequest) -> TableMoment:
    """A table's board after one of its events, and why that event happened."""
    return await table.show_moment(call.service, body)


def _qr_code(text: str) -> QrCode:
    try:
        code = segno.make_qr(text, error="l")
    except segno.DataOverflowError:
        raise Illegal("this is too long for a QR code, which holds about 2,900 characters; send it as a link") from None
    return QrCode(["".join(map(str, row)) for row in code.matrix])


@router.post("/v1/qr-codes")
@RouteOptions(retries="none", anonymous=True, cost=10)
async def make_qr_code(call: Call, body: QrRequest) -> QrCode:
    """A text, such as a table's link, as a QR code."""
    return await call.service.process_pool(_qr_code, body.text)


class QrRequests(Body, kw_only=True):
    texts: Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=400)], ...], Meta(max_length=200)]


def _qr_codes(texts: tuple[str, ...]) -> list[QrCode]:
    return [_qr_code(text) for text in texts]


@router.post("/v1/qr-codes/batch")
@RouteOptions(retries="none", cost=20)
async def make_qr_codes(call: Call, body: QrRequests) -> Page[QrCode]:
    """Many short texts, such as a roster's sign-in links, as QR codes."""
    return Page(await call.service.process_pool(_qr_codes, body.texts))
