"""What each effect of a sigil does to the table."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from domain.games.bloodless.language import effects
from domain.games.bloodless.mechanics.damage import damage_card, damage_player, gain_blood
from domain.games.bloodless.mechanics.targets import select
from domain.games.bloodless.mechanics.verbs import NAME
from domain.games.bloodless.state import events
from domain.games.bloodless.state.table import DECK_OF, Play
from domain.match.core.ids import NO_CARD, CardId, SeatId
from domain.match.core.names import plain
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question
from domain.match.table.events import CardDiscarded, CardDrawn, CardReturned
from domain.toolkit.hands import ChooseDiscards
from domain.toolkit.players import Player, seats_of
from domain.toolkit.tokens import vanish


class Act(Struct, frozen=True):
    """One use of a card's sigil. `subject` is the id of the card that was chosen, or that arrived."""

    card: Card
    rank: int
    you: SeatId
    subject: CardId = NO_CARD

    def select(self, play: Play, cards: effects.Cards) -> list[Card]:
        return select(play, cards, source=self.card.id, you=self.you, chosen=self.subject)

    def fighters(self, play: Play, cards: effects.Cards) -> list[Card]:
        return [card for card in self.select(play, cards) if card.id in play.table.fighters]

    def seat(self, who: Player) -> SeatId:
        return seats_of(who, self.you)[0]


class Naming(Question, frozen=True):
    card: CardId

    def ask(self, play: Play) -> Offer | None:
        kins = sorted({plain(kin): kin for card in play.cards.by_name.values() for kin in card.kin}.values())
        if not kins or self.card not in play.table.fighters:
            return None
        offer = play.offer(play.table.cards[self.card].seat, "Name a kin.")
        for kin in kins:
            offer.add(Option(NAME, None, (kin,), kin))
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        play.emit(events.KinNamed(play.table.cards[self.card], picks[0].data), "BL-07")


class Discarding(ChooseDiscards, frozen=True):
    def discard(self, play: Play, card: Card) -> None:
        play.move(CardDiscarded, card, "field", "BL-35")


def _gain_blood(play: Play, effect: effects.GainBlood, act: Act) -> None:
    gain_blood(play, act.seat(effect.who), effect.amount, "BL-05")


def _draw(play: Play, effect: effects.Draw, act: Act) -> None:
    deck = play.table.zones[DECK_OF[effect.kind]][act.you]
    for _ in range(min(effect.count, len(deck))):
        play.move(CardDrawn, deck[-1], "hand", "BL-05")


def _damage(play: Play, effect: effects.Damage, act: Act) -> None:
    for card in act.fighters(play, effect.to):
        if play.ending is None:
            damage_card(play, card, effect.amount, "BL-34")


def _heal(play: Play, effect: effects.Heal, act: Act) -> None:
    for card in act.fighters(play, effect.to):
        if amount := min(effect.amount, play.table.fighters[card.id].damage):
            play.emit(events.CardHealed(card.seat, card, amount), "BL-35")


def _return_to_hand(play: Play, effect: effects.ReturnToHand, act: Act) -> None:
    for card in act.fighters(play, effect.to):
        vanish(play, play.move(CardReturned, card, "hand", "BL-35"))


def _damage_player(play: Play, effect: effects.DamagePlayer, act: Act) -> None:
    damage_player(play, act.seat(effect.who), effect.amount, "BL-Q17")


def _raise_pool(play: Play, effect: effects.RaisePool, act: Act) -> None:
    play.emit(events.PoolChanged(effect.amount, play.table.pool + effect.amount), "BL-35")


def _boost(play: Play, effect: effects.Boost, act: Act) -> None:
    for card in act.fighters(play, effect.to):
        play.emit(events.BoostGained(card, effect.stat, effect.amount, act.card.name, effect.until), "BL-07")


def _clear(play: Play, effect: effects.Clear, act: Act) -> None:
    for card in act.fighters(play, effect.to):
        play.emit(events.BoostsCleared(card, effect.stat), "BL-07")


def _boost_player(play: Play, effect: effects.BoostPlayer, act: Act) -> None:
    play.emit(events.PlayerBoosted(act.seat(effect.who), effect.stat, effect.amount), "BL-10")


def _kill(play: Play, effect: effects.Kill, act: Act) -> None:
    for card in act.fighters(play, effect.to):
        play.emit(events.CardDoomed(card), "BL-35")


def _liberate(play: Play, effect: effects.Liberate, act: Act) -> None:
    # By name, so that the order in which a hand was drawn stays private.
    for card in sorted(act.select(play, effect.to), key=lambda card: card.name):
        vanish(play, play.move(events.CardLiberated, card, "outside", "BL-45"))


def _fetch(play: Play, effect: effects.Fetch, act: Act) -> None:
    found = [card for card in play.table.zones[effect.zone][act.you] if not play.cards[card.name].flask]
    if found and effect.zone == "outside":
        play.emit(events.SigilOverruled(found[-1]), "BL-47")
    elif found:
        play.move(CardReturned, found[-1], "hand", "BL-35")


def _move(play: Play, effect: effects.Move, act: Act) -> None:
    table = play.table
    for card in act.fighters(play, "itself"):
        if effect.to == "opposite_it":
            lane = table.fighters[act.subject].lane if act.subject in table.fighters else None
        else:
            lane = table.beside(card, -1 if effect.to == "left" else 1)
        if lane and lane not in table.rows[card.seat]:
            play.emit(events.CardMoved(card, lane), "BL-35")


def _name_kin(play: Play, effect: effects.NameKin, act: Act) -> None:
    play.then(Naming(act.card.id))


def _win(play: Play, effect: effects.Win, act: Act) -> None:
    play.finish((act.you,), "sigil", "BL-35")


# Kin Call is not here: it plays a card, and so belongs with the arrivals in resolution.py.
PERFORM: dict[type, Callable[[Play, Any, Act], None]] = {
    effects.GainBlood: _gain_blood,
    effects.Draw: _draw,
    effects.Damage: _damage,
    effects.Heal: _heal,
    effects.ReturnToHand: _return_to_hand,
    effects.DamagePlayer: _damage_player,
    effects.RaisePool: _raise_pool,
    effects.Boost: _boost,
    effects.Clear: _clear,
    effects.BoostPlayer: _boost_player,
    effects.Kill: _kill,
    effects.Liberate: _liberate,
    effects.Fetch: _fetch,
    effects.Move: _move,
    effects.NameKin: _name_kin,
    effects.Win: _win,
}
