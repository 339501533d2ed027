"""Playing a card or ability in its steps (CR-354): choices, cost, payment, and finalizing."""

from typing import Any

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.running import Run
from domain.games.riftbound.interpreter.selecting import applying, existing, ruled_by
from domain.games.riftbound.language.abilities import Activated
from domain.games.riftbound.language.passives import BonusDamage, Discount
from domain.games.riftbound.language.scripts import END
from domain.games.riftbound.rules.board.entering import enter, spend_once
from domain.games.riftbound.rules.causes import origin_of
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.rules.plays.choices import (
    ChooseAccelerate,
    ChooseEntry,
    ChooseExtra,
    ChooseToTrigger,
    choices,
    withdraw,
)
from domain.games.riftbound.rules.plays.costs import extra_range, price_of, printed_price, times_payable
from domain.games.riftbound.rules.plays.paying import Pay
from domain.games.riftbound.rules.plays.resources import Stock, covers, means
from domain.games.riftbound.rules.plays.targets import completable, kept_to_base
from domain.games.riftbound.state.events import chain
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play
from domain.match.cards import Card
from domain.match.decisions import Bar, Step


def begin_card(play: Play, card: Card, seat: int, rule: str = "CR-354", **terms: Any) -> Item:
    """Puts a card on the chain, pending. `terms` are fields of its item."""
    table = play.table
    on_chain = table.arriving(card, "on_chain", seat)
    item = Item(
        seat, on_chain, card.name, 0, "card", table.next_item, True, origin=card.zone, origin_seat=card.seat, **terms
    )
    play.emit(chain.CardPlayed(card, on_chain, item), rule)
    return item


def obstacle(play: Play, item: Item, stock: Stock) -> Bar | None:
    """What keeps an item from being played, timing aside: its targets, or its lowest cost."""
    line = line_of(play, item)
    if item.kind == "card":
        if by := ruled_by(play, "unplayable", item.source):
            return Bar("CR-002", f"{by} forbids it")
        if bar := kept_to_base(play, item.source, item.hidden_at if item.enters_at is None else item.enters_at):
            return bar
        extra = play.cards.by_name[item.text].extra_cost
        ways = [structs.replace(item, extra=n) for n in extra_range(play, item, extra)] if extra else [item]
    else:
        ways = [item] if times_payable(play, item, line.cost) else []
    if any(completable(play, way, line, stock) for way in ways):
        return None
    if not ways:
        return Bar("CR-357", "you cannot make the other payments of its cost")
    if not completable(play, item, line, None):
        return Bar("CR-811" if item.hidden_at is not None else "CR-355", "it has no legal target")
    if covers(stock, price_of(play, ways[0])):
        return Bar("CR-809", "you cannot pay for the Deflect of any target")
    return Bar("CR-357", f"you cannot pay {price_of(play, ways[0])}")


class Finalize(Step, frozen=True):
    link: int

    def run(self, play: Play) -> None:
        if (item := play.table.item(self.link)) is None:
            return
        play.cause = origin_of(play, item)
        if bar := obstacle(play, item, means(play, item.seat)):
            withdraw(play, item, bar.reason.replace("you ", "its player "), bar.rule)
            return
        steps: list[Step] = []
        if item.kind == "card":
            printed = play.cards[item.text]
            steps += [ChooseExtra(item.id)] if printed.extra_cost else []
            steps += [ChooseAccelerate(item.id)] if "accelerate" in printed.keywords else []
            steps += [ChooseEntry(item.id)] if printed.kind == "unit" and item.enters_at is None else []
        elif item.kind == "trigger" and (when := line_of(play, item).ability) and (when.may or when.cost):
            steps.append(ChooseToTrigger(item.id))
        play.then(*steps, *choices(play, item), Bill(item.id))


class Bill(Step, frozen=True):
    link: int

    def run(self, play: Play) -> None:
        if (item := play.table.item(self.link)) is None:
            return
        sums: list[str] = []
        price = price_of(play, item, sums)
        if sums:
            arithmetic = ", ".join([f"{printed_price(play, item)} as printed", *sums])
            cost = chain.CostWorkedOut(item.seat, item.source, item.id, str(price), arithmetic, item.kind != "card")
            play.emit(cost, "CR-356")
        purpose = item.source.name if item.kind == "card" else f"the {item.kind} of {item.source.name}"
        play.then(PayForItem(item.seat, price, purpose, item.id))


class PayForItem(Pay, frozen=True):
    """Cancelling here is also how Deflect is declined for a trigger."""

    link: int

    def cancellable(self, play: Play) -> bool:
        item = play.table.item(self.link)
        return item is not None and not item.forced

    def cancelled(self, play: Play) -> None:
        if item := play.table.item(self.link):
            withdraw(play, item, "its player does not pay", "CR-358")

    def paid(self, play: Play) -> None:
        if (item := play.table.item(self.link)) is None:
            return
        play.cause = self.cause
        line = play.cards[item.text].extra_cost if item.kind == "card" else line_of(play, item)
        payments: list[Step] = []
        if line and line.cost_entry != END:
            times = 1 if item.kind != "card" else min(item.extra, 1) if line.ability.at_once else item.extra
            payments += [Run(structs.replace(item, rank=line.rank), line.cost_entry) for _ in range(times)]
        play.then(*payments, Complete(item.id))


class Complete(Step, frozen=True):
    """The item is finalized. A permanent does not wait on the chain."""

    link: int

    def run(self, play: Play) -> None:
        table = play.table
        if (item := table.item(self.link)) is None:
            return
        if item.kind != "card":
            play.lead(chain.ItemFinalized(item.seat, item.source, item.id), "CR-354")
            if isinstance(ability := line_of(play, item).ability, Activated) and ability.once_a_turn:
                play.emit(chain.UseCounted(item.seat, item.source, item.text, item.rank), "CR-399")
            return
        promised = [active for active in applying(play, BonusDamage, item.source) if active[1].once]
        bonus, ordinal = sum([line.ability.amount for line, _ in promised]), table.played[item.seat] + 1
        spent = promised + applying(play, Discount, item.source)
        play.lead(chain.ItemFinalized(item.seat, item.source, item.id, ordinal, bonus), "CR-354")
        spend_once(play, spent)
        if play.cards[item.text].kind == "spell":
            fire(play, "targeted_by_spell", existing(play, [card_id for _, card_id in item.targets]), item.seat)
        else:
            enter(play, structs.replace(item, ordinal=ordinal))
