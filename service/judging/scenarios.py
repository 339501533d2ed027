"""Games played on paper, as the scenarios that a judge types."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from domain.match.core.errors import Conflict, Illegal, NotFound
from domain.match.core.ids import EventPosition
from domain.match.core.names import Names
from domain.match.core.terms import Visibility
from domain.match.decks.card_sets import CardSet
from domain.match.engine.flow import can_resume, resume
from domain.match.state.commands import Command, Create, Join
from domain.match.state.game import Game
from domain.match.state.match import Match
from domain.match.table.hidden_information import JUDGE
from domain.match.views import board_view
from domain.match.views.board import Board
from ledger.identity.accounts import Account
from ledger.matches.idempotency import Retry
from ledger.matches.records import Draft
from projections.paging import Text
from replays.frames import state_at
from replays.log import EventView, Log
from replays.scenarios.reading import read_scenarios
from replays.scenarios.reports import Failure, OpenQuestion, StepNote
from replays.scenarios.running import Run, run_scenario, variant_name
from replays.scenarios.writing import write_scenario
from service.authorisation import require_role
from service.people.accounts import accounts_named
from service.runtime.requests import Body
from service.runtime.service import MatchAccess, Service

MOST_SCENARIO = 512 * 1024
_ONE_AT_A_TIME = "submit one scenario at a time"


class Submission(Body, kw_only=True):
    text: Annotated[str, Meta(max_length=MOST_SCENARIO, description="One scenario, as YAML or JSON.")]
    store: Annotated[bool, Meta(description="Keep it as an unrated match if it passes. For judges.")] = False
    visibility: Visibility = "open"
    players: Annotated[
        tuple[Text, ...],
        Meta(max_length=4, description="Who sat in the stored match's seats, in order. They can then dispute it."),
    ] = ()


class Outcome(Struct):
    """One take of a scenario: its board and events as far as it got. With a `question`, play is not over."""

    variant: str
    passed: bool
    failure: Failure | None
    board: Board
    events: list[EventView]
    edition: str
    question: OpenQuestion | None
    remarks: list[StepNote]


class Submitted(Outcome):
    """`match` is the stored match's id."""

    game: str
    title: str
    match: str | None
    variants: list[Outcome]


class WrittenScenario(Struct):
    text: str


def outcome_of(run: Run) -> Outcome:
    events = list(Log(run.match, JUDGE).events())
    board, edition = board_view(run.match, JUDGE), run.edition
    return Outcome(
        variant=variant_name(run),
        passed=run.failure is None,
        failure=run.failure,
        board=board,
        events=events,
        edition=edition,
        question=run.question,
        remarks=run.remarks,
    )


def stored_set(service: Service, game: Game, name: str | None) -> CardSet[Any]:
    return service.ledger.card_sets.named(service.game(game.id), name)


async def store_commands(
    service: Service,
    match: Match,
    commands: list[Command],
    actor: str,
    retry: Retry | None = None,
    match_id: str | None = None,
) -> str:
    """Stores a match that was not played here, command by command.

    A seat's commands are entered in that seat's name.
    """

    def act(draft: Draft) -> None:
        for command in commands:
            seat = getattr(command, "seat", None)
            joiner = command.account if isinstance(command, Join) else actor
            draft.do(command, joiner if seat is None else draft.match.seats[seat].account)

    return (await service.ledger.matches.create(Match(match.game, match.cards), act, retry, match_id=match_id)).id


@dataclass
class Played:
    """A scenario's first take, as much of it as storing needs. It has no commands unless a game began."""

    game: Game
    cards: CardSet[Any]
    title: str
    commands: list[Command]

    @classmethod
    def of(cls, run: Run) -> "Played":
        return cls(run.match.game, run.match.cards, run.scenario.title, run.commands if run.match.tables else [])


