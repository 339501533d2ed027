"""Cards at work: effects one by one, and the abilities that they set off."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from domain.games.flame_commander.interpreter.effects import PERFORM, Act
from domain.games.flame_commander.language import effects
from domain.games.flame_commander.language.abilities import Moment, When
from domain.games.flame_commander.language.dice import faces_of
from domain.games.flame_commander.mechanics.balefire import burn
from domain.games.flame_commander.mechanics.equips import overflows, shed_equips
from domain.games.flame_commander.mechanics.stats import group, refresh, texts_of
from domain.games.flame_commander.mechanics.targets import offer_aimed
from domain.games.flame_commander.mechanics.verbs import USE
from domain.games.flame_commander.state import events
from domain.games.flame_commander.state.table import CARD_TEXT, Play
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question, Step


class Trigger(Question, frozen=True):
    """An ability whose moment has come. It is asked only for its targets."""

    act: Act

    def lapsed(self, play: Play) -> bool:
        return self.act.card.id not in play.table.warriors and self.act.ability(play).moment != "it_is_destroyed"

    def ask(self, play: Play) -> Offer | None:
        act = self.act
        aims = effects.aims_of(act.do(play))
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
        if effects.aims_of(self.act.do(play)):
            play.emit(events.EffectFailed(self.act.card, "it has nothing to target"), CARD_TEXT)
        else:
            self.fire(play, ())

    def fire(self, play: Play, targets: tuple[Card, ...]) -> None:
        act = self.act
        play.lead(events.AbilityTriggered(act.card.seat, act.card, str(act.ability(play)), targets), CARD_TEXT)
        play.then(Perform(structs.replace(act, targets=tuple([target.id for target in targets]))))


def triggers(play: Play, warriors: Iterable[Card], moment: Moment, cause: int = 0) -> list[Step]:
    return [
        Trigger(Act(warrior, text.name, rank), cause=cause)
        for warrior in warriors
        for text in texts_of(play, warrior)
        for rank, ability in enumerate(text.abilities)
        if isinstance(ability, When) and ability.moment == moment
    ]


def caused_by(position: int, steps: Iterable[Step]) -> list[Step]:
    """For triggers that had to be collected while their warrior was still there."""
    return [structs.replace(step, cause=position) for step in steps]


class Perform(Step, frozen=True):
    """One effect, and then the next."""

    act: Act
    index: int = 0

    def run(self, play: Play) -> None:
        act, card, do = self.act, self.act.card, self.act.do(play)
        effect = do[self.index]
        if isinstance(effect, effects.RollFor):
            roll = play.roll(card.seat, effect.die, f"for {act.source}", CARD_TEXT)
            if roll not in faces_of(effect.needs):
                play.emit(events.EffectFailed(card, f"it needed {effect.needs}"), CARD_TEXT)
                return
        if self.index + 1 < len(do):
            play.then(Perform(act, self.index + 1))
        if (aim := effect.aim) is None:
            to = getattr(effect, "to", None)
            subjects = group(play.table, to, card.seat, card.id) if to else []
        elif target := play.table.cards.get(act.targets[effects.aims_of(do).index(aim)]):
            subjects = [target]
        else:
            play.emit(events.EffectFailed(card, "its target is gone"), "FC-Q20")
            return
        if isinstance(effect, effects.Destroy):
            _destroy(play, subjects)
        elif not isinstance(effect, effects.RollFor):
            PERFORM[type(effect)](play, effect, act, subjects)


def _destroy(play: Play, warriors: list[Card]) -> None:
    last_words: list[Step] = []
    for warrior in warriors:
        abilities = triggers(play, (warrior,), "it_is_destroyed")
        shed_equips(play, warrior, "FC-48")
        last_words += caused_by(burn(play, events.CardDestroyed, warrior, "FC-29"), abilities)
    refresh(play)
    play.then(*overflows(play), *last_words)
