"""The choices that are made for a card or ability as it is played (CR-355), and cancelling it."""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.selecting import fits, within_reach
from domain.games.riftbound.language.wording.selectors import how_many, phrase
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.rules.plays.costs import extra_range
from domain.games.riftbound.rules.plays.paying import CANCEL, DECLINE
from domain.games.riftbound.rules.plays.resources import Stock, means
from domain.games.riftbound.rules.plays.splitting import DivideOnPlaying, is_spread_out
from domain.games.riftbound.rules.plays.targets import (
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
from domain.games.riftbound.state.events import chain
from domain.games.riftbound.state.events.cards import CardStationed
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import BASE, Play, base_of
from domain.match.cards import Card
from domain.match.decisions import Bar, Offer, Option, Player, Question, Step, Verb
from domain.match.names import counted
from domain.match.table_events import CardReturned

ACCEPT = Option(Verb("accept", "Accept"))
ACCELERATE = Option(Verb("accelerate", "Accelerate"))
EXTRA = Verb("extra", "Add the extra cost {0}", "Add the extra cost")

_TOO_DEAR = Bar("CR-357", "you could not pay for that")
_DEFLECTED = Bar("CR-809", "you could not pay for Deflect, or not finish choosing")


def withdraw(play: Play, item: Item, reason: str, rule: str) -> None:
    """Undoes a play that is not finalized. A card goes back to where it was."""
    play.lead(chain.ItemWithdrawn(item.seat, item.source, item.id, reason, item.kind != "card"), rule)
    if item.kind == "card":
        back = play.table.arriving(item.source, item.origin, item.origin_seat, face_down=item.origin == "facedown")
        play.emit(CardReturned(item.source, back), rule)
        if item.origin == "facedown" and item.hidden_at is not None:
            play.emit(CardStationed(back, item.hidden_at, play.table.place_name(item.hidden_at)), rule)


def choices(play: Play, item: Item) -> list[Step]:
    """The steps that choose an item's targets."""
    line, link = line_of(play, item), item.id
    steps: list[Step] = [ChooseTarget(link, slot) for slot in range(len(line.targets))]
    steps += [ChooseDestination(link) for _ in line.destinations]
    if line.split and play.options.split_damage == "on_playing":
        steps.append(DivideOnPlaying(link))
    return [*steps, ChooseOpponentOf(link)] if line.targets_opponent else steps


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
        return tell_apart(play.table, offer)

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
            often = (counted(times, "time"),) if extra.ability.times > 1 else ()
            option = Option(EXTRA, None, often, times) if times else DECLINE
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
        if enough and (not found or is_spread_out(play, item, slot)):
            return False
        offer.prompt = f"{item.source.name}: choose {how_many(target, target.least, target.most)}."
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
            return Bar("CR-355", f"the target must be one {phrase(target)}")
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
        for at, bar in destinations(play, item, line_of(play, item)).items():
            offer.add(Option(CHOOSE_OTHER, None, (play.table.place_name(at),), at), bar)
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
