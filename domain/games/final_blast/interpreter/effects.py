"""What each effect does."""

from collections.abc import Callable
from typing import Any, Literal, get_args

from msgspec import Struct

from domain.games.final_blast.language import effects
from domain.games.final_blast.language.modifiers import Modifier, OnMonsters, Until
from domain.games.final_blast.language.selectors import Aimed
from domain.games.final_blast.mechanics import damage
from domain.games.final_blast.mechanics.hands import Searching, draw
from domain.games.final_blast.mechanics.targets import holds, reached
from domain.games.final_blast.state import events
from domain.games.final_blast.state.table import Ending, Play
from domain.match.core.ids import NO_CARD, CardId, SeatId
from domain.match.table.cards import Card
from domain.match.table.events import CardReturned
from domain.toolkit.players import seats_of


class Act(Struct, frozen=True, omit_defaults=True):
    """A card at work: its own `do`, its Talent, or the Ability at this place. `itself` and `target` are ids."""

    card: Card
    part: int | Literal["do", "talent"]
    itself: CardId = NO_CARD
    target: CardId = NO_CARD

    @property
    def rule(self) -> str:
        return "FB-Q25" if self.part == "do" else "FB-27" if self.part == "talent" else "FB-36"

    def effects(self, play: Play) -> effects.Effects:
        printed = play.cards[self.card.name]
        if self.part == "do":
            return printed.do
        action = printed.talent if self.part == "talent" else printed.abilities[self.part]
        assert isinstance(action, effects.Talent | effects.When)
        return action.do

    def reached(self, play: Play, term: Aimed) -> list[Card]:
        return reached(play, term, self.card.seat, self.itself, self.target)


def _draw(play: Play, effect: effects.Draw, act: Act) -> None:
    for seat in seats_of(effect.who, act.card.seat):
        draw(play, seat, effect.count, "FB-Q24")


def _search(play: Play, effect: effects.Search, act: Act) -> None:
    play.then(Searching(act.card.seat, effect))


def _lose_life(play: Play, effect: effects.LoseLife, act: Act) -> None:
    damage.lose_life(play, seats_of(effect.who, act.card.seat), effect.amount, act.rule)


def _gain_life(play: Play, effect: effects.GainLife, act: Act) -> None:
    for seat in seats_of(effect.who, act.card.seat):
        damage.gain_life(play, seat, effect.amount, act.rule)


def _damage(play: Play, effect: effects.Damage, act: Act) -> None:
    for card in act.reached(play, effect):
        damage.damage(play, card, effect.amount, act.rule)


def _heal(play: Play, effect: effects.Heal, act: Act) -> None:
    for card in act.reached(play, effect):
        damage.heal(play, card, effect.amount, "FB-Q22")


def _return(play: Play, effect: effects.ReturnToHand | effects.ReturnToDeck, act: Act) -> None:
    under_deck = isinstance(effect, effects.ReturnToDeck)
    for card in act.reached(play, effect):
        damage.send(
            play, kind=CardReturned, card=card, zone="deck" if under_deck else "hand", rule=act.rule, bottom=under_deck
        )


def _revive(play: Play, effect: effects.Revive, act: Act) -> None:
    if card := play.table.cards.get(act.target):
        play.move(events.CardRevived, card, "monsters", act.rule)


def _block(play: Play, effect: effects.Block, act: Act) -> None:
    if battle := play.table.battle:
        play.emit(events.AttackBlocked(battle.attacker, act.card), "FB-21")


def _negate(play: Play, effect: effects.Negate, act: Act) -> None:
    # The Counter has left the chain, so the link that it answered is on top. With none, it answered the attack.
    if play.table.chain:
        link = play.table.chain[-1]
        play.emit(events.ChainLinkNegated(link.seat, link.card, link.number, act.card), "FB-Q18")
    else:
        _block(play, effects.Block(), act)


def _ending(play: Play, until: Until) -> Ending:
    if until == "battle_ends" and play.table.battle:
        return "battle"
    return "always" if until == "always" else play.table.turn + (until == "next_turn_ends")


def _modify(play: Play, modifier: Modifier, act: Act) -> None:
    you, name = act.card.seat, act.card.name
    if not holds(play, modifier.only_if, you):
        return
    holders: list[tuple[SeatId, Card | None]]
    if isinstance(modifier, OnMonsters):
        holders = [(card.seat, card) for card in act.reached(play, modifier)]
    else:
        holders = [(seat, None) for seat in seats_of(modifier.who, you)]
    until = _ending(play, modifier.until or play.cards[name].lasts)
    for seat, card in holders:
        for stat, amount in modifier.changes().items():
            play.emit(events.BoostGained(seat, card, stat, amount, name, until), "FB-Q21")


# Destroying is not here: it goes by `settle`, with the monsters that fall.
PERFORM: dict[type, Callable[[Play, Any, Act], None]] = {
    effects.Draw: _draw,
    effects.Search: _search,
    effects.LoseLife: _lose_life,
    effects.GainLife: _gain_life,
    effects.Damage: _damage,
    effects.Heal: _heal,
    effects.ReturnToHand: _return,
    effects.ReturnToDeck: _return,
    effects.Revive: _revive,
    effects.Block: _block,
    effects.Negate: _negate,
    **dict.fromkeys(get_args(Modifier), _modify),
}
