"""What a player with priority can do: play, activate, hide, move, and use runes."""

from functools import cached_property

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import Active, in_force
from domain.games.riftbound.interpreter.running import Run
from domain.games.riftbound.interpreter.selecting import holds
from domain.games.riftbound.language.abilities import Activated
from domain.games.riftbound.language.passives import Discount
from domain.games.riftbound.printed import ACTION, MAIN, REACTION
from domain.games.riftbound.rules.chain.triggers import use_of
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.rules.plays.costs import plain_price
from domain.games.riftbound.rules.plays.hiding import HIDE, hide, offer_hiding
from domain.games.riftbound.rules.plays.paying import USE, USE_ONE, Pay, offer_runes, use_rune
from domain.games.riftbound.rules.plays.playing import Finalize, begin_card, obstacle
from domain.games.riftbound.rules.plays.resources import Stock, activated, means
from domain.games.riftbound.rules.plays.standard_moves import MOVE, StandardMove, offer_moves
from domain.games.riftbound.rules.plays.targets import entry_bar
from domain.games.riftbound.state.events.chain import AbilityActivated, AddAbilityUsed, UseCounted
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play, base_of
from domain.match.cards import Card
from domain.match.decisions import Bar, Offer, Option, Verb

PLAY = Verb("play", "Play {card} to {0}", "Play {card}")
PLAY_TO_BASE = Verb("play", "Play {card} to base")
PLAY_FACEDOWN = Verb("play", "Play {card} from facedown")
EQUIP = Verb("equip", "Equip {card}")

_SPEEDS = {"main": MAIN, "action": ACTION, "reaction": REACTION}
_TOO_SLOW = {
    ACTION: Bar("CR-309", "in a showdown, only an Action or a Reaction can be played"),
    REACTION: Bar("CR-309", "while there is a chain, only a Reaction can be played"),
}
_JUST_HIDDEN = Bar("CR-811", "it was hidden this turn")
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
                offer_hiding(play, self.offer, card, self.own_main, self.stock)
        for card in zones["facedown"][seat]:
            self._unhides(card)
        if Activated in in_force(play):
            self._abilities()
        if self.own_main or explaining:
            offer_moves(play, self.offer, self.own_main)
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
        play, status, kind = self.play, self.play.table.status[card.id], self.play.cards[card.name].kind
        bar: Bar | None = None
        if status.fresh:
            bar = _JUST_HIDDEN
        elif self.speed == MAIN and not self.own_main and kind != "spell":
            bar = _GUEST
        elif kind == "unit":
            # It can enter nowhere but at that battlefield, and is face up by then.
            bar = entry_bar(play, structs.replace(card, zone="on_chain"), status.at)
        item = Item(self.seat, card, card.name, kind="card", hidden_at=status.at, ignoring="cost")
        self.offer.add(Option(PLAY_FACEDOWN, card), bar or obstacle(play, item, self.stock))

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
        hide(play, card, pick.data)
    elif verb is PLAY_FACEDOWN:
        at = play.table.status[card.id].at
        play.then(Finalize(begin_card(play, card, seat, "CR-811", hidden_at=at, enters_at=at, ignoring="cost").id))
    elif verb is PLAY or verb is PLAY_TO_BASE:
        play.then(Finalize(begin_card(play, card, seat, enters_at=pick.data).id))
    else:
        _activate(play, pick.data)
