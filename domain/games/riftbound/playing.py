"""Playing a card or ability in its steps (CR-354): choices, cost, payment, and finalizing."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from domain.games.riftbound.chain_items import Item
from domain.games.riftbound.costs import extra_range, price_of, printed_price, times_payable
from domain.games.riftbound.entering import enter, spend_once
from domain.games.riftbound.events import chain
from domain.games.riftbound.events.cards import CardStationed
from domain.games.riftbound.harm import DECLINE
from domain.games.riftbound.in_force import line_of
from domain.games.riftbound.lines import END
from domain.games.riftbound.paying import CANCEL, Pay
from domain.games.riftbound.resolving import Run
from domain.games.riftbound.resources import Stock, means
from domain.games.riftbound.selecting import applying, existing, fits, ruled_by, within_reach
from domain.games.riftbound.table import BASE, Play, base_of
from domain.games.riftbound.targets import (
    CHOOSE_OTHER,
    DONE,
    aimed,
    candidates,
    choices_of,
    completable,
    destinations,
    entry_bar,
    out_of_hiding_range,
)
from domain.games.riftbound.triggers import fire, origin_of
from domain.games.riftbound.vocabulary.abilities import Activated
from domain.games.riftbound.vocabulary.passives import BonusDamage, Discount
from domain.match.cards import Card
from domain.match.decisions import Bar, Offer, Option, Player, Question, Step, Verb
from domain.match.table_events import CardReturned

ACCEPT = Option(Verb("accept", "Accept"))
ACCELERATE = Option(Verb("accelerate", "Accelerate"))
EXTRA = Verb("extra", "Add the extra cost {0} times", "Add the extra cost")

_TOO_DEAR = Bar("CR-357", "you could not pay for that")
_DEFLECTED = Bar("CR-809", "you could not pay for Deflect, or not finish choosing")


def begin_card(play: Play, card: Card, seat: int, rule: str = "CR-354", **terms: Any) -> Item:
    """Puts a card on the chain, pending. `terms` are fields of its item."""
    table = play.table
    on_chain = table.arriving(card, "on_chain", seat)
    item = Item(
        seat, on_chain, card.name, 0, "card", table.next_item, True, origin=card.zone, origin_seat=card.seat, **terms
    )
    play.emit(chain.CardPlayed(card, on_chain, item), rule)
    return item


def withdraw(play: Play, item: Item, reason: str, rule: str) -> None:
    """Undoes a play that is not finalized. A card goes back to where it was."""
    play.lead(chain.ItemWithdrawn(item.seat, item.source, item.id, reason), rule)
    if item.kind == "card":
        back = play.table.arriving(item.source, item.origin, item.origin_seat, face_down=item.origin == "facedown")
        play.emit(CardReturned(item.source, back), rule)
        if item.origin == "facedown" and item.hidden_at is not None:
            play.emit(CardStationed(back, item.hidden_at, play.table.place_name(item.hidden_at)), rule)


def obstacle(play: Play, item: Item, stock: Stock) -> Bar | None:
    """What keeps an item from being played, timing aside: its targets, or its lowest cost."""
    line = line_of(play, item)
    if item.kind == "card":
        if by := ruled_by(play, "unplayable", item.source):
            return Bar("CR-002", f"{by} forbids it")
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
    if completable(play, ways[0], line_of(play, Item(item.seat, item.source, "")), stock):
        return Bar("CR-809", "you cannot pay for the Deflect of any target")
    return Bar("CR-357", f"you cannot pay {price_of(play, ways[0])}")


def choices(play: Play, item: Item) -> list[Step]:
    """The steps that choose an item's targets."""
    line, link = line_of(play, item), item.id
    steps: list[Step] = [ChooseTarget(link, slot) for slot in range(len(line.targets))]
    steps += [ChooseDestination(link) for _ in line.destinations]
    return [*steps, ChooseOpponentOf(link)] if line.targets_opponent else steps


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


class Choice(Question, frozen=True):
    """One choice for a chain item. It is skipped once the item has left the chain."""

    link: int

    def fill(self, play: Play, item: Item, offer: Offer) -> bool:
        """Adds the options and the prompt, or says that there is nothing to ask."""
        raise NotImplementedError

    def take(self, play: Play, item: Item, pick: Option) -> None:
        raise NotImplementedError

    def ask(self, play: Play) -> Offer | None:
        if (item := play.table.item(self.link)) is None:
            return None
        offer = play.offer(item.seat, "")
        if not self.fill(play, item, offer):
            return None
        if len(offer.options) == 1:
            offer.default = offer.options[:1]
        if not offer.options or (item.pending and item.kind != "trigger" and not item.forced):
            offer.add(CANCEL)
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        item = play.table.item(self.link)
        assert item is not None
        if picks[0] is not CANCEL:
            self.take(play, item, picks[0])
        elif item.pending:
            withdraw(play, item, "its player cancels it", "CR-358")


def _stock(play: Play, item: Item) -> Stock | None:
    """New choices for a finalized item cost nothing."""
    return means(play, item.seat) if item.pending else None


class ChooseToTrigger(Choice, frozen=True):
    def fill(self, play: Play, item: Item, offer: Offer) -> bool:
        offer.prompt = f"{item.source.name}, {line_of(play, item).words}. Will you?"
        offer.options += [ACCEPT, DECLINE]
        return True

    def take(self, play: Play, item: Item, pick: Option) -> None:
        if pick is DECLINE:
            withdraw(play, item, "its player declines it", "CR-383")


