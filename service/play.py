"""Creating, joining and playing a match."""

import asyncio
import secrets
from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs

from domain.match.board import Board
from domain.match.commands import Choose, Command, Concede, Create, Join, SetAutoPass
from domain.match.disputes import DisputeStatus
from domain.match.errors import Conflict, Forbidden, Illegal, NotFound
from domain.match.match_events import SeatTaken
from domain.match.results import Result
from domain.match.seating import terms_for
from domain.match.state import Match, Status
from domain.match.terms import AutoPass, Clock, Visibility
from domain.match.views import DecisionView, board_view, decision_view
from ledger.accounts import Account
from ledger.records import Draft, Record
from ledger.retries import Retry
from ledger.signing import Receipt
from projections.docket import dispute_id
from projections.pages import Text, moment
from replays.log import EventView
from service.catalogue import Body, Decklist, chosen_deck
from service.library import RULING_PREFIX
from service.service import Service, Sight, signed_in
from service.tournaments import TournamentId, check_may_create, check_may_sit


class NewMatch(Body, kw_only=True):
    game: Text
    mode: Text | None = None
    best_of: Literal[1, 3, 5, 7] | None = None
    options: dict[str, Any] = {}
    card_set: Text | None = None
    rated: bool = True
    visibility: Visibility = "public"
    tournament: TournamentId | None = None
    invite: Annotated[
        tuple[Text, ...], Meta(max_length=64, description="The accounts that may sit, by id or name.")
    ] = ()
    clock: Clock | None = None


class Created(Struct):
    id: str
    commitment: str


class Joining(Body, kw_only=True):
    deck: Text | None = None
    decklist: Decklist | None = None
    entropy: Annotated[Text, Meta(description="Any text of your own, mixed into the match's chance.")] = ""
    bot: Annotated[Literal["random", "greedy"] | bool | None, Meta(description="true is the greedy one.")] = None


class Seated(Struct):
    seat: int
    receipt: Receipt


class Choosing(Body, kw_only=True, tag="choose"):
    decision: Annotated[int, Meta(ge=0, le=2**31)]
    options: Annotated[tuple[Text, ...], Meta(max_length=500)]


class Conceding(Body, kw_only=True, tag="concede"):
    scope: Literal["game", "match"] = "match"


class AutoPassing(Body, kw_only=True, tag="auto_pass"):
    """'own' passes the window that follows your own play; 'always' passes every window."""

    setting: AutoPass


SeatCommand = Choosing | Conceding | AutoPassing


class SeatInfo(Struct):
    """`time_left` is in milliseconds, as of the last entry: `running_for` has passed since."""

    seat: int
    player: str
    name: str
    bot: str | None
    deck: str | None
    auto_pass: AutoPass
    time_left: int | None


class DisputeMark(Struct):
    id: str
    status: DisputeStatus


class MatchView(Struct):
    """`seat` is the caller's, and `sees_everything` whether they may use `as=` freely."""

    id: str
    game: str
    mode: str
    status: Status
    position: int
    decision: DecisionView | None
    board: Board
    result: Result | None
    seat: int | None
    sees_everything: bool
    seats: list[SeatInfo]
    best_of: int
    options: dict[str, Any]
    card_set: str
    rated: bool
    visibility: Visibility
    tournament: str | None
    clock: Clock | None
    running_for: int | None
    commitment: str
    seed: str | None
    read_only: bool
    scripted: bool
    disputes: list[DisputeMark]
    created_at: datetime


class Reply(MatchView):
    events: list[EventView]
    receipt: Receipt


def _view_fields(sight: Sight, clock: int) -> tuple[Any, ...]:
    record, match, viewer = sight.record, sight.record.match, sight.log.viewer
    terms = match.terms
    seats = [
        SeatInfo(
            *(n, taken.account, sight.log.names[n], taken.bot),
            deck=(taken.deck.name or None) if viewer.everything or viewer.seat == n else None,
            auto_pass=match.auto_pass.get(n, "off"),
            time_left=match.time_left[n] if terms.clock else None,
        )
        for n, taken in enumerate(match.seats)
    ]
    return (
        *(record.id, terms.game, terms.mode, match.status, match.position),
        *(decision_view(match, viewer), board_view(match, viewer), match.result, viewer.seat, viewer.everything, seats),
        *(terms.best_of, terms.options, match.cards.name, match.rated and not record.read_only, terms.visibility),
        *(
            terms.tournament,
            terms.clock,
            max(0, clock - record.clocks[-1]) if terms.clock and match.status == "live" else None,
        ),
        *(match.created.commitment, match.created.seed if match.result else None),
        *(record.read_only, match.created.script is not None),
        [DisputeMark(dispute_id(record.id, dispute.number), dispute.status) for dispute in match.disputes],
        moment(record.times[0]),
    )


