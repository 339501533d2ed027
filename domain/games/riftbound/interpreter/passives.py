"""What the passive abilities in force say of one card, player or number."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Literal, TypeVar, cast

from domain.games.riftbound.interpreter.characteristics import keywords_of, printed_of, status_of
from domain.games.riftbound.interpreter.in_force import A, Active, abilities, in_force
from domain.games.riftbound.interpreter.references import is_among
from domain.games.riftbound.interpreter.selecting import amount_of, count_or_zero, holds, is_place, is_subject
from domain.games.riftbound.keywords import KEYWORD_LINES, KEYWORD_NAMES
from domain.games.riftbound.keywords.definition import NO_TEXT
from domain.games.riftbound.language.keywords import Keywords
from domain.games.riftbound.language.moments import Moment
from domain.games.riftbound.language.passives import (
    Discount,
    Forbid,
    ForbiddenAction,
    Grant,
    Ignore,
    Modify,
    Passive,
    Permit,
    Quantity,
)
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.cards import Card

P = TypeVar("P", bound=Passive)
PermitTopic = Literal["play_to", "play_from", "play_timing", "move", "hide", "look_at"]

_ON_THE_BOARD = ("board", "legend", "battlefields")


def own_abilities(play: Play, kind: type[A], topic: str, card: Card) -> list[Active[A]]:
    """What a card says about itself, which holds off the board too."""
    lines = printed_of(play, card).about_itself.get((kind, topic))
    if not lines:
        return []
    return [Active(cast("A", line.ability), line, Context(card.seat, card, line.card, line.path)) for line in lines]


def _is_ignored(play: Play, keyword: str, card: Card, by: SeatId | None) -> bool:
    ignoring = [*abilities(play, Ignore)]
    if (playing := play.table.memo.playing) and playing.kind == "card":
        ignoring += own_abilities(play, Ignore, "", playing.source)
    return any(active.ability.keyword == keyword and _applied(play, active, card, by) for active in ignoring)


def keyword_abilities(
    play: Play, kind: type[A], topic: str, card: Card, by: SeatId | None = None
) -> Iterator[Active[A]]:
    """Those that a card's keywords stand for."""
    if (lines := KEYWORD_LINES.get((kind, topic))) and (keywords := keywords_of(play, card)):
        for definition, line in lines:
            if (value := keywords.get(definition.name)) and not _is_ignored(play, definition.name, card, by):
                context = Context(card.seat, card, NO_TEXT, line.path, value=value)
                for _ in range(value if definition.each_instance else 1):
                    yield Active(
                        ability=cast("A", line.ability), line=line, context=context, effect=None, keyword=definition
                    )


def abilities_for(play: Play, kind: type[A], topic: str, card: Card, by: SeatId | None = None) -> Sequence[Active[A]]:
    """All of one type that might apply to a card: those in force, its own, and its keywords'."""
    key = kind, topic
    found: Sequence[Active[A]] = in_force(play).get(key, ())
    # CR-821: Weaponmaster reads the discounts of attached gear.
    off_board = card.zone not in _ON_THE_BOARD or (kind is Discount and status_of(play, card).attached_to)
    if off_board and key in printed_of(play, card).about_itself:
        found = [*found, *own_abilities(play, kind, topic, card)]
    if key in KEYWORD_NAMES and not KEYWORD_NAMES[key].isdisjoint(keywords_of(play, card)):
        found = [*found, *keyword_abilities(play, kind, topic, card, by)]
    return found


def as_played(play: Play, context: Context) -> Context:
    """An ability of the card that is being played, or used, knows the choices of that play."""
    playing = play.table.memo.playing
    if playing is None or playing.source.id != context.source.id:
        return context
    known = playing.context
    return Context(
        known.seat, known.source, context.text, context.path, context.giver, context.value,
        terms=known.terms, choices=known.choices, memory=known.memory,
    )  # fmt: skip


def _applied(play: Play, active: Active[P], card: Card | None, by: SeatId | None) -> Active[P] | None:
    """The ability, knowing that card and player, if it applies to them."""
    ability = active.ability
    context = active.context if active.effect else as_played(play, active.context)
    if not is_among(play, context, ability.by, by):
        return None
    if card is not None and not is_subject(play, context, ability.of, card):
        return None
    if active.line.binds:
        context = context.testing(card).about(context.subject, context.they if by is None else by)
    if ability.only_if is not None and not holds(play, context, ability.only_if):
        return None
    return active if context is active.context else active.read_as(context)


