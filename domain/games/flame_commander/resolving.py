"""Effects at work, and the abilities that set them off."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import structs

from domain.games.flame_commander import effects, events
from domain.games.flame_commander.abilities import Moment, When
from domain.games.flame_commander.balefire import DiscardFromHand, burn
from domain.games.flame_commander.dice import faces_of
from domain.games.flame_commander.equips import overflows, shed_equips
from domain.games.flame_commander.harm import check_hp, draw, lose_hp
from domain.games.flame_commander.stats import affect, group, refresh, texts_of
from domain.games.flame_commander.table import BALEFIRE_DAMAGE, ZONE_SIZE, Gain, Play
from domain.games.flame_commander.targets import offer_aimed
from domain.match.cards import Card
from domain.match.decisions import Offer, Option, Question, Step, Verb
from domain.match.table_events import CardReturned

USE = Verb("use", "Use {card}")
TAKE = Verb("take", "Take {0}")
TAKE_NOTHING = Option(Verb("decline", "Decline to take a card"))

# The clause under which a card does what it says.
CARD_TEXT = "FC-Q31"


class Trigger(Question, frozen=True):
    """An ability whose moment has come. `source` names the card that it is printed on: the warrior, or an equip."""

    warrior: Card
    source: str
    rank: int

    def ability(self, play: Play) -> When:
        ability = play.cards[self.source].abilities[self.rank]
        assert isinstance(ability, When)
        return ability

    def lapsed(self, play: Play) -> bool:
        return self.warrior.id not in play.table.warriors and self.ability(play).moment != "it_is_destroyed"

    def ask(self, play: Play) -> Offer | None:
        aims = effects.aims_of(self.ability(play).do)
        if not aims or self.lapsed(play):
            return None
        offer = play.offer(self.warrior.seat, f"Choose the target of {self.source}. {self.ability(play)}.")
        offer_aimed(play, offer, USE, self.warrior, aims)
        return offer if offer.options else None

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        self.act(play, tuple([target for target in picks[0].targets if isinstance(target, Card)]))

    def run(self, play: Play) -> None:
        if self.lapsed(play):
            return
        if effects.aims_of(self.ability(play).do):
            play.emit(events.EffectFailed(self.warrior, "it has nothing to target"), CARD_TEXT)
        else:
            self.act(play, ())

    def act(self, play: Play, targets: tuple[Card, ...]) -> None:
        play.lead(events.AbilityTriggered(self.warrior, str(self.ability(play)), targets), CARD_TEXT)
        play.then(Resolve(self.warrior, self.source, tuple([target.id for target in targets]), self.rank))


def triggers(play: Play, warriors: Iterable[Card], moment: Moment, cause: int = 0) -> list[Step]:
    return [
        Trigger(warrior, text.name, rank, cause=cause)
        for warrior in warriors
        for text in texts_of(play, warrior)
        for rank, ability in enumerate(text.abilities)
        if isinstance(ability, When) and ability.moment == moment
    ]


def caused_by(position: int, steps: Iterable[Step]) -> list[Step]:
    """For triggers that had to be collected while their warrior was still there."""
    return [structs.replace(step, cause=position) for step in steps]


class Resolve(Step, frozen=True):
    """One effect of a card on the chain or, with a `rank`, of a warrior's ability."""

    card: Card
    source: str
    targets: tuple[int, ...]
    rank: int | None = None
    index: int = 0

    def listed(self, play: Play) -> tuple[effects.Effect, ...]:
        printed = play.cards[self.source]
        if self.rank is None:
            return printed.effects
        ability = printed.abilities[self.rank]
        assert isinstance(ability, When)
        return ability.do

    def run(self, play: Play) -> None:
        listed = self.listed(play)
        effect = listed[self.index]
        if isinstance(effect, effects.RollFor):
            roll = play.roll(self.card.seat, effect.die, f"for {self.source}", CARD_TEXT)
            if roll not in faces_of(effect.needs):
                play.emit(events.EffectFailed(self.card, f"it needed {effect.needs}"), CARD_TEXT)
                return
        if self.index + 1 < len(listed):
            play.then(structs.replace(self, index=self.index + 1, cause=play.cause))
        if (aim := effect.aim) is None:
            warriors = getattr(effect, "warriors", None)
            subjects = group(play.table, warriors, self.card.seat, self.card.id) if warriors else []
        elif target := play.table.cards.get(self.targets[effects.aims_of(listed).index(aim)]):
            subjects = [target]
        else:
            play.emit(events.EffectFailed(self.card, "its target is gone"), "FC-Q20")
            return
        if act := _EFFECTS.get(type(effect)):
            act(play, effect, self, subjects)

    def seats(self, who: effects.Who) -> tuple[int, ...]:
        you = self.card.seat
        return (you,) if who == "you" else (1 - you,) if who == "opponent" else (you, 1 - you)


def _destroy(play: Play, effect: effects.Destroy, work: Resolve, warriors: list[Card]) -> None:
    last_words: list[Step] = []
    for warrior in warriors:
        abilities = triggers(play, (warrior,), "it_is_destroyed")
        shed_equips(play, warrior, "FC-48")
        last_words += caused_by(burn(play, events.CardDestroyed, warrior, "FC-29"), abilities)
    refresh(play)
    play.then(*overflows(play), *last_words)


def _return_to_hand(play: Play, effect: effects.ReturnToHand, work: Resolve, warriors: list[Card]) -> None:
    for warrior in warriors:
        shed_equips(play, warrior, "FC-Q25")
        play.move(CardReturned, warrior, "hand", CARD_TEXT)
    refresh(play)
    play.then(*overflows(play))


