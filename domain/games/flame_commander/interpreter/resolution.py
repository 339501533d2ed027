"""Cards at work: effects one by one, and the abilities that they set off."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from domain.games.flame_commander.interpreter.effects import PERFORM, Act
from domain.games.flame_commander.language.abilities import Moment, When
from domain.games.flame_commander.language.dice import faces_of
from domain.games.flame_commander.language.effects import Damage, Destroy, Effect, RollFor, aim_of, aims_of
from domain.games.flame_commander.mechanics.balefire import burn
from domain.games.flame_commander.mechanics.equips import overflows, shed_equips
from domain.games.flame_commander.mechanics.hands import Discarding
from domain.games.flame_commander.mechanics.stats import group, refresh, texts_of
from domain.games.flame_commander.mechanics.targets import offer_aimed
from domain.games.flame_commander.mechanics.verbs import USE
from domain.games.flame_commander.state import events
from domain.games.flame_commander.state.table import CARD_TEXT, ZONE_SIZE, Play
from domain.match.core.ids import NO_EVENT, EventPosition, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question, Step
from domain.toolkit.effects import RunEffects
from domain.toolkit.tokens import create_token


class Trigger(Question, frozen=True):
    """An ability whose moment has come. It is asked only for its targets."""

    act: Act

    def lapsed(self, play: Play) -> bool:
        return self.act.card.id not in play.table.warriors and self.act.ability(play).moment != "it_is_destroyed"

    def ask(self, play: Play) -> Offer | None:
        act = self.act
        aims = aims_of(act.do(play))
        if not aims or self.lapsed(play):
            return None
        offer = play.offer(act.card.seat, f"Choose the target of {act.source}. {act.ability(play)}.")
        offer_aimed(play, offer, USE, act.card, aims)
        return offer if offer.options else None

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        self.fire(play, tuple([target for target in picks[0].targets if isinstance(target, Card)]))

    def run(self, play: Play) -> None:
        if self.lapsed(play):
            return
        if aims_of(self.act.do(play)):
            play.emit(events.EffectFailed(self.act.card, "it has nothing to target"), CARD_TEXT)
        else:
            self.fire(play, ())

    def fire(self, play: Play, targets: tuple[Card, ...]) -> None:
        act = self.act
        play.lead(events.AbilityTriggered(act.card.seat, act.card, str(act.ability(play)), targets), CARD_TEXT)
        play.then(Perform(structs.replace(act, targets=tuple([target.id for target in targets]))))


def triggers(play: Play, warriors: Iterable[Card], moment: Moment, cause: EventPosition = NO_EVENT) -> list[Step]:
    return [
        Trigger(Act(warrior, text.name, rank), cause=cause)
        for warrior in warriors
        for text in texts_of(play, warrior)
        for rank, ability in enumerate(text.abilities)
        if isinstance(ability, When) and ability.moment == moment
    ]


def caused_by(position: EventPosition, steps: Iterable[Step]) -> list[Step]:
    """For triggers that had to be collected while their warrior was still there."""
    return [structs.replace(step, cause=position) for step in steps]


class Perform(RunEffects, frozen=True):
    act: Act
    index: int = 0

    def effects(self, play: Play) -> Sequence[Effect]:
        return self.act.do(play)

    def you(self) -> SeatId:
        return self.act.card.seat

    def goes_on(self, play: Play, effect: Effect) -> bool:
        if isinstance(effect, RollFor):
            roll = play.roll(self.you(), effect.die, f"for {self.act.source}", CARD_TEXT)
            if roll not in faces_of(effect.needs):
                play.emit(events.EffectFailed(self.act.card, f"it needed {effect.needs}"), CARD_TEXT)
                return False
        return True

    def perform(self, play: Play, effect: Effect) -> None:
        act, card, table = self.act, self.act.card, play.table
        if (aim := aim_of(effect)) is None:
            to = getattr(effect, "to", None)
            subjects = group(table, to, card.seat, card.id) if to else []
        elif target := table.cards.get(act.targets[aims_of(act.do(play)).index(aim)]):
            subjects = [target]
        else:
            play.emit(events.EffectFailed(card, "its target is gone"), "FC-Q20")
            return
        if isinstance(effect, Damage):
            _destroy(play, [each for each in subjects if table.figures[each.id]["def"].value <= effect.amount])
        elif isinstance(effect, Destroy):
            _destroy(play, subjects)
        elif not isinstance(effect, RollFor):
            PERFORM[type(effect)](play, effect, act, subjects)

    def discarding(self, seat: SeatId, count: int) -> Step:
        return Discarding(seat, count, CARD_TEXT)

    def mill(self, play: Play, card: Card) -> None:
        burn(play, events.CardMilled, card, CARD_TEXT)

    def create_token(self, play: Play, name: str, seat: SeatId) -> None:
        if len(play.table.zones["warriors"][seat]) >= ZONE_SIZE:
            play.emit(events.EffectFailed(self.act.card, "the warrior zone is full"), "FC-23")
            return
        token = create_token(play, name, seat, zone="warriors", source=self.act.source)
        play.emit(events.CardStationed(token, new=True), "FC-Q14")
        refresh(play)


def _destroy(play: Play, warriors: list[Card]) -> None:
    last_words: list[Step] = []
    for warrior in warriors:
        abilities = triggers(play, (warrior,), "it_is_destroyed")
        shed_equips(play, warrior, "FC-48")
        last_words += caused_by(burn(play, events.CardDestroyed, warrior, "FC-29"), abilities)
    refresh(play)
    play.then(*overflows(play), *last_words)
