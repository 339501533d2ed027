"""Choices made during resolution.

Whether a seat is asked about cards that only it knows depends on how many there are, never on what they are.
"""

from collections.abc import Sequence
from typing import assert_never

from msgspec import structs

from domain.games.riftbound.decks.legality import banned_cards, in_legal_set
from domain.games.riftbound.interpreter.characteristics import location_of
from domain.games.riftbound.interpreter.instructions.looking import BANISH, offer_playing, play_seen
from domain.games.riftbound.interpreter.instructions.subjects import ids_of
from domain.games.riftbound.interpreter.passives import forbidden
from domain.games.riftbound.interpreter.references import existing, place_of, seat_of
from domain.games.riftbound.interpreter.running import remember, resolving
from domain.games.riftbound.interpreter.selecting import select, within_reach
from domain.games.riftbound.language.effects import Choose, Name
from domain.games.riftbound.language.faults import is_private
from domain.games.riftbound.language.selectors import Filter, Pick
from domain.games.riftbound.language.wording.selectors import how_many
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.rules.plays.targets import options_for
from domain.games.riftbound.rules.verbs import DONE
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.events.chain import CardsPicked
from domain.games.riftbound.state.events.changes import NameChosen
from domain.games.riftbound.state.records import base_of
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.cards import EVERYONE, Card
from domain.match.table.decisions import Bar, Offer, Option, Question, Verb

NAME = Verb("name", "Name {0}")

_TARGETED = Bar("CR-357 357.3", "it is a target, and something else can pay the cost")

# Words that any card of the picker's hand, or any card seen, is sure to fit.
_UNSELECTIVE = {"your", "their", "card", "in_hand", "seen"}


def _selective_and_private(pick: Pick) -> bool:
    """Whether it depends on hidden faces which cards fit."""
    unlimited = Pick(pick.words, least=pick.least, most=pick.most, by=pick.by)
    return is_private(pick) and not (set(pick.words) <= _UNSELECTIVE and pick == unlimited)


def _is_hopeless(play: Play, context: Context, wanted: Filter) -> bool:
    """Whether everybody can tell that nothing fits."""
    if wanted.or_else and not _is_hopeless(play, context, wanted.or_else):
        return False
    private = is_private(structs.replace(wanted, or_else=None))
    return not (within_reach(play, context, wanted) if private else select(play, context, wanted))


def fitting(play: Play, context: Context, pick: Pick, seat: SeatId) -> list[Card]:
    return select(play, context.about(context.subject, seat) if pick.by.startswith("each") else context, pick)


def _can_move(play: Play, context: Context, card: Card, to: int) -> bool:
    """One who must move a unit cannot get out of it by picking one that would stay."""
    to = base_of(card.seat) if to < 0 else to
    forbidding = forbidden(
        play, action="move", card=card, by=context.seat, to=to, effect=True, controller=context.controller
    )
    return location_of(play, card) != to and not forbidding


