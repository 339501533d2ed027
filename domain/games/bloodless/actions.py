"""What each effect of a sigil does to the table."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from domain.games.bloodless import effects, events
from domain.games.bloodless.harm import damage_card, damage_player, gain_blood
from domain.games.bloodless.stats import select
from domain.games.bloodless.table import DECK_OF, Play
from domain.match.cards import Card
from domain.match.decisions import Offer, Option, Question, Verb
from domain.match.names import plain
from domain.match.table_events import CardDrawn, CardReturned

NAME = Verb("name", "Name {0}")


class Use(Struct, frozen=True):
    """One use of a card's sigil. `subject` is the id of the card that was chosen, or that arrived."""

    card: Card
    rank: int
    you: int
    subject: int = 0

    def select(self, play: Play, cards: effects.Cards) -> list[Card]:
        return select(play, cards, self.card.id, self.you, self.subject)

    def fighters(self, play: Play, cards: effects.Cards) -> list[Card]:
        return [card for card in self.select(play, cards) if card.id in play.table.fighters]

    def seat(self, who: effects.Who) -> int:
        return self.you if who == "you" else 1 - self.you


class Naming(Question, frozen=True):
    card: int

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


def _gain_blood(play: Play, effect: effects.GainBlood, at: Use) -> None:
    gain_blood(play, at.seat(effect.who), effect.amount, "BL-05")


def _draw(play: Play, effect: effects.Draw, at: Use) -> None:
    deck = play.table.zones[DECK_OF[effect.kind]][at.you]
    for _ in range(min(effect.count, len(deck))):
        play.move(CardDrawn, deck[-1], "hand", "BL-05")


def _damage(play: Play, effect: effects.Damage, at: Use) -> None:
    for card in at.fighters(play, effect.cards):
        if play.ending is None:
            damage_card(play, card, effect.amount, "BL-34")


def _damage_player(play: Play, effect: effects.DamagePlayer, at: Use) -> None:
    damage_player(play, at.seat(effect.who), effect.amount, "BL-Q17")


def _raise_pool(play: Play, effect: effects.RaisePool, at: Use) -> None:
    play.emit(events.PoolChanged(effect.amount, play.table.pool + effect.amount), "BL-35")


def _gain(play: Play, effect: effects.Gain, at: Use) -> None:
    for card in at.fighters(play, effect.cards):
        play.emit(
            events.StatGained(card, effect.stat, effect.amount, at.card.name, effect.until == "next_strike"), "BL-07"
        )


def _clear(play: Play, effect: effects.Clear, at: Use) -> None:
    for card in at.fighters(play, effect.cards):
        play.emit(events.StatCleared(card, effect.stat), "BL-07")


def _player_gains(play: Play, effect: effects.PlayerGains, at: Use) -> None:
    play.emit(events.PlayerStatGained(at.seat(effect.who), effect.stat, effect.amount), "BL-10")


def _kill(play: Play, effect: effects.Kill, at: Use) -> None:
    for card in at.fighters(play, effect.cards):
        play.emit(events.CardDoomed(card), "BL-35")


def _liberate(play: Play, effect: effects.Liberate, at: Use) -> None:
    # By name, so that the order in which a hand was drawn stays private.
    for card in sorted(at.select(play, effect.cards), key=lambda card: card.name):
        play.move(events.CardLiberated, card, "outside", "BL-45")


def _recover(play: Play, effect: effects.Recover, at: Use) -> None:
    found = [card for card in play.table.zones[effect.zone][at.you] if not play.cards[card.name].flask]
    if found and effect.zone == "outside":
        play.emit(events.SigilOverruled(found[-1]), "BL-47")
    elif found:
        play.move(CardReturned, found[-1], "hand", "BL-35")


def _move(play: Play, effect: effects.Move, at: Use) -> None:
    table = play.table
    for card in at.fighters(play, "itself"):
        if effect.to == "opposite_it":
            lane = table.fighters[at.subject].lane if at.subject in table.fighters else None
        else:
            lane = table.beside(card, -1 if effect.to == "left" else 1)
        if lane and lane not in table.rows[card.seat]:
            play.emit(events.CardMoved(card, lane), "BL-35")


def _name_kin(play: Play, effect: effects.NameKin, at: Use) -> None:
    play.then(Naming(at.card.id))


def _win(play: Play, effect: effects.Win, at: Use) -> None:
    play.finish((at.you,), "sigil", "BL-35")


# Kin Call is not here: it plays a card, and so belongs with the arrivals in resolving.py.
ACTIONS: dict[type, Callable[[Play, Any, Use], None]] = {
    effects.GainBlood: _gain_blood,
    effects.Draw: _draw,
    effects.Damage: _damage,
    effects.DamagePlayer: _damage_player,
    effects.RaisePool: _raise_pool,
    effects.Gain: _gain,
    effects.Clear: _clear,
    effects.PlayerGains: _player_gains,
    effects.Kill: _kill,
    effects.Liberate: _liberate,
    effects.Recover: _recover,
    effects.Move: _move,
    effects.NameKin: _name_kin,
    effects.Win: _win,
}
