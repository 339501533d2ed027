"""History's filters, cut to what the asker may know: no filter matches on a hidden fact."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, and_, exists, false, func, literal, or_, select, true

from domain.games import game_named
from domain.match.core.errors import Illegal
from domain.match.core.ids import all_seats
from domain.match.state.match import Status
from domain.match.table.cards import EVERYONE
from domain.match.views.access import NEVER_STARTED
from projections.facets import COLUMNS
from projections.facts import Seen
from projections.finished import SEEN, STARTED
from projections.paging import Paging, Text, Time, milliseconds
from projections.tables import deck_cards, happenings, invitations, matches, seats

Condition = ColumnElement[bool]


def _about(description: str) -> Meta:
    return Meta(description=description)


class Filters(Paging, kw_only=True):
    mode: Text | None = None
    player: Annotated[Text | None, _about("An account's id or name.")] = None
    opponent: Annotated[Text | None, _about("An account that played against `player`, or else against you.")] = None
    winner: Annotated[Text | None, _about("An account's id or name.")] = None
    status: Status | None = None
    outcome: Literal["win", "draw", "void"] | None = None
    ended_by: Annotated[Text | None, _about("How it ended, such as concession, timeout or ruling.")] = None
    joinable: Annotated[bool | None, _about("It has a seat that you may take.")] = None
    my_turn: Annotated[bool | None, _about("You are to decide.")] = None
    rated: bool | None = None
    tournament: Text | None = None
    origin: Literal["played", "scenario", "paper", "imported", "branch"] | None = None
    since: Annotated[Time | None, _about("Created at or after this time.")] = None
    until: Annotated[Time | None, _about("Created before this time.")] = None
    deck: Annotated[Text | None, _about("A sample deck's name; with `player`, that player's deck.")] = None
    event: Annotated[
        Text | None, _about("Event types, or common names such as died, with commas between. Any may fit.")
    ] = None
    card: Annotated[Text | None, _about("A card that an event named; with `event`, an event of that type.")] = None
    rule: Annotated[Text | None, _about("A clause's id or a rule's number that the event cited.")] = None
    by: Annotated[Text | None, _about("The account whose doing the event was, or whose card's.")] = None
    finished_since: Annotated[Time | None, _about("Finished at or after this time.")] = None
    finished_until: Annotated[Time | None, _about("Finished before this time.")] = None
    bots: Annotated[bool | None, _about("A bot had a seat.")] = None
    format_since: Annotated[date | None, _about("Played under the rules of this date, or a later one.")] = None
    format_until: Annotated[date | None, _about("Played under the rules of this date, or an earlier one.")] = None
    card_set: Text | None = None
    archetype: Annotated[Text | None, _about("A seat's archetype. This and the rest are asked of one seat.")] = None
    against: Annotated[Text | None, _about("The archetype that the seat played against.")] = None
    went_first: Annotated[bool | None, _about("In some game, the seat went first, or did not.")] = None
    mulligans: Annotated[
        Annotated[int, Meta(ge=0, le=30)] | None, _about("In some game, it exchanged this many cards.")
    ] = None
    in_deck: Annotated[Text | None, _about("A card of its deck, in a finished match.")] = None
    seen: Annotated[Seen | None, _about("How the card `in_deck` came up in some game.")] = None

    @property
    def asks_for_events(self) -> bool:
        return any(value is not None for value in (self.event, self.card, self.rule, self.by))


class HistoryQuery(Filters, kw_only=True):
    game: Text | None = None


@dataclass(frozen=True)
class Asker:
    """`playing_in` lists the tournaments in which a judge is only a player, and `closed` those with closed lists."""

    games: tuple[str, ...]
    account: str | None = None
    is_judge: bool = False
    playing_in: tuple[str, ...] = ()
    on_staff_of: tuple[str, ...] = ()
    closed: tuple[str, ...] = ()

    def judges(self) -> Condition:
        if not self.is_judge:
            return false()
        return or_(matches.c.tournament.is_(None), matches.c.tournament.not_in(self.playing_in))

    def seated(self, *conditions: Any) -> Condition:
        mine = seats.alias()
        extra = [condition(mine) for condition in conditions]
        return (
            exists().where(mine.c.match == matches.c.seq, mine.c.account == self.account, *extra).correlate_except(mine)
            if self.account
            else false()
        )

    def invited(self) -> Condition:
        return (
            exists()
            .where(invitations.c.match == matches.c.seq, invitations.c.account == (self.account or ""))
            .correlate_except(invitations)
        )

    def may_see(self) -> Condition:
        awaited = and_(matches.c.status == "waiting", or_(matches.c.creator == (self.account or ""), self.invited()))
        seen = or_(matches.c.visibility != "private", self.judges(), self.seated(), awaited)
        if self.on_staff_of:
            seen = or_(seen, matches.c.tournament.in_(self.on_staff_of))
        seen = or_(seen, and_(matches.c.origin == "branch", matches.c.creator == (self.account or "")))
        # Adding nothing keeps the planner off the index by game, which serves only a filter on one.
        return and_((matches.c.game + "").in_(self.games), seen)

    def sees_all(self) -> Condition:
        played = and_(matches.c.ended_by.not_in(NEVER_STARTED), or_(matches.c.visibility == "open", self.seated()))
        if self.closed:
            played = and_(played, or_(matches.c.tournament.is_(None), matches.c.tournament.not_in(self.closed)))
        return and_(matches.c.status == "finished", or_(played, self.judges()))

    def knows_deck(self, seat: Any) -> Condition:
        return or_(self.sees_all(), seat.c.account == (self.account or ""))


def _cites(rule: str) -> Condition:
    """A rule's number also finds its parts."""
    number = happenings.c.rule_number
    return or_(happenings.c.rule == rule, number == rule, number.startswith(f"{rule}.", autoescape=True))