class AskCards(Question, frozen=True):
    """A pick, by each of the seats in turn."""

    context: Context
    choose: Choose
    seats: tuple[SeatId, ...]

    @property
    def pick(self) -> Pick:
        assert isinstance(self.choose.what, Pick)
        return self.choose.what

    def _cards(self, play: Play) -> list[Card]:
        context, cards = self.context, fitting(play, self.context, self.pick, self.seats[0])
        if not self.choose.the_rest:
            cards = [card for card in cards if card.id not in context.memory.picked]
        if self.choose.moving_to and (to := place_of(play, context, self.choose.moving_to)) is not None:
            cards = [card for card in cards if _can_move(play, context, card, to)]
        if self.choose.spares_targets:
            targets = [card_id for _, card_id in context.choices.targets]
            others = [card for card in cards if card.id not in targets]
            return others if len(others) >= self.pick.least else cards
        return cards

    def ask(self, play: Play) -> Offer | None:
        context, seat, pick, cards = self.context, self.seats[0], self.pick, self._cards(play)
        private, least = _selective_and_private(pick), pick.least
        if seat in play.table.out or (_is_hopeless(play, context, pick) if private else not cards):
            return None
        # CR-128: nobody has to own up to holding a card of some kind, unless they have promised it as a cost.
        if not cards or (private and cards[0].seat == seat and not self.choose.spares_targets):
            least = 0
        # The card speaks of the picker as "they", and the prompt speaks to them.
        own = pick.words if pick.by == "you" else tuple("your" if word == "their" else word for word in pick.words)
        wanted = how_many(structs.replace(pick, words=own), least, pick.most)
        offer = play.offer(seat, f"{context.source.name}: pick {wanted}{' to keep' if self.choose.the_rest else ''}.")
        offer.options += options_for(play, [card if card.seen & EVERYONE else self._shown(card) for card in cards])
        if offer.explaining and self.choose.spares_targets:
            spared = [card for card in fitting(play, context, pick, seat) if card not in cards]
            offer.blocked += [(option, _TARGETED) for option in options_for(play, spared)]
        if pick.most > 1 and cards:
            offer.min, offer.max = least, pick.most
        elif not least:
            offer.add(DONE)
        if len(offer.options) <= offer.min:
            offer.default = offer.options[:]
        if offer.max == 1 and "seen" in pick.words:
            offer_playing(play, offer, existing(play, context.memory.seen))
        return tell_apart(play.table, offer)

    def _shown(self, card: Card) -> Card:
        return card.shown_to(self.seats[0]) if card.id in self.context.memory.seen else card

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks and picks[0].verb is BANISH and picks[0].card:
            play_seen(play, picks[0].card)
            play.then(self)
            return
        ids, picked = [option.card.id for option in picks if option.card], self.context.memory.picked
        if not is_private(self.pick):
            event = CardsPicked(self.seats[0], self.context.source, tuple(existing(play, ids)))
            play.emit(event, "CR-359 355.18", self.cause)
        remember(
            play, picked=tuple(each for each in picked if each not in ids) if self.choose.the_rest else (*picked, *ids)
        )
        self.run(play)

    def run(self, play: Play) -> None:
        if self.seats[1:]:
            play.then(AskCards(resolving(play), self.choose, self.seats[1:]))


def _pickers(play: Play, context: Context, pick: Pick) -> list[SeatId]:
    table = play.table
    match pick.by:
        case "you" | "they":
            return [] if (seat := seat_of(play, context, pick.by)) is None else [seat]
        case "each":
            return table.order_from(table.active)
        case "each_from_next":
            return table.order_from(table.seat_after(context.seat))
        case "each_other":
            return [seat for seat in table.order_from(table.seat_after(context.seat)) if seat != context.seat]
        case "each_opponent":
            return [seat for seat in table.order_from(table.active) if seat in table.opponents(context.seat)]
        case _:
            assert_never(pick.by)


def choose(play: Play, context: Context, effect: Choose) -> None:
    """A target was chosen as the item was played."""
    if not isinstance(pick := effect.what, Pick):
        return
    seats, picked = _pickers(play, context, pick), context.memory.picked if effect.adds else ()
    if effect.the_rest:
        everything = [card for seat in seats for card in fitting(play, context, pick, seat)]
        picked = tuple(dict.fromkeys((*picked, *ids_of(everything))))
    remember(play, picked=picked)
    if seats:
        play.then(AskCards(resolving(play), effect, tuple(seats)))


def nameable(play: Play, effect: Name) -> Sequence[str]:
    cards = play.cards.by_name.values()
    match effect.what:
        case _ if effect.among:
            return effect.among
        case "type":
            return "unit", "gear", "spell"
        case "tag":
            return sorted({tag for card in cards for tag in card.tags})
        case "spell":
            banned = banned_cards(play.options, play.match.mode)
            spells = [card for card in cards if card.kind == "spell" and card.name not in banned]
            return sorted(card.name for card in spells if in_legal_set(card, play.options))
        case _:
            assert_never(effect.what)


class AskName(Question, frozen=True):
    seat: SeatId
    card: Card
    effect: Name

    def ask(self, play: Play) -> Offer | None:
        offer = play.offer(self.seat, f"{self.card.name}: name a {self.effect.what}.")
        offer.options += [Option(NAME, None, (name,), name) for name in dict.fromkeys(nameable(play, self.effect))]
        return offer if offer.options else None

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        play.emit(NameChosen(self.seat, self.card, picks[0].data), "CR-002 760")


def name(play: Play, context: Context, effect: Name) -> None:
    if (seat := seat_of(play, context, effect.who)) is not None:
        play.then(AskName(seat, play.table.cards.get(context.this, context.source), effect))
