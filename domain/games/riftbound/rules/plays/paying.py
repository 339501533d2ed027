"""The decision of paying: in one click, or rune by rune."""

from collections.abc import Sequence

from domain.games.riftbound.rules.plays import resources
from domain.games.riftbound.rules.plays.resources import Price, covers, helps, means
from domain.games.riftbound.state.table import Play
from domain.match.cards import Card
from domain.match.decisions import Bar, Offer, Option, Question, Verb

PAY = Verb("pay", "Pay {0}")
EXHAUST = Verb("exhaust", "Exhaust {card}")
RECYCLE = Verb("recycle", "Recycle {card}")
USE = Verb("use", "Use {card}")
USE_ONE = Verb("use", "Use {card}: {0}")
DECLINE = Option(Verb("decline", "Decline"))
CANCEL = Option(Verb("cancel", "Cancel"))

_NOT_NEEDED = Bar("CR-FLOAT", "no payment needs its power; the option float_power allows it anyway")
_ENERGY_FIRST = Bar("CR-357", "the payment needs its energy too, so exhaust it first")
_ALL_EXHAUSTED = Bar("CR-164", "every such rune is exhausted")


def offer_runes(play: Play, offer: Offer, price: Price | None = None) -> None:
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
        elif price and name not in spent and not _spares_energy(play, seat, price):
            bar = _ENERGY_FIRST
        offer.add(Option(RECYCLE, rune), bar)
        if name not in ready:
            offer.add(Option(EXHAUST, rune), _ALL_EXHAUSTED)


def _spares_energy(play: Play, seat: int, price: Price) -> bool:
    return covers(means(play, seat), Price(price.energy + 1, price.power, price.spell))


def use_rune(play: Play, pick: Option) -> bool:
    """Carries out an option of `offer_runes`, if it is one."""
    if pick.verb is EXHAUST and pick.card:
        resources.exhaust_runes(play, pick.card.seat, [pick.card])
    elif pick.verb is RECYCLE and pick.card:
        resources.recycle_rune(play, pick.card)
    else:
        return False
    return True


class Pay(Question, frozen=True):
    """A payment that the seat is known to be able to make. Nothing on offer can make it impossible."""

    seat: int
    price: Price
    purpose: str

    def prices(self, play: Play) -> list[Price]:
        return [self.price]

    def cancellable(self, play: Play) -> bool:
        return False

    def paid(self, play: Play) -> None:
        pass

    def cancelled(self, play: Play) -> None:
        pass

    def ask(self, play: Play) -> Offer | None:
        if not self.price:
            return None
        offer = play.offer(self.seat, f"Pay for {self.purpose}: at once, or rune by rune.")
        stock = means(play, self.seat)
        for price in self.prices(play):
            if covers(stock, price):
                offer.add(Option(PAY, None, (str(price),), price))
        if offer.options:
            offer.default = offer.options[:1]
            offer_runes(play, offer, offer.options[0].data)
            actives = resources.sources(play, self.seat)
            cards = [item.source for _, item in actives]
            for active in actives:
                # A card with several Add abilities is left to the sensible payment, which counts on one of them.
                if cards.count(active[1].source) == 1:
                    offer.add(Option(USE, active[1].source, (), active))
        if self.cancellable(play) or not offer.options:
            offer.add(CANCEL)
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        (pick,) = picks
        if pick is CANCEL:
            self.cancelled(play)
        elif pick.verb is PAY:
            resources.pay(play, self.seat, pick.data)
            self.paid(play)
        else:
            play.then(self)
            if not use_rune(play, pick):
                resources.use_source(play, pick.data)

    def run(self, play: Play) -> None:
        self.paid(play)
