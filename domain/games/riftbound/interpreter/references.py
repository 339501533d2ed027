"""The cards, places and players that a text refers to."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from domain.games.riftbound.interpreter.characteristics import NOBODY, controller_of, location_of
from domain.games.riftbound.language.selectors import ORDINALS, ControllerOf, PlaceOf, Players, Ref, Where, Who
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.records import base_of
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import NO_CARD, CardId, SeatId
from domain.match.table.cards import Card


def card_by_id(play: Play, card_id: CardId) -> Card | None:
    """A negative id is an ability on the chain."""
    if card_id >= 0:
        return play.table.cards.get(card_id)
    item = play.table.item(-card_id)
    return item.as_target if item else None


def existing(play: Play, ids: Iterable[CardId]) -> list[Card]:
    return [card for card_id in ids if (card := card_by_id(play, card_id))]


def _ids(play: Play, context: Context, ref: Ref) -> Sequence[CardId]:
    match ref:
        case "me":
            return (context.source.id,)
        case "it" | "second" | "third" | "fourth" | "fifth" | "sixth" | "seventh" | "eighth":
            return context.choices.chosen(ORDINALS.index(ref))
        case "that":
            return (context.subject,)
        case "this":
            return (context.this,)
        case "those":
            return context.occasion.cards
        case "cause":
            return (context.occasion.cause,)
        case "candidate":
            return (context.candidate.id,) if context.candidate else ()
        case "picked":
            return context.memory.picked
        case "seen":
            return context.memory.seen
        case "shown":
            return context.memory.shown
        case "moved":
            return context.memory.moved
        case "made":
            return context.memory.made
        case "affected":
            return context.memory.affected
        case "paid":
            return context.memory.paid
        case "being_played":
            playing = play.table.memo.playing
            return (playing.source.id,) if playing else ()
        case "linked":
            return play.table.linked.get(context.this, ())
        case _:
            assert_never(ref)


def _in_its_place(play: Play, card_id: CardId) -> CardId:
    """What replaces a battlefield counts as the same object (CR-179 439.1.a)."""
    departed = play.table.departed.get(card_id)
    if departed and departed.status and departed.card.zone == "battlefields":
        return play.table.battlefields[departed.status.at].card.id
    return card_id


def once_played(play: Play, card_id: CardId) -> int:
    """The id of the permanent that a card on the chain has become, or else its own."""
    departed = play.table.departed.get(card_id)
    if departed and departed.card.zone == "on_chain" and departed.became and departed.became.zone == "board":
        return departed.became.id
    return card_id


def _followed(play: Play, context: Context, card_id: CardId) -> CardId:
    """An ability finds a card that has been played, unless it went into a deck, and one whose going it answers."""
    card_id = _in_its_place(play, card_id)
    departed = play.table.departed.get(card_id)
    if departed and departed.became and departed.card.zone == "on_chain":
        return card_id if departed.became.zone == "deck" else departed.became.id
    return context.occasion.became if departed and card_id == context.subject else card_id


def referred(play: Play, context: Context, ref: Ref) -> list[Card]:
    """The cards to act on. One that has changed zone is a new object, and is left out."""
    ids = _ids(play, context, ref)
    if ref in ("me", "that", "made"):
        ids = [_followed(play, context, card_id) for card_id in ids]
    return existing(play, ids)


def _source_as_it_stood(play: Play, source: Card) -> list[Card]:
    """The permanent that an ability's source was, before the ability or its trigger took it off the board."""
    gone = (each for each in play.table.departed.values() if each.card.zone == "board")
    return [each.card for each in gone if source.id in (each.card.id, each.became.id if each.became else NO_CARD)]


