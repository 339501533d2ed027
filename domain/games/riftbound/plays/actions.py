"""What a player with priority can do: play, activate, hide, move, and use runes."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import structs

from domain.games.riftbound.board.movement import CROWDED, crowded, move
from domain.games.riftbound.chain.running import Run
from domain.games.riftbound.chain.triggers import use_of
from domain.games.riftbound.chain_items import Item
from domain.games.riftbound.events.cards import CardHidden, CardsExhausted
from domain.games.riftbound.events.chain import AbilityActivated, AddAbilityUsed, UseCounted
from domain.games.riftbound.in_force import Active, in_force
from domain.games.riftbound.namesakes import tell_apart
from domain.games.riftbound.plays.costs import plain_price
from domain.games.riftbound.plays.paying import USE, USE_ONE, Pay, offer_runes, use_rune
from domain.games.riftbound.plays.playing import Finalize, begin_card, obstacle
from domain.games.riftbound.plays.resources import Price, Stock, activated, covers, means
from domain.games.riftbound.plays.targets import entry_bar, forced_entry
from domain.games.riftbound.printed import ACTION, MAIN, REACTION
from domain.games.riftbound.selecting import applying, existing, holds, ruled_by
from domain.games.riftbound.table import BASE, Play, base_of
from domain.games.riftbound.vocabulary.abilities import Activated
from domain.games.riftbound.vocabulary.passives import Discount
from domain.match.cards import Card
from domain.match.decisions import Bar, Offer, Option, Question, Verb

PLAY = Verb("play", "Play {card} to {0}", "Play {card}")
PLAY_TO_BASE = Verb("play", "Play {card} to base")
PLAY_FACEDOWN = Verb("play", "Play {card} from facedown")
EQUIP = Verb("equip", "Equip {card}")
HIDE = Verb("hide", "Hide {card} at {0}", "Hide {card}")
MOVE = Verb("move", "Move {card} to {0}", "Move {card}")
BRING = Verb("bring", "Bring {card}")

_SPEEDS = {"main": MAIN, "action": ACTION, "reaction": REACTION}
_TOO_SLOW = {
    ACTION: Bar("CR-309", "in a showdown, only an Action or a Reaction can be played"),
    REACTION: Bar("CR-309", "while there is a chain, only a Reaction can be played"),
}
_MAIN_ONLY = Bar("CR-144", "a standard move needs your main phase, with no chain or showdown")
_EXHAUSTED = Bar("CR-144", "it is exhausted")
_NO_GANKING = Bar("CR-810", "only a unit with Ganking goes from one battlefield to another")
_JUST_HIDDEN = Bar("CR-811", "it was hidden this turn")
_HIDE_IN_MAIN = Bar("CR-811", "cards are hidden in your main phase, with no chain or showdown")
_NOT_HIDDEN = Bar("CR-811", "it does not have Hidden")
_NOT_HELD = Bar("CR-811", "cards are hidden only at a battlefield that you control")
_SLOT_TAKEN = Bar("CR-811", "there is no room for another facedown card there")
_CHAMPION_STAYS = Bar("R44", "a card cannot be hidden from the champion zone")
_GUEST = Bar("CR-491", "an invited teammate plays only spells and abilities")
_USED = Bar("CR-399", "it has been used this turn")
_ATTACHED = Bar("CR-716", "attached gear has no abilities of its own")


class Actions:
    """Lists a seat's options. `speed` is the timing that a card or ability needs now."""

    def __init__(self, play: Play, offer: Offer, speed: int) -> None:
        self.play, self.offer, self.speed = play, offer, speed
        self.seat = offer.seat
        self.own_main = speed == MAIN and offer.seat == play.table.active

    @cached_property
    def stock(self) -> Stock:
        return means(self.play, self.seat)

    def list(self) -> None:
        play, zones, seat, explaining = self.play, self.play.table.zones, self.seat, self.offer.explaining
        by_name = play.cards.by_name
        for card in (*zones["hand"][seat], *zones["champion"][seat]):
            printed = by_name[card.name]
            if printed.speed >= self.speed or explaining:
                self._plays(card)
            if (self.own_main and "hidden" in printed.keywords) or explaining:
                self._hides(card)
        for card in zones["facedown"][seat]:
            self._unhides(card)
        if Activated in in_force(play):
            self._abilities()
        if self.own_main or explaining:
            self._moves()
        if explaining:
            for card in zones["board"][seat]:
                if play.table.status[card.id].attached_to:
                    self.offer.add(Option(EQUIP, card), _ATTACHED)
        tell_apart(play.table, self.offer)
        offer_runes(play, self.offer)

    def _plays(self, card: Card) -> None:
        play, offer = self.play, self.offer
        printed = play.cards.by_name[card.name]
        if printed.speed < self.speed:
            bar: Bar | None = _TOO_SLOW[self.speed]
        elif self.speed == MAIN and not self.own_main and printed.kind != "spell":
            bar = _GUEST
        elif not offer.explaining and self._plainly_too_dear(card):
            return
        else:
            bar = obstacle(play, Item(self.seat, card, card.name, kind="card"), self.stock)
        if bar or printed.kind != "unit":
            offer.add(Option(PLAY, card), bar)
            return
        offer.add(Option(PLAY_TO_BASE, card, (), base_of(self.seat)))
        for at, battlefield in enumerate(play.table.battlefields):
            offer.add(Option(PLAY, card, (battlefield.name,), at), entry_bar(play, card, at))

    def _plainly_too_dear(self, card: Card) -> bool:
        printed = self.play.cards.by_name[card.name]
        if printed.extra_cost or Discount in printed.about_itself or Discount in in_force(self.play):
            return False
        return printed.energy > self.stock["energy"] + self.stock.get("spell energy", 0)

    def _unhides(self, card: Card) -> None:
        status = self.play.table.status[card.id]
        item = Item(self.seat, card, card.name, kind="card", hidden_at=status.at, ignoring="cost")
        self.offer.add(
            Option(PLAY_FACEDOWN, card), _JUST_HIDDEN if status.fresh else obstacle(self.play, item, self.stock)
        )

    def _hides(self, card: Card) -> None:
        play, table, bar = self.play, self.play.table, None
        if "hidden" not in play.cards[card.name].keywords:
            bar = _NOT_HIDDEN
        elif not self.own_main:
            bar = _HIDE_IN_MAIN
        elif card.zone == "champion" and not play.options.hide_champion:
            bar = _CHAMPION_STAYS
        elif not any(covers(self.stock, price) for price in hiding_prices(play, card)):
            bar = Bar("CR-357", "you cannot pay 1 power")
        if bar:
            self.offer.add(Option(HIDE, card), bar)
            return
        self.offer.add(Option(HIDE, card, (BASE,)), _NOT_HELD)
        for at, battlefield in enumerate(table.battlefields):
            lying = sum(table.status[other.id].at == at for other in table.zones["facedown"][self.seat])
            full = lying > len(applying(play, "extra_facedown", battlefield.card))
            bar = _NOT_HELD if battlefield.controller != self.seat else _SLOT_TAKEN if full else None
            self.offer.add(Option(HIDE, card, (battlefield.name,), at), bar)

    def _abilities(self) -> None:
        play, actives = self.play, activated(self.play, self.seat)
        cards = [item.source.id for _, item in actives]
        named: set[tuple[int, str]] = set()
        for active in actives:
            line, item = active
            ability = line.ability
            if _SPEEDS[ability.timing] < self.speed:
                if not self.offer.explaining:
                    continue
                bar: Bar | None = _TOO_SLOW[self.speed]
            elif line.cost.exhaust and play.table.status[item.source.id].exhausted:
                bar = Bar("CR-399", "it is exhausted")
            elif ability.once_a_turn and use_of(item, self.seat) in play.table.used:
                bar = _USED
            elif not holds(play, item, ability.only_if):
                bar = Bar("CR-812" if ability.only_if == "legion" else "CR-399", "its condition is not met")
            else:
                bar = obstacle(play, item, self.stock)
            if cards.count(item.source.id) == 1:
                self.offer.add(Option(EQUIP if ability.name == "Equip" else USE, item.source, (), active), bar)
                continue
            name = ability.name or line.card
            name += f" {line.rank}" * ((item.source.id, name) in named)
            named.add((item.source.id, name))
            self.offer.add(Option(USE_ONE, item.source, (name,), active), bar)

    def _moves(self) -> None:
        play, table, offer = self.play, self.play.table, self.offer
        for card in table.zones["board"][self.seat]:
            if card.id not in table.figures:
                continue
            status = table.status[card.id]
            if not self.own_main or status.exhausted:
                offer.add(Option(MOVE, card), _EXHAUSTED if self.own_main else _MAIN_ONLY)
                continue
            for to in (base_of(self.seat), *range(len(table.battlefields))):
                if to != status.at:
                    offer.add(Option(MOVE, card, (table.place_name(to),), to), route_bar(play, card, to))


