"""Instructions that ready, buff, empower, move and attach what is on the board."""

from collections.abc import Sequence

from domain.games.riftbound.interpreter.characteristics import printed_of
from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.instructions.subjects import exhaustible, permanents, units
from domain.games.riftbound.interpreter.passives import Trying, modified, own_abilities
from domain.games.riftbound.interpreter.references import place_of
from domain.games.riftbound.interpreter.running import Resolve, acted_on
from domain.games.riftbound.interpreter.selecting import is_destination
from domain.games.riftbound.language import effects
from domain.games.riftbound.language.abilities import Activated, Meanwhile
from domain.games.riftbound.language.scripts import terms_in
from domain.games.riftbound.language.selectors import Destination
from domain.games.riftbound.language.wording.abilities import cost_in_words
from domain.games.riftbound.rules.board import movement, readiness
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.rules.plays.costs import prices_of
from domain.games.riftbound.rules.plays.paying import Pay, reserved_for
from domain.games.riftbound.rules.plays.payments import times_payable
from domain.games.riftbound.rules.plays.pool import Price
from domain.games.riftbound.rules.plays.resources import Means
from domain.games.riftbound.rules.verbs import CHOOSE_OTHER
from domain.games.riftbound.state.context import Choices, Context
from domain.games.riftbound.state.events import cards as events
from domain.games.riftbound.state.events.changes import EmpowermentChanged, GearDetached
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import CardId, SeatId
from domain.match.table.decisions import Offer, Option, Question


def ready(play: Play, context: Context, effect: effects.Ready) -> None:
    cards = exhaustible(play, context, effect.what)
    acted_on(play, readiness.ready(play, cards, context.seat, "CR-002 416.1", effect=True))


def exhaust(play: Play, context: Context, effect: effects.Exhaust) -> None:
    acted_on(play, readiness.exhaust(play, exhaustible(play, context, effect.what), context.seat, "CR-002 415.1"))


def buff(play: Play, context: Context, effect: effects.Buff) -> None:
    statuses = play.table.status
    cards = [u for u in units(play, context, effect.what) if statuses[u.id].buffs < modified(play, "buff_limit", 1, u)]
    acted_on(play, cards)
    for card in cards:
        play.emit(events.UnitBuffed(card), "CR-701 427.1.b")
    fire(play, "buffed", cards, context.seat)


def spend_buff(play: Play, context: Context, effect: effects.SpendBuff) -> None:
    cards = [card for card in units(play, context, effect.what) if play.table.status[card.id].buffs]
    acted_on(play, cards)
    for card in cards:
        play.emit(events.BuffSpent(card), "CR-701 702.2.b")
    fire(play, "buff_spent", cards, context.seat)


def empower(play: Play, context: Context, effect: effects.Empower) -> None:
    statuses, cards = play.table.status, exhaustible(play, context, effect.what)
    cards = [card for card in cards if statuses[card.id].empowered < modified(play, "empower_limit", 1, card)]
    acted_on(play, cards)
    for card in cards:
        play.lead(EmpowermentChanged(card, statuses[card.id].empowered + 1), "CR-827 442.1")
    fire(play, "empowered", cards, context.seat)


def disempower(play: Play, context: Context, effect: effects.Disempower) -> None:
    statuses = play.table.status
    cards = [card for card in exhaustible(play, context, effect.what) if statuses[card.id].empowered]
    acted_on(play, cards)
    for card in cards:
        play.emit(EmpowermentChanged(card, statuses[card.id].empowered - 1, rises=False), "CR-827 443.1")


def move(play: Play, context: Context, effect: effects.Move) -> None:
    if isinstance(effect.to, Destination):
        line, wanted = line_of(play, context), (effect.to, effect.what)
        to = next((at for n, at in context.choices.destinations if line.destinations[n] == wanted), None)
        # CR-359 359.3.e.6: the move cannot be made to a location that has stopped being what the text asks for.
        if to is not None and not is_destination(play, context, effect.to, to):
            to = None
    else:
        to = place_of(play, context, effect.to)
    cards = [card for card in permanents(play, context, effect.what) if not play.table.status[card.id].attached_to]
    movement.move(play, [] if to is None else [(card, to) for card in cards], context.seat, "CR-449 451")


