"""Cards at work: effects one by one, the monsters that fall, and the Abilities that this sets off."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from domain.games.final_blast.interpreter.effects import PERFORM, Act
from domain.games.final_blast.language.effects import Destroy, Effect, Effects, Moment, When
from domain.games.final_blast.mechanics.damage import send
from domain.games.final_blast.mechanics.hands import Discarding
from domain.games.final_blast.mechanics.stats import refresh
from domain.games.final_blast.mechanics.targets import holds, targets_for
from domain.games.final_blast.mechanics.verbs import TARGET
from domain.games.final_blast.state.events import AbilityTriggered, CardDamaged, CardDestroyed, CardMilled, TargetChosen
from domain.games.final_blast.state.table import Play
from domain.match.core.ids import NO_CARD, NO_EVENT, CardId, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question, Step
from domain.match.table.events import FiguresChanged
from domain.toolkit.effects import RunEffects
from domain.toolkit.option_labels import TableOption
from domain.toolkit.tokens import create_token


class Perform(RunEffects, frozen=True):
    act: Act
    index: int = 0

    def effects(self, play: Play) -> Effects:
        return self.act.effects(play)

    def you(self) -> SeatId:
        return self.act.card.seat

    def afterwards(self, play: Play, effect: Effect, last: bool) -> Sequence[Step]:
        return () if isinstance(effect, Destroy) else (Settle(self.act.itself),)

    def perform(self, play: Play, effect: Effect) -> None:
        act = self.act
        if isinstance(effect, Destroy):
            settle(play, act.reached(play, effect), act.rule, act.itself)
        else:
            PERFORM[type(effect)](play, effect, act)

    def discarding(self, seat: SeatId, count: int) -> Step:
        return Discarding(seat, count)

    def mill(self, play: Play, card: Card) -> None:
        play.move(CardMilled, card, "otherworld", self.act.rule)

    def create_token(self, play: Play, name: str, seat: SeatId) -> None:
        create_token(play, name, seat, zone="monsters", source=self.act.card.name)


class Settle(Step, frozen=True):
    by: CardId = NO_CARD

    def run(self, play: Play) -> None:
        settle(play, by=self.by)


def _ability(play: Play, act: Act) -> When:
    assert isinstance(act.part, int)
    ability = play.cards[act.card.name].abilities[act.part]
    assert isinstance(ability, When)
    return ability


class Trigger(Step, frozen=True):
    act: Act

    def run(self, play: Play) -> None:
        card, ability = self.act.card, _ability(play, self.act)
        there = card.id in play.table.cards or ability.moment == "it_is_destroyed"
        if there and holds(play, ability.only_if, card.seat):
            play.lead(AbilityTriggered(card.seat, card, str(ability)), "FB-Q28")
            play.then(Aim(self.act) if ability.target else Perform(self.act))


class Aim(Question, frozen=True):
    """The target of an Ability. With none to be had, it does nothing."""

    act: Act

    def ask(self, play: Play) -> Offer | None:
        card, target = self.act.card, _ability(play, self.act).target
        assert target
        offer = play.offer(card.seat, f"{card.name} needs a target: {target}.")
        for found in targets_for(play, target, card.seat):
            offer.add(TableOption(TARGET[found.seat == card.seat], None, (found,), found, table=play.table))
        return offer if offer.options else None

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        target: Card = picks[0].data
        play.lead(TargetChosen(self.act.card, target), "FB-Q28", self.cause)
        play.then(Perform(structs.replace(self.act, target=target.id)))


def triggers(play: Play, cards: Iterable[Card], moment: Moment) -> list[Trigger]:
    printed, due = play.cards.by_name, []
    for card in cards:
        if places := printed[card.name].triggers.get(moment):
            due += [Trigger(Act(card, place, play.table.worn_by.get(card.id, card.id))) for place in places]
    return due


def triggers_of(play: Play, monster: Card, moment: Moment) -> list[Trigger]:
    """Those of a monster, and of the Equips that it wears."""
    return triggers(play, [monster, *play.table.equips_of(monster)], moment)


def settle_if_watched(play: Play) -> None:
    """After a change that few Abilities notice: to Life, or the start or end of a battle."""
    printed = play.cards.by_name
    for card in play.table.in_play:
        if printed[card.name].watches:
            settle(play)
            return


def settle(play: Play, doomed: Sequence[Card] = (), rule: str = "", by: CardId = NO_CARD) -> None:
    """Destroys the `doomed` under `rule`, then each monster with no HP, until the table is at rest.

    `by` is the id of the monster whose doing this is.
    """
    table = play.table
    waiting: list[Trigger] = []
    while play.ending is None:
        if not doomed:
            doomed, rule = refresh(play), "FB-29"
            if not doomed:
                break
        for card in doomed:
            set_off = triggers_of(play, card, "it_is_destroyed") if card.zone == "monsters" else []
            if card.zone == "monsters" and by in table.fighters and table.cards[by].seat != card.seat:
                set_off += triggers_of(play, table.cards[by], "it_destroys_a_monster")
            cause = (
                (play.latest(card, CardDamaged) or play.latest(card, FiguresChanged)) if rule == "FB-29" else NO_EVENT
            )
            position = send(play, kind=CardDestroyed, card=card, zone="otherworld", rule=rule, cause=cause)
            waiting += [Trigger(trigger.act, cause=position) for trigger in set_off]
        doomed = ()
    if waiting:
        play.then(*sorted(waiting, key=lambda trigger: trigger.act.card.seat != table.active))
