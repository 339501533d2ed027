"""Sigils at work: triggering, resolving, and the arrivals and deaths that set them off."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import structs

from domain.games.bloodless import effects, events
from domain.games.bloodless.harm import damage_card, damage_player, gain_blood
from domain.games.bloodless.placing import open_lanes
from domain.games.bloodless.sigils import Ability, DeathPaysNothing, Moment, When
from domain.games.bloodless.stats import holds, refresh, select
from domain.games.bloodless.table import DECK_OF, Play, lane_name
from domain.match.cards import Card
from domain.match.decisions import Offer, Option, Question, Step, Verb
from domain.match.table_events import CardDrawn, CardReturned

CALL = Verb("call", "Call {0} into {1}")
DECLINE = Verb("decline", "Decline to call")
NAME = Verb("name", "Name {0}")


class Trigger(Step, frozen=True):
    """A `When` sigil whose moment has come. `subject` is the card that arrived."""

    card: Card
    rank: int
    moment: str
    subject: int = 0

    def run(self, play: Play) -> None:
        card, table = self.card, play.table
        printed = play.cards[card.name]
        sigil = printed.in_force[self.rank]
        assert isinstance(sigil, When)
        # A card that has left does nothing, except that it sees the deaths that it was part of.
        gone = card.id not in table.fighters and self.moment not in ("it_is_killed", "named_kin_dies")
        spent = sigil.once_per_turn and (card.id, self.rank) in table.used
        if not gone and not spent and holds(play, sigil.only_if, card, card.seat):
            play.lead(events.SigilTriggered(card.seat, card, self.rank, str(printed.sigils[self.rank])), "BL-05")
            play.then(Resolve(card, self.rank, card.seat, self.subject))


def triggers(play: Play, cards: Iterable[Card], moment: Moment, subject: int = 0) -> list[Step]:
    return [
        Trigger(card, rank, moment, subject)
        for card in cards
        for rank, sigil in play.cards[card.name].ranked(When)
        if sigil.moment == moment
    ]


class Resolve(Step, frozen=True):
    """One effect of a sigil. `subject` is the card that was chosen, or that arrived."""

    card: Card
    rank: int
    you: int
    subject: int = 0
    index: int = 0

    def run(self, play: Play) -> None:
        sigil = play.cards[self.card.name].in_force[self.rank]
        assert isinstance(sigil, When | Ability)
        if self.index + 1 < len(sigil.do):
            play.then(structs.replace(self, index=self.index + 1))
        elif not play.table.in_combat:
            play.then(Deaths("BL-Q23"))
        effect = sigil.do[self.index]
        _EFFECTS[type(effect)](play, effect, self)
        refresh(play)

    def select(self, play: Play, cards: effects.Cards) -> list[Card]:
        return select(play, cards, self.card.id, self.you, self.subject)

    def fighters(self, play: Play, cards: effects.Cards) -> list[Card]:
        return [card for card in self.select(play, cards) if card.id in play.table.fighters]

    def seat(self, who: effects.Who) -> int:
        return self.you if who == "you" else 1 - self.you


class Deaths(Step, frozen=True):
    """Kills together every card that is doomed or below 1 Health, until none is left."""

    rule: str

    def run(self, play: Play) -> None:
        table = play.table
        standing = table.in_order()
        dying = [card for card in standing if table.stat(card, "health") < 1 or table.fighters[card.id].doomed]
        if not dying:
            return
        named = {card.id: table.fighters[card.id].named_kin for card in standing}
        due: list[tuple[int, Step]] = []
        for card in dying:
            printed = play.cards[card.name]
            last_blow = play.latest(card, events.CardDamaged, events.CardDoomed) or self.cause
            play.lead(events.CardKilled(card, table.arriving(card, "field")), self.rule, last_blow)
            if play.options.blood_income == "later_edition" and not printed.has(DeathPaysNothing):
                gain_blood(play, card.seat, 1, "BL-Q7")
            watching = [other for other in standing if not printed.flask and named[other.id] in printed.kin]
            for step in (*triggers(play, [card], "it_is_killed"), *triggers(play, watching, "named_kin_dies")):
                due.append((play.cause, step))
        refresh(play)
        play.then(*_by_rank(standing, [structs.replace(step, cause=cause) for cause, step in due]), Deaths(self.rule))


def _by_rank(standing: list[Card], due: list[Any]) -> list[Step]:
    """BL-Q22: card by card, and from the top down within a card."""
    return sorted(due, key=lambda trigger: (standing.index(trigger.card), trigger.rank))


def play_card(play: Play, card: Card, lane: int, rule: str) -> None:
    table, seat = play.table, card.seat
    if beneath := table.rows[seat].get(lane):
        play.emit(events.CardReplaced(beneath, table.arriving(beneath, "field"), card.name), "BL-Q21")
    arrived = table.arriving(card, "battlefield")
    play.lead(events.CardPlayed(card, arrived, lane), rule)
    refresh(play)
    due = triggers(play, [arrived], "it_arrives")
    if play.cards[card.name].flask:
        gain_blood(play, seat, 1, "BL-20")
    else:
        due += triggers(play, table.rows[seat].values(), "your_creature_arrives", arrived.id)
        due += triggers(play, table.rows[1 - seat].values(), "enemy_creature_arrives", arrived.id)
    if not table.in_combat:
        play.then(Deaths("BL-Q23"))
    if due:
        play.then(*_by_rank(table.in_order(), due))


class Calling(Question, frozen=True):
    """Asked whatever the deck holds, so that the opponent learns nothing from the asking."""

    seat: int
    kin: str

    def ask(self, play: Play) -> Offer:
        offer = play.offer(self.seat, f"Kin Call: play a card of {self.kin} kin from your Creature Deck?")
        for name in sorted({card.name for card in play.table.zones["creature_deck"][self.seat]}):
            if self.kin in play.cards[name].kin:
                for lane in open_lanes(play, self.seat, play.cards[name], called=True):
                    offer.add(Option(CALL, None, (name, lane_name(lane)), (name, lane)))
        offer.add_default(Option(DECLINE))
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks[0].verb is CALL:
            name, lane = picks[0].data
            deck = play.table.zones["creature_deck"][self.seat]
            play_card(play, next(card for card in reversed(deck) if card.name == name), lane, "BL-35")
        play.shuffle(self.seat, "creature_deck", "BL-05")


class Naming(Question, frozen=True):
    card: int

    def ask(self, play: Play) -> Offer | None:
        kins = sorted({kin for card in play.cards.by_name.values() for kin in card.kin})
        if not kins or self.card not in play.table.fighters:
            return None
        offer = play.offer(play.table.cards[self.card].seat, "Name a kin.")
        for kin in kins:
            offer.add(Option(NAME, None, (kin,), kin))
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        play.emit(events.KinNamed(play.table.cards[self.card], picks[0].data), "BL-07")


def _gain_blood(play: Play, effect: effects.GainBlood, at: Resolve) -> None:
    gain_blood(play, at.seat(effect.who), effect.amount, "BL-05")


def _draw(play: Play, effect: effects.Draw, at: Resolve) -> None:
    deck = play.table.zones[DECK_OF[effect.kind]][at.you]
    for _ in range(min(effect.count, len(deck))):
        play.move(CardDrawn, deck[-1], "hand", "BL-05")


def _damage(play: Play, effect: effects.Damage, at: Resolve) -> None:
    for card in at.fighters(play, effect.cards):
        if play.ending is None:
            damage_card(play, card, effect.amount, "BL-34")


def _damage_player(play: Play, effect: effects.DamagePlayer, at: Resolve) -> None:
    damage_player(play, at.seat(effect.who), effect.amount, "BL-Q17")


def _raise_pool(play: Play, effect: effects.RaisePool, at: Resolve) -> None:
    play.emit(events.PoolChanged(effect.amount, play.table.pool + effect.amount), "BL-35")


def _gain(play: Play, effect: effects.Gain, at: Resolve) -> None:
    for card in at.fighters(play, effect.cards):
        play.emit(
            events.StatGained(card, effect.stat, effect.amount, at.card.name, effect.until == "next_strike"), "BL-07"
        )


def _clear(play: Play, effect: effects.Clear, at: Resolve) -> None:
    for card in at.fighters(play, effect.cards):
        play.emit(events.StatCleared(card, effect.stat), "BL-07")


def _player_gains(play: Play, effect: effects.PlayerGains, at: Resolve) -> None:
    play.emit(events.PlayerStatGained(at.seat(effect.who), effect.stat, effect.amount), "BL-10")


def _kill(play: Play, effect: effects.Kill, at: Resolve) -> None:
    for card in at.fighters(play, effect.cards):
        play.emit(events.CardDoomed(card), "BL-35")


def _liberate(play: Play, effect: effects.Liberate, at: Resolve) -> None:
    # By name, so that the order in which a hand was drawn stays private.
    for card in sorted(at.select(play, effect.cards), key=lambda card: card.name):
        play.move(events.CardLiberated, card, "outside", "BL-45")


def _recover(play: Play, effect: effects.Recover, at: Resolve) -> None:
    found = [card for card in play.table.zones[effect.zone][at.you] if not play.cards[card.name].flask]
    if found and effect.zone == "outside":
        play.emit(events.SigilOverruled(found[-1]), "BL-47")
    elif found:
        play.move(CardReturned, found[-1], "hand", "BL-35")


def _move(play: Play, effect: effects.Move, at: Resolve) -> None:
    table = play.table
    for card in at.fighters(play, "itself"):
        if effect.to == "opposite_it":
            lane = table.fighters[at.subject].lane if at.subject in table.fighters else None
        else:
            lane = table.beside(card, -1 if effect.to == "left" else 1)
        if lane and lane not in table.rows[card.seat]:
            play.emit(events.CardMoved(card, lane), "BL-35")


def _call_kin(play: Play, effect: effects.CallKin, at: Resolve) -> None:
    play.then(Calling(at.you, play.cards[at.card.name].kin[0]))


def _name_kin(play: Play, effect: effects.NameKin, at: Resolve) -> None:
    play.then(Naming(at.card.id))


def _win(play: Play, effect: effects.Win, at: Resolve) -> None:
    play.finish((at.you,), "sigil", "BL-35")


_EFFECTS: dict[type, Callable[[Play, Any, Resolve], None]] = {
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
    effects.CallKin: _call_kin,
    effects.NameKin: _name_kin,
    effects.Win: _win,
}
