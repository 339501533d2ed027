"""What a game tells the kernel. Everything above the domain knows a game only through this."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, TypeVar, Union

import msgspec

from domain.match.core.catalogue import Clause, Mode, Options, Setting, settings_of
from domain.match.core.citations import Rulebook
from domain.match.core.clauses import MATCH_CLAUSES
from domain.match.core.dates import is_date
from domain.match.core.errors import Illegal, Problem
from domain.match.core.events import Event
from domain.match.core.ids import CardId, SeatId
from domain.match.core.infractions import GENERAL_INFRACTIONS, Infraction
from domain.match.core.names import Names
from domain.match.core.search_settings import SearchSettings
from domain.match.decks.card_sets import CardSet, Printed
from domain.match.decks.deck import Deck, Decklist
from domain.match.decks.decklists import read_decklist, write_decklist
from domain.match.decks.filling import filled_deck
from domain.match.state import clock_events, dispute_events, fork_events, match_events, tournament_events
from domain.match.table import chance
from domain.match.table import events as table_events
from domain.match.table.adjustable import Adjustable, Places, Settable
from domain.match.table.cards import Card
from domain.match.table.decisions import Step
from domain.match.table.positions import Position
from domain.match.table.table import Table
from domain.match.table.tabletop import Tabletop

# Importing these defines the events that every game has.
_KERNEL_EVENTS = (table_events, chance, match_events, dispute_events, clock_events, fork_events, tournament_events)

T = TypeVar("T")
OTHER_DECKS = "Other"


def _descendants(base: type[T]) -> Iterator[type[T]]:
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)


class Game(ABC):
    """`play` is always the game's own `Play[its table, its card, its options]`, and `view` a `SeatView`."""

    id: ClassVar[str]
    name: ClassVar[str]
    # Raised whenever the same commands and chance could give other events.
    revision: ClassVar[int] = 1
    # The first is the default.
    modes: ClassVar[tuple[Mode, ...]] = (Mode("duel", about="Two players."),)
    clauses: ClassVar[tuple[Clause, ...]]
    concede_rule: ClassVar[str] = "JC-04"
    # Why a seat cannot act "in response" when nothing waits on a chain.
    response_rule: ClassVar[str] = "JC-02"
    endless_rule: ClassVar[str] = "JC-06"
    search: ClassVar[SearchSettings] = SearchSettings()
    # The verbs whose choice the search bot leaves to the greedy one.
    routine_verbs: ClassVar[frozenset[str]] = frozenset()
    # The event types of each common happening, under a name that serves in every game.
    happenings: ClassVar[Mapping[str, tuple[str, ...]]]
    infractions: ClassVar[tuple[Infraction, ...]] = GENERAL_INFRACTIONS
    # How many more turns are played once a round's time is up. With None, the game is played out.
    turns_at_time: ClassVar[int | None] = None

    table_type: ClassVar[type[Table]]
    card_type: ClassVar[type[Printed]]
    options_type: ClassVar[type[Options]]
    position_type: ClassVar[type[Position]]

    tabletop: ClassVar[Tabletop] = Tabletop()
    # Events of this game that are defined neither in its folder nor in the kernel.
    shared_events: ClassVar[tuple[type[Event], ...]] = ()

    # The built-in cards, with the sample decks.
    cards: ClassVar[CardSet[Any]]
    # Each section of a deck, with other spellings of its heading in a decklist.
    deck_sections: ClassVar[Mapping[str, Sequence[str]]] = {"main": ("deck", "main deck", "cards")}
    # The section whose cards are not in the game, if there is one.
    sideboard: ClassVar[str] = ""
    # What `Table.score` counts.
    score_name: ClassVar[str]
    # The fields that a scenario's stand-in card has unless it says otherwise.
    stand_in: ClassVar[Mapping[str, Any]] = {}
    # The stats that a stand-in written as '2/0/2' gives, in order.
    stand_in_stats: ClassVar[tuple[str, ...]] = ()

    def __reduce__(self) -> str:
        """Another process has its own, under this name in the same module."""
        return "GAME"

    @abstractmethod
    def begin(self, play: Any) -> None:
        """Sets up a game from the seats' decks, and pushes its first steps."""

    @abstractmethod
    def arrange(self, play: Any, position: Any) -> None:
        """Sets up a scenario's position instead, and pushes the steps that go on from it."""

    @abstractmethod
    def sketch(self, table: Any) -> Position:
        """The position that `arrange` would turn back into this table, at a quiet decision."""

    @abstractmethod
    def deck_problems(self, deck: Deck, cards: CardSet[Any], options: Any, mode: Mode) -> list[Problem]:
        """Each rule of deck construction that the deck breaks."""

    @abstractmethod
    def greedy(self, view: Any) -> Sequence[str]:
        """The option ids that a simple, sensible player would choose."""

    @abstractmethod
    def features(self, match: Any, seat: SeatId) -> dict[str, float]:
        """Public figures that tell how well a seat stands once the first turn has begun, for its win chance."""

    @abstractmethod
    def adjustable(self, play: Any) -> Iterator[Adjustable]:
        """Every figure that `adjust` takes on this table."""

    @abstractmethod
    def places(self, play: Any, zone: str) -> Places:
        """The places that a card moved to this zone could be given. `relocate` says which of them suit a card."""

    @abstractmethod
    def adjust(self, play: Any, figure: str, by: int, seat: SeatId | None, card: Card | None) -> None:
        """A judge's correction to a figure of a card, a seat or the table. Raises `Illegal` if there is none such."""

    @abstractmethod
    def relocate(self, play: Any, card: Card, zone: str, seat: SeatId, place: str | None) -> None:
        """A judge's correction that moves a card, triggering nothing.

        If the card cannot lie there, this raises `Illegal` before its first event. The desk relies on that.
        """

    def settable(self, play: Any) -> Iterator[Settable]:
        """Every trait that a judge can set on this table, with the values that it takes."""
        return iter(())

    def set_trait(self, play: Any, trait: Settable, value: str) -> None:
        """A judge's correction, with a trait and a value that `settable` has offered. It triggers nothing."""
        raise NotImplementedError(f"{self.name} has no trait to set")

    def leave(self, play: Any, seat: SeatId) -> None:
        """Clears up after a seat that left a game which goes on. The pending question is back on `play.steps`."""
        raise NotImplementedError(f"{self.name} has no mode with more than two sides")

    def upgraded(self, play: Any, steps: list[Step]) -> list[Step]:
        """Stored work, with any step that an earlier revision wrote turned into today's."""
        return steps

    def close(self, play: Any) -> None:  # noqa: B027 (optional)
        """Whatever the rules ask for as a game ends, by any means."""

    def seating_problems(self, deck: Deck, seated: Sequence[Deck], mode: Mode) -> list[Problem]:
        """What forbids this deck beside those already seated."""
        return []

    def archetype(self, deck: Deck, cards: CardSet[Any]) -> str:
        """The family in which statistics count a deck: by default, the sample deck that holds most of its cards."""
        counts = Counter(deck.counts())
        shared = [((counts & Counter(sample.counts())).total(), sample.name) for sample in cards.decks]
        most, name = max(shared, default=(0, ""))
        return deck.name or (name if most >= 0.6 * counts.total() else OTHER_DECKS)

    def withdrawn_in(self, event: Event) -> Card | None:
        """The card whose play this event takes back, if it does."""
        return None

    def exchanged_in(self, event: Event) -> tuple[int, int] | None:
        """For the event of a mulligan, its seat and how many cards that exchanges."""
        return None

    def is_tournament_list(self, deck: Deck) -> bool:
        """Whether a sample deck is one that was played at a real event."""
        return False

    def section_of(self, card: Any) -> str:
        """Where a card goes when a decklist has no headings."""
        return next(iter(self.deck_sections))

    def most_copies(self, card: Any) -> int:
        """How many copies of a card a deck can hold, for `plausible_deck`."""
        raise NotImplementedError(f"{self.name} must define most_copies or plausible_deck")

    def plausible_deck(
        self, match: Any, seat: SeatId, held: Counter[str], sizes: Mapping[str, int], rng: Random
    ) -> Deck:
        """A random legal deck with the `held` cards and sections of these sizes. From public facts alone."""
        return filled_deck(match.cards, self.section_of, self.most_copies, held, sizes, rng)

    def could_lie_face_down(self, match: Any, card_id: CardId) -> Callable[[Any], bool]:
        """The test that a printed card must pass to be this face-down card. From public facts alone."""
        return lambda card: True

    def assume_deck(self, play: Any, seat: SeatId, deck: Deck) -> None:  # noqa: B027 (optional)
        """A fork gives a seat another deck. This replaces whatever the table keeps of the true one, cards apart."""

    def deck_notices(self, deck: Deck, cards: CardSet[Any], options: Any, mode: Mode) -> list[Problem]:
        """What the deck's owner should know, though it breaks no rule."""
        return []

    def read_list(self, text: str, cards: CardSet[Any]) -> Decklist:
        return read_decklist(text, cards.names, self.deck_sections, lambda name: self.section_of(cards[name]))

    def read_deck(self, text: str, cards: CardSet[Any]) -> Deck:
        return self.read_list(text, cards).deck

    def write_deck(self, deck: Deck, cards: CardSet[Any]) -> dict[str, str]:
        """The deck in each format that the game can export."""
        return {"text": write_decklist(deck)}

    def implied_options(self, given: Mapping[str, Any]) -> Mapping[str, Any]:
        """Values that the given options imply for others, as a preset does."""
        return {}

    def read_options(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Every option's value, from those that were given."""
        settings = {setting.name: setting for setting in settings_of(self.options_type)}
        for name, value in given.items():
            if name not in settings:
                raise Illegal(Names(settings).unknown("option", name))
            if not self._accepts(settings[name], value):
                raise Illegal(f"option {name!r} must be {settings[name].allowed()}")
        return {name: setting.default for name, setting in settings.items()} | {**self.implied_options(given), **given}

    def _accepts(self, setting: Setting, value: Any) -> bool:
        try:
            msgspec.convert({setting.name: value}, self.options_type)
        except msgspec.ValidationError:
            return False
        return setting.format != "date" or value is None or is_date(value)

    def edition_name(self, options: Mapping[str, Any]) -> str:
        """The rules that a match's options select, as words to follow 'under'. Empty if the game has one edition."""
        return ""

    def short_edition_name(self, options: Mapping[str, Any]) -> str:
        """`edition_name` without its details, for a heading."""
        return ""

    def reads_as_today(self, options: Mapping[str, Any]) -> bool:
        """Whether a match's options read the rules as the game is played today."""
        return True

    def mode(self, mode_id: str | None) -> Mode:
        for mode in self.modes:
            if mode_id in (mode.id, None):
                return mode
        raise Illegal(Names(mode.id for mode in self.modes).unknown("mode", str(mode_id)))

    @cached_property
    def catalogue(self) -> dict[str, Clause]:
        return {clause.id: clause for clause in (*self.clauses, *MATCH_CLAUSES)}

    @cached_property
    def rulebook(self) -> Rulebook:
        return Rulebook(self.catalogue, self.package)

    @property
    def package(self) -> str:
        return type(self).__module__.rpartition(".")[0]

    def _own(self, base: type[T]) -> list[type[T]]:
        """The kernel's subclasses of `base`, and those defined in this game's folder."""
        packages = ("domain.match.", f"{self.package}.")
        return [kind for kind in dict.fromkeys(_descendants(base)) if kind.__module__.startswith(packages)]

    @cached_property
    def event_types(self) -> dict[str, type[Event]]:
        return {str(kind.__struct_config__.tag): kind for kind in (*self._own(Event), *self.shared_events) if kind.text}

    @cached_property
    def event_union(self) -> Any:
        return Union[tuple(self.event_types.values())]  # noqa: UP007

    @cached_property
    def work_decoder(self) -> "msgspec.json.Decoder[list[Step]]":
        return msgspec.json.Decoder(list[Union[tuple(self._own(Step))]])  # type: ignore[misc]  # noqa: UP007