def swap(play: Play, context: Context, effect: effects.Swap) -> None:
    statuses = play.table.status
    for one, other in zip(units(play, context, effect.other), units(play, context, effect.what), strict=False):
        movement.move(play, [(one, statuses[other.id].at), (other, statuses[one.id].at)], context.seat, "CR-449 451")


def recall(play: Play, context: Context, effect: effects.Recall) -> None:
    for card in permanents(play, context, effect.what):
        if not play.table.status[card.id].attached_to:
            movement.recall(play, card, "CR-456 457")


def attach(play: Play, context: Context, effect: effects.Attach) -> None:
    table, attached = play.table, []
    for wearer in units(play, context, effect.what)[:1]:
        for gear in permanents(play, context, effect.gear):
            # CR-716: a unit cannot be attached, and gear is not attached afresh to the unit that wears it.
            if gear.id in table.figures or table.status[gear.id].attached_to == wearer.id:
                continue
            attached.append(gear)
            play.lead(events.GearAttached(gear, wearer), "CR-716 435.1")
            fire(play, "equipped", [wearer], context.seat, other=gear)
            fire(play, "attached", [gear], context.seat, other=wearer)
    acted_on(play, attached)
    for gear in attached:
        for active in own_abilities(play, Meanwhile, "attached", gear):
            about = active.context.about(table.status[gear.id].attached_to, context.seat)
            play.then(Resolve(about, active.line.instructions))


def detach(play: Play, context: Context, effect: effects.Detach) -> None:
    table = play.table
    cards = [card for card in permanents(play, context, effect.what) if table.status[card.id].attached_to]
    acted_on(play, cards)
    for card in cards:
        play.emit(GearDetached(card, table.cards[table.status[card.id].attached_to]), "CR-716 436.1")


class PayToEquip(Pay, frozen=True):
    """If it is not paid, the gear stays where it is (CR-445 445.2.b)."""

    context: Context

    def cancellable(self, play: Play) -> bool:
        return True

    def paid(self, play: Play, price: Price) -> None:
        line = line_of(play, self.context)
        play.then(Resolve(self.context, line.payments + line.instructions))


class EquipCheaply(Question, frozen=True):
    """One of the gear's own Equip abilities is paid for and run, with the unit as its target (CR-821)."""

    seat: SeatId
    gear: CardId
    wearer: CardId

    def _ways(self, play: Play) -> list[tuple[Context, Price]]:
        gear, ways = play.table.cards[self.gear], []
        for line in printed_of(play, gear).own_lines:
            attaches = any(isinstance(term, effects.Attach) and term.gear == "me" for term in terms_in(line.do))
            if not (isinstance(line.ability, Activated) and line.targets and attaches):
                continue
            context = Context(self.seat, gear, line.card, line.path, choices=Choices(targets=((0, self.wearer),)))
            with Trying(play, item := ChainItem(0, "ability", context)):
                price = prices_of(play, item, activated=False)[0]
            price = price.costing(price.energy, price.power[1:])
            means = Means(play, self.seat, reserved_for(play, context, line.cost))
            if means.cover(price) and times_payable(play, context, line.cost):
                ways.append((context, price))
        return ways

    def ask(self, play: Play) -> Offer | None:
        if len(ways := self._ways(play)) < 2:
            return None
        offer = play.offer(self.seat, f"Which Equip cost of {ways[0][0].text} will you pay, less 1 power?")
        words = {cost_in_words(line_of(play, way[0]).cost, "gear"): way for way in ways}
        offer.options += [Option(CHOOSE_OTHER, None, (text,), way) for text, way in words.items()]
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        self._equip(play, *picks[0].data)

    def run(self, play: Play) -> None:
        for context, price in self._ways(play):
            self._equip(play, context, price)

    def _equip(self, play: Play, context: Context, price: Price) -> None:
        reserved = reserved_for(play, context, line_of(play, context).cost)
        play.then(PayToEquip(self.seat, price, context.text, context, reserved=reserved))


def equip_for_less(play: Play, context: Context, effect: effects.EquipForLess) -> None:
    for gear, wearer in zip(permanents(play, context, effect.what), units(play, context, "me"), strict=False):
        play.then(EquipCheaply(context.seat, gear.id, wearer.id))