def _boost(play: Play, effect: effects.Boost, work: Resolve, warriors: list[Card]) -> None:
    gain = Gain(atk=effect.atk, defense=effect.defense, source=work.source, lasting=effect.until == "it_leaves")
    for warrior in warriors:
        affect(play, warrior, gain, CARD_TEXT)


def _grant(play: Play, effect: effects.Grant, work: Resolve, warriors: list[Card]) -> None:
    gain = Gain(keyword=effect.keyword, source=work.source, lasting=effect.until == "it_leaves")
    for warrior in warriors:
        affect(play, warrior, gain, CARD_TEXT)


def _stop_attack(play: Play, effect: effects.StopAttack, work: Resolve, warriors: list[Card]) -> None:
    for attacker in [attack.attacker for attack in play.table.attacks if attack.attacker in warriors]:
        play.emit(events.AttackFailed(attacker, f"{work.source} calls it off"), CARD_TEXT)


def _damage(play: Play, effect: effects.Damage, work: Resolve, _: list[Card]) -> None:
    losses = {
        seat: lose_hp(play, seat, effect.amount, f"to {work.source}", CARD_TEXT) for seat in work.seats(effect.who)
    }
    check_hp(play, losses[min(losses, key=play.table.hp.__getitem__)])


def _heal(play: Play, effect: effects.Heal, work: Resolve, _: list[Card]) -> None:
    for seat in work.seats(effect.who):
        play.emit(events.HpGained(seat, play.table.hp[seat] + effect.amount, effect.amount), CARD_TEXT)


def _draw(play: Play, effect: effects.Draw, work: Resolve, _: list[Card]) -> None:
    draw(play, work.seats(effect.who), effect.count, CARD_TEXT)


def _discard(play: Play, effect: effects.Discard, work: Resolve, _: list[Card]) -> None:
    play.then(*[DiscardFromHand(seat, effect.count, CARD_TEXT) for seat in work.seats(effect.who)])


def _burn_deck(play: Play, effect: effects.BurnDeck, work: Resolve, _: list[Card]) -> None:
    for seat in work.seats(effect.who):
        for card in play.table.zones["deck"][seat][::-1][: effect.count]:
            burn(play, events.DeckCardBurned, card, CARD_TEXT)


class SearchDeck(Question, frozen=True):
    """It is asked, and may be declined, whatever the deck holds."""

    seat: int
    kinds: tuple[effects.Kind, ...]

    def ask(self, play: Play) -> Offer:
        offer = play.offer(self.seat, "Take a card from your deck.")
        for name in sorted({card.name for card in play.table.zones["deck"][self.seat]}):
            if not self.kinds or play.cards[name].kind in self.kinds:
                offer.add(Option(TAKE, None, (name,), name))
        offer.add(TAKE_NOTHING)
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks[0] is not TAKE_NOTHING:
            # A card's id in the deck would tell where it lay, so only its arrival in hand is shown.
            card = next(card for card in play.table.zones["deck"][self.seat] if card.name == picks[0].data)
            taken = play.table.arriving(card, "hand")
            play.emit(events.CardFetched(card, taken, self.seat), CARD_TEXT)
            play.emit(events.CardShown(self.seat, card.name), CARD_TEXT)
        play.shuffle(self.seat, "deck", CARD_TEXT)


def _search(play: Play, effect: effects.Search, work: Resolve, _: list[Card]) -> None:
    play.then(SearchDeck(work.card.seat, effect.kinds))


def _scorch(play: Play, taker: int, card: Card) -> None:
    if card.seat != taker:
        check_hp(play, lose_hp(play, taker, BALEFIRE_DAMAGE, "for taking from the opponent's balefire", "FC-57"))


def _fetch(play: Play, effect: effects.Fetch, work: Resolve, cards: list[Card]) -> None:
    you, (card,) = work.card.seat, cards
    play.lead(events.CardFetched(card, play.table.arriving(card, "hand", you), card.seat), "FC-56")
    _scorch(play, you, card)


def _revive(play: Play, effect: effects.Revive, work: Resolve, cards: list[Card]) -> None:
    you, (card,) = work.card.seat, cards
    if len(play.table.zones["warriors"][you]) >= ZONE_SIZE:
        play.emit(events.EffectFailed(work.card, "the warrior zone is full"), "FC-23")
        return
    play.lead(events.WarriorSummoned(card, play.table.arriving(card, "warriors", you)), "FC-56")
    refresh(play)
    _scorch(play, you, card)


def _negate(play: Play, effect: effects.Negate, work: Resolve, cards: list[Card]) -> None:
    for link in play.table.chain:
        if link.card in cards:
            play.emit(events.LinkNegated(link.seat, link.card, link.number, work.card), "FC-Q19")


def _destroy_card(play: Play, effect: effects.EffectBase, work: Resolve, cards: list[Card]) -> None:
    play.cause = burn(play, events.CardDestroyed, cards[0], CARD_TEXT)
    refresh(play)


_EFFECTS: dict[type, Callable[[Play, Any, Resolve, list[Card]], None]] = {
    effects.Destroy: _destroy,
    effects.ReturnToHand: _return_to_hand,
    effects.Boost: _boost,
    effects.Grant: _grant,
    effects.StopAttack: _stop_attack,
    effects.Damage: _damage,
    effects.Heal: _heal,
    effects.Draw: _draw,
    effects.Discard: _discard,
    effects.BurnDeck: _burn_deck,
    effects.Search: _search,
    effects.Fetch: _fetch,
    effects.Revive: _revive,
    effects.Negate: _negate,
    effects.DestroyEquip: _destroy_card,
    effects.DestroyFaceDown: _destroy_card,
}
