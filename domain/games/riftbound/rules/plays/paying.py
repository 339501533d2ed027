"""The decision of paying: in one click, or rune by rune."""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.running import Resolve
from domain.games.riftbound.language.effects import Cost, PayAnyEnergy, PayAnyPower
from domain.games.riftbound.rules.chain.triggers import count_use, fire
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.rules.plays import resources
from domain.games.riftbound.rules.plays.payments import needed_by, times_payable
from domain.games.riftbound.rules.plays.pool import Price, helps, price_for
from domain.games.riftbound.rules.plays.resources import Means, Source
from domain.games.riftbound.rules.verbs import CANCEL
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.events.chain import AddAbilityUsed
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import CardId, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Offer, Option, Question, Verb

PAY = Verb("pay", "Pay {0}")
EXHAUST = Verb("exhaust", "Exhaust {card}")
RECYCLE = Verb("recycle", "Recycle {card}")
USE = Verb("use", "Use {card}")

_NOT_NEEDED = Bar("CR-FLOAT", "no payment needs its power; the option float_power allows it anyway")
_ENERGY_FIRST = Bar("CR-357 357.3", "the payment needs its energy too, so exhaust it first")
_ALL_EXHAUSTED = Bar("CR-164 415.4", "every such rune is exhausted")


def offer_runes(play: Play, offer: Offer, price: Price | None = None, means: Means | None = None) -> None:
    """One option for each kind of rune. An exhausted one is recycled before a ready one."""
    table, seat = play.table, offer.seat
    ready: dict[str, Card] = {}
    spent: dict[str, Card] = {}
    for rune in table.zones["runes"][seat]:
        (spent if table.status[rune.id].exhausted else ready)[rune.name] = rune
    for rune in ready.values():
        offer.add(Option(EXHAUST, rune))
    floating = play.options.float_power
    if not (floating or offer.explaining or (price and price.power)):
        return
    for name, rune in (ready | spent).items():
        bar = None
        if not floating and not (price and helps(table.pools[seat], {play.cards[name].domains[0]: 1}, price)):
            bar = _NOT_NEEDED
        elif price and means and name not in spent and not means.cover(price.costing(price.energy + 1, price.power)):
            bar = _ENERGY_FIRST
        offer.add(Option(RECYCLE, rune), bar)
        if name not in ready:
            offer.add(Option(EXHAUST, rune), _ALL_EXHAUSTED)


def use_rune(play: Play, pick: Option) -> bool:
    """Carries out an option of `offer_runes`, if it is one."""
    if pick.verb is EXHAUST and pick.card:
        resources.exhaust_runes(play, pick.card.seat, [pick.card])
    elif pick.verb is RECYCLE and pick.card:
        resources.recycle_rune(play, pick.card)
    else:
        return False
    return True


def _use_source(play: Play, source: Source, reserved: tuple[CardId, ...]) -> None:
    if source.only_exhausts:
        resources.exhaust_source(play, source)
        return
    line, context = source.active.line, source.active.context
    play.lead(AddAbilityUsed(context.seat, source.card), "CR-430 430.3")
    if source.active.ability.once_a_turn:
        count_use(play, context, line, seat=context.seat, rule="CR-399 377.2.b")
    fire(play, "activated", [source.card], context.seat)
    adding = tuple(effect for effect in line.instructions if not isinstance(effect, PayAnyEnergy | PayAnyPower))
    price, kept = source.price, (*reserved, source.card.id)
    play.then(
        Pay(context.seat, price, source.card.name, reserved=kept, settling=price),
        Resolve(context, line.payments),
        Resolve(context.remembering(that_many=source.amount), adding),
    )


class Paying(Question, frozen=True, kw_only=True):
    # The cards that could add resources, but are needed for another part of the cost.
    reserved: tuple[CardId, ...] = ()
    # The price that the seat has agreed to, while abilities raise it.
    settling: Price | None = None


class Pay(Paying, frozen=True):
    """A payment that the seat is known to be able to make. Nothing on offer can make it impossible."""

    seat: SeatId
    price: Price
    purpose: str

    def prices(self, play: Play) -> list[Price]:
        return [self.price]

    def cancellable(self, play: Play) -> bool:
        return False

    def paid(self, play: Play, price: Price) -> None:
        pass

    def cancelled(self, play: Play) -> None:
        pass

    def ask(self, play: Play) -> Offer | None:
        if not self.price or self.settling is not None:
            return None
        offer = play.offer(self.seat, f"Pay for {self.purpose}: at once, or rune by rune.")
        means = Means(play, self.seat, self.reserved)
        for price in self.prices(play):
            if means.cover(price):
                offer.add(Option(PAY, None, (str(price),), price))
        if offer.options:
            offer.default = offer.options[:1]
            offer_runes(play, offer, offer.options[0].data, means)
            cards = [source.card for source in means.sources]
            for source in means.sources:
                # A conversion, or a card with several Add abilities, is left to the sensible payment.
                if not source.price and cards.count(source.card) == 1:
                    offer.add(Option(USE, source.card, (), source))
        if self.cancellable(play) or not offer.options:
            offer.add(CANCEL)
        return tell_apart(play.table, offer) if means.sources else offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        (pick,) = picks
        if pick is CANCEL:
            self.cancelled(play)
        elif pick.verb is PAY:
            self._settle(play, pick.data)
        else:
            play.then(self)
            if not use_rune(play, pick):
                _use_source(play, pick.data, self.reserved)

    def run(self, play: Play) -> None:
        if self.settling:
            self._settle(play, self.settling)
        else:
            self.paid(play, self.price)

    def _settle(self, play: Play, price: Price) -> None:
        if source := resources.costly_source_for(play, self.seat, price, self.reserved):
            # Each source is used once for one payment, whatever becomes of its cost.
            play.then(structs.replace(self, settling=price, reserved=(*self.reserved, source.card.id)))
            _use_source(play, source, self.reserved)
        elif resources.pay(play, self.seat, price, self.reserved):
            self.paid(play, price)
        else:
            play.then(structs.replace(self, settling=None))


def reserved_for(play: Play, context: Context, cost: Cost) -> tuple[CardId, ...]:
    if not cost.exhaust and not cost.also:
        return ()
    ids = {source.card.id for source in resources.sources(play, context.seat)}
    return tuple(sorted(needed_by(play, context, cost, ids))) if ids else ()


def plain_price(play: Play, cost: Cost) -> Price:
    return price_for(play, cost.energy, cost.power)


def can_pay(play: Play, context: Context, cost: Cost) -> bool:
    """For a cost within an instruction or a replacement, which nothing raises or lowers."""
    if not times_payable(play, context, cost):
        return False
    return Means(play, context.seat, reserved_for(play, context, cost)).cover(plain_price(play, cost))


def pay_step(play: Play, context: Context, cost: Cost) -> Pay:
    return Pay(context.seat, plain_price(play, cost), context.text, reserved=reserved_for(play, context, cost))
