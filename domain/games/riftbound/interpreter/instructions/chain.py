"""Instructions that play cards and tokens, or act on the chain."""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.instructions.subjects import movable
from domain.games.riftbound.interpreter.passives import forbidden
from domain.games.riftbound.interpreter.references import place_of
from domain.games.riftbound.interpreter.running import acted_on, note_made
from domain.games.riftbound.interpreter.selecting import count_or_zero, is_place, objects
from domain.games.riftbound.language import effects
from domain.games.riftbound.language.selectors import PlaceOf, Where
from domain.games.riftbound.rules.board.replacing import propose
from domain.games.riftbound.rules.chain.resolution import fire_targeting, put_away
from domain.games.riftbound.rules.chain.triggers import Happening, announce, noticed
from domain.games.riftbound.rules.plays.choices import choosing_steps
from domain.games.riftbound.rules.plays.entries import forced_entry, locations
from domain.games.riftbound.rules.plays.feasibility import completable
from domain.games.riftbound.rules.plays.playing import begin_card
from domain.games.riftbound.rules.plays.tokens import PlayingToken
from domain.games.riftbound.rules.verbs import ACCEPT, DECLINE
from domain.games.riftbound.state.context import Afterwards, Context, EntryState, PlayTerms
from domain.games.riftbound.state.events.cards import ControlTaken, Forbidden
from domain.games.riftbound.state.events.chain import ChoicesReopened, ItemCountered
from domain.games.riftbound.state.events.changes import CardChanged
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.records import Change, base_of
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.core.names import LETTERS
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question, Step


def _named_place(play: Play, context: Context, where: Where, seat: SeatId) -> int | None:
    """CR-358 358.3: nothing is played to another player's base."""
    at = base_of(seat) if where == "base" else place_of(play, context, where)
    return None if at is not None and at < 0 and at != base_of(seat) else at


def _required(
    play: Play, context: Context, effect: effects.PlayCard, seat: SeatId, is_unit: bool
) -> tuple[int, ...] | None:
    """The locations to which a card is confined, if any. None if there is to be one, and it cannot be had."""
    # Gear is confined only to where it stood, which it did as a unit.
    if not is_unit and not isinstance(effect.to, PlaceOf):
        return ()
    hidden_at = context.terms.hidden_at
    if effect.within:
        places = [at for at in locations(play, seat) if is_place(play, context, effect.within, at)]
        return (hidden_at,) if hidden_at is not None and hidden_at in places else tuple(places) or None
    if not effect.to:
        return () if hidden_at is None else (forced_entry(play, seat, hidden_at),)
    named = [_named_place(play, context, where, seat) for where in (effect.to, effect.or_to) if where]
    places = [forced_entry(play, seat, at) if is_unit else at for at in named if at is not None]
    return tuple(dict.fromkeys(places)) or None


def _terms(play: Play, context: Context, effect: effects.PlayCard, card: Card, seat: SeatId) -> PlayTerms | None:
    is_unit = play.cards[card.name].kind == "unit"
    if (required := _required(play, context, effect, seat, is_unit)) is None:
        return None
    also = place_of(play, context, effect.or_to) if effect.or_to and is_unit else None
    afterwards: Afterwards = "recycle" if effect.then_recycle else "banish" if effect.then_banish else "trash"
    return PlayTerms(
        forced=True,
        ignoring=effect.ignoring,
        cost=effect.cost,
        energy_off=count_or_zero(play, context, effect.energy_off),
        afterwards=afterwards,
        enters_at=required[0] if len(required) == 1 else None,
        required=required,
        allowed=() if also is None else (also,),
        bonus=count_or_zero(play, context, effect.bonus),
    )


def play_card(play: Play, context: Context, effect: effects.PlayCard) -> None:
    table = play.table
    order = table.order_from(table.seat_after(context.seat))
    cards = [
        card
        for card in movable(play, context, effect.what)
        if card.id not in table.status
        and card.owner in order
        and play.cards[card.name].kind in ("unit", "gear", "spell")
    ]
    acted_on(play, ())
    for card in sorted(cards, key=lambda card: order.index(card.owner)):
        seat = card.owner if effect.by == "owner" else context.seat
        again = card.zone == "on_chain"
        if (again and card.id != context.source.id) or not (terms := _terms(play, context, effect, card, seat)):
            continue
        if again and terms.afterwards == "trash":
            # CR-387: it has not left the chain, so what was to happen then is still to come.
            terms = structs.replace(terms, afterwards=context.terms.afterwards)
        note_made(play, begin_card(play, card, seat, terms=terms, rule="CR-354 420.3").source)


