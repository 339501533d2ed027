"""Triggered abilities: noticing what happens (CR-383)."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import KEYWORD_LINES, NOBODY, Active, in_force, line_of
from domain.games.riftbound.interpreter.selecting import applying, holds, is_subject
from domain.games.riftbound.language.abilities import Moment
from domain.games.riftbound.state.events.chain import AbilityTriggered, EffectEnded, UseCounted
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play
from domain.match.cards import Card

_KEYWORD_RULES = {"vision": "CR-817", "weaponmaster": "CR-821", "temporary": "CR-816"}
_KEYWORD_OF = {line.rank: word for word, line in KEYWORD_LINES.items()}


def use_of(item: Item, seat: int) -> tuple[int, str, int, int]:
    return item.source.id, item.text, item.rank, seat


def words_of(play: Play, trigger: Item) -> str:
    return line_of(play, trigger).words if trigger.text else _KEYWORD_OF[trigger.rank].title()


def _listeners(play: Play, moment: Moment, subjects: Sequence[Card]) -> list[Active]:
    listeners = in_force(play).get(moment, [])
    for card in subjects:
        if card.id not in play.table.status and (own := play.cards[card.name].about_itself.get(moment)):
            listeners = [*listeners, *((line, Item(card.seat, card, line.card, line.rank)) for line in own)]
    return listeners


def noticed(
    play: Play,
    moment: Moment,
    subjects: Sequence[Card],
    by: int | None,
    nth: Mapping[int, int] = {},
    leaving: Collection[int] = (),
    extra: int = 0,
) -> list[Item]:
    """The triggers of one event that befalls all the subjects. A source that is `leaving` sees only its own fate.

    `extra` is how often a subject's extra cost was paid, which its own triggers know.
    """
    found = []
    for line, active in _listeners(play, moment, subjects):
        when = line.ability
        if when.by == "you" and by != active.seat:
            continue
        if when.by == "opponent" and (active.seat == NOBODY or by not in play.table.opponents(active.seat)):
            continue
        if when.once == "a_turn" and by is not None and use_of(active, by) in play.table.used:
            continue
        if active.source.id in leaving and when.of != "me":
            continue
        seat = active.seat if active.seat != NOBODY else play.table.order_from(play.table.active)[0]
        item = structs.replace(active, they=by, extra=extra if active.source in subjects else 0)
        for card in subjects or (None,):
            if card and not (is_subject(play, item, when.of, card) and when.nth in (0, nth.get(card.id))):
                continue
            trigger = structs.replace(item, subject=card.id if card else item.subject)
            if holds(play, trigger, when.only_if):
                again = len(applying(play, "double_deathknell", card)) if card and moment == "deathknell" else 0
                found += [structs.replace(trigger, seat=seat)] * (1 + again)
                if when.once or active.once:
                    break
    return found


def announce(play: Play, triggers: Iterable[Item], rule: str = "CR-383", cause: int = 0) -> None:
    table = play.table
    for trigger in triggers:
        line, lasting = line_of(play, trigger), trigger.until != ""
        if trigger.seat in table.out or (trigger.once and all(item.id != trigger.id for item in table.lasting)):
            continue
        item = structs.replace(trigger, kind="trigger", id=table.next_item, pending=True, until="", once=False)
        triggered = AbilityTriggered(item.seat, item.source, words_of(play, item), item)
        at = play.emit(triggered, "CR-387" if lasting else rule, cause)
        if trigger.once:
            play.emit(EffectEnded(item.seat, item.source, trigger.id), "CR-387", at)
        if line.ability and line.ability.once == "a_turn" and item.they is not None:
            play.emit(UseCounted(item.they, item.source, item.text, item.rank), rule, at)


def fire(
    play: Play, moment: Moment, subjects: Sequence[Card], by: int | None, cause: int = 0, nth: Mapping[int, int] = {}
) -> None:
    """Triggers whatever waits for something that has just befallen the subjects, if there are any."""
    if subjects:
        announce(play, noticed(play, moment, subjects, by, nth), cause=cause)


def fire_keyword(play: Play, keyword: str, card: Card, times: int, hidden_at: int | None = None) -> None:
    if times:
        trigger = Item(card.seat, card, "", KEYWORD_LINES[keyword].rank, hidden_at=hidden_at)
        announce(play, [trigger] * times, _KEYWORD_RULES[keyword])
