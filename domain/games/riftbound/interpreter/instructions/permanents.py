"""Instructions that act on what is on the board."""

from domain.games.riftbound.interpreter.running import Run, carries_out
from domain.games.riftbound.interpreter.selecting import amount_of, here, location, might_of, objects, ruled_by, there
from domain.games.riftbound.language import effects
from domain.games.riftbound.language.scripts import terms_in
from domain.games.riftbound.language.selectors import Objects
from domain.games.riftbound.rules.board import movement
from domain.games.riftbound.rules.board.damage import Hit, bonus_damage, deal, heal, is_spell
from domain.games.riftbound.rules.board.deaths import Dying
from domain.games.riftbound.rules.board.might import floored
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.rules.plays.costs import times_payable
from domain.games.riftbound.rules.plays.paying import Pay
from domain.games.riftbound.rules.plays.resources import Price, covers, means
from domain.games.riftbound.rules.plays.splitting import deal_split
from domain.games.riftbound.state.events import cards as events
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play, base_of
from domain.match.cards import Card


def _units(play: Play, item: Item, what: Objects) -> list[Card]:
    return [card for card in objects(play, item, what) if card.id in play.table.figures]


def _permanents(play: Play, item: Item, what: Objects) -> list[Card]:
    return [card for card in objects(play, item, what) if card.zone == "board"]


def _exhaustible(play: Play, item: Item, what: Objects) -> list[Card]:
    return [card for card in objects(play, item, what) if card.zone in ("board", "runes", "legend")]


def place_of(play: Play, item: Item, where: effects.Where) -> int | None:
    if where == "base":
        return base_of(item.seat)
    if where == "with_that":
        return location(play, item.subject)
    return item.destination if where == "destination" else (here if where == "here" else there)(play, item)


@carries_out(effects.Kill)
def _kill(play: Play, item: Item, effect: effects.Kill) -> None:
    dying = tuple([card.id for card in _permanents(play, item, effect.what)])
    play.then(Dying(dying, "CR-429", item.seat, is_spell(play, item), effect.by == "its_controller"))


def _hit(play: Play, item: Item, card: Card, amount: int) -> Hit:
    bonus = bonus_damage(play, item, card)
    return Hit(card, amount + bonus, item.seat, item.source.name, item, bonus)


@carries_out(effects.Deal)
def _deal(play: Play, item: Item, effect: effects.Deal) -> None:
    amount, units = amount_of(play, item, effect.amount) or 0, _units(play, item, effect.to)
    if amount <= 0 or not units:
        return
    if effect.by:
        dealers = _units(play, item, effect.by)[:1]
        deal(play, [Hit(card, amount, by.seat, by.name) for by in dealers for card in units], "CR-142")
    elif effect.split:
        deal_split(play, item, effect)
    else:
        deal(play, [_hit(play, item, card, amount) for card in units], "CR-142")


@carries_out(effects.Fight)
def _fight(play: Play, item: Item, effect: effects.Fight) -> None:
    for pair in zip(_units(play, item, effect.one), _units(play, item, effect.other), strict=False):
        deal(play, [Hit(card, might_of(play, by), by.seat, by.name) for by, card in (pair, pair[::-1])], "CR-142")


@carries_out(effects.Heal)
def _heal(play: Play, item: Item, effect: effects.Heal) -> None:
    heal(play, _units(play, item, effect.what), "CR-002")


@carries_out(effects.Stun)
def _stun(play: Play, item: Item, effect: effects.Stun) -> None:
    units = [card for card in _units(play, item, effect.what) if not play.table.status[card.id].stunned]
    for card in units:
        play.lead(events.UnitStunned(card), "CR-424")
    fire(play, "stunned", units, item.seat)


@carries_out(effects.Buff)
def _buff(play: Play, item: Item, effect: effects.Buff) -> None:
    statuses = play.table.status
    units = [u for u in _units(play, item, effect.what) if not statuses[u.id].buffs or ruled_by(play, "any_buffs", u)]
    for card in units:
        play.emit(events.UnitBuffed(card), "CR-701")
    fire(play, "buffed", units, item.seat)


@carries_out(effects.SpendBuff)
def _spend_buff(play: Play, item: Item, effect: effects.SpendBuff) -> None:
    for card in _units(play, item, effect.what):
        if play.table.status[card.id].buffs:
            play.emit(events.BuffSpent(card), "CR-701")