def recalled(play: Play, context: Context, ref: Ref) -> list[Card]:
    """The cards to read. An ability looks back at what it has taken away, or has triggered on (CR-359)."""
    if ref == "candidate":
        return [context.candidate] if context.candidate else []
    if ref == "being_played":
        return [play.table.memo.playing.source] if play.table.memo.playing else []
    if context.occasion.source_at is not None and (ref == "me" or (ref == "this" and not context.giver)):
        return _source_as_it_stood(play, context.source)
    if ref in ("me", "this", "made", "linked", "seen"):
        return referred(play, context, ref)
    cards, departed = [], play.table.departed
    for card_id in _ids(play, context, ref):
        if card := card_by_id(play, card_id):
            cards.append(card)
        elif card_id in departed:
            cards.append(departed[card_id].card)
    return cards


def count_of(play: Play, context: Context, ref: Ref) -> int:
    """What was acted on still counts once it has gone."""
    if ref in ("affected", "moved", "made", "shown", "picked", "paid", "those"):
        return len(_ids(play, context, ref))
    return len(referred(play, context, ref))


def here(play: Play, context: Context) -> int | None:
    status = play.table.status.get(_in_its_place(play, context.source.id))
    return status.at if status else context.occasion.source_at


def there(play: Play, context: Context) -> int | None:
    """The targeted battlefield, or else the location of the first target."""
    targets = existing(play, [card_id for _, card_id in context.choices.targets])
    cards = [card for card in targets if card.zone == "battlefields"] or referred(play, context, "it")
    return location_of(play, cards[0]) if cards else None


def _before_moving(play: Play, context: Context, card: Card) -> Card:
    """A card that this spell or ability has `moved`, as it was before."""
    if card.id not in context.memory.moved:
        return card
    departures = reversed(play.table.departed.values())
    return next((each.card for each in departures if each.became and each.became.id == card.id), card)


def place_of(play: Play, context: Context, where: Where) -> int | None:
    match where:
        case "here":
            return here(play, context)
        case "base":
            return base_of(context.seat)
        case "there":
            return there(play, context)
        case "with_that":
            status = play.table.status.get(_in_its_place(play, context.subject))
            return status.at if status else None
        case "destination":
            destinations = context.choices.destinations
            return destinations[0][1] if destinations else None
        case "where_it_happened":
            return context.occasion.at
        case "where_it_came_from":
            return context.occasion.came_from
        case PlaceOf():
            cards = recalled(play, context, where.what)
            return location_of(play, _before_moving(play, context, cards[0])) if cards else None
        case _:
            assert_never(where)


def _player_of(play: Play, context: Context, ref: Ref, owner: bool) -> SeatId | None:
    cards = recalled(play, context, ref)
    if not cards:
        return None
    return cards[0].owner if owner else controller_of(play, cards[0])


def seat_of(play: Play, context: Context, who: Who) -> SeatId | None:
    """None if there is no such player, or they have left the game."""
    seat: SeatId | None
    showdown = play.table.showdown
    match who:
        case "you":
            seat = context.seat
        case "they":
            seat = context.they
        case "its_controller" | "its_owner":
            seat = _player_of(play, context, "it", owner=who == "its_owner")
        case "attacker":
            seat = showdown.attacker if showdown else None
        case "defender":
            seat = showdown.defender if showdown else None
        case ControllerOf():
            seat = _player_of(play, context, who.what, who.owner)
        case _:
            assert_never(who)
    return None if seat in play.table.out or seat == NOBODY else seat


def allied(play: Play, one: SeatId, other: SeatId) -> bool:
    return NOBODY not in (one, other) and play.table.teams[one] == play.table.teams[other]


def opposed(play: Play, one: SeatId, other: SeatId) -> bool:
    return NOBODY not in (one, other) and play.table.teams[one] != play.table.teams[other]


def is_among(play: Play, context: Context, players: Players, seat: SeatId | None) -> bool:
    """Whether a seat, or nobody, is one of the players meant."""
    match players:
        case "anyone":
            return True
        case "you":
            return seat == context.seat
        case "they":
            return seat is not None and seat == context.they
        case "ally":
            return seat is not None and allied(play, seat, context.seat)
        case "opponent":
            return seat is not None and opposed(play, seat, context.seat)
        case _:
            assert_never(players)
