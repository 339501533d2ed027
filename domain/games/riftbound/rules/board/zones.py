"""Cards changing zone: drawing, channeling, recycling, and leaving the board."""

from collections.abc import Callable, Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.selecting import existing
from domain.games.riftbound.rules.chain.triggers import announce, fire, noticed
from domain.games.riftbound.state.events.cards import (
    CardRecycled,
    CardsReadied,
    DeckReordered,
    DiscardNoted,
    RunesOrdered,
    TokenVanished,
)
from domain.games.riftbound.state.events.turn import RuneChanneled
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play
from domain.match.cards import Card
from domain.match.decisions import Offer, Option, Question, Verb
from domain.match.events import Event
from domain.match.table_events import CardDiscarded

RECYCLE_NEXT = Verb("recycle", "Recycle {card}")


def send(
    play: Play,
    kind: Callable[..., Event],
    cards: Sequence[Card],
    zone: str,
    rule: str,
    triggers: Sequence[Item] = (),
    causes: Sequence[int] = (),
) -> list[Card]:
    """Sends cards to their owners' zone together, and gives what they became. Tokens vanish.

    `triggers` were noticed beforehand. Those of a card's own leaving follow it, and remember where it stood.
    """
    table = play.table
    leaving = {card.id: table.status[card.id].at for card in cards if card.zone == "board"}
    if leaving:
        triggers = [*triggers, *noticed(play, "leaves", [c for c in cards if c.id in leaving], None, leaving=leaving)]
    worn = [table.cards[gear] for gear, status in table.status.items() if status.attached_to in leaving]
    became, positions = {}, {}
    for card, cause in zip(cards, causes or [0] * len(cards), strict=True):
        into = "rune_deck" if zone == "deck" and play.cards[card.name].kind == "rune" else zone
        became[card.id] = arriving = table.arriving(card, into)
        # CR-811: a facedown card is shown as it leaves.
        was = card.revealed() if card.zone == "facedown" else card
        positions[card.id] = play.emit(kind(was, arriving, bottom=zone == "deck"), rule, cause)
        if card.token:
            play.emit(TokenVanished(arriving.revealed()), "CR-179", positions[card.id])
    if play.options.equipment_returns == "ready" and (
        exhausted := [gear for gear in worn if gear.id in table.status and table.status[gear.id].exhausted]
    ):
        play.emit(CardsReadied(tuple(exhausted)), "R18")
    for trigger in triggers:
        if (source := trigger.source.id) in leaving:
            now = became[source]
            trigger = structs.replace(
                trigger, source=now if now.zone == "trash" else trigger.source, last_at=leaving[source]
            )
        announce(play, [trigger], cause=positions.get(trigger.subject, 0))
    return [card for card in became.values() if not card.token]


class OrderRunes(Question, frozen=True):
    """Runes that were recycled together. They were public, so it tells nothing that like ones need no order."""

    seat: int
    runes: tuple[int, ...]

    def ask(self, play: Play) -> Offer | None:
        runes = existing(play, self.runes)
        if len({rune.name for rune in runes}) < 2:
            return None
        prompt = "In which order do these runes go under your rune deck? The first will be channeled first."
        offer = play.offer(self.seat, prompt, len(runes), len(runes))
        offer.options += [Option(RECYCLE_NEXT, rune.shown_to(self.seat)) for rune in runes]
        offer.ordered, offer.default = True, offer.options[:]
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        order = tuple(pick.card.id for pick in reversed(picks) if pick.card)
        play.emit(RunesOrdered(self.seat, len(order), order), "CR-417")


def recycle(play: Play, cards: Sequence[Card], by: int | None, rule: str = "CR-417") -> None:
    """Several cards for one main deck go under it in a random order, and several runes in their owner's."""
    recycled = send(play, CardRecycled, cards, "deck", rule)
    for seat in reversed(play.table.order_from(play.table.active)):
        if len(runes := tuple(card.id for card in recycled if card.zone == "rune_deck" and card.seat == seat)) > 1:
            play.then(OrderRunes(seat, runes))
    arrived = [card for card in recycled if card.zone == "deck"]
    for seat in dict.fromkeys(card.seat for card in arrived):
        own = [card for card in arrived if card.seat == seat]
        if len(own) > 1:
            order = play.random_order([card.id for card in own], "cards to recycle", rule)
            play.emit(DeckReordered(seat, len(order), "bottom", tuple(order)), rule)
        if seat == by:
            # What was recycled may be secret, so a trigger learns only that something was.
            announce(play, noticed(play, "recycled", (), by))


def discard(play: Play, cards: Sequence[Card], rule: str) -> list[Card]:
    discarded = send(play, CardDiscarded, cards, "trash", rule)
    for seat in dict.fromkeys(card.seat for card in cards):
        if seat not in play.table.discarded:
            play.emit(DiscardNoted(seat), rule)
        fire(play, "discarded", [card for card in discarded if card.seat == seat], seat)
    return discarded


def channel(play: Play, seat: int, count: int, rule: str, exhausted: bool = False) -> int:
    table = play.table
    runes = table.zones["rune_deck"][seat][: -count - 1 : -1]
    for rune in runes:
        play.emit(RuneChanneled(rune, table.arriving(rune, "runes"), exhausted), rule)
    return len(runes)
