"""The one shape of decision, and the typed steps of unfinished work that lead to one."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct

from domain.match.core.errors import Illegal
from domain.match.core.ids import NO_EVENT, EventPosition, SeatId
from domain.match.core.names import LETTERS, counted, quoted, snake_case
from domain.match.table.cards import Card
from domain.match.table.hidden_information import Viewer, seen_card


class Player(Struct, frozen=True):
    """A seat as the target of an option."""

    seat: SeatId


Target = Card | Player | str


class Verb(Struct, frozen=True):
    """A kind of option. `phrase` is its label, with `{card}` and `{0}`, `{1}` for the targets.

    `bare` labels an option that has no targets, such as one blocked whatever its target.
    """

    name: str
    phrase: str
    bare: str = ""


class Option(Struct, frozen=True, gc=False):
    """Its verb, card and targets make its id, so they must tell it from every other option.

    `data` is the game's own, and is never shown.
    """

    verb: Verb
    card: Card | None = None
    targets: tuple[Target, ...] = ()
    data: Any = None

    @property
    def id(self) -> str:
        key = self.verb.name if self.card is None else f"{self.verb.name}:{self.card.id}"
        for target in self.targets:
            key += f":{target.id}" if isinstance(target, Card) else ":" + target_name(target).replace(" ", "-")
        return key

    @property
    def phrase(self) -> str:
        return self.verb.phrase if self.targets else self.verb.bare or self.verb.phrase

    def label(self, viewer: Viewer) -> str:
        if self.card is None and not self.targets:
            return self.verb.bare or self.verb.phrase
        targets = [target_name(target, viewer) for target in self.targets]
        return self.phrase.format(*targets, card=self.card and target_name(self.card, viewer))


def target_name(target: Target, viewer: Viewer = Viewer()) -> str:  # noqa: B008 (frozen)
    if isinstance(target, Card):
        return target.name if viewer.knows(target) else str(seen_card(target, viewer))
    return LETTERS[target.seat] if isinstance(target, Player) else target


class Bar(Struct, frozen=True):
    """The first clause that forbids an option, and why in plain English. `rule` is the whole citation."""

    rule: str
    reason: str


class Offer:
    """One seat chooses between `min` and `max` options. Every such selection must be accepted."""

    __slots__ = (
        "_by_id",
        "blocked",
        "default",
        "explaining",
        "max",
        "min",
        "options",
        "ordered",
        "own",
        "prompt",
        "quiet",
        "seat",
        "window",
    )

    def __init__(self, seat: SeatId, prompt: str, least: int, most: int, explaining: bool) -> None:
        self.seat = seat
        self.prompt = prompt
        self.min = least
        self.max = most
        # Whether blocked options are wanted. A game may skip the work of listing them if not.
        self.explaining = explaining
        self.options: list[Option] = []
        self.blocked: list[tuple[Option, Bar]] = []
        # Whether the order of the selection matters.
        self.ordered = False
        # What a scenario selects when it does not mention this decision.
        self.default: Sequence[Option] | None = None
        # A response window, which auto-pass answers with the default; `own` if it follows the seat's own play.
        self.window = False
        self.own = False
        # Nothing is left to resolve: a judge may correct the table, or export it as a scenario.
        self.quiet = False
        self._by_id: dict[str, Option] = {}

    def add(self, option: Option, bar: Bar | None = None) -> None:
        """Offers the option, unless something bars it."""
        if bar is None:
            self.options.append(option)
        elif self.explaining:
            self.blocked.append((option, bar))

    def add_default(self, option: Option) -> None:
        self.options.append(option)
        self.default = (option,)

    def add_pass(self, option: Option, own: bool = False) -> None:
        """Makes this a response window."""
        self.add_default(option)
        self.window = True
        self.own = own

    def id_at(self, index: int) -> str:
        option = self.options[index]
        option_id = option.id
        self._by_id[option_id] = option
        return option_id

    def find(self, option_id: str) -> Option | None:
        if option_id in self._by_id:
            return self._by_id[option_id]
        for option in self.options:
            if option_id.startswith(option.verb.name) and option.id == option_id:
                return option
        return None

    def refusal(self, option_id: str) -> Illegal:
        """Why an id is not on offer. A blocked option answers for every id that begins with its own."""
        fitting = [entry for entry in self.blocked if f"{option_id}:".startswith(f"{entry[0].id}:")]
        if not fitting:
            return Illegal(f"{quoted(option_id)} is not an option of this decision", "JC-02")
        option, bar = max(fitting, key=lambda entry: len(entry[0].id))
        return Illegal(f"{option.label(Viewer(self.seat))}: {bar.reason}", bar.rule)

    def wanted(self) -> str:
        return counted(self.max, "option") if self.min == self.max else f"{self.min} to {self.max} options"


class Step(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=snake_case):
    """A piece of unfinished work, as data: the stack is stored with each decision.

    Steps name cards by id. `cause` is filled in when the step is pushed.
    """

    cause: EventPosition = NO_EVENT

    def run(self, play: Any) -> None:
        """Emits events and pushes further steps. For a question, what happens when it is skipped."""

    def as_known_to(self, seat: SeatId | None, play: Any, rng: Random) -> "Step | None":
        """This step in a fork as `seat` knows it. One that holds another's secret choice must forget it, or go."""
        return self


class Question(Step, frozen=True):
    def ask(self, play: Any) -> Offer | None:
        """Lists the options, and changes nothing. None skips the decision, on public facts alone."""
        raise NotImplementedError

    def answer(self, play: Any, picks: Sequence[Option]) -> None:
        raise NotImplementedError

    def unasked(self, play: Any) -> Offer | None:
        """What a skipped decision allowed and blocked, so that a scenario which answers it can be told the rule."""
        return None
