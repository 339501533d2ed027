"""Instructions that change a permanent's might, keywords or traits (CR-479)."""

from typing import ClassVar

from domain.games.riftbound.interpreter.characteristics import keywords_of, printed_of
from domain.games.riftbound.interpreter.instructions.subjects import permanents, units
from domain.games.riftbound.interpreter.passives import modified
from domain.games.riftbound.interpreter.references import existing, referred
from domain.games.riftbound.interpreter.running import acted_on
from domain.games.riftbound.interpreter.selecting import amount_of, objects
from domain.games.riftbound.language import effects
from domain.games.riftbound.language.keywords import spelling_of
from domain.games.riftbound.language.moments import Replaceable
from domain.games.riftbound.rules.board.layers import floored
from domain.games.riftbound.rules.board.replacing import UponCards, propose
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.events.cards import KeywordGained, MightChanged
from domain.games.riftbound.state.events.changes import CardChanged, ChangesEnded
from domain.games.riftbound.state.records import Change
from domain.games.riftbound.state.table import Play, Span
from domain.match.core.ids import NO_CARD, SeatId
from domain.match.core.names import listed
from domain.match.table.cards import Card


class Weakening(UponCards, frozen=True):
    """Each unit is to lose the might that `amounts` gives for its id."""

    event: ClassVar[Replaceable] = "might_reduced"

    seat: SeatId
    source: str
    amounts: tuple[tuple[int, int], ...]
    floor: int | None = None
    until: Span = "turn"

    def actor(self) -> SeatId:
        return self.seat

    def threat(self, play: Play, card: Card | None) -> str:
        return f"{card.name if card else 'A unit'} would lose might"

    def happen(self, play: Play) -> None:
        weakened, amounts = [], dict(self.amounts)
        for card in existing(play, self.cards):
            amount = -amounts[card.id]
            fitted = amount if self.floor is None else floored(amount, play.table.might(card), self.floor)
            note = "" if fitted == amount else f"a snapshot of {amount:+}, not below {self.floor}"
            rule = "CR-479 479.4.b" if note else "CR-479 479.4.a"
            play.emit(MightChanged(card, fitted, self.source, note, self.until), rule)
            if fitted:
                weakened.append(card)
        fire(play, "might_reduced", weakened, self.seat)


def _change_mights(
    play: Play, context: Context, changes: list[tuple[Card, int]], floor: int | None = None, until: Span = "turn"
) -> None:
    losses, targets = [], [card_id for _, card_id in context.choices.targets]
    for card, amount in changes:
        if amount >= 0:
            play.emit(MightChanged(card, amount, context.source.name, until=until), "CR-479 479.4.a")
        elif card.id in targets:
            losses.append(
                (card.id, modified(play, quantity="might_reduction", base=-amount, card=card, by=context.seat))
            )
        else:
            losses.append((card.id, -amount))
    if losses:
        ids = tuple(card_id for card_id, _ in losses)
        propose(
            play,
            Weakening(
                cards=ids,
                seat=context.seat,
                source=context.source.name,
                amounts=tuple(losses),
                floor=floor,
                until=until,
            ),
            context,
        )


def give(play: Play, context: Context, effect: effects.Give) -> None:
    acted_on(play, cards := units(play, context, effect.what))
    amounts = [(card, amount_of(play, context.testing(card), effect.might)) for card in cards]
    _change_mights(
        play,
        context,
        changes=[(card, n) for card, n in amounts if n is not None],
        floor=effect.floor,
        until=effect.until,
    )


def raise_to(play: Play, context: Context, effect: effects.RaiseTo) -> None:
    goal = amount_of(play, context, effect.might)
    for card in units(play, context, effect.what):
        if goal is not None and goal > play.table.might(card):
            play.emit(MightChanged(card, goal - play.table.might(card), context.source.name), "CR-479 479.4.b")


def swap_might(play: Play, context: Context, effect: effects.SwapMight) -> None:
    cards = units(play, context, effect.what)
    if len(cards) == 2 and (gap := play.table.might(cards[0]) - play.table.might(cards[1])):
        _change_mights(play, context, [(cards[0], -gap), (cards[1], gap)])


def gain(play: Play, context: Context, effect: effects.Gain) -> None:
    acted_on(play, cards := permanents(play, context, effect.what))
    lenders = referred(play, context, effect.keywords_of) if effect.keywords_of else []
    lent = [keyword for lender in lenders for keyword in keywords_of(play, lender).items()]
    for card in cards:
        own = [(each.name, amount_of(play, context.testing(card), each.value) or 0) for each in effect.keywords]
        for name, value in (*own, *lent):
            if value > 0:
                gained = KeywordGained(card, spelling_of(name, value), context.source.name, effect.until)
                play.emit(gained, "CR-479 801.3.a")


def _change_for(play: Play, context: Context, effect: effects.Become, card: Card) -> Change | None:
    """None if it depends on something that is gone."""
    originals = objects(play, context, effect.copy_of) if effect.copy_of else []
    might = None if effect.base_might is None else amount_of(play, context.testing(card), effect.base_might)
    if (effect.copy_of and not originals) or (effect.base_might is not None and might is None):
        return None
    return Change(
        context.text,
        effect.until,
        copy_of=printed_of(play, originals[0]).name if originals else "",
        unit=effect.unit,
        tag=play.table.named.get(context.this, "") if effect.named_tag else "",
        base_might=might,
        tied_to=NO_CARD if effect.until in ("turn", "combat", "ever") else context.this,
    )


def _in_words(change: Change) -> str:
    parts = [f"becomes a copy of {change.copy_of}"] if change.copy_of else []
    if change.unit:
        parts.append("becomes a unit")
    if change.tag:
        parts.append(f"gains the tag {change.tag}")
    if change.base_might is not None:
        parts.append(f"has a base might of {change.base_might}")
    return listed(parts) + (f" this {change.until}" if change.until in ("turn", "combat") else "")


def become(play: Play, context: Context, effect: effects.Become) -> None:
    acted_on(play, cards := permanents(play, context, effect.what))
    for card in cards:
        if change := _change_for(play, context, effect, card):
            rule = "CR-479 479.1.b" if change.copy_of else "CR-479 479.2.a"
            play.emit(CardChanged(card, context.text, _in_words(change), change), rule)


def release(play: Play, context: Context, effect: effects.Release) -> None:
    for card in permanents(play, context, effect.what):
        if any(change.tied_to == context.this for change in play.table.status[card.id].changes):
            play.emit(ChangesEnded(card, context.text, context.this), "CR-479 479.2.a")
