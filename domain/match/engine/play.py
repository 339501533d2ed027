"""What a game's rules hold while they decide: the working state, and the only ways to change it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, Generic, TypeVar, cast

from msgspec.structs import force_setattr

from domain.match.core.catalogue import Options
from domain.match.core.citations import split
from domain.match.core.errors import Illegal
from domain.match.core.events import Event
from domain.match.core.ids import NO_CARD, NO_EVENT, EventPosition, SeatId
from domain.match.core.results import GameResult, ranks_of
from domain.match.decks.card_sets import C, CardSet
from domain.match.state.match import Match, evolve
from domain.match.table.cards import EVERYONE, Card, Figure
from domain.match.table.chance import DeckShuffled, DieRolled, LotsDrawn, Stream, shuffle_around, with_on_top
from domain.match.table.decisions import Offer, Step
from domain.match.table.events import CardPlaced, DeckPresented, FiguresChanged
from domain.match.table.positions import Piece
from domain.match.table.table import Table

T = TypeVar("T", bound=Table)
O = TypeVar("O", bound=Options)  # noqa: E741
Item = TypeVar("Item")


class Play(Generic[T, C, O]):
    """One command's work on a match. Steps receive it."""

    # False in a playout, which nobody will read or store.
    recording = True

    def __init__(self, match: Match, explaining: bool = False) -> None:
        self.match = match
        self.table: T = match.table  # type: ignore[assignment]
        self.cards: CardSet[C] = match.cards
        self.options: O = match.options  # type: ignore[assignment]
        self.explaining = explaining
        # Unfinished work; the last step runs next.
        self.steps: list[Step] = []
        # The position of the event that leads to whatever is emitted or pushed next.
        self.cause = NO_EVENT
        # The game's result with its rule and cause, once a rule has ended it.
        self.ending: tuple[GameResult, str, EventPosition] | None = None

    def emit(self, event: Event, rule: str, cause: EventPosition = NO_EVENT) -> EventPosition:
        """Records and applies an event, and returns its position. `rule` is a clause's id, and perhaps a number."""
        if " " in rule:
            rule, number = split(rule)
            force_setattr(event, "rule_number", number)
        force_setattr(event, "rule", rule)
        force_setattr(event, "cause", cause or self.cause)
        evolve(match := self.match, event)
        # Calling a `NewType` for each event would be a fiftieth of a game's time.
        return len(match.log)  # type: ignore[return-value]

    def lead(self, event: Event, rule: str, cause: EventPosition = NO_EVENT) -> EventPosition:
        """Emits an event, and makes it the cause of the rest of this step."""
        self.cause = position = self.emit(event, rule, cause)
        return position

    def then(self, *steps: Step) -> None:
        """Runs these steps in order, after this one and before all that was already waiting.

        A step keeps the cause that it has; a new one takes the current cause, so never share one.
        """
        for step in reversed(steps):
            if not step.cause:
                force_setattr(step, "cause", self.cause)
            self.steps.append(step)

    def latest(self, card: Card, *kinds: type[Event]) -> EventPosition:
        """The position of this command's last event of these kinds whose `card` this is, or 0. For causes."""
        log = self.match.log
        for index in range(len(log) - 1, self.match.decision - 1, -1):
            if isinstance(log[index], kinds) and log[index].card.id == card.id:  # type: ignore[attr-defined]
                return EventPosition(index + 1)
        return NO_EVENT

    def offer(self, seat: SeatId, prompt: str, least: int = 1, most: int = 1) -> Offer:
        return Offer(seat, prompt, least, most, self.explaining)

    def finish(self, winners: Sequence[SeatId], ended_by: str, rule: str, ranks: Sequence[int] = ()) -> None:
        """Ends the game as soon as this step returns. No winners is a draw, and the first ending stands."""
        if self.ending is None:
            ranks = ranks or ranks_of(self.table.seats, winners, self.table.out)
            self.ending = GameResult(tuple(winners), tuple(ranks), ended_by), rule, self.cause

    def move(
        self,
        kind: Callable[..., Event],
        card: Card,
        zone: str,
        rule: str,
        seat: SeatId | None = None,
        *,
        bottom: bool = False,
    ) -> Card:
        """Emits a `Moved` event that has no fields of its own, and returns what the card became."""
        arriving = self.table.arriving(card, zone, seat)
        self.emit(kind(card, arriving, bottom=bottom), rule)
        return arriving

    def record(self, card: Card, figures: Iterable[Figure], rule: str) -> None:
        """Records those of a face-up card's derived figures that have changed."""
        recorded = self.table.figures.get(card.id, {})
        changed = tuple([figure for figure in figures if recorded.get(figure.name) != figure])
        if changed and card.seen & EVERYONE:
            self.emit(FiguresChanged(card, changed), rule)

    def present(self, seat: SeatId, zone: str, names: Sequence[str], rule: str) -> None:
        """Lays out a seat's pile, the first name on top."""
        self.emit(DeckPresented(seat, zone, len(names), tuple(names)), rule)

    def place(
        self,
        piece: Piece,
        zone: str,
        seat: SeatId,
        *,
        owner: SeatId | None = None,
        face_down: bool = False,
        token: bool = False,
    ) -> Card:
        """Puts a card of a scenario's position on top of a zone."""
        loose = Card(
            id=NO_CARD, name=piece.card, owner=seat if owner is None else owner, zone="", seat=seat, seen=0, token=token
        )
        card = self.table.arriving(loose, zone, seat, face_down=face_down)
        self.emit(CardPlaced(seat, card, zone.replace("_", " "), piece.alias), "JC-07")
        return card

    def place_deck(self, top: Sequence[Piece], zone: str, seat: SeatId, size: int, fits: Callable[[C], bool]) -> None:
        """A scenario's deck: these cards from the top down, filled up to `size` with the set's first card that fits."""
        filler = list(islice((card.name for card in self.cards.by_name.values() if card.playable and fits(card)), 1))
        self.present(seat, zone, filler * (size - len(top)), "JC-07")
        for piece in reversed(top):
            self.place(piece, zone, seat)

    def _stream(self) -> tuple[int, Stream]:
        draw = len(self.match.draws())
        return draw, Stream(self.match.chance_key(), draw)

    def roll(self, seat: SeatId | None, sides: int, purpose: str, rule: str) -> int:
        """A public roll. `purpose` ends its sentence, as in 'to see who starts'."""
        draw, stream = self._stream()
        value, scripted = stream.below(sides) + 1, None
        if (script := self.match.created.script) and (used := len(self.match.scripted(DieRolled))) < len(script.rolls):
            value, scripted = script.rolls[used], used
            if not 1 <= value <= sides:
                raise Illegal(f"roll {used + 1} of the scenario is {value}, which a d{sides} cannot show", "JC-07")
        self.lead(DieRolled(seat, sides, value, purpose, draw=draw, scripted=scripted), rule)
        return value

    def roll_for_seat(self, purpose: str, rule: str) -> SeatId:
        """Picks a seat with a die that has a side for each."""
        return SeatId(self.roll(None, self.table.seats, purpose, rule) - 1)

    def shuffle(self, seat: SeatId, zone: str, rule: str, kept: tuple[int, ...] = ()) -> None:
        draw, stream = self._stream()
        order = shuffle_around(stream, [card.name for card in reversed(self.table.zones[zone][seat])], kept)
        scripted = None
        if (script := self.match.created.script) and not kept:
            used = self.match.scripted(DeckShuffled)
            for index, stack in enumerate(script.stacks):
                if stack.seat == seat and index not in used and (stacked := with_on_top(order, stack.top)):
                    order, scripted = stacked, index
                    break
        self.emit(DeckShuffled(seat, zone, tuple(order), kept, draw=draw, scripted=scripted), rule)

    def random_order(self, items: Sequence[Item], purpose: str, rule: str) -> list[Item]:
        """The items in a secret random order. `purpose` ends its sentence, as in 'cards to recycle'."""
        if len(items) < 2:
            return list(items)
        draw, stream = self._stream()
        order = stream.shuffled(range(len(items)))
        self.emit(LotsDrawn(len(items), purpose, tuple(order), draw=draw), rule)
        return [items[index] for index in order]

    def earlier_tables(self) -> list[T]:
        """How each earlier game of this match was left."""
        return cast("list[T]", self.match.tables[:-1])


AnyPlay = Play[Any, Any, Any]


class UnrecordedPlay(AnyPlay):
    """The same rules, whose events carry no rule or cause."""

    recording = False

    def emit(self, event: Event, rule: str, cause: EventPosition = NO_EVENT) -> EventPosition:
        match = self.match
        match.log.append(event)
        event.apply(match.table if event.on_table else match)
        return len(match.log)  # type: ignore[return-value]
