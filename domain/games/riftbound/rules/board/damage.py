"""Damage: its bonus, its prevention and doubling, and healing."""

from collections.abc import Sequence

from msgspec import Struct, structs

from domain.games.riftbound.interpreter.characteristics import kinds_of
from domain.games.riftbound.interpreter.in_force import Active, abilities
from domain.games.riftbound.interpreter.passives import applying, forbidden, modified, modifiers
from domain.games.riftbound.interpreter.references import existing
from domain.games.riftbound.interpreter.selecting import holds, is_subject
from domain.games.riftbound.language.passives import BonusDamage, Modify, Prevent
from domain.games.riftbound.rules.chain.triggers import fire, use_up
from domain.games.riftbound.rules.verbs import CHOOSE_OTHER
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.events.cards import DamageDealt, DamagePrevented, UnitsHealed
from domain.games.riftbound.state.events.chain import EffectEnded
from domain.games.riftbound.state.events.changes import DamageOrderChosen
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import NO_CARD, NO_EVENT, CardId, EventPosition, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question, Step


class Hit(Struct, frozen=True):
    """`context` is that of the spell or ability that is its source, unless units are."""

    card: Card
    amount: int
    seat: SeatId
    source: str
    context: Context | None = None
    bonus: int = 0
    cause: EventPosition = NO_EVENT


def is_spell(play: Play, context: Context) -> bool:
    """A spell's delayed and reflexive triggers are the spell's doing too."""
    return "spell" in kinds_of(play, context.source)


def bonus_damage(play: Play, context: Context, card: Card) -> int:
    """An Equipment's effect text is the gear's ability as well as its wearer's (CR-412)."""
    sources = [structs.replace(context.source, seat=context.seat), *existing(play, [context.giver])]
    bonus = context.terms.bonus
    for active in abilities(play, BonusDamage):
        ability = active.ability
        # One for the next spell has been promised to that spell already.
        if (active.effect and active.effect.uses) or not holds(play, active.context, ability.only_if):
            continue
        if any(is_subject(play, active.context, ability.of, each) for each in ([card] if ability.taken else sources)):
            bonus += ability.amount
    return bonus


def _left(active: Active[Prevent]) -> int | None:
    """How much it can still prevent. None is any amount."""
    amount = active.ability.amount
    return None if amount is None else amount - (active.effect.prevented if active.effect else 0)


def outcome(play: Play, hit: Hit) -> tuple[int, list[tuple[Active[Prevent], int]]]:
    """The damage that a hit would deal, and how much each effect would prevent. Nothing changes."""
    card, amount = hit.card, hit.amount
    prevents_first = play.table.status[card.id].prevents_first
    if not prevents_first:
        amount = modified(play, quantity="damage_taken", base=amount, card=card, by=hit.seat)
    prevented = []
    # What is not used up by preventing comes first.
    for active in sorted(applying(play, Prevent, card, hit.seat), key=_is_used_up):
        left = _left(active)
        if amount > 0 and (hit.context or not active.ability.effects_only):
            prevented.append((active, amount if left is None else min(left, amount)))
            amount -= prevented[-1][1]
    if prevents_first and amount:
        amount = modified(play, quantity="damage_taken", base=amount, card=card, by=hit.seat)
    return amount, prevented


def _is_used_up(active: Active[Prevent]) -> bool:
    return active.effect is not None and (bool(active.effect.uses) or active.ability.amount is not None)


def _prevent(play: Play, hit: Hit, active: Active[Prevent], amount: int) -> None:
    effect = active.effect
    event = DamagePrevented(hit.card, amount, active.name, effect.id if effect else 0)
    position = play.emit(event, "CR-438 438.2", hit.cause)
    if effect and _left(active) == amount:
        play.emit(EffectEnded(effect.seat, effect.context.source, effect.id), "CR-438 438.3.a", position)
    else:
        use_up(play, effect, "CR-438 438.7", position)


def deal(play: Play, hits: Sequence[Hit], rule: str) -> list[Card]:
    """Deals all the hits at once, and gives the units that took any. Damage only marks a unit; a cleanup kills it."""
    dealt = []
    for hit in hits:
        card = hit.card
        if hit.amount <= 0:
            continue
        if forbidding := forbidden(play, "damage", card, hit.seat, effect=hit.context is not None):
            play.emit(DamagePrevented(card, hit.amount, forbidding.name), "CR-438 054.1", hit.cause)
            continue
        amount, prevented = outcome(play, hit)
        for active, share in prevented:
            _prevent(play, hit, active, share)
        if amount > 0:
            marked, spell = (
                play.table.status[card.id].damage + amount,
                bool(hit.context and is_spell(play, hit.context)),
            )
            through = hit.context.source.id if hit.context else NO_CARD
            event = DamageDealt(card, amount, hit.source, marked, hit.seat, hit.bonus, spell, through)
            cited = "CR-142 433.1.b" if amount > hit.amount else "CR-712 715" if hit.bonus else rule
            dealt.append((hit, amount, play.emit(event, cited, hit.cause)))
    for hit, amount, position in dealt:
        fire(play, "damaged", [hit.card], hit.seat, cause=position, amount=amount)
    return [hit.card for hit, _, _ in dealt]


class OrderDamageEffects(Question, frozen=True):
    """A unit's controller orders the effects that would change its damage (CR-372)."""

    unit: CardId

    def ask(self, play: Play) -> Offer | None:
        for unit in existing(play, [self.unit]):
            offer = play.offer(unit.seat, f"Damage to {unit.name} is both prevented and changed. Which applies first?")
            offer.add_default(Option(CHOOSE_OTHER, None, ("the prevention",), True))
            offer.add(Option(CHOOSE_OTHER, None, ("the change",), False))
            return offer
        return None

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        unit = play.table.cards[self.unit]
        play.emit(DamageOrderChosen(unit.seat, unit, picks[0].data), "CR-369 372")


def orders_to_choose(play: Play, units: Sequence[Card]) -> list[Step]:
    """The questions that have to be answered before these units can be dealt damage."""
    if not abilities(play, Modify, "damage_taken"):
        return []
    return [
        OrderDamageEffects(unit.id)
        for unit in dict.fromkeys(units)
        if play.table.status[unit.id].prevents_first is None
        and modifiers(play, "damage_taken", unit)
        and any(active.ability.amount for active in applying(play, Prevent, unit))
    ]


def heal(play: Play, cards: Sequence[Card], rule: str) -> None:
    if damaged := tuple([card for card in cards if play.table.status[card.id].damage]):
        play.emit(UnitsHealed(damaged), rule)