def _token_terms(play: Play, context: Context, effect: effects.PlayToken, is_unit: bool) -> PlayTerms | None:
    if context.occasion.token and not effect.to:
        # CR-375: it replaces another token, and keeps that one's conditions.
        return context.terms
    at = place_of(play, context, effect.to) if effect.to else context.terms.hidden_at if is_unit else None
    state: EntryState = "ready" if effect.ready else "exhausted" if effect.exhausted else None
    if at is None:
        return None if effect.to else PlayTerms(origin="token", forced=True, state=state)
    at = forced_entry(play, context.seat, at) if is_unit else base_of(context.seat) if at < 0 else at
    return PlayTerms(origin="token", forced=True, state=state, enters_at=at, required=(at,))


def play_token(play: Play, context: Context, effect: effects.PlayToken) -> None:
    name = effect.token or context.occasion.token
    kind = play.cards[name].kind
    acted_on(play, ())
    if kind in ("unit", "gear") and (terms := _token_terms(play, context, effect, kind == "unit")):
        for _ in range(count_or_zero(play, context, effect.count)):
            propose(play, PlayingToken(context.seat, name, terms, context.source), context)


def _items_of(play: Play, cards: Sequence[Card]) -> list[ChainItem]:
    return [item for item in play.table.chain if item.as_target in cards]


def counter(play: Play, context: Context, effect: effects.Counter) -> None:
    countered = []
    for item in _items_of(play, objects(play, context, effect.what)):
        if forbidding := forbidden(play, "counter", item.as_target, context.seat):
            play.emit(Forbidden(item.as_target, "be countered", forbidding.name), "CR-002 054.1")
            continue
        countered.append(item.as_target)
        play.lead(ItemCountered(item.seat, item.source, item.id, item.kind != "card"), "CR-426 426.1.a")
        if item.kind == "card":
            put_away(play, item.context, "CR-426 426.1.a.1", to_hand=effect.to == "hand")
    acted_on(play, countered)


class AskNewChoices(Question, frozen=True):
    link: int

    def ask(self, play: Play) -> Offer | None:
        item = play.table.item(self.link)
        if item is None or not choosing_steps(play, item) or not completable(play, item.unchosen(), None):
            return None
        offer = play.offer(item.seat, f"Make new choices for {item.context.text}?")
        offer.options += [ACCEPT, DECLINE]
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks[0] is ACCEPT and (item := play.table.item(self.link)):
            play.lead(ChoicesReopened(item.seat, item.source, item.id), "CR-002 753")
            play.then(*choosing_steps(play, item), NoticeNewTargets(item.id))


class NoticeNewTargets(Step, frozen=True):
    """New targets trigger whatever waits for being chosen (CR-754)."""

    link: int

    def run(self, play: Play) -> None:
        if item := play.table.item(self.link):
            fire_targeting(play, item)


def take_control(play: Play, context: Context, effect: effects.TakeControl) -> None:
    cards = [card for card in objects(play, context, effect.what) if card.zone in ("board", "on_chain") and card.id > 0]
    if effect.until == "source_leaves" and context.this not in play.table.status:
        # CR-359: what would end at once does not begin.
        cards = []
    acted_on(play, cards)
    play.then(*[AskNewChoices(item.id) for item in _items_of(play, cards)])
    for card in cards:
        if card.zone == "board" and effect.until != "ever":
            claim = Change(context.text, effect.until, controller=context.seat, tied_to=context.this)
            words = f"is under the control of {LETTERS[context.seat]} for a time"
            play.emit(CardChanged(card, context.text, words, claim), "CR-479 479.2.a")
        if card.seat != context.seat:
            play.emit(ControlTaken(context.seat, card), "CR-002 479.2.a")


def trigger(play: Play, context: Context, effect: effects.Trigger) -> None:
    if cards := objects(play, context, effect.what):
        announce(play, noticed(play, Happening(effect.moment, cards, context.seat, pretended=True)))