def match_view(service: Service, sight: Sight) -> MatchView:
    return MatchView(*_view_fields(sight, service.ledger.uptime.clock()))


def receipt_of(service: Service, record: Record) -> Receipt:
    return service.ledger.signer.receipt(record.id, record.entries, record.head)


def writable(match_id: str) -> str:
    if match_id.startswith(RULING_PREFIX):
        raise Conflict("a library ruling is read-only; submit its scenario with 'store' to get a match of your own")
    return match_id


def opening_of(service: Service, who: Account, new: NewMatch) -> tuple[Match, Create]:
    """What a body names must exist, or the body is wrong: that is a 422, not a 404."""
    try:
        game = service.game(new.game)
        cards = service.ledger.card_sets.named(game, new.card_set)
        invite = tuple(service.ledger.accounts.get(name).id for name in new.invite)
    except NotFound as missing:
        raise Illegal(missing.reason) from None
    rest = {
        "rated": new.rated,
        "visibility": new.visibility,
        "tournament": new.tournament,
        "invite": invite,
        "clock": new.clock,
    }
    terms = terms_for(game, cards, new.mode, new.best_of, new.options, **rest)
    if new.tournament:
        check_may_create(service, who, new.tournament)
    return Match(game, cards), Create(terms, secrets.token_hex(32))


async def create_match(service: Service, who: Account | None, new: NewMatch, retry: Retry | None = None) -> Created:
    creator = signed_in(who)
    match, create = await asyncio.to_thread(opening_of, service, creator, new)
    record = await service.ledger.matches.create(match, lambda draft: draft.do(create, creator.id), retry)
    return Created(record.id, record.match.created.commitment)


async def join(
    service: Service, who: Account | None, match_id: str, joining: Joining, retry: Retry | None = None
) -> Seated:
    player, bot = signed_in(who), "greedy" if joining.bot is True else joining.bot or None
    async with service.ledger.matches.reading(writable(match_id)) as record:
        match, terms = record.match, record.match.terms
        # A private match with no list of guests is joined by whoever was given its id.
        if match.status != "waiting" or terms.invite or terms.game not in service.settings.games:
            service.viewer(player, record, await service.judges(player, record))
        if bot and player.id != record.creator and match.seat_of(player.id) is None:
            raise Forbidden("only the match's creator, or a seat in it, can seat a bot")
    if terms.tournament and not bot:
        await asyncio.to_thread(check_may_sit, service, player, terms.tournament)
    if bot and joining.deck is None and joining.decklist is None and match.cards.decks:
        joining = structs.replace(joining, deck=match.cards.decks[0].name)
    deck = await asyncio.to_thread(chosen_deck, match.game, match.cards, joining.deck, joining.decklist)
    command = Join(f"bot:{bot}" if bot else player.id, deck, joining.entropy or secrets.token_hex(16) * bool(bot), bot)
    async with service.ledger.matches.writing(match_id, lambda draft: draft.do(command, player.id), retry) as written:
        events = written.record.match.log[written.since :]
        seat = next(event.seat for event in events if isinstance(event, SeatTaken))
        return Seated(seat, receipt_of(service, written.record))


def seat_in(service: Service, player: Account, record: Record) -> int:
    seat = record.match.seat_of(player.id)
    if seat is None or record.match.game.id not in service.settings.games:
        service.viewer(player, record, player.at_least("judge"))
        raise Forbidden("you have no seat in this match")
    return seat


def _command(seat: int, asked: SeatCommand) -> Command:
    if isinstance(asked, Choosing):
        return Choose(seat, asked.decision, asked.options)
    return Concede(seat, asked.scope) if isinstance(asked, Conceding) else SetAutoPass(seat, asked.setting)


async def command(
    service: Service, who: Account | None, match_id: str, asked: SeatCommand, retry: Retry | None = None
) -> Reply:
    """The reply's events include the answers of any bots."""
    player = signed_in(who)

    def act(draft: Draft) -> None:
        draft.do(_command(seat_in(service, player, draft.record), asked), player.id)

    async with service.ledger.matches.writing(writable(match_id), act, retry) as (record, since):
        sight = await service.sight(player, record)
        fields = _view_fields(sight, record.clocks[-1])
        return Reply(*fields, list(sight.log.events(since)), receipt_of(service, record))  # type: ignore[call-arg]
