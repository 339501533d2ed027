"""Triggered abilities: noticing what happens (CR-383)."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from domain.games.riftbound.interpreter.characteristics import location_of, might_of, printed_of, status_of
from domain.games.riftbound.interpreter.in_force import (
    Active,
    abilities,
    controlling_seat,
    counted_as,
    in_force,
    is_used,
    line_of,
)
from domain.games.riftbound.interpreter.passives import applying, keyword_abilities, modified, own_abilities
from domain.games.riftbound.interpreter.references import is_among
from domain.games.riftbound.interpreter.selecting import befell, holds, is_subject
from domain.games.riftbound.keywords import KEYWORD_LINES, keyword_at
from domain.games.riftbound.keywords.definition import NO_TEXT
from domain.games.riftbound.language.abilities import When
from domain.games.riftbound.language.keywords import in_print
from domain.games.riftbound.language.moments import Moment
from domain.games.riftbound.language.passives import AlsoTriggers
from domain.games.riftbound.language.scripts import Line
from domain.games.riftbound.state.context import Context, Occasion
from domain.games.riftbound.state.events.chain import AbilityTriggered, EffectEnded, EffectUsed, UseCounted
from domain.games.riftbound.state.items import ChainItem, LastingEffect
from domain.games.riftbound.state.records import Record
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import NO_CARD, NO_EVENT, EventPosition, SeatId
from domain.match.table.cards import Card

Trigger = Active[When]


@dataclass(slots=True)
class Happening:
    """One event that befalls all of its subjects.

    A source that is `leaving` sees only its own fate. `played` is how the subject was played, which its own
    triggers know. `other` is the card that had a part in it.
    """

    moment: Moment
    subjects: Sequence[Card]
    by: SeatId | None
    amount: int = 0
    other: Card | None = None
    leaving: Collection[int] = ()
    played: Context | None = None
    # It has not really come, and only the subjects' own abilities are to act as if it had.
    pretended: bool = False


def words_of(play: Play, context: Context) -> str:
    if context.text == NO_TEXT:
        return in_print(keyword_at(context.path).name, context.value)
    return line_of(play, context).words


def user_of(context: Context) -> SeatId:
    """A battlefield's once-a-turn trigger counts for each player apart."""
    return context.they if context.source.zone == "battlefields" and context.they is not None else context.seat


def _keyword_listeners(play: Play, happening: Happening) -> list[Trigger]:
    lines = KEYWORD_LINES.get((When, happening.moment))
    if not lines:
        return []
    about_others = not happening.subjects or any(
        isinstance(line.ability, When) and line.ability.of != "me" for _, line in lines
    )
    cards = play.table.permanents() if about_others else happening.subjects
    return [
        active
        for card in cards
        if card.zone == "board" and status_of(play, card).keywords
        for active in keyword_abilities(play, kind=When, topic=happening.moment, card=card, by=happening.by)
    ]


def _listeners(play: Play, happening: Happening) -> list[Trigger]:
    moment, subjects = happening.moment, happening.subjects
    listeners = [*abilities(play, When, moment)]
    for card in subjects:
        # CR-716 725.1: gear sees its own attaching, though its text is inactive from then on.
        if card.id not in play.table.status or moment == "attached":
            listeners += own_abilities(play, When, moment, card)
    if abilities(play, AlsoTriggers, moment):
        for card in subjects:
            for other in {active.ability.moment for active in applying(play, AlsoTriggers, card, topic=moment)}:
                own = [active for active in abilities(play, When, other) if active.context.source.id == card.id]
                listeners += [active for active in own if moment not in active.ability.moments]
    of_keywords = _keyword_listeners(play, happening)
    return listeners + of_keywords if subjects else of_keywords + listeners


def _is_unresolved(play: Play, record: Record, card: Card) -> bool:
    """CR-420 420.4.a: for a trigger, a spell has been played only once it has resolved."""
    return record.countered or any(item.kind == "card" and item.source.id == card.id for item in play.table.chain)


def _nth(play: Play, active: Trigger, happening: Happening, card: Card, earlier: Sequence[Card]) -> int:
    """Which time in the turn this is. A death is noticed before it is recorded, after `earlier` simultaneous ones."""
    when, context = active.ability, active.context
    player = card.seat if happening.by is None else happening.by
    ids = []
    for record in play.table.records:
        if record.deed != happening.moment or record.card is None:
            continue
        if record.deed == "played" and _is_unresolved(play, record, record.card):
            continue
        by = record.card.seat if record.by is None else record.by
        if (when.nth_each and by != player) or (record.deed != "moves" and not is_among(play, context, when.by, by)):
            continue
        if befell(play, context, when.of, record):
            ids.append(record.card.id)
    if card.id in ids:
        # Plays are recorded as they are finalized, and the one that has just resolved is the latest.
        return len(ids) if happening.moment == "played" else len(ids) - ids[::-1].index(card.id)
    return len(ids) + len([other for other in earlier if not when.nth_each or other.seat == card.seat]) + 1


def _is_about(play: Play, context: Context, when: When, happening: Happening, card: Card) -> bool:
    """A permanent was played to the location that was chosen for it, though it may have entered at another."""
    at = happening.played.terms.enters_at if happening.played else None
    if at is not None and at != location_of(play, card):
        return befell(play, context, when.of, Record("played", card, happening.by, at))
    return is_subject(play, context, when.of, card)


