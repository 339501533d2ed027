"""Instructions that hold others: conditions, options, rounds, and abilities set up for later."""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.references import recalled, referred, seat_of, there
from domain.games.riftbound.interpreter.running import Bind, KeepMemory, Work, do_next, go_on_with, remember, resolving
from domain.games.riftbound.interpreter.selecting import amount_of, holds, objects
from domain.games.riftbound.language.abilities import As, DoThis, EachPlayer, Either, ForEach, If, Lasting, May, Modes
from domain.games.riftbound.language.effects import Attach, Move, Note, Upon
from domain.games.riftbound.language.scripts import FREE
from domain.games.riftbound.language.selectors import ORDINALS
from domain.games.riftbound.language.wording.abilities import effects_in_words
from domain.games.riftbound.rules.chain.triggers import put_trigger
from domain.games.riftbound.rules.plays.paying import Pay, can_pay, plain_price, reserved_for
from domain.games.riftbound.rules.plays.pool import Price
from domain.games.riftbound.rules.plays.targets import options_for
from domain.games.riftbound.rules.verbs import ACCEPT, CHOOSE_OTHER, DECLINE
from domain.games.riftbound.state.context import Choices, Context, PlayTerms
from domain.games.riftbound.state.events.chain import EffectCreated, MemoryKept, WayChosen
from domain.games.riftbound.state.items import LastingEffect
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import NO_CARD, CardId, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question


def branch(play: Play, context: Context, effect: If) -> None:
    do_next(play, effect.then if holds(play, context, effect.condition) else effect.otherwise)


def note(play: Play, context: Context, effect: Note) -> None:
    remember(play, noted=amount_of(play, context, effect.amount) or 0)


class PayToDo(Pay, frozen=True):
    do: tuple[Work, ...]

    def paid(self, play: Play, price: Price) -> None:
        do_next(play, self.do)


class AskOptional(Question, frozen=True):
    """One who has `aimed` it at a target usually goes through with it."""

    seat: SeatId
    prompt: str
    price: Price
    do: tuple[Work, ...]
    otherwise: tuple[Work, ...] = ()
    aimed: bool = False
    reserved: tuple[CardId, ...] = ()

    def ask(self, play: Play) -> Offer:
        offer = play.offer(self.seat, self.prompt)
        offer.options += [ACCEPT, DECLINE]
        offer.default = [ACCEPT] if self.aimed else None
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        source = resolving(play).source
        play.emit(WayChosen(self.seat, source, "yes" if picks[0] is ACCEPT else "no"), "CR-359 355.18")
        if picks[0] is ACCEPT:
            play.then(PayToDo(self.seat, self.price, source.name, self.do, reserved=self.reserved))
        else:
            remember(play, affected=())
            do_next(play, self.otherwise)


def _is_ignored(play: Play, context: Context, effect: object) -> bool:
    """CR-359: whether an instruction speaks of a target that was lost, or never chosen."""
    if isinstance(effect, Move) and effect.to == "there" and there(play, context) is None:
        return True
    if isinstance(effect, Attach) and effect.gear in ORDINALS and not objects(play, context, effect.gear):
        return True
    return isinstance(effect, Upon) and effect.what in ORDINALS and not objects(play, context, effect.what)


def may(play: Play, context: Context, effect: May) -> None:
    line, cost = line_of(play, context), effect.cost or FREE
    sole = effect.do[0] if len(effect.do) == 1 and not effect.cost else None
    if not can_pay(play, context, cost) or _is_ignored(play, context, sole):
        remember(play, affected=())
        do_next(play, effect.otherwise)
        return
    prompt = f"{context.source.name}: {effects_in_words([line.as_written(effect)], line.kind)}. Will you?"
    do = (*line.payments_of(cost), *effect.do, *((effect,) if effect.again else ()))
    aimed, reserved = isinstance(sole, Upon) and sole.what in ORDINALS, reserved_for(play, context, cost)
    play.then(
        AskOptional(
            seat=context.seat,
            prompt=prompt,
            price=plain_price(play, cost),
            do=do,
            otherwise=effect.otherwise,
            aimed=aimed,
            reserved=reserved,
        )
    )


class AskBranch(Question, frozen=True):
    seat: SeatId
    prompt: str
    ways: tuple[tuple[str, tuple[Work, ...]], ...]

    def ask(self, play: Play) -> Offer:
        offer = play.offer(self.seat, self.prompt)
        for name, do in dict(self.ways).items():
            offer.add(Option(CHOOSE_OTHER, None, (name,), do))
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        play.emit(WayChosen(self.seat, resolving(play).source, str(picks[0].targets[0])), "CR-359 355.18")
        do_next(play, picks[0].data)


def either(play: Play, context: Context, effect: Either) -> None:
    if (seat := seat_of(play, context, effect.who)) is None:
        return
    written = line_of(play, context).as_written(effect)
    words = "; or ".join(f"{way.name} ({effects_in_words(way.do)})" for way in written.ways)
    # The instructions address the item's player, who may not be the one asked.
    words = words if seat == context.seat else f"choose what its player is to do: {words}"
    play.then(AskBranch(seat, f"{context.source.name}: {words}.", tuple((way.name, way.do) for way in effect.ways)))