def route_bar(play: Play, card: Card, to: int) -> Bar | None:
    status = play.table.status[card.id]
    if to < 0:
        by = ruled_by(play, "no_move_to_base", card)
        return Bar("CR-002", f"{by} keeps it from moving to base") if by else None
    if status.at >= 0 and "ganking" not in status.keywords:
        return _NO_GANKING
    return CROWDED if crowded(play, card.seat, to) else None


class StandardMove(Question, frozen=True):
    """Any other ready units may go along, from wherever they can."""

    seat: int
    unit: int
    to: int

    def ask(self, play: Play) -> Offer | None:
        table = play.table
        offer = play.offer(self.seat, f"Which units go to {table.place_name(self.to)} as well?", 0, len(table.cards))
        offer.default = ()
        for card in table.zones["board"][self.seat]:
            status = table.status[card.id]
            if card.id in table.figures and card.id != self.unit and status.at != self.to:
                offer.add(Option(BRING, card), _EXHAUSTED if status.exhausted else route_bar(play, card, self.to))
        return tell_apart(table, offer) if offer.options else None

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if units := [*existing(play, [self.unit]), *[pick.card for pick in picks if pick.card]]:
            play.emit(CardsExhausted(tuple(units)), "CR-144")
            move(play, [(unit, self.to) for unit in units], self.seat, "CR-144")

    def run(self, play: Play) -> None:
        self.answer(play, ())


