"""Which abilities are in force, and for whom."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from domain.games.riftbound.format1.items import ITS_EXTRA_COST
from domain.games.riftbound.interpreter.characteristics import NOBODY, controller_of, printed_of
from domain.games.riftbound.interpreter.selecting import holds, is_subject, select
from domain.games.riftbound.keywords import keyword_at
from domain.games.riftbound.keywords.definition import NO_TEXT, Definition
from domain.games.riftbound.language.abilities import Activated, GrantAbility, Worn
from domain.games.riftbound.language.passives import CopyAbilities, ExtraCost, Passive
from domain.games.riftbound.language.scripts import Key, Line
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.items import LastingEffect
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import FIRST_SEAT, NO_CARD, CardId, SeatId
from domain.match.table.cards import Card

A = TypeVar("A")


@dataclass(slots=True)
class Active(Generic[A]):
    """An ability in force. It may belong to a lasting effect, or be what a keyword stands for."""

    ability: A
    line: Line
    context: Context
    effect: LastingEffect | None = None
    keyword: Definition | None = None

    @property
    def name(self) -> str:
        """What a sum or a refusal calls it."""
        return self.keyword.name.title() if self.keyword else self.line.card

    def read_as(self, context: Context) -> "Active[A]":
        return Active(self.ability, self.line, context, self.effect, self.keyword)


# Each key's abilities are of the type that it names.
InForce = dict[Key, list[Active[Any]]]


def line_at(play: Play, text: str, path: str) -> Line:
    if text == NO_TEXT:
        return keyword_at(path).script.by_path[path]
    printed = play.cards.by_name[text]
    if path == ITS_EXTRA_COST:
        return next(line for line in printed.own_lines if isinstance(line.ability, ExtraCost))
    return printed.line_at(path)


def line_of(play: Play, context: Context) -> Line:
    return line_at(play, context.text, context.path)


def counted_as(context: Context, path: str) -> str:
    """What a use is counted under. An ability that another card gives is counted apart from one that is printed."""
    return f"{path} from {context.giver}" if context.giver else path


def is_used(play: Play, context: Context, line: Line, seat: SeatId) -> bool:
    """Whether a seat has used a once-a-turn line of this source."""
    return any(
        (source, text, user) == (context.source.id, context.text, seat) and _same_line(play, context, path, line)
        for source, text, path, user in play.table.used
    )


def _same_line(play: Play, context: Context, path: str, line: Line) -> bool:
    if path == counted_as(context, line.path):
        return True
    return context.text != NO_TEXT and play.cards[context.text].numbered_paths.get(path) == line.path


def _add(found: InForce, line: Line, context: Context, effect: LastingEffect | None = None) -> None:
    active = Active(line.ability, line, context, effect)
    for key in line.keys:
        found.setdefault(key, []).append(active)


def _add_own(play: Play, found: InForce, card: Card, lines: Sequence[Line], giver: CardId = NO_CARD) -> None:
    # R50: under one reading, what came from facedown never reaches beyond its battlefield.
    hidden_at = play.table.status[card.id].hidden_at if card.zone == "board" else None
    seat = controller_of(play, card)
    for line in lines:
        if isinstance(line.ability, Worn):
            continue
        context = Context(seat, card, line.card, line.path, giver=giver)
        if hidden_at is not None and play.options.hidden_reach == "all_effects":
            context = context.with_terms(hidden_at=hidden_at)
        _add(found, line, context)


def _printed_abilities(play: Play) -> InForce:
    table = play.table
    found: InForce = {}
    for battlefield in table.battlefields:
        _add_own(play, found, battlefield.card, printed_of(play, battlefield.card).board_lines)
    for seat in table.order_from(FIRST_SEAT):
        for card in (*table.zones["legend"][seat], *table.zones["board"][seat]):
            if not (lines := printed_of(play, card).board_lines):
                continue
            if wearer := table.cards.get(table.status[card.id].attached_to):
                # CR-716: attached gear has no text of its own, and its wearer has its effect text.
                worn = [line.given for line in lines if line.given and isinstance(line.ability, Worn)]
                _add_own(play, found, card=wearer, lines=worn, giver=card.id)
            else:
                _add_own(play, found, card, lines)
        for card in table.zones["trash"][seat]:
            if lines := play.cards.by_name[card.name].trash_lines:
                _add_own(play, found, card, lines)
    for effect in table.lasting:
        _add(found, line_of(play, effect.context), effect.context, effect)
    return found


def bearers(play: Play, ability: Passive, context: Context) -> Iterator[Card]:
    """The cards on the board that a passive ability applies to."""
    table = play.table
    others = [card for zone in ("legend", "board") for pile in table.zones[zone] for card in pile]
    for card in (*others, *[battlefield.card for battlefield in table.battlefields]):
        if is_subject(play, context, ability.of, card) and holds(play, context.testing(card), ability.only_if):
            yield card


def _add_granted(play: Play, found: InForce) -> None:
    for active in list(abilities(play, GrantAbility)):
        for card in bearers(play, active.ability, active.context):
            assert active.line.given is not None
            _add_own(play, found, card, lines=[active.line.given], giver=active.context.this)


def _add_copied(play: Play, found: InForce) -> None:
    activated = list(abilities(play, Activated))
    for active in list(abilities(play, CopyAbilities)):
        ability, context = active.ability, active.context
        sources = [context.source] if ability.source == "me" else select(play, context, ability.source)
        for card in bearers(play, ability, context):
            if ability.exhausting_only:
                lines = [each.line for each in activated if each.line.cost.exhaust and each.context.source in sources]
                own = [each.line for each in activated if each.context.source.id == card.id]
                _add_own(play, found, card, [line for line in dict.fromkeys(lines) if line not in own])
            else:
                lines = [line for source in sources for line in printed_of(play, source).board_lines]
                _add_own(play, found, card, lines, context.giver)


def in_force(play: Play) -> InForce:
    memo = play.table.memo
    if memo.in_force is None:
        memo.in_force = found = _printed_abilities(play)
        memo.influences.clear()
        memo.volatile = (GrantAbility, "") in found or (CopyAbilities, "") in found
        if memo.volatile:
            _add_granted(play, found)
            _add_copied(play, found)
    return memo.in_force


def abilities(play: Play, kind: type[A], topic: str = "") -> Sequence[Active[A]]:
    """The abilities of one type that are in force. A `topic` is one of those that `keys_of` gives."""
    found = play.table.memo.in_force
    return (in_force(play) if found is None else found).get((kind, topic), ())


def controlling_seat(play: Play, context: Context) -> SeatId:
    """The turn player stands in for the controller of a battlefield that has none (CR-190)."""
    return context.seat if context.seat != NOBODY else play.table.order_from(play.table.active)[0]
