"""What each effect does."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from domain.games.flame_commander.language import effects
from domain.games.flame_commander.language.abilities import When
from domain.games.flame_commander.mechanics.balefire import burn
from domain.games.flame_commander.mechanics.damage import check_hp, draw, lose_hp
from domain.games.flame_commander.mechanics.equips import overflows, shed_equips
from domain.games.flame_commander.mechanics.hands import Searching
from domain.games.flame_commander.mechanics.stats import affect, refresh
from domain.games.flame_commander.state import events
from domain.games.flame_commander.state.table import BALEFIRE_DAMAGE, CARD_TEXT, ZONE_SIZE, Boost, Play
from domain.match.core.ids import CardId, SeatId
from domain.match.table.cards import Card
from domain.match.table.events import CardReturned
from domain.toolkit.players import seats_of
from domain.toolkit.tokens import vanish


class Act(Struct, frozen=True, omit_defaults=True):
    """A card at work: its own `do` or, with a `rank`, that ability of a warrior.

    `source` names the card that the words are printed on, which may be an equip. `targets` are ids.
    """

    card: Card
    source: str
    rank: int | None = None
    targets: tuple[CardId, ...] = ()

    def ability(self, play: Play) -> When:
        assert self.rank is not None
        ability = play.cards[self.source].abilities[self.rank]
        assert isinstance(ability, When)
        return ability

    def do(self, play: Play) -> tuple[effects.Effect, ...]:
        return play.cards[self.source].do if self.rank is None else self.ability(play).do


def _return_to_hand(play: Play, effect: effects.ReturnToHand, act: Act, warriors: list[Card]) -> None:
    for warrior in warriors:
        shed_equips(play, warrior, "FC-Q25")
        vanish(play, play.move(CardReturned, warrior, "hand", CARD_TEXT))
    refresh(play)
    play.then(*overflows(play))


def _boost(play: Play, effect: effects.Boost, act: Act, warriors: list[Card]) -> None:
    boost = Boost(atk=effect.atk, defense=effect.defense, source=act.source, until=effect.until)
    for warrior in warriors:
        affect(play, warrior, boost, CARD_TEXT)


def _grant(play: Play, effect: effects.Grant, act: Act, warriors: list[Card]) -> None:
    boost = Boost(keyword=effect.keyword, source=act.source, until=effect.until)
    for warrior in warriors:
        affect(play, warrior, boost, CARD_TEXT)


def _block(play: Play, effect: effects.Block, act: Act, warriors: list[Card]) -> None:
    for attacker in [attack.attacker for attack in play.table.attacks if attack.attacker in warriors]:
        play.emit(events.AttackFailed(attacker, f"{act.source} blocks it"), CARD_TEXT)


def _lose_hp(play: Play, effect: effects.LoseHp, act: Act, _: list[Card]) -> None:
    losses = {
        seat: lose_hp(play, seat, effect.amount, reason=f"to {act.source}", rule=CARD_TEXT)
        for seat in seats_of(effect.who, act.card.seat)
    }
    check_hp(play, losses[min(losses, key=play.table.hp.__getitem__)])


def _gain_hp(play: Play, effect: effects.GainHp, act: Act, _: list[Card]) -> None:
    for seat in seats_of(effect.who, act.card.seat):
        play.emit(events.HpGained(seat, play.table.hp[seat] + effect.amount, effect.amount), CARD_TEXT)


def _draw(play: Play, effect: effects.Draw, act: Act, _: list[Card]) -> None:
    draw(play, seats_of(effect.who, act.card.seat), effect.count, CARD_TEXT)


def _search(play: Play, effect: effects.Search, act: Act, _: list[Card]) -> None:
    play.then(Searching(act.card.seat, effect))


def _scorch(play: Play, taker: SeatId, card: Card) -> None:
    if card.seat != taker:
        check_hp(
            play,
            lose_hp(
                play, seat=taker, amount=BALEFIRE_DAMAGE, reason="for taking from the opponent's balefire", rule="FC-57"
            ),
        )


def _fetch(play: Play, effect: effects.Fetch, act: Act, cards: list[Card]) -> None:
    you, (card,) = act.card.seat, cards
    play.lead(events.CardFetched(card, play.table.arriving(card, "hand", you), card.seat), "FC-56")
    _scorch(play, you, card)


def _revive(play: Play, effect: effects.Revive, act: Act, cards: list[Card]) -> None:
    you, (card,) = act.card.seat, cards
    if len(play.table.zones["warriors"][you]) >= ZONE_SIZE:
        play.emit(events.EffectFailed(act.card, "the warrior zone is full"), "FC-23")
        return
    play.lead(events.CardRevived(card, play.table.arriving(card, "warriors", you), card.seat), "FC-56")
    refresh(play)
    _scorch(play, you, card)


def _negate(play: Play, effect: effects.Negate, act: Act, cards: list[Card]) -> None:
    for link in play.table.chain:
        if link.card in cards:
            play.emit(events.ChainLinkNegated(link.seat, link.card, link.number, act.card), "FC-Q19")


def _destroy_card(play: Play, effect: effects.EffectBase, act: Act, cards: list[Card]) -> None:
    play.cause = burn(play, events.CardDestroyed, cards[0], CARD_TEXT)
    refresh(play)


# Destroying warriors is not here: it sets off abilities, and so belongs in resolution.py.
PERFORM: dict[type, Callable[[Play, Any, Act, list[Card]], None]] = {
    effects.ReturnToHand: _return_to_hand,
    effects.Boost: _boost,
    effects.Grant: _grant,
    effects.Block: _block,
    effects.LoseHp: _lose_hp,
    effects.GainHp: _gain_hp,
    effects.Draw: _draw,
    effects.Search: _search,
    effects.Fetch: _fetch,
    effects.Revive: _revive,
    effects.Negate: _negate,
    effects.DestroyEquip: _destroy_card,
    effects.DestroyFaceDown: _destroy_card,
}
