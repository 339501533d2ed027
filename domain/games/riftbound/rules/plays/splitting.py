"""Split damage: at least 1 to each target, divided as the item is played or as it resolves (R39)."""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.running import resolving
from domain.games.riftbound.interpreter.selecting import amount_of, existing, objects
from domain.games.riftbound.language.effects import Deal
from domain.games.riftbound.language.selectors import ORDINALS
from domain.games.riftbound.rules.board.damage import Hit, bonus_damage, deal
from domain.games.riftbound.rules.namesakes import qualify
from domain.games.riftbound.state.events.chain import DamageShared
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play
from domain.match.cards import Card
from domain.match.decisions import Offer, Option, Question, Step, Verb

DEAL = Verb("deal", "Deal {0} to {card}")


def _total(play: Play, item: Item, effect: Deal) -> tuple[int, tuple[int, ...]]:
    """The damage, with any bonus counted once, and as many of the units as it can reach."""
    units = [card for card in objects(play, item, effect.to) if card.id in play.table.figures]
    amount = amount_of(play, item, effect.amount) or 0
    total = amount + bonus_damage(play, item, units[0]) if units and amount > 0 else 0
    return total, tuple(card.id for card in units[:total])


def is_spread_out(play: Play, item: Item, slot: int) -> bool:
    """Whether split damage, with its bonus, has no point left for one more target in this slot."""
    effect = line_of(play, item).split
    if effect is None or effect.to != ORDINALS[slot] or not item.chosen(slot):
        return False
    return len(item.chosen(slot)) >= _total(play, item, effect)[0]


class Divide(Question, frozen=True):
    """One share at a time. `link` is the chain item, if it is being played and not yet resolving."""

    seat: int
    left: int
    cards: tuple[int, ...]
    link: int = 0
    shares: tuple[int, ...] = ()

    def ask(self, play: Play) -> Offer | None:
        cards = existing(play, self.cards)[len(self.shares) :]
        if len(cards) < 2:
            return None
        offer = play.offer(self.seat, f"Divide the remaining {self.left} damage.")
        for share in range(1, self.left - len(cards) + 2):
            offer.add(Option(DEAL, cards[0], (str(share),), share))
        offer.default = offer.options[:1] if len(offer.options) == 1 else None
        return qualify(play.table, offer, existing(play, self.cards))

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        play.then(structs.replace(self, left=self.left - picks[0].data, shares=(*self.shares, picks[0].data)))

    def run(self, play: Play) -> None:
        shares = list(zip(existing(play, self.cards), (*self.shares, self.left), strict=False))
        if not self.link:
            _deal_shares(play, resolving(play), shares)
        elif item := play.table.item(self.link):
            for card, share in shares:
                play.emit(DamageShared(item.seat, item.source, item.id, card, share), "R39")


class DivideOnPlaying(Step, frozen=True):
    link: int

    def run(self, play: Play) -> None:
        if (item := play.table.item(self.link)) and (effect := line_of(play, item).split):
            play.then(Divide(item.seat, *_total(play, item, effect), item.id))


def _deal_shares(play: Play, item: Item, shares: list[tuple[Card, int]]) -> None:
    deal(play, [Hit(card, share, item.seat, item.source.name, item) for card, share in shares], "CR-142")


def deal_split(play: Play, item: Item, effect: Deal) -> None:
    """A share that was fixed for a target that is now illegal goes to nobody."""
    if shares := dict(item.shares):
        _deal_shares(play, item, [(card, shares.get(card.id, 0)) for card in objects(play, item, effect.to)])
    else:
        play.then(Divide(item.seat, *_total(play, item, effect)))
