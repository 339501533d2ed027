"""Creating a match and taking its seats."""

from collections.abc import Mapping
from typing import Any

from domain.match.core.catalogue import Mode, Options
from domain.match.core.errors import Conflict, Forbidden, Illegal, IllegalDeck, Problem
from domain.match.core.ids import SeatId, with_seats
from domain.match.core.names import listed
from domain.match.core.results import void
from domain.match.core.stated_results import stated_result
from domain.match.core.terms import MatchTerms
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.engine.flow import finish_match, start_game
from domain.match.engine.play import AnyPlay
from domain.match.state.commands import Cancel, Create, Join, RecordPaper
from domain.match.state.game import Game
from domain.match.state.match import Match, evolve
from domain.match.state.match_events import MatchCancelled, MatchCreated, PaperResultRecorded, SeatTaken
from domain.match.table.chance import commitment_of


def terms_for(
    game: Game,
    cards: CardSet[Any],
    mode: str | None = None,
    best_of: int | None = None,
    options: Mapping[str, Any] | None = None,
    **rest: Any,
) -> MatchTerms:
    """Fills in everything that was left to a default. `rest` holds the other fields of `MatchTerms`."""
    chosen = game.mode(mode)
    best_of = chosen.best_of if best_of is None else best_of
    if best_of not in (1, 3, 5, 7):
        raise Illegal("best_of must be 1, 3, 5 or 7", "JC-05")
    if best_of > 1 and len(set(chosen.teams)) > 2:
        raise Illegal(f"a best-of-{best_of} needs two sides, and mode {chosen.id!r} has more", "JC-05")
    return MatchTerms(
        game=game.id,
        mode=chosen.id,
        best_of=best_of,
        options=game.read_options(options or {}),
        revision=game.revision,
        cards=cards.digest,
        **rest,
    )


def create(match: Match, command: Create) -> None:
    if match.log:
        raise Conflict("the match already exists")
    evolve(match, MatchCreated(command.terms, commitment_of(command.seed), command.seed, command.script, rule="JC-01"))


def joining_problems(game: Game, deck: Deck, cards: CardSet[Any], options: Options, mode: Mode) -> list[Problem]:
    """Why a deck cannot be played: it is illegal, or a card of it would have to play as a blank."""
    if unknown := [name for name in deck.counts() if name not in cards.by_name]:
        return [Problem(cards.names.unknown("card", name)) for name in unknown]
    problems = game.deck_problems(deck, cards, options, mode)
    if missing := [name for name in deck.counts() if not cards[name].playable]:
        problems.append(Problem(f"not playable here yet: {listed(map(repr, missing))}"))
    return problems


def check_free_seat(match: Match, account: str | None) -> None:
    """A bot has no account."""
    if match.result and len(match.seats) < match.mode.seats:
        raise Conflict("the match was called off before it started")
    if match.status != "waiting":
        raise Conflict("the match has no free seat")
    if match.seat_of(account) is not None:
        raise Conflict("you already have a seat in this match")
    if match.terms.invite and account is not None and account not in match.terms.invite:
        raise Forbidden("the match is by invitation, and you are not invited")


def join(play: AnyPlay, command: Join) -> None:
    match = play.match
    check_free_seat(match, None if command.bot else command.account)
    script = match.created.script
    if script is None or script.position is None:
        problems = joining_problems(match.game, command.deck, match.cards, match.options, match.mode)
        problems = problems or match.game.seating_problems(
            command.deck, [seat.deck for seat in match.seats], match.mode
        )
        if problems:
            raise IllegalDeck(problems)
    play.lead(
        SeatTaken(
            seat=SeatId(len(match.seats)),
            account=command.account,
            deck=command.deck,
            entropy=command.entropy,
            bot=command.bot,
        ),
        "JC-01",
    )
    if len(match.seats) == match.mode.seats:
        start_game(play)


def cancel(play: AnyPlay, _: Cancel) -> None:
    """Unlike conceding, this cannot lose a match whose last seat was taken a moment before."""
    if play.match.status != "waiting":
        state = "is over" if play.match.result else "has started"
        raise Conflict(f"the match {state}, so it can no longer be cancelled", "JC-04")
    play.lead(MatchCancelled(), "JC-04")
    finish_match(play, void((), "cancelled"), "JC-04")


def record_paper(play: AnyPlay, command: RecordPaper) -> None:
    match = play.match
    if match.seats or match.result:
        raise Conflict("a paper result needs a match in which nobody has sat down", "JC-17")
    if not len(command.accounts) == len(set(command.accounts)) == match.mode.seats:
        raise Illegal(f"name {match.mode.seats} different players, in seat order", "JC-17")
    result = stated_result(match.mode, command.result, (), "paper")
    play.lead(PaperResultRecorded(), "JC-17")
    for seat, account in with_seats(command.accounts):
        play.emit(SeatTaken(seat, account, command.decks[seat] if command.decks else Deck()), "JC-17")
    finish_match(play, result, "JC-17")