def applying(
    play: Play, kind: type[P], card: Card | None, by: SeatId | None = None, topic: str = ""
) -> list[Active[P]]:
    """The passive abilities of one type that apply to a card wherever it lies, or with none to a player."""
    actives = abilities(play, kind, topic) if card is None else abilities_for(play, kind, topic, card, by)
    if not actives:
        return []
    return [applied for active in actives if (applied := _applied(play, active, card, by))]


def permits(play: Play, topic: PermitTopic, card: Card, by: SeatId) -> list[Active[Permit]]:
    return applying(play, Permit, card, by, topic)


def permits_place(play: Play, permit: Active[Permit], at: int) -> bool:
    return permit.ability.to is None or is_place(play, permit.context, permit.ability.to, at)


def forbidden(
    play: Play,
    action: ForbiddenAction,
    card: Card | None,
    by: SeatId | None,
    to: int | None = None,
    effect: bool = False,
    controller: SeatId | None = None,
) -> Active[Forbid] | None:
    """The first ability that forbids it. With no place given, one that is about places does not.

    `controller` is given if `by` acts for another player's spell or ability, which is still that player's (412.5.a).
    """
    actives = applying(play, Forbid, card, by=by, topic=action)
    if controller is not None:
        actives = [each for each in actives if each.ability.through != "effects"]
        actives += [
            each
            for each in applying(play, Forbid, card, by=controller, topic=action)
            if each.ability.through == "effects"
        ]
    for active in actives:
        forbid, context = active.ability, active.context
        if forbid.through != "anything" and (forbid.through == "effects") != effect:
            continue
        if forbid.to and (to is None or not is_place(play, context, forbid.to, to)):
            continue
        if forbid.except_to and (to is None or is_place(play, context, forbid.except_to, to)):
            continue
        return active
    return None


def modifiers(play: Play, quantity: Quantity, card: Card | None, by: SeatId | None = None) -> list[Active[Modify]]:
    return applying(play, Modify, card, by=by, topic=quantity)


def modified(
    play: Play, quantity: Quantity, base: int, card: Card | None, by: SeatId | None = None, moment: Moment | None = None
) -> int:
    """A number is set first, then multiplied, then added to."""
    actives = applying(play, Modify, card, by=by, topic=quantity)
    if not actives:
        return base
    factor, added = 1, 0
    for active in actives:
        modify = active.ability
        if not modify.moments or moment in modify.moments:
            if modify.becomes is not None:
                base = count_or_zero(play, active.context, modify.becomes)
            factor *= modify.times
            added += amount_of(play, active.context, modify.plus) or 0
    return base * factor + added


def _gets_reaction(play: Play, item: ChainItem, keywords: Keywords) -> bool:
    """Quick-Draw always gives it (CR-819 819.1.b), and Ambush where the unit is ambushing (CR-822 822.1.b)."""
    if "quick-draw" in keywords:
        return True
    if "ambush" not in keywords or (at := item.context.terms.enters_at) is None:
        return False
    timings = permits(play, "play_timing", item.source, item.seat)
    return any(permit.ability.timing == "reaction" and permits_place(play, permit, at) for permit in timings)


def _keywords_in_play(play: Play, item: ChainItem) -> Keywords:
    """Those printed on a card that is being played, those granted to it, and the one by which it is played."""
    terms, keywords = item.context.terms, printed_of(play, item.source).keyword_values
    gained = [terms.keyword] if terms.keyword else []
    if terms.origin == "facedown":
        gained.append("reaction")
    play.table.memo.playing_keywords = keywords
    if abilities(play, Grant, "anywhere"):
        grants = applying(play, Grant, item.source, by=item.seat, topic="anywhere")
        gained += [keyword.name for active in grants for keyword in active.ability.keywords]
    if gained:
        play.table.memo.playing_keywords = keywords = dict.fromkeys(gained, 1) | keywords
    return keywords | {"reaction": 1} if _gets_reaction(play, item, keywords) else keywords


class Trying(AbstractContextManager[None]):
    """While it is entered, passive abilities see this play with the choices that it has, made or only imagined."""

    __slots__ = ("_item", "_outer", "_play")

    def __init__(self, play: Play, item: ChainItem) -> None:
        self._play, self._item = play, item

    def __enter__(self) -> None:
        memo = self._play.table.memo
        self._outer = outer, _ = memo.playing, memo.playing_keywords
        memo.playing = self._item
        if self._item.kind == "card" and self._item is not outer:
            memo.playing_keywords = _keywords_in_play(self._play, self._item)

    def __exit__(self, *error: object) -> None:
        memo = self._play.table.memo
        memo.playing, memo.playing_keywords = self._outer
