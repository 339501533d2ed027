"""Instructions that damage, kill, stun and heal."""

from typing import ClassVar

from domain.games.riftbound.interpreter.characteristics import might_of
from domain.games.riftbound.interpreter.instructions.subjects import ids_of, permanents, units
from domain.games.riftbound.interpreter.references import existing
from domain.games.riftbound.interpreter.running import acted_on, do_next
from domain.games.riftbound.interpreter.selecting import count_or_zero
from domain.games.riftbound.language import effects
from domain.games.riftbound.language.moments import Replaceable
from domain.games.riftbound.rules.board import damage
from domain.games.riftbound.rules.board.damage import Hit
from domain.games.riftbound.rules.board.deaths import Dying
from domain.games.riftbound.rules.board.replacing import UponCards, propose
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.rules.plays.splitting import deal_split
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.events.cards import UnitStunned
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.cards import Card


def kill(play: Play, context: Context, effect: effects.Kill) -> None:
    # One who acts for another player's spell does not kill with a spell of their own.
    spell = damage.is_spell(play, context) and context.source.seat == context.seat
    dying = Dying(
        cards=ids_of(permanents(play, context, effect.what)), rule="CR-429 429.1.a.1", killer=context.seat, spell=spell,
        by_controllers=effect.by == "its_controller", replacing=context.memory.replacing,
        targets=tuple(card_id for _, card_id in context.choices.targets),
    )  # fmt: skip
    play.then(dying)


def _must_wait(play: Play, effect: effects.Deal | effects.Fight, cards: list[Card]) -> bool:
    """The instruction is tried again once the units' controllers have ordered what changes its damage."""
    if steps := damage.orders_to_choose(play, cards):
        do_next(play, [effect])
        play.then(*steps)
    return bool(steps)


def deal(play: Play, context: Context, effect: effects.Deal) -> None:
    amount, cards = count_or_zero(play, context, effect.amount), units(play, context, effect.to)
    acted_on(play, ())
    if not amount or not cards or _must_wait(play, effect, cards):
        return
    if effect.split:
        deal_split(play, context, effect)
        return
    hits = []
    for card in cards:
        if effect.by:
            hits += [Hit(card, amount, by.seat, by.name) for by in units(play, context, effect.by)[:1]]
        else:
            bonus = damage.bonus_damage(play, context, card) + count_or_zero(play, context, effect.bonus)
            hits.append(
                Hit(
                    card=card,
                    amount=amount + bonus,
                    seat=context.seat,
                    source=context.source.name,
                    context=context,
                    bonus=bonus,
                )
            )
    acted_on(play, damage.deal(play, hits, "CR-142 418.1.b"))


def fight(play: Play, context: Context, effect: effects.Fight) -> None:
    for pair in zip(units(play, context, effect.one), units(play, context, effect.other), strict=False):
        if _must_wait(play, effect, list(pair)):
            return
        hits = [Hit(card, might_of(play, by), by.seat, by.name) for by, card in (pair, pair[::-1])]
        damage.deal(play, hits, "CR-142 418.6.b.3")


def heal(play: Play, context: Context, effect: effects.Heal) -> None:
    damage.heal(play, units(play, context, effect.what), "CR-002 419.1")


class Stunning(UponCards, frozen=True):
    event: ClassVar[Replaceable] = "stunned"

    seat: SeatId

    def actor(self) -> SeatId:
        return self.seat

    def threat(self, play: Play, card: Card | None) -> str:
        return f"{card.name if card else 'A unit'} would be stunned"

    def happen(self, play: Play) -> None:
        acted_on(play, cards := existing(play, self.cards))
        for card in cards:
            play.lead(UnitStunned(card), "CR-424 424.1")
        fire(play, "stunned", cards, self.seat)


def stun(play: Play, context: Context, effect: effects.Stun) -> None:
    cards = [card for card in units(play, context, effect.what) if not play.table.status[card.id].stunned]
    propose(play, Stunning(ids_of(cards), context.seat), context)