def hiding_prices(play: Play, card: Card) -> list[Price]:
    if ruled_by(play, "hides_free", card):
        return [Price()]
    return [Price(1)] * bool(ruled_by(play, "hides_for_energy", card)) + [Price(0, ("any",))]


class PayToHide(Pay, frozen=True):
    card: int
    at: int

    def prices(self, play: Play) -> list[Price]:
        return [price for card in existing(play, [self.card]) for price in hiding_prices(play, card)]

    def cancellable(self, play: Play) -> bool:
        return True

    def paid(self, play: Play) -> None:
        table = play.table
        for card in existing(play, [self.card]):
            facedown = table.arriving(card, "facedown", self.seat, face_down=True)
            play.emit(CardHidden(card, facedown, self.at, table.place_name(self.at)), "CR-811")


def _activate(play: Play, active: Active) -> None:
    line, item = active
    if line.adds:
        play.lead(AddAbilityUsed(item.seat, item.source), "CR-430")
        if line.ability.once_a_turn:
            play.emit(UseCounted(item.seat, item.source, item.text, item.rank), "CR-399")
        play.then(Pay(item.seat, plain_price(line.cost), item.text), Run(item, line.cost_entry), Run(item, line.entry))
    else:
        item = structs.replace(item, id=play.table.next_item, pending=True)
        play.lead(AbilityActivated(item.seat, item.source, line.words, item), "CR-399")
        play.then(Finalize(item.id))


def act(play: Play, seat: int, pick: Option) -> None:
    """Carries out an option that `Actions` listed."""
    verb, card = pick.verb, pick.card
    if card is None or use_rune(play, pick):
        return
    if verb is MOVE:
        play.then(StandardMove(seat, card.id, pick.data))
    elif verb is HIDE:
        play.then(PayToHide(seat, hiding_prices(play, card)[0], "hiding a card", card.id, pick.data))
    elif verb is PLAY_FACEDOWN:
        at = play.table.status[card.id].at
        enters_at = forced_entry(play, card, at) if play.cards[card.name].kind == "unit" else at
        play.then(
            Finalize(begin_card(play, card, seat, "CR-811", hidden_at=at, enters_at=enters_at, ignoring="cost").id)
        )
    elif verb is PLAY or verb is PLAY_TO_BASE:
        play.then(Finalize(begin_card(play, card, seat, enters_at=pick.data).id))
    else:
        _activate(play, pick.data)
