"""Creating, joining and playing a match."""

import asyncio
import secrets
from datetime import datetime
from random import Random
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs

from domain.match.bots.simulation import fitting_decks
from domain.match.core.errors import Conflict, Forbidden, Illegal, NotFound
from domain.match.core.ids import EventPosition, SeatId
from domain.match.core.results import Result
from domain.match.core.terms import AutoPass, Clock, Visibility
from domain.match.decks.deck import Deck
from domain.match.engine.seating import check_free_seat, terms_for
from domain.match.judging.disputes import MOST_PAUSES
from domain.match.state.commands import Cancel, Choose, Command, Concede, Create, Join, SetAutoPass
from domain.match.state.dispute_events import DisputeStatus
from domain.match.state.match import Match, Status
from domain.match.state.match_events import PaperResultRecorded, SeatTaken
from domain.match.views import DecisionView, board_view
from domain.match.views.board import Board
from formats.options import with_dates
from ledger.errors import Throttled
from ledger.identity.accounts import Account
from ledger.identity.signing import Receipt
from ledger.matches.idempotency import Retry
from ledger.matches.records import Draft, Record
from projections.docket import dispute_id
from projections.history import unfinished
from projections.paging import Text, moment
from replays.log import EventView
from service.authorisation import check_may_cancel, require_role, require_seat
from service.catalogue.games import Decklist, chosen_deck
from service.play.eligibility import TournamentId, check_may_create, check_may_sit, registered_deck
from service.play.pending_decision import pending_decision
from service.runtime.requests import Body
from service.runtime.ruling_records import RULING_PREFIX
from service.runtime.service import MatchAccess, Service

MOST_UNFINISHED = 2_000
BotName = Literal["random", "greedy", "search"]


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


class Invitation(Struct):
    """The terms of a match in which the caller may sit."""

    game: str
    mode: str
    best_of: int
    options: dict[str, Any]
    card_set: str
    rated: bool
    clock: Clock | None
    registered: Annotated[bool, Meta(description="You sit with the list that you gave the tournament.")] = False


class Joining(Body, kw_only=True):
    deck: Text | None = None
    decklist: Decklist | None = None
    entropy: Annotated[Text, Meta(description="Any text of your own, mixed into the match's chance.")] = ""
    bot: Annotated[BotName | bool | None, Meta(description="true is the greedy one.")] = None


class Seated(Struct):
    seat: SeatId
    receipt: Receipt


class Choosing(Body, kw_only=True, tag="choose"):
    decision: Annotated[EventPosition, Meta(ge=0, le=2**31)]
    options: Annotated[tuple[Text, ...], Meta(max_length=500)]


class Conceding(Body, kw_only=True, tag="concede"):
    scope: Literal["game", "match"] = "match"


class AutoPassing(Body, kw_only=True, tag="auto_pass"):
    """'own' passes the window that follows your own play; 'always' passes every window."""

    setting: AutoPass


class Cancelling(Body, kw_only=True, tag="cancel"):
    """Calls off a match that is still waiting for players. For its seats and its creator."""


SeatCommand = Choosing | Conceding | AutoPassing
MatchCommand = SeatCommand | Cancelling


class SeatInfo(Struct):
    """`time_left` is in milliseconds, as of the last entry: `running_for` has passed since.

    `pauses_left` is how many more of the seat's calls and appeals will stop play at once.
    """

    seat: SeatId
    player: str
    name: str
    bot: str | None
    deck: str | None
    auto_pass: AutoPass
    time_left: int | None
    pauses_left: int


class DisputeMark(Struct):
    """`seat` raised the dispute, or its appeal."""

    id: str
    status: DisputeStatus
    seat: SeatId | None


class BranchView(Struct):
    """It parts from `parent` at `position`, and its own play begins at `begins`.

    `root` is the match that was played.
    """

    parent: str
    root: str
    position: EventPosition
    begins: int
    redealt: bool


