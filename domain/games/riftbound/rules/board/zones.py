"""Cards changing zone: discarding, recycling, banishing, and leaving the board."""

from collections.abc import Callable, Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.passives import applying
from domain.games.riftbound.interpreter.references import existing
from domain.games.riftbound.interpreter.running import note_leaving
from domain.games.riftbound.language.passives import Divert
from domain.games.riftbound.rules.chain.triggers import Happening, Trigger, announce, fire, fire_for, noticed
from domain.games.riftbound.state.events.cards import (
    CardBanished,
    CardRecycled,
    CardsReadied,
    DeckReordered,
    RunesOrdered,
    TokenVanished,
)
from domain.games.riftbound.state.table import Play
from domain.match.core.events import Event
from domain.match.core.ids import NO_EVENT, CardId, EventPosition, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question, Verb
from domain.match.table.events import CardDiscarded

RECYCLE_NEXT = Verb("recycle", "Recycle {card}")


def is_diverted(play: Play, card: Card) -> bool:
    """Whether a card that is on its way to the trash is banished instead."""
    return card.zone != "deck" and bool(applying(play, Divert, card))


def _diverter(play: Play, card: Card) -> SeatId:
    """Who banishes a diverted card: the controller of the replacement, whoever was sending it to the trash."""
    return applying(play, Divert, card)[0].context.seat


def _after_leaving(trigger: Trigger, became: dict[CardId, Card], leaving: dict[CardId, int]) -> Trigger:
    """A trigger finds the card that it is about in a public zone, and remembers where its own source stood."""
    context = trigger.context
    occasion, source = context.occasion, context.source
    if (subject := became.get(context.subject)) and subject.zone in ("trash", "banishment"):
        occasion = structs.replace(occasion, became=subject.id)
    if source.id in leaving:
        occasion = structs.replace(occasion, source_at=leaving[source.id])
        if became[source.id].zone == "trash":
            context = context.with_source(became[source.id])
    return trigger.read_as(context.about(context.subject, context.they, occasion))


def send(
    play: Play,
    kind: Callable[..., Event],
    cards: Sequence[Card],
    zone: str,
    rule: str,
    by: SeatId | None = None,
    triggers: Sequence[Trigger] = (),
    causes: Sequence[EventPosition] = (),
    bottom: bool = False,
) -> list[Card]:
    """Sends cards to their owners' zone together, and gives what they became. Tokens vanish.

    `triggers` were noticed beforehand. Those of a card's own leaving follow it.
    """
    table = play.table
    leaving = {card.id: table.status[card.id].at for card in cards if card.zone == "board"}
    if leaving:
        note_leaving(play, leaving)
        on_board = [card for card in cards if card.id in leaving]
        triggers = [*triggers, *noticed(play, Happening("leaves", on_board, None, leaving=leaving))]
        if zone == "hand":
            triggers += noticed(play, Happening("returned", on_board, None, leaving=leaving))
    worn = [table.cards[gear] for gear, status in table.status.items() if status.attached_to in leaving]
    diverted = {card.id: _diverter(play, card) for card in cards if zone == "trash" and is_diverted(play, card)}
    became, positions = {}, {}
    for card, cause in zip(cards, causes or [NO_EVENT] * len(cards), strict=True):
        # CR-811: a facedown card is shown as it leaves.
        was = card.revealed() if card.zone == "facedown" else card
        if card.id in diverted:
            became[card.id] = arriving = table.arriving(card, "banishment")
            positions[card.id] = play.emit(CardBanished(was, arriving), "CR-369 370.1.b", cause)
        else:
            into = "rune_deck" if zone == "deck" and play.cards[card.name].kind == "rune" else zone
            became[card.id] = arriving = table.arriving(card, into)
            positions[card.id] = play.emit(kind(was, arriving, bottom=bottom), rule, cause)
        if card.token:
            play.emit(TokenVanished(arriving.revealed()), "CR-179 186.1", positions[card.id])
    if play.options.equipment_returns == "ready" and (
        exhausted := [gear for gear in worn if gear.id in table.status and table.status[gear.id].exhausted]
    ):
        play.emit(CardsReadied(tuple(exhausted)), "R18")
    for trigger in triggers:
        announce(play, [_after_leaving(trigger, became, leaving)], positions.get(trigger.context.subject, NO_EVENT))
    arrived = [card for card in became.values() if not card.token]
    if zone == "banishment":
        fire(play, "banished", arrived, by)
    for seat in dict.fromkeys(diverted.values()):
        banished = [became[card_id] for card_id, diverter in diverted.items() if diverter == seat]
        fire(play, "banished", [card for card in banished if not card.token], seat)
    return arrived


class OrderRunes(Question, frozen=True):
    """Runes that were recycled together. They were public, so it tells nothing that like ones need no order."""

    seat: SeatId
    runes: tuple[CardId, ...]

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
        play.emit(RunesOrdered(self.seat, len(order), order), "CR-417 417.5.a")


def recycle(play: Play, cards: Sequence[Card], by: SeatId | None, rule: str = "CR-417 417.1") -> None:
    """Several cards for one main deck go under it in a random order, and several runes in their owner's."""
    recycled = send(play, kind=CardRecycled, cards=cards, zone="deck", rule=rule, by=by, bottom=True)
    for seat in reversed(play.table.order_from(play.table.active)):
        if len(runes := tuple(card.id for card in recycled if card.zone == "rune_deck" and card.seat == seat)) > 1:
            play.then(OrderRunes(seat, runes))
    fire(play, "rune_recycled", [card for card in cards if play.cards[card.name].kind == "rune"], by)
    arrived = [card for card in recycled if card.zone == "deck"]
    for seat in dict.fromkeys(card.seat for card in arrived):
        own = [card for card in arrived if card.seat == seat]
        if len(own) > 1:
            order = play.random_order([card.id for card in own], "cards to recycle", rule)
            play.emit(DeckReordered(seat, len(order), "bottom", tuple(order)), rule)
        if seat == by:
            # What was recycled may be secret, so a trigger learns only that something was.
            fire_for(play, "recycled", seat)


def discard(play: Play, cards: Sequence[Card], rule: str) -> list[Card]:
    gone = send(play, kind=CardDiscarded, cards=cards, zone="trash", rule=rule, by=cards[0].seat if cards else None)
    for seat in dict.fromkeys(card.seat for card in cards):
        fire(play, "discarded", [card for card in gone if card.seat == seat and card.zone == "trash"], seat)
    return gone