class ChooseExtra(Choice, frozen=True):
    def fill(self, play: Play, item: Item, offer: Offer) -> bool:
        extra, stock = play.cards[item.text].extra_cost, means(play, item.seat)
        assert extra is not None
        offer.prompt = f"{item.text}: {extra.words}."
        for times in extra_range(play, item, extra):
            counted = (str(times),) if extra.ability.times > 1 else ()
            option = Option(EXTRA, None, counted, times) if times else DECLINE
            if not completable(play, structs.replace(item, extra=times), line_of(play, item), stock):
                offer.add(option, _TOO_DEAR)
            else:
                (offer.add if times else offer.add_default)(option)
        return True

    def take(self, play: Play, item: Item, pick: Option) -> None:
        if pick.data:
            play.emit(chain.ExtraCostChosen(item.seat, item.source, item.id, pick.data), "CR-356")


class ChooseAccelerate(Choice, frozen=True):
    def fill(self, play: Play, item: Item, offer: Offer) -> bool:
        offer.prompt = f"Pay 1 energy and 1 power more, so that {item.text} enters ready?"
        able = completable(play, structs.replace(item, accelerated=True), line_of(play, item), means(play, item.seat))
        offer.add(ACCELERATE)
        offer.add_default(DECLINE)
        return able

    def take(self, play: Play, item: Item, pick: Option) -> None:
        if pick is ACCELERATE:
            play.emit(chain.Accelerated(item.seat, item.source, item.id), "CR-805")


def offer_entries(play: Play, offer: Offer, card: Card) -> bool:
    """Where a unit could be played. False if that is only to base."""
    offer.prompt = f"Where does {card.name} enter?"
    offer.add_default(Option(CHOOSE_OTHER, None, (BASE,), base_of(card.seat)))
    for at, battlefield in enumerate(play.table.battlefields):
        offer.add(Option(CHOOSE_OTHER, None, (battlefield.name,), at), entry_bar(play, card, at))
    return len(offer.options) > 1


class ChooseEntry(Choice, frozen=True):
    def fill(self, play: Play, item: Item, offer: Offer) -> bool:
        return offer_entries(play, offer, item.source)

    def take(self, play: Play, item: Item, pick: Option) -> None:
        place = play.table.place_name(pick.data)
        play.emit(chain.EntryChosen(item.seat, item.source, item.id, pick.data, place), "CR-355")


class ChooseTarget(Choice, frozen=True):
    """Several targets of one instruction are chosen one after another."""

    slot: int

    def fill(self, play: Play, item: Item, offer: Offer) -> bool:
        line, slot = line_of(play, item), self.slot
        target, found, stock = line.targets[slot], candidates(play, item, line, slot), _stock(play, item)
        enough = len(item.chosen(slot)) >= target.least
        if enough and not found:
            return False
        offer.prompt = f"{item.source.name}: choose {target.counted(target.least, target.most)}."
        for option, card in zip(choices_of(play, found), found, strict=True):
            offer.add(option, None if completable(play, aimed(item, slot, card), line, stock) else _DEFLECTED)
        if offer.explaining:
            others = [card for card in within_reach(play, item, target) if card not in found]
            for option, card in zip(choices_of(play, others), others, strict=True):
                offer.add(option, self._unfit(play, item, card))
        if enough:
            offer.add_default(DONE)
        return True

    def _unfit(self, play: Play, item: Item, card: Card) -> Bar:
        target = line_of(play, item).targets[self.slot]
        if not fits(play, item, target, card):
            return Bar("CR-355", f"the target must be one {target.phrase()}")
        if out_of_hiding_range(play, item, target, card):
            return Bar("CR-811", "a card played from facedown targets only at that battlefield")
        return Bar("CR-355", "it is chosen already, or does not fit with those that are")

    def take(self, play: Play, item: Item, pick: Option) -> None:
        if pick.card:
            play.emit(chain.TargetChosen(item.seat, item.source, item.id, self.slot, pick.card), "CR-355", self.cause)
            if len(item.chosen(self.slot)) + 1 < line_of(play, item).targets[self.slot].most:
                play.then(self)


class ChooseDestination(Choice, frozen=True):
    def fill(self, play: Play, item: Item, offer: Offer) -> bool:
        offer.prompt = f"{item.source.name}: choose the destination."
        for at in destinations(play, item, line_of(play, item)):
            offer.add(Option(CHOOSE_OTHER, None, (play.table.place_name(at),), at))
        return bool(offer.options)

    def take(self, play: Play, item: Item, pick: Option) -> None:
        place = play.table.place_name(pick.data)
        play.emit(chain.DestinationChosen(item.seat, item.source, item.id, pick.data, place), "CR-355")


class ChooseOpponentOf(Choice, frozen=True):
    def fill(self, play: Play, item: Item, offer: Offer) -> bool:
        offer.prompt = f"{item.source.name}: choose an opponent."
        for seat in play.table.opponents(item.seat):
            offer.add(Option(CHOOSE_OTHER, None, (Player(seat),), seat))
        return True

    def take(self, play: Play, item: Item, pick: Option) -> None:
        play.emit(chain.OpponentChosen(item.seat, item.source, item.id, pick.data), "CR-355")


class Bill(Step, frozen=True):
    link: int

    def run(self, play: Play) -> None:
        if (item := play.table.item(self.link)) is None:
            return
        sums: list[str] = []
        price = price_of(play, item, sums)
        if sums:
            arithmetic = ", ".join([f"{printed_price(play, item)} as printed", *sums])
            play.emit(chain.CostWorkedOut(item.seat, item.source, item.id, str(price), arithmetic), "CR-356")
        play.then(PayForItem(item.seat, price, item.source.name, item.id))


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
            times = item.extra if item.kind == "card" else 1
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
