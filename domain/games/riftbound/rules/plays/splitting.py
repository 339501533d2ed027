"""Split damage: at least 1 to each target, divided as the item is played or as it resolves (R39)."""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.references import existing, referred
from domain.games.riftbound.interpreter.running import acted_on, resolving
from domain.games.riftbound.interpreter.selecting import count_or_zero, objects
from domain.games.riftbound.language.effects import Deal
from domain.games.riftbound.language.selectors import ORDINALS
from domain.games.riftbound.rules.board.damage import Hit, bonus_damage, deal
from domain.games.riftbound.rules.namesakes import qualify
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.events.chain import DamageShared
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import NO_CARD, CardId, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question, Step, Verb

DEAL = Verb("deal", "Deal {0} to {card}")
SPARE = Verb("spare", "Spare {card}")


def _total(play: Play, context: Context, effect: Deal) -> tuple[int, tuple[CardId, ...]]:
    """The damage, with any bonus counted once, and the units that it is for."""
    units = [card for card in objects(play, context, effect.to) if card.id in play.table.figures]
    amount = count_or_zero(play, context, effect.amount)
    if not units or not amount:
        return 0, ()
    bonus = 0 if effect.by else bonus_damage(play, context, units[0]) + count_or_zero(play, context, effect.bonus)
    return amount + bonus, tuple(card.id for card in units)


def is_spread_out(play: Play, context: Context, slot: int) -> bool:
    """Whether split damage, with its bonus, has no point left for one more target in this slot."""
    effect, chosen = line_of(play, context).split, context.choices.chosen(slot)
    if effect is None or effect.to != ORDINALS[slot] or not chosen:
        return False
    return len(chosen) >= _total(play, context, effect)[0]


class Divide(Question, frozen=True):
    """One share at a time. `link` is the chain item, if it is being played and not yet resolving.

    With more units than damage, its player first says which get none. `by` is the unit that deals it, if one does.
    """

    seat: SeatId
    left: int
    cards: tuple[CardId, ...]
    link: int = 0
    shares: tuple[int, ...] = ()
    run_number: int = 0
    by: CardId = NO_CARD

    def ask(self, play: Play) -> Offer | None:
        cards = existing(play, self.cards)[len(self.shares) :]
        if len(cards) < 2:
            return None
        if len(cards) > self.left:
            offer = play.offer(self.seat, f"There is only {self.left} damage to divide. Which target is left out?")
            offer.options += [Option(SPARE, card) for card in cards]
        else:
            offer = play.offer(self.seat, f"Divide the remaining {self.left} damage.")
            for share in range(1, self.left - len(cards) + 2):
                offer.add(Option(DEAL, cards[0], (str(share),), share))
        offer.default = offer.options[:1] if len(offer.options) == 1 else None
        return qualify(play.table, offer, existing(play, self.cards))

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        (pick,) = picks
        if pick.verb is SPARE and pick.card:
            play.then(structs.replace(self, cards=tuple(each for each in self.cards if each != pick.card.id)))
        else:
            play.then(structs.replace(self, left=self.left - pick.data, shares=(*self.shares, pick.data)))

    def run(self, play: Play) -> None:
        shares = list(zip(existing(play, self.cards), (*self.shares, self.left), strict=False))
        if not self.link:
            _deal_shares(play, resolving(play), shares, play.table.cards.get(self.by))
        elif item := play.table.item(self.link):
            for card, share in shares:
                play.emit(
                    DamageShared(
                        seat=item.seat, card=item.source, link=item.id, target=card, amount=share, run=self.run_number
                    ),
                    "R39",
                )


class DivideOnPlaying(Step, frozen=True):
    link: int
    run_number: int = 0

    def run(self, play: Play) -> None:
        if (item := play.table.item(self.link)) and (effect := line_of(play, item.context).split):
            total, units = _total(play, item.context_of(self.run_number), effect)
            play.then(Divide(item.seat, total, units, item.id, run_number=self.run_number))


def _deal_shares(play: Play, context: Context, shares: list[tuple[Card, int]], by: Card | None) -> None:
    if by:
        hits = [Hit(card, share, by.seat, by.name) for card, share in shares]
    else:
        hits = [
            Hit(card=card, amount=share, seat=context.seat, source=context.source.name, context=context)
            for card, share in shares
        ]
    acted_on(play, deal(play, hits, "CR-142 355.14.f"))


def deal_split(play: Play, context: Context, effect: Deal) -> None:
    """A share that was fixed for a target that is now illegal goes to nobody."""
    by = next(iter(referred(play, context, effect.by)), None) if effect.by else None
    if effect.by and by is None:
        return
    if shares := dict(context.choices.shares):
        _deal_shares(play, context, [(card, shares.get(card.id, 0)) for card in objects(play, context, effect.to)], by)
    else:
        play.then(Divide(context.seat, *_total(play, context, effect), by=by.id if by else NO_CARD))