class MatchView(Struct):
    """`seat` is the caller's, and `sees_everything` whether they may use `as=` freely."""

    id: str
    game: str
    mode: str
    status: Status
    position: EventPosition
    decision: DecisionView | None
    board: Board
    result: Result | None
    seat: SeatId | None
    sees_everything: bool
    seats: list[SeatInfo]
    best_of: int
    options: dict[str, Any]
    edition: str
    short_edition: str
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
    creator: str
    on_paper: bool
    branch: BranchView | None
    invited: Annotated[list[str], Meta(description="The names of the accounts that may sit, while the match waits.")]


class Reply(MatchView):
    events: list[EventView]
    receipt: Receipt


def _seat_info(access: MatchAccess, taken: SeatTaken) -> SeatInfo:
    match, viewer, seat = access.record.match, access.log.viewer, taken.seat
    return SeatInfo(
        seat=seat,
        player=taken.account,
        name=access.log.names[seat],
        bot=taken.bot,
        deck=(taken.deck.name or None) if viewer.everything or viewer.seat == seat else None,
        auto_pass=match.auto_pass.get(seat, "off"),
        time_left=match.time_left[seat] if match.terms.clock else None,
        pauses_left=MOST_PAUSES - match.pauses.count(seat),
    )


def _branch_view(match: Match) -> BranchView | None:
    if (branch := match.branch) is None:
        return None
    return BranchView(
        parent=branch.parent,
        root=branch.root,
        position=branch.position,
        begins=match.branched_at,
        redealt=branch.redeal is not None,
    )


def _view_at(access: MatchAccess, clock: int) -> MatchView:
    record, match, viewer = access.record, access.record.match, access.log.viewer
    terms = match.terms
    return MatchView(
        id=record.id,
        game=terms.game,
        mode=terms.mode,
        status=match.status,
        position=match.position,
        decision=pending_decision(match, viewer),
        board=board_view(match, viewer),
        result=match.result,
        seat=viewer.seat,
        sees_everything=viewer.everything,
        seats=[_seat_info(access, taken) for taken in match.seats],
        best_of=terms.best_of,
        options=terms.options,
        edition=match.game.edition_name(terms.options),
        short_edition=match.game.short_edition_name(terms.options),
        card_set=match.cards.name,
        rated=match.rated and not record.read_only,
        visibility=terms.visibility,
        tournament=terms.tournament,
        clock=terms.clock,
        running_for=max(0, clock - record.clocks[-1]) if terms.clock and match.status == "live" else None,
        commitment=match.created.commitment,
        seed=match.created.seed if match.result and not viewer.seed_waits else None,
        read_only=record.read_only or access.share is not None,
        scripted=match.created.script is not None,
        disputes=[DisputeMark(dispute_id(record.id, each.number), each.status, each.seat) for each in match.disputes],
        created_at=moment(record.times[0]),
        creator=record.creator,
        on_paper=bool(match.seats) and isinstance(match.log[1], PaperResultRecorded),
        branch=_branch_view(match),
        invited=list(access.invited),
    )


def match_view(service: Service, access: MatchAccess) -> MatchView:
    return _view_at(access, service.ledger.uptime.clock())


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
    terms = terms_for(game, cards, new.mode, best_of=new.best_of, options=with_dates(game, new.options), **rest)
    if new.tournament:
        check_may_create(service, who, new.tournament, invite)
    return Match(game, cards), Create(terms, secrets.token_hex(32))


async def create_match(service: Service, who: Account | None, new: NewMatch, retry: Retry | None = None) -> Created:
    creator = require_role(who)
    if await service.query_for_play(lambda connection: unfinished(connection, creator.id)) >= MOST_UNFINISHED:
        raise Throttled(f"you have created {MOST_UNFINISHED:,} matches that are not over; finish or cancel some")
    match, create = await asyncio.to_thread(opening_of, service, creator, new)
    record = await service.ledger.matches.create(match, lambda draft: draft.do(create, creator.id), retry)
    return Created(record.id, record.match.created.commitment)


def _bots_deck(match: Match, seated: list[Deck]) -> Deck:
    """Any sample deck that is legal under the match's terms, and beside the decks already seated."""
    return fitting_decks(match.game, match.cards, match.terms, rng=Random(), given=seated)[
        min(len(seated), match.mode.seats - 1)
    ]


