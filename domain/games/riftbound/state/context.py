"""What a card's text is read against: whose it is, what set it off, how it was played, and what it has done."""

from typing import Literal, TypedDict, Unpack

from msgspec import Struct, structs

from domain.games.riftbound.language.effects import Cost, Ignoring
from domain.games.riftbound.language.scripts import EFFECTS
from domain.match.core.ids import FIRST_SEAT, NO_CARD, CardId, SeatId
from domain.match.table.cards import Card

Ids = tuple[CardId, ...]
Afterwards = Literal["trash", "recycle", "banish"]
EntryState = Literal["ready", "exhausted"] | None


class Occasion(Struct, frozen=True, omit_defaults=True, gc=False):
    """The event that an ability answers or replaces, as it was when it came."""

    at: int | None = None
    came_from: int | None = None
    amount: int = 0
    # All the cards that it befell, and the other card that had a part in it.
    cards: Ids = ()
    cause: CardId = NO_CARD
    # What its card became, if the event took that to another zone.
    became: CardId = NO_CARD
    # Where the ability's own source stood, if the event or the ability itself took it from the board.
    source_at: int | None = None
    # The token that was about to be played.
    token: str = ""
    # The deck that cards were about to be revealed from.
    deck: str = "deck"


class Extra(Struct, frozen=True, omit_defaults=True, gc=False):
    """An extra cost that a player has taken on: the line that offers it, and the card or effect that has the line."""

    text: str
    path: str
    times: int = 1
    source: Card | None = None
    effect: int = 0


class PlayTerms(Struct, frozen=True, omit_defaults=True, gc=False):
    """How a card is being played, or was. `origin` is the zone that a cancelled play returns it to."""

    origin: str = ""
    origin_seat: SeatId = FIRST_SEAT
    # An effect is playing it, so its player cannot back out of choosing.
    forced: bool = False
    # The timing that it needs.
    speed: int = 0
    ignoring: Ignoring = "nothing"
    cost: Cost | None = None
    energy_off: int = 0
    extras: tuple[Extra, ...] = ()
    # The keyword by which it is played, and the lasting effect that permits it.
    keyword: str = ""
    permit: int = 0
    afterwards: Afterwards = "trash"
    # The battlefield at which it lay facedown.
    hidden_at: int | None = None
    enters_at: int | None = None
    # The locations to which an effect confines it, and those that an effect opens to it.
    required: tuple[int, ...] = ()
    allowed: tuple[int, ...] = ()
    state: EntryState = None
    # Known once it is finalized: the energy spent on it, and the bonus damage that it was promised.
    energy_spent: int = 0
    bonus: int = 0


class TermChanges(TypedDict, total=False):
    extras: tuple[Extra, ...]
    hidden_at: int | None
    enters_at: int | None
    energy_spent: int
    bonus: int


class Choices(Struct, frozen=True, omit_defaults=True, gc=False):
    """What was chosen for one run of a spell or ability. One that repeats has several."""

    modes: tuple[str, ...] = ()
    # Each is the number of the line's target, and a card's id.
    targets: tuple[tuple[int, CardId], ...] = ()
    # Each is the number of the line's destination, and a location.
    destinations: tuple[tuple[int, int], ...] = ()
    # Split damage that is already divided: a card's id, and its share.
    shares: tuple[tuple[CardId, int], ...] = ()
    player: SeatId | None = None

    def chosen(self, slot: int) -> list[CardId]:
        return [card_id for number, card_id in self.targets if number == slot]

    def with_target(self, slot: int, card_id: CardId) -> "Choices":
        return Choices(
            modes=self.modes,
            targets=(*self.targets, (slot, card_id)),
            destinations=self.destinations,
            shares=self.shares,
            player=self.player,
        )

    def with_targets(self, targets: tuple[tuple[int, CardId], ...]) -> "Choices":
        return Choices(self.modes, targets, self.destinations, self.shares, self.player)

    def with_mode(self, mode: str) -> "Choices":
        return structs.replace(self, modes=(*self.modes, mode))

    def with_destination(self, number: int, at: int) -> "Choices":
        return structs.replace(self, destinations=(*self.destinations, (number, at)))


class Memory(Struct, frozen=True, omit_defaults=True, gc=False):
    """What earlier instructions have left for later ones, under the vocabulary's names."""

    picked: Ids = ()
    seen: Ids = ()
    shown: Ids = ()
    moved: Ids = ()
    made: Ids = ()
    affected: Ids = ()
    paid: Ids = ()
    that_many: int = 0
    noted: int = 0
    # The replacements that have led to these instructions, and so cannot apply to them (CR-369).
    replacing: tuple[str, ...] = ()


class Remembered(TypedDict, total=False):
    picked: Ids
    seen: Ids
    shown: Ids
    moved: Ids
    made: Ids
    affected: Ids
    paid: Ids
    that_many: int
    noted: int
    replacing: tuple[str, ...]


class Context(Struct, frozen=True, omit_defaults=True, gc=False):
    """The line at `path` of the card named `text`, read for `seat`. `source` is what it calls "me"."""

    seat: SeatId
    source: Card
    text: str
    path: str = EFFECTS
    # The card that gave the source this ability, and the value of the keyword that it stands for.
    giver: CardId = NO_CARD
    value: int = 0
    # What it calls "that", "they" and "candidate".
    subject: CardId = NO_CARD
    they: SeatId | None = None
    candidate: Card | None = None
    occasion: Occasion = Occasion()
    terms: PlayTerms = PlayTerms()
    choices: Choices = Choices()
    memory: Memory = Memory()
    # Whose spell or ability it is, while another player carries out its instructions.
    controller: SeatId | None = None

    @property
    def this(self) -> CardId:
        return self.giver or self.source.id

    def for_seat(self, seat: SeatId) -> "Context":
        return structs.replace(self, seat=seat)

    def carried_out_by(self, seat: SeatId) -> "Context":
        controller = self.seat if self.controller is None else self.controller
        return structs.replace(self, seat=seat, controller=None if seat == controller else controller)

    def about(self, subject: CardId, they: SeatId | None, occasion: Occasion | None = None) -> "Context":
        return structs.replace(self, subject=subject, they=they, occasion=occasion or self.occasion)

    def testing(self, candidate: Card | None) -> "Context":
        return structs.replace(self, candidate=candidate)

    def with_source(self, source: Card) -> "Context":
        return structs.replace(self, source=source)

    def with_source_gone_from(self, at: int) -> "Context":
        return structs.replace(self, occasion=structs.replace(self.occasion, source_at=at))

    def with_choices(self, choices: Choices) -> "Context":
        return structs.replace(self, choices=choices, they=self.they if choices.player is None else choices.player)

    def with_terms(self, **changes: Unpack[TermChanges]) -> "Context":
        return structs.replace(self, terms=structs.replace(self.terms, **changes))

    def remembering(self, **facts: Unpack[Remembered]) -> "Context":
        return structs.replace(self, memory=structs.replace(self.memory, **facts))