def _done_by(account: str) -> Condition:
    seat = seats.alias()
    theirs = seat.c.match == happenings.c.match, seat.c.seat == happenings.c.seat, seat.c.account == account
    return exists().where(*theirs).correlate_except(seat)


def happened(filters: Filters, asker: Asker) -> Condition:
    """Which rows of `happenings` answer the filters."""
    mine = seats.alias()
    own_bit = select(literal(1).op("<<")(mine.c.seat)).where(
        mine.c.match == matches.c.seq, mine.c.account == (asker.account or "")
    )
    mask = func.coalesce(own_bit.correlate(matches).scalar_subquery(), 0) + EVERYONE
    return and_(
        happenings.c.match == matches.c.seq,
        true() if filters.event is None else happenings.c.type.in_(filters.event.split(",")),
        true() if filters.rule is None else _cites(filters.rule),
        true() if filters.by is None else _done_by(filters.by),
        true() if filters.card is None else happenings.c.card == filters.card,
        or_(happenings.c.seen.op("&")(mask) != 0, asker.sees_all()),
    )


def seat_conditions(filters: Filters, asker: Asker, seat: Any) -> list[Condition]:
    """What the filters ask of one and the same seat."""
    conditions = [] if filters.player is None else [seat.c.account == filters.player]
    for name in ("deck", "archetype"):
        if (value := getattr(filters, name)) is not None:
            conditions += [seat.c[name] == value, asker.knows_deck(seat)]
    if filters.against is not None:
        other = seats.alias()
        rival = other.c.match == seat.c.match, other.c.seat != seat.c.seat, other.c.archetype == filters.against
        conditions += [exists().where(*rival).correlate_except(other), asker.sees_all()]
    if filters.went_first is not None:
        conditions.append(seat.c.started.op("&")(STARTED[filters.went_first]) != 0)
    if filters.mulligans is not None:
        conditions.append(seat.c.mulligans.op("&")(1 << filters.mulligans) != 0)
    if filters.in_deck is not None:
        card = (
            deck_cards.c.match == seat.c.match,
            deck_cards.c.seat == seat.c.seat,
            deck_cards.c.card == filters.in_deck,
        )
        seen = true() if filters.seen is None else deck_cards.c.seen.op("&")(SEEN[filters.seen]) != 0
        conditions += [exists().where(*card, seen).correlate_except(deck_cards), asker.knows_deck(seat)]
    elif filters.seen is not None:
        raise Illegal("'seen' needs 'in_deck', the card that it is about")
    return conditions