async def _check_may_know_of(service: Service, player: Account, record: Record) -> None:
    """A private match with no list of guests is joined by whoever was given its id."""
    terms = record.match.terms
    if record.match.status != "waiting" or terms.invite or terms.game not in service.settings.games:
        service.viewer(player, record, await service.judges(player, record))


async def invitation(service: Service, who: Account | None, match_id: str) -> Invitation:
    """Refused as taking a seat would be, whatever the deck."""
    player = require_role(who)
    async with service.ledger.matches.reading(writable(match_id)) as record:
        await _check_may_know_of(service, player, record)
        check_free_seat(record.match, player.id)
        terms, cards, rated = record.match.terms, record.match.cards, record.match.rated
    if terms.tournament:
        await asyncio.to_thread(check_may_sit, service, [player], terms.tournament)
    registered = await registered_deck(service, player, terms.tournament) is not None
    return Invitation(
        game=terms.game,
        mode=terms.mode,
        best_of=terms.best_of,
        options=terms.options,
        card_set=cards.name,
        rated=rated,
        clock=terms.clock,
        registered=registered,
    )


async def join(
    service: Service, who: Account | None, match_id: str, joining: Joining, retry: Retry | None = None
) -> Seated:
    player, bot = require_role(who), "greedy" if joining.bot is True else joining.bot or None
    async with service.ledger.matches.reading(writable(match_id)) as record:
        match, terms, seated = record.match, record.match.terms, [taken.deck for taken in record.match.seats]
        await _check_may_know_of(service, player, record)
        if bot and player.id != record.creator and match.seat_of(player.id) is None:
            raise Forbidden("only the match's creator, or a seat in it, can seat a bot")
        if bot and player.id != record.creator and terms.tournament:
            raise Forbidden("in a tournament, only the match's creator can seat a bot")
    if terms.tournament and not bot:
        await asyncio.to_thread(check_may_sit, service, [player], terms.tournament)
    registered = None if bot else await registered_deck(service, player, terms.tournament)
    has_deck = joining.deck is not None or joining.decklist is not None
    if registered and not has_deck:
        deck = registered
    elif bot and not has_deck:
        deck = await asyncio.to_thread(_bots_deck, match, seated)
    else:
        deck = await asyncio.to_thread(chosen_deck, match.game, match.cards, joining.deck, joining.decklist)
    if registered and deck.sections != registered.sections:
        raise Illegal("this is not the list that you registered; send no deck to sit with that one")
    if bot:
        command = Join(f"bot:{bot}", deck, joining.entropy or secrets.token_hex(16), bot)
    else:
        command = Join(player.id, deck, joining.entropy)
    async with service.ledger.matches.writing(match_id, lambda draft: draft.do(command, player.id), retry) as written:
        events = written.record.match.log[written.since :]
        seat = next(event.seat for event in events if isinstance(event, SeatTaken))
        return Seated(seat, receipt_of(service, written.record))


def _command(seat: SeatId, asked: SeatCommand) -> Command:
    if isinstance(asked, Choosing):
        return Choose(seat, asked.decision, asked.options)
    return Concede(seat, asked.scope) if isinstance(asked, Conceding) else SetAutoPass(seat, asked.setting)


async def command(
    service: Service, who: Account | None, match_id: str, asked: MatchCommand, retry: Retry | None = None
) -> Reply:
    """The reply's events include the answers of any bots."""
    player = require_role(who)

    def act(draft: Draft) -> None:
        if isinstance(asked, Cancelling):
            check_may_cancel(service, player, draft.record)
            draft.do(Cancel(), player.id)
        else:
            draft.do(_command(require_seat(service, player, draft.record), asked), player.id)

    async with service.ledger.matches.writing(writable(match_id), act, retry) as (record, since):
        access = await service.access(player, record)
        view = structs.asdict(_view_at(access, record.clocks[-1]))
        return Reply(**view, events=list(access.log.events(since)), receipt=receipt_of(service, record))