def _meant(play: Play, active: Trigger, happening: Happening) -> list[Card]:
    when, context = active.ability, active.context
    if active.line.binds and happening.by is not None:
        context = context.about(context.subject, happening.by)
    cards = [card for card in happening.subjects if _is_about(play, context, when, happening, card)]
    if when.reaching:
        cards = [card for card in cards if happening.amount < when.reaching <= might_of(play, card)]
    if when.nth:
        cards = [
            card
            for n, card in enumerate(cards)
            if _nth(play, active, happening, card=card, earlier=cards[:n]) == when.nth
        ]
    return cards


def _context(play: Play, active: Trigger, happening: Happening, card: Card | None, cards: list[Card]) -> Context:
    context, by = active.context, happening.by
    if card is None:
        return context.about(context.subject, by)
    if (played := happening.played) and context.source.id == card.id:
        context = Context(
            context.seat, context.source, context.text, context.path, context.giver, context.value,
            terms=played.terms, memory=played.memory,
        )  # fmt: skip
    occasion = Occasion(
        at=location_of(play, card),
        came_from=status_of(play, card).came_from,
        amount=happening.amount,
        cards=tuple([each.id for each in cards]),
        cause=happening.other.id if happening.other else NO_CARD,
    )
    # A return is about the player whose hand the card goes to.
    whose = card.owner if happening.moment == "returned" else card.seat
    return context.about(card.id, whose if by is None else by, occasion)


def noticed(play: Play, happening: Happening) -> list[Trigger]:
    """The triggers of an event, each with the context that it will have on the chain."""
    found = []
    for active in _listeners(play, happening):
        when, source = active.ability, active.context.source
        if not is_among(play, active.context, when.by, happening.by):
            continue
        if source.id in happening.leaving and when.of != "me" and not active.effect:
            continue
        cards = _meant(play, active, happening)
        for card in cards if happening.subjects else (None,):
            if happening.pretended and card and card.id != source.id:
                continue
            context = _context(play, active, happening, card, cards)
            if not holds(play, context, when.only_if):
                continue
            seat = context.they if when.theirs and context.they is not None else controlling_seat(play, context)
            context = context.for_seat(seat)
            if when.once == "a_turn" and is_used(play, context, active.line, user_of(context)):
                continue
            often = (
                1
                if card is None or happening.pretended
                else modified(play, quantity="triggers", base=1, card=card, by=seat, moment=happening.moment)
            )
            # CR-383 383.3.e.1: what triggers once each turn does so no more often for being doubled.
            found += [active.read_as(context)] * (min(often, 1) if when.once == "a_turn" else often)
            if when.once or (active.effect and active.effect.uses == 1):
                break
    return found


def use_up(play: Play, effect: LastingEffect | None, rule: str = "CR-387 392", cause: EventPosition = NO_EVENT) -> None:
    """A lasting effect has applied once, which may be the last time."""
    if effect is None or not effect.uses:
        return
    for standing in play.table.lasting:
        if standing.id == effect.id and standing.uses == 1:
            play.emit(EffectEnded(effect.seat, effect.context.source, effect.id), rule, cause)
        elif standing.id == effect.id:
            play.emit(EffectUsed(effect.seat, effect.context.source, effect.id, standing.uses - 1), rule, cause)


def count_use(
    play: Play, context: Context, line: Line, seat: SeatId, rule: str, cause: EventPosition = NO_EVENT
) -> None:
    play.emit(UseCounted(seat, context.source, context.text, path=counted_as(context, line.path)), rule, cause)


def put_trigger(play: Play, context: Context, rule: str, cause: EventPosition = NO_EVENT) -> EventPosition:
    item = ChainItem(play.table.next_item, "trigger", context, pending=True)
    return play.emit(AbilityTriggered(item.seat, item.source, words_of(play, context), chain_item=item), rule, cause)


def announce(play: Play, triggers: Iterable[Trigger], cause: EventPosition = NO_EVENT) -> None:
    table = play.table
    for trigger in triggers:
        context, effect = trigger.context, trigger.effect
        if context.seat in table.out or (
            effect and effect.uses and all(each.id != effect.id for each in table.lasting)
        ):
            continue
        rule = trigger.keyword.rule if trigger.keyword else "CR-387 391.2" if effect else "CR-383 383.3"
        position = put_trigger(play, context, rule, cause)
        use_up(play, effect, cause=position)
        # One that can be declined is counted only once it is finalized.
        if trigger.ability.once == "a_turn" and not trigger.line.optional:
            count_use(play, context, trigger.line, seat=user_of(context), rule="CR-383 383.3.e.1", cause=position)


def _may_be_noticed(play: Play, moment: Moment, subjects: Sequence[Card]) -> bool:
    found = in_force(play)
    if (When, moment) in found or (When, moment) in KEYWORD_LINES or (AlsoTriggers, moment) in found:
        return True
    return any((When, moment) in printed_of(play, card).about_itself for card in subjects)


def fire(
    play: Play,
    moment: Moment,
    subjects: Sequence[Card],
    by: SeatId | None,
    *,
    cause: EventPosition = NO_EVENT,
    amount: int = 0,
    other: Card | None = None,
) -> None:
    """Triggers whatever waits for something that has just befallen the subjects, if there are any."""
    if subjects and _may_be_noticed(play, moment, subjects):
        announce(play, noticed(play, Happening(moment, subjects, by, amount, other)), cause)


def fire_for(play: Play, moment: Moment, seat: SeatId) -> None:
    """The same for something that a player does, or whose turn comes to a point."""
    announce(play, noticed(play, Happening(moment, (), seat)))