def modes(play: Play, context: Context, effect: Modes) -> None:
    do_next(play, [each for way in effect.ways if way.name in context.choices.modes for each in way.do])


def _bound(context: Context) -> Bind:
    return Bind(context.seat, context.they, context.subject)


def for_players(context: Context, seats: Sequence[SeatId], do: Sequence[Work]) -> list[Work]:
    return [work for seat in seats for work in (Bind(context.seat, seat, context.subject), *do)]


def each_player(play: Play, context: Context, effect: EachPlayer) -> None:
    table = play.table
    seats = table.order_from(table.active)
    if effect.who != "player":
        others = table.opponents(context.seat) if effect.who == "opponent" else set(seats) - {context.seat}
        seats = [seat for seat in seats if seat in others]
    do_next(play, [*for_players(context, seats, effect.do), _bound(context)])


def _go_round(play: Play, context: Context, cards: Sequence[Card], do: Sequence[Work]) -> None:
    rounds = [work for card in cards for work in (Bind(context.seat, context.they, card.id), *do)]
    do_next(play, [*rounds, _bound(context)])


class AskOrder(Question, frozen=True):
    """Each owner in turn orders their cards among those `left`."""

    context: Context
    do: tuple[Work, ...]
    left: tuple[Card, ...]
    ordered: tuple[Card, ...] = ()

    def _next_owners(self, play: Play) -> list[Card]:
        owners = {card.owner for card in self.left}
        first = next((seat for seat in play.table.order_from(play.table.active) if seat in owners), None)
        return [card for card in self.left if card.owner == first]

    def ask(self, play: Play) -> Offer | None:
        if len(cards := self._next_owners(play)) < 2:
            return None
        offer = play.offer(cards[0].owner, f"{self.context.source.name}: in which order?")
        offer.options += options_for(play, cards)
        offer.min = offer.max = len(cards)
        offer.ordered, offer.default = True, offer.options[:]
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        self._go_on(play, [pick.card for pick in picks if pick.card])

    def run(self, play: Play) -> None:
        if cards := self._next_owners(play):
            self._go_on(play, cards)
        else:
            _go_round(play, self.context, self.ordered, self.do)

    def _go_on(self, play: Play, cards: list[Card]) -> None:
        left = tuple(card for card in self.left if card.owner != cards[0].owner)
        play.then(AskOrder(self.context, self.do, left, (*self.ordered, *cards)))


def for_each(play: Play, context: Context, effect: ForEach) -> None:
    what = effect.what
    cards = recalled(play, context, what) if isinstance(what, str) else objects(play, context, what)
    if effect.ordered and len(cards) > 1:
        play.then(AskOrder(context, effect.do, tuple(cards)))
    else:
        _go_round(play, context, cards, effect.do)


def act_as(play: Play, context: Context, effect: As) -> None:
    if (seat := seat_of(play, context, effect.who)) is not None:
        do_next(play, [Bind(seat, context.seat, context.subject), *effect.do, _bound(context)])


def bind(play: Play, context: Context, work: Bind) -> None:
    go_on_with(play, context.about(work.subject, work.they).carried_out_by(work.seat))


def keep_memory(play: Play, context: Context, work: KeepMemory) -> None:
    if item := play.table.item(work.link):
        kept = structs.replace(context.memory, picked=(), affected=())
        play.emit(MemoryKept(item.seat, item.source, item.id, kept), "CR-355 355.1")


def _set_up(play: Play, context: Context, effect: DoThis | Lasting, subject: CardId) -> Context:
    """The context of an ability that this one sets up. It keeps all but the targets."""
    line, memory = line_of(play, context).script.inner[effect], context.memory
    # CR-811 811.2: the Core Rules tie only a card's own choices to where it was hidden.
    hidden_at = context.terms.hidden_at if play.options.hidden_reach == "all_effects" else None
    return Context(
        context.seat, context.source, context.text, line.path, context.giver, context.value, subject, context.they,
        occasion=context.occasion,
        terms=PlayTerms(hidden_at=hidden_at, extras=context.terms.extras, bonus=context.terms.bonus),
        choices=Choices(destinations=() if line.destinations else context.choices.destinations[:1]),
        memory=structs.replace(memory, replacing=()),
    )  # fmt: skip


def do_this(play: Play, context: Context, effect: DoThis) -> None:
    if effect.on:
        subjects = [card.id for card in recalled(play, context, effect.on)]
    else:
        line = line_of(play, context)
        # It is linked to the first target, and so is lost with it.
        subjects = context.choices.chosen(0)[:1] if line.targets and not line.target_modes else [context.subject]
    for subject in subjects:
        put_trigger(play, _set_up(play, context, effect, subject), "CR-387 389.1")


def lasting(play: Play, context: Context, effect: Lasting) -> None:
    for subject in [card.id for card in referred(play, context, effect.on)] if effect.on else [NO_CARD]:
        known = _set_up(play, context, effect, subject)
        created = LastingEffect(0, known, effect.until, effect.uses)
        words = line_of(play, known).words
        play.emit(EffectCreated(context.seat, context.source, words, effect=created), "CR-387 393")