def teammates(games: Sequence[str], seat: Any, other: Any) -> Condition:
    """Whether two seats of a match are on one side."""
    shared = [
        and_(matches.c.game == game, matches.c.mode == mode.id, seat.c.seat.in_(team), other.c.seat.in_(team))
        for game in games
        for mode in game_named(game).modes
        for team in sorted({mode.team_of(number) for number in all_seats(mode.seats)})
        if len(team) > 1
    ]
    return or_(false(), *shared)


def _rivals(games: Sequence[str], seat: Any, other: Any, opponent: str) -> list[Condition]:
    """`other` is the opponent's seat, on another side than `seat`."""
    return [
        other.c.match == matches.c.seq,
        other.c.account == opponent,
        other.c.seat != seat.c.seat,
        ~teammates(games, seat, other),
    ]


def plays_against(games: Sequence[str], seat: Any, opponent: str) -> Condition:
    other = seats.alias()
    return exists().where(*_rivals(games, seat, other, opponent)).correlate_except(other)


def _opposed(games: Sequence[str], player: str | None, opponent: str) -> Condition:
    """With no `player`, whoever it was."""
    seat, other = seats.alias(), seats.alias()
    return exists().where(
        seat.c.match == matches.c.seq,
        true() if player is None else seat.c.account == player,
        *_rivals(games, seat, other, opponent),
    )


def _has_seat(conditions: Any) -> Condition:
    seat = seats.alias()
    return exists().where(seat.c.match == matches.c.seq, *conditions(seat))


def conditions_of(filters: Filters, game: str | None, asker: Asker) -> list[Condition]:
    given = asdict(filters) | {"game": game}
    conditions = [asker.may_see(), *(matches.c[name] == given[name] for name in COLUMNS if given[name] is not None)]
    is_branch = matches.c.origin == "branch"
    conditions.append(matches.c.creator == (asker.account or "") if filters.origin == "branch" else ~is_branch)
    if filters.since:
        conditions.append(matches.c.created_at >= milliseconds(filters.since))
    if filters.until:
        conditions.append(matches.c.created_at < milliseconds(filters.until))
    if filters.finished_since:
        conditions.append(matches.c.finished_at >= milliseconds(filters.finished_since))
    if filters.finished_until:
        conditions.append(matches.c.finished_at < milliseconds(filters.finished_until))
    if filters.format_since:
        conditions.append(matches.c.as_of >= filters.format_since.isoformat())
    if filters.format_until:
        conditions.append(matches.c.as_of <= filters.format_until.isoformat())
    if seat_conditions(filters, asker, seats):
        conditions.append(_has_seat(lambda seat: seat_conditions(filters, asker, seat)))
    if filters.opponent is not None:
        conditions.append(_opposed([game] if game else asker.games, filters.player or asker.account, filters.opponent))
    if filters.winner is not None:
        conditions.append(_has_seat(lambda seat: [seat.c.account == filters.winner, seat.c.won]))
    if filters.joinable is not None:
        free = and_(matches.c.status == "waiting", ~asker.seated(), or_(~matches.c.by_invitation, asker.invited()))
        conditions.append(free if filters.joinable else ~free)
    if filters.my_turn is not None:
        if asker.account is None:
            raise Illegal("'my_turn' needs a signed-in caller")
        in_play = and_(matches.c.status == "live", matches.c.origin != "scenario")
        asked = and_(in_play, asker.seated(lambda mine: mine.c.seat == matches.c.to_decide))
        conditions.append(asked if filters.my_turn else ~asked)
    if filters.asks_for_events:
        conditions.append(exists().where(happened(filters, asker)))
    return conditions
