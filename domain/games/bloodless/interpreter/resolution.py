"""Sigils in their order: the arrivals and deaths that set them off, and their effects one by one."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from msgspec import structs

from domain.games.bloodless.interpreter.effects import PERFORM, Act, Discarding
from domain.games.bloodless.language.effects import CallKin, Effect
from domain.games.bloodless.language.sigils import Ability, DeathPaysNothing, Moment, When
from domain.games.bloodless.mechanics.damage import gain_blood
from domain.games.bloodless.mechanics.lanes import open_lanes
from domain.games.bloodless.mechanics.stats import entangled, refresh, usual_figures
from domain.games.bloodless.mechanics.targets import creatures, holds
from domain.games.bloodless.mechanics.verbs import CALL, DECLINE, TARGET
from domain.games.bloodless.state import events
from domain.games.bloodless.state.table import Play, lane_name
from domain.match.core.ids import NO_CARD, CardId, SeatId, opponent_of
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Player, Question, Step
from domain.toolkit.effects import RunEffects
from domain.toolkit.tokens import create_token, vanish


class Trigger(Step, frozen=True):
    """A `When` sigil whose moment has come."""

    act: Act

    def run(self, play: Play) -> None:
        card, rank, table = self.act.card, self.act.rank, play.table
        printed = play.cards[card.name]
        sigil = printed.in_force[rank]
        assert isinstance(sigil, When)
        # A card that has left does nothing, except that it sees the deaths that it was part of.
        gone = card.id not in table.fighters and sigil.moment not in ("it_is_killed", "named_kin_dies")
        spent = sigil.once_per_turn and (card.id, rank) in table.used
        if not gone and not spent and holds(play, sigil.only_if, card, card.seat):
            play.lead(events.SigilTriggered(card.seat, card, rank, printed.sigil_texts[rank]), "BL-05")
            play.then(Aim(self.act) if sigil.chooses else Resolve(self.act))


class Aim(Question, frozen=True):
    """The creature that a `When` sigil acts on. With none on the Battlefield, its other effects still happen."""

    act: Act

    def ask(self, play: Play) -> Offer | None:
        you = self.act.you
        offer = play.offer(you, f"Choose a creature for {self.act.card.name}.")
        for target in (*creatures(play, opponent_of(you)), *creatures(play, you)):
            where = lane_name(play.table.fighters[target.id].lane)
            offer.add(Option(TARGET, None, (target, where, Player(target.seat)), target))
        return offer if offer.options else None

    def run(self, play: Play) -> None:
        play.then(Resolve(structs.replace(self.act, subject=0)))

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        target: Card = picks[0].data
        play.lead(events.TargetChosen(self.act.card, target), "BL-34", self.cause)
        play.then(Resolve(structs.replace(self.act, subject=target.id)))


def triggers(play: Play, cards: Iterable[Card], moment: Moment, subject: CardId = NO_CARD) -> list[Trigger]:
    """`subject` is the card that arrived."""
    printed = play.cards.by_name
    return [
        Trigger(Act(card, rank, card.seat, subject), cause=play.cause)
        for card in cards
        for rank in printed[card.name].waiting.get(moment, ())
    ]


def by_rank(standing: Sequence[Card], due: list[Trigger]) -> list[Trigger]:
    """BL-Q22: card by card, and from the top down within a card."""
    return sorted(due, key=lambda trigger: (standing.index(trigger.act.card), trigger.act.rank))


class Resolve(RunEffects, frozen=True):
    act: Act
    index: int = 0

    deck: ClassVar[str] = "creature_deck"

    def effects(self, play: Play) -> Sequence[Effect]:
        sigil = play.cards[self.act.card.name].in_force[self.act.rank]
        assert isinstance(sigil, When | Ability)
        return sigil.do

    def you(self) -> SeatId:
        return self.act.you

    def afterwards(self, play: Play, effect: Effect, last: bool) -> Sequence[Step]:
        return (Deaths("BL-Q23"),) if last and not play.table.in_combat else ()

    def perform(self, play: Play, effect: Effect) -> None:
        if isinstance(effect, CallKin):
            play.then(Calling(self.act.you, play.cards[self.act.card.name].kin[0]))
        else:
            PERFORM[type(effect)](play, effect, self.act)
            refresh(play)

    def discarding(self, seat: SeatId, count: int) -> Step:
        return Discarding(seat, count)

    def mill(self, play: Play, card: Card) -> None:
        play.move(events.CardMilled, card, "field", "BL-35")

    def create_token(self, play: Play, name: str, seat: SeatId) -> None:
        table = play.table
        if lane := next((lane for lane in table.sweep(seat) if lane not in table.rows[seat]), None):
            token = create_token(play, name, seat, zone="battlefield", source=self.act.card.name)
            play.emit(events.CardStationed(token, lane, table.turn), "BL-Q2")
            refresh(play)
            _arrive(play, token)


class Deaths(Step, frozen=True):
    """Kills together every card that is doomed or below 1 Health, until none is left."""

    rule: str

    def run(self, play: Play) -> None:
        table = play.table
        dying = table.dying()
        if not dying:
            return
        standing = table.in_order
        naming = [(card, kin) for card in standing if (kin := table.fighters[card.id].named_kin)]
        due: list[Trigger] = []
        for card in (card for card in standing if card.id in dying):
            printed = play.cards[card.name]
            last_blow = play.latest(card, events.CardDamaged, events.CardDoomed) or self.cause
            killed = table.arriving(card, "field")
            play.lead(events.CardKilled(card, killed), self.rule, last_blow)
            vanish(play, killed)
            if play.options.blood_income == "later_edition" and not printed.has(DeathPaysNothing):
                gain_blood(play, card.seat, 1, "BL-Q7")
            watching = [other for other, kin in naming if not printed.flask and printed.is_of(kin)]
            due += triggers(play, [card], "it_is_killed") + triggers(play, watching, "named_kin_dies")
        refresh(play)
        play.then(*by_rank(standing, due), Deaths(self.rule))


def settle(play: Play, arrived: Card | None = None, gone: Card | None = None) -> None:
    """After a card arrives, moves or is cleared away, which may change the stats of others."""
    table = play.table
    if entangled(play, (gone, *table.in_order) if gone else table.in_order):
        refresh(play)
        if not table.in_combat and table.dying():
            play.then(Deaths("BL-Q23"))
    elif arrived:
        play.record(arrived, usual_figures(play.cards[arrived.name].stats, 0, 0).values(), "BL-02")


def play_card(play: Play, card: Card, lane: int, rule: str) -> None:
    table, seat = play.table, card.seat
    if beneath := table.rows[seat].get(lane):
        replaced = table.arriving(beneath, "field")
        play.emit(events.CardReplaced(beneath, replaced, card.name), "BL-Q21")
        vanish(play, replaced)
    arrived = table.arriving(card, "battlefield")
    play.lead(events.CardPlayed(card, arrived, lane), rule)
    settle(play, arrived, beneath)
    _arrive(play, arrived)


def _arrive(play: Play, arrived: Card) -> None:
    table, seat = play.table, arrived.seat
    due = triggers(play, [arrived], "it_arrives")
    if play.cards[arrived.name].flask:
        gain_blood(play, seat, 1, "BL-20")
    else:
        due += triggers(play, table.rows[seat].values(), "your_creature_arrives", arrived.id)
        due += triggers(play, table.rows[opponent_of(seat)].values(), "opposing_creature_arrives", arrived.id)
    if due:
        play.then(*by_rank(table.in_order, due))


class Calling(Question, frozen=True):
    """Asked whatever the deck holds, so that the opponent learns nothing from the asking."""

    seat: SeatId
    kin: str

    def ask(self, play: Play) -> Offer:
        offer = play.offer(self.seat, f"Kin Call: play a card of {self.kin} kin from your Creature Deck?")
        for name in sorted({card.name for card in play.table.zones["creature_deck"][self.seat]}):
            if play.cards[name].is_of(self.kin):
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
