"""What an analyst wants to know of a finished match, worked out once from its events."""

from collections import Counter
from typing import Any, Literal

from msgspec import Struct

from domain.match.core.ids import SeatId, all_seats, with_positions, with_seats
from domain.match.core.results import drawn_by
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.state.game import OTHER_DECKS, Game
from domain.match.state.match import Match, fold
from domain.match.state.match_events import GameStarted
from domain.match.table.events import CardDrawn, Moved, TurnStarted
from domain.match.table.table import Table

OWN_LIST = "(own list)"
Seen = Literal["opening", "drawn", "not_drawn"]


class CardFacts(Struct, array_like=True, gc=False):
    """Copies of one card in one game. `drawn` leaves out the opening hand, which is the hand after any mulligan."""

    in_deck: int = 0
    opening: int = 0
    drawn: int = 0
    played: int = 0

    def seen(self) -> tuple[Seen, ...]:
        """The samples of the statistics in which this game counts. There, 'drawn' takes in the opening hand."""
        if self.opening:
            return "opening", "drawn"
        return ("drawn",) if self.drawn else ("not_drawn",)


class SeatGame(Struct, array_like=True):
    """One seat's part in one game. A paper game has its deck and its result, and None for the rest."""

    won: bool = False
    drew: bool = False
    went_first: bool | None = None
    mulligans: int | None = None
    turns: int | None = None
    score: int | None = None
    cards: dict[str, CardFacts] = {}


class SeatFacts(Struct, array_like=True):
    """`won` and `drew` are of the match. `listed` names every card of the decklist."""

    account: str
    team: int
    bot: bool
    deck: str
    archetype: str
    listed: list[str]
    won: bool
    drew: bool
    games: list[SeatGame]


class MatchFacts(Struct, array_like=True):
    """`format` is the date of the rules, if the game has any. A scenario began from a position that was made up."""

    format: str | None
    card_set: str
    is_scenario: bool
    seats: list[SeatFacts]

    @property
    def has_bot(self) -> bool:
        return any(seat.bot for seat in self.seats)


def deck_names(game: Game, deck: Deck, cards: CardSet[Any]) -> tuple[str, str]:
    """What history calls a deck, and its archetype. Both are empty if the deck is not known."""
    if not deck.sections:
        return "", ""
    archetype = game.archetype(deck, cards)
    is_sample = any(sample.name == archetype for sample in cards.decks)
    return deck.name or (
        OWN_LIST if archetype == OTHER_DECKS else f"Like {archetype}" if is_sample else archetype
    ), archetype


def _as_dealt(table: Table, seat: SeatId, mulligans: int | None) -> SeatGame:
    owned = Counter(card.name for card in table.cards.values() if card.owner == seat and not card.token)
    hand = Counter(card.name for card in table.zones["hand"][seat])
    cards = {name: CardFacts(count, hand[name]) for name, count in sorted(owned.items())}
    return SeatGame(went_first=table.active == seat, mulligans=mulligans, cards=cards)


def _games_played(match: Match) -> list[list[SeatGame]]:
    """By game, and then by seat. A game that ended before its first turn has no seats."""
    game, walk, games = match.game, Match(match.game, match.cards), list[list[SeatGame]]()
    plays, exchanged = {game.event_types[name] for name in game.happenings["played"]}, dict[int, int]()
    for position, event in with_positions(match.log):
        if match.undone and match.is_undone(position):
            continue
        if isinstance(event, GameStarted):
            games.append([])
            exchanged = {}
        elif games and games[-1]:
            if isinstance(event, Moved) and (facts := games[-1][event.was.owner].cards.get(event.card.name)):
                if isinstance(event, CardDrawn):
                    facts.drawn += 1
                if type(event) in plays:
                    facts.played += 1
            elif (card := game.withdrawn_in(event)) and (facts := games[-1][card.owner].cards.get(card.name)):
                facts.played = max(0, facts.played - 1)
        elif mulligan := game.exchanged_in(event):
            exchanged[mulligan[0]] = mulligan[1]
        elif isinstance(event, TurnStarted):
            table = fold(walk, match.log[walk.position : position]).table
            games[-1] = [_as_dealt(table, seat, exchanged.get(seat)) for seat in all_seats(len(match.seats))]
    for seats, table in zip(games, match.tables, strict=True):
        for seat, part in with_seats(seats):
            part.turns, part.score = table.turn, table.score(seat)
    return games


def _as_listed(game: Game, deck: Deck) -> SeatGame:
    sections = {name: cards for name, cards in deck.sections.items() if name != game.sideboard}
    return SeatGame(cards={name: CardFacts(count) for name, count in sorted(Deck("", sections).counts().items())})


def facts_of(match: Match) -> MatchFacts | None:
    """None unless the match has a result that counts. The games are those of that result, after any ruling."""
    result = match.result
    if result is None or result.outcome == "void":
        return None
    played, seats = _games_played(match), []
    for seat, taken in with_seats(match.seats):
        games = []
        for number, outcome in enumerate(result.games):
            part = played[number][seat] if played[number:] and played[number] else _as_listed(match.game, taken.deck)
            part.won, part.drew = seat in outcome.winners, seat in drawn_by(outcome)
            games.append(part)
        deck, archetype = deck_names(match.game, taken.deck, match.cards)
        seats.append(
            SeatFacts(
                account=taken.account,
                team=match.mode.teams[seat],
                bot=taken.bot is not None,
                deck=deck,
                archetype=archetype,
                listed=sorted(taken.deck.counts()),
                won=seat in result.winners,
                drew=seat in drawn_by(result),
                games=games,
            )
        )
    return MatchFacts(match.terms.options.get("as_of"), match.cards.name, match.created.script is not None, seats)
