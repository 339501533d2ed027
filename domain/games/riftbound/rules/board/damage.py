"""Damage: its bonus, its prevention, and healing."""

from collections.abc import Sequence

from msgspec import Struct, structs

from domain.games.riftbound.interpreter.in_force import in_force
from domain.games.riftbound.interpreter.selecting import holds, is_subject, ruled_by
from domain.games.riftbound.language.passives import BonusDamage
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.state.events.cards import DamageDealt, DamagePrevented, UnitsHealed
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play
from domain.match.cards import Card


class Hit(Struct, frozen=True):
    """`item` is the spell or ability that is its source, unless units are."""

    card: Card
    amount: int
    seat: int
    source: str
    item: Item | None = None
    bonus: int = 0
    cause: int = 0


def is_spell(play: Play, item: Item) -> bool:
    """A spell's delayed and reflexive triggers are the spell's doing too."""
    return play.cards[item.source.name].kind == "spell"


def bonus_damage(play: Play, item: Item, card: Card) -> int:
    source = structs.replace(item.source, seat=item.seat)
    return item.bonus + sum(
        line.ability.amount
        for line, active in in_force(play).get(BonusDamage, ())
        if not active.once
        and is_subject(play, active, line.ability.of, card if line.ability.taken else source)
        and holds(play, active, line.ability.only_if)
    )


def deal(play: Play, hits: Sequence[Hit], rule: str) -> None:
    """Deals all the hits at once. Damage only marks a unit; a cleanup kills it."""
    dealt = []
    for hit in hits:
        card = hit.card
        if hit.amount <= 0:
            continue
        if by := ruled_by(play, "no_damage", card) or (hit.item and ruled_by(play, "no_effect_damage", card)):
            play.emit(DamagePrevented(card, hit.amount, by), "CR-438", hit.cause)
            continue
        marked, spell = play.table.status[card.id].damage + hit.amount, bool(hit.item and is_spell(play, hit.item))
        event = DamageDealt(card, hit.amount, hit.source, marked, hit.seat, hit.bonus, spell)
        dealt.append((hit, play.emit(event, "CR-712" if hit.bonus else rule, hit.cause)))
    for hit, position in dealt:
        fire(play, "damaged", [hit.card], hit.seat, position)


def heal(play: Play, cards: Sequence[Card], rule: str) -> None:
    if damaged := tuple([card for card in cards if play.table.status[card.id].damage]):
        play.emit(UnitsHealed(damaged), rule)