async def store_played(
    service: Service,
    played: Played,
    actor: str,
    visibility: Visibility = "open",
    players: Sequence[Account] = (),
    retry: Retry | None = None,
) -> str:
    """With no `players`, the seats are nobody's."""
    create, *rest = played.commands
    assert isinstance(create, Create)
    create = structs.replace(create, terms=structs.replace(create.terms, visibility=visibility))
    seats = played.game.mode(create.terms.mode).seats
    if players and not len(players) == len(set(players)) == seats:
        raise Illegal(f"name {seats} different players, in seat order", "JC-07")
    joins = [structs.replace(join, account=player.id) for join, player in zip(rest, players, strict=False)]
    return await store_commands(
        service,
        match=Match(played.game, played.cards),
        commands=[create, *joins, *rest[len(joins) :]],
        actor=actor,
        retry=retry,
    )


class _SetWanted(Exception):
    """Its arguments are a game and the name of one of its stored sets."""


def _play(text: str, offered: tuple[str, ...], stored: CardSet[Any] | NotFound | None) -> tuple[Played, list[Outcome]]:
    """Runs away from the store, so it has to ask for a stored set."""

    def find_set(game: Game, name: str | None) -> CardSet[Any]:
        if game.id not in offered:
            raise NotFound(Names(offered).unknown("game", game.id))
        if name is None:
            return game.cards
        if not isinstance(stored, CardSet):
            raise stored or _SetWanted(game, name)
        if stored.game != game.id:
            raise Illegal(_ONE_AT_A_TIME)
        return stored

    scenario, *others = read_scenarios(text, find_set)
    if others:
        raise Illegal(_ONE_AT_A_TIME)
    runs = run_scenario(scenario)
    return Played.of(runs[0]), [outcome_of(run) for run in runs]


async def _play_aside(service: Service, text: str) -> tuple[Played, list[Outcome]]:
    stored: CardSet[Any] | NotFound
    try:
        return await service.process_pool(_play, text, service.settings.games, None)
    except _SetWanted as wanted:
        try:
            stored = await asyncio.to_thread(stored_set, service, *wanted.args)
        except NotFound as missing:
            stored = missing
    return await service.process_pool(_play, text, service.settings.games, stored)


async def submit(
    service: Service, who: Account | None, submission: Submission, retry: Retry | None = None
) -> Submitted:
    judge = require_role(who, "judge") if submission.store else None
    if submission.players and not judge:
        raise Illegal("'players' is for a scenario that is stored")
    players = await asyncio.to_thread(accounts_named, service, submission.players)
    played, outcomes = await _play_aside(service, submission.text)
    written, stored = outcomes[0], None
    if judge and written.passed and played.commands:
        stored = await store_played(
            service,
            played,
            actor=judge.id,
            visibility=submission.visibility,
            players=players,
            retry=retry.part("match") if retry else None,
        )
    game, title = played.game.id, played.title
    return Submitted(**structs.asdict(written), game=game, title=title, match=stored, variants=outcomes[1:])


def _last_quiet(log: Log, position: EventPosition) -> int | None:
    """The latest decision before a position at which nothing was left to resolve."""
    while decision := state_at(log, EventPosition(max(0, position - 1))).decision:
        then = state_at(log, position := decision)
        if not can_resume(then):
            break
        if resume(then)[1].quiet:
            return decision
    return None


def as_scenario(service: Service, access: MatchAccess, position: EventPosition) -> WrittenScenario:
    access.sees_everything("a position with all its cards", position)
    match = access.record.match
    stored = match.cards.name != match.game.cards.name
    current = stored and service.ledger.card_sets.digests(match.game).get(match.cards.name) == match.cards.digest
    title = f"Position {position} of match {access.record.id}"
    then = state_at(access.log, position)
    if not can_resume(then):
        raise Conflict("that decision was asked under a rules revision that is no longer here", "JC-16")
    try:
        return WrittenScenario(write_scenario(then, title, match.cards.name if current else None))
    except Conflict as refused:
        if (then.asked and resume(then)[1].quiet) or (quiet := _last_quiet(access.log, position)) is None:
            raise
        raise Conflict(f"{refused.reason}, such as {quiet}") from None