@carries_out(effects.Ready)
def _ready(play: Play, item: Item, effect: effects.Ready) -> None:
    cards = []
    for card in _exhaustible(play, item, effect.what):
        if play.table.status[card.id].exhausted and (by := ruled_by(play, "no_effect_readying", card)):
            play.emit(events.Forbidden(card, "be readied", by), "CR-002")
        else:
            cards.append(card)
    movement.ready(play, cards, item.seat, "CR-002")


@carries_out(effects.Exhaust)
def _exhaust(play: Play, item: Item, effect: effects.Exhaust) -> None:
    if cards := [card for card in _exhaustible(play, item, effect.what) if not play.table.status[card.id].exhausted]:
        play.emit(events.CardsExhausted(tuple(cards)), "CR-002")


@carries_out(effects.Give)
def _give(play: Play, item: Item, effect: effects.Give) -> None:
    if (amount := amount_of(play, item, effect.might)) is None:
        return
    for card in _units(play, item, effect.what):
        fitted = amount if effect.floor is None else floored(amount, play.table.might(card), effect.floor)
        note = "" if fitted == amount else f"a snapshot of {amount:+}, not below {effect.floor}"
        play.emit(events.MightChanged(card, fitted, item.source.name, note), "CR-479")


@carries_out(effects.RaiseTo)
def _raise_to(play: Play, item: Item, effect: effects.RaiseTo) -> None:
    goal = amount_of(play, item, effect.might)
    for card in _units(play, item, effect.what):
        if goal is not None and goal > play.table.might(card):
            play.emit(events.MightChanged(card, goal - play.table.might(card), item.source.name), "CR-479")


@carries_out(effects.Gain)
def _gain(play: Play, item: Item, effect: effects.Gain) -> None:
    for card in _permanents(play, item, effect.what):
        for keyword in effect.keywords:
            play.emit(events.KeywordGained(card, keyword, item.source.name, effect.until), "CR-479")


@carries_out(effects.Move)
def _move(play: Play, item: Item, effect: effects.Move) -> None:
    if isinstance(effect.to, str) and (to := place_of(play, item, effect.to)) is not None:
        movement.move(play, [(card, to) for card in _units(play, item, effect.what)], item.seat, "CR-449")


@carries_out(effects.Swap)
def _swap(play: Play, item: Item, effect: effects.Swap) -> None:
    statuses = play.table.status
    for me, other in zip(_units(play, item, "me"), _units(play, item, effect.what), strict=False):
        movement.move(play, [(me, statuses[other.id].at), (other, statuses[me.id].at)], item.seat, "CR-449")


@carries_out(effects.Recall)
def _recall(play: Play, item: Item, effect: effects.Recall) -> None:
    for card in _permanents(play, item, effect.what):
        if not play.table.status[card.id].attached_to:
            movement.recall(play, card, "CR-456")


@carries_out(effects.Attach)
def _attach(play: Play, item: Item, effect: effects.Attach) -> None:
    for gear, wearer in zip(_permanents(play, item, "me"), _units(play, item, effect.what), strict=False):
        if gear.id not in play.table.figures:
            play.emit(events.GearAttached(gear, wearer), "CR-716")


@carries_out(effects.EquipForLess)
def _equip_for_less(play: Play, item: Item, effect: effects.EquipForLess) -> None:
    """CR-821: the gear's own Equip ability is paid for and run, with this unit as its target."""
    for gear, wearer in zip(_permanents(play, item, effect.what), _units(play, item, "me"), strict=False):
        for line in play.cards[gear.name].own_lines:
            if line.targets and any(isinstance(term, effects.Attach) for term in terms_in(line.do)):
                equip = Item(item.seat, gear, gear.name, line.rank, targets=((0, wearer.id),))
                price = Price(line.cost.energy, line.cost.power[1:])
                if covers(means(play, item.seat), price) and times_payable(play, equip, line.cost):
                    play.then(Pay(item.seat, price, gear.name), Run(equip, line.cost_entry), Run(equip, line.entry))
                break


@carries_out(effects.TriggerConquer)
def _trigger_conquer(play: Play, item: Item, effect: effects.TriggerConquer) -> None:
    fire(play, "conquers", _units(play, item, effect.what), item.seat)
