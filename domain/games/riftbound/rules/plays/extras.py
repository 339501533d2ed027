"""The extra costs of playing a card (CR-356): its own, its keywords', and those that other cards offer."""

from domain.games.riftbound.interpreter.in_force import Active, is_used, line_at
from domain.games.riftbound.interpreter.passives import abilities_for
from domain.games.riftbound.interpreter.selecting import holds, is_subject
from domain.games.riftbound.keywords import keyword_at
from domain.games.riftbound.keywords.definition import NO_TEXT
from domain.games.riftbound.language.passives import ExtraCost
from domain.games.riftbound.language.scripts import Line
from domain.games.riftbound.rules.plays.payments import times_payable
from domain.games.riftbound.state.context import Context, Extra
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.table import Play


def _extra_of(active: Active[ExtraCost], item: ChainItem) -> Extra:
    context = active.context
    if context.source.id == item.source.id and active.effect is None:
        return Extra(context.text, context.path)
    return Extra(context.text, context.path, source=context.source, effect=active.effect.id if active.effect else 0)


def extras_offered(play: Play, item: ChainItem) -> list[Extra]:
    """Call it while the item is being tried."""
    if item.kind != "card":
        return []
    found = []
    for active in abilities_for(play, ExtraCost, "", item.source):
        extra, context = active.ability, active.context
        if not is_subject(play, context, extra.of, item.source):
            continue
        if extra.once_a_turn and is_used(play, context, active.line, item.seat):
            continue
        if holds(play, context.testing(item.source), extra.only_if):
            found.append(_extra_of(active, item))
    # A card's own come first, and a keyword's only once.
    return sorted(dict.fromkeys(found), key=lambda extra: extra.source is not None)


def read_extra(play: Play, item: ChainItem, extra: Extra) -> Active[ExtraCost]:
    """It is read for the player who pays it, and knows that play's choices."""
    line, known = line_at(play, extra.text, extra.path), item.context
    assert isinstance(line.ability, ExtraCost)
    context = Context(
        item.seat, extra.source or item.source, extra.text, line.path,
        terms=known.terms, choices=known.choices, memory=known.memory,
    )  # fmt: skip
    effect = next((effect for effect in play.table.lasting if effect.id == extra.effect), None)
    return Active(
        ability=line.ability,
        line=line,
        context=context,
        effect=effect,
        keyword=keyword_at(line.path) if extra.text == NO_TEXT else None,
    )


def extras_taken(play: Play, item: ChainItem) -> list[tuple[Active[ExtraCost], int]]:
    return [(read_extra(play, item, extra), extra.times) for extra in item.context.terms.extras]


def extra_range(play: Play, item: ChainItem, active: Active[ExtraCost]) -> range:
    """How many times an extra cost may be taken on."""
    extra = active.ability
    if item.context.terms.ignoring == "all":
        return range(min(extra.times, 1) + 1 if extra.optional else 1)
    return range(0 if extra.optional else 1, min(extra.times, times_payable(play, active.context, extra.cost)) + 1)


def taking(item: ChainItem, extra: Extra, active: Active[ExtraCost], times: int) -> ChainItem:
    """The item as it would be with an extra cost."""
    if not times:
        return item
    taken = Extra(extra.text, extra.path, times, extra.source, extra.effect)
    item = item.with_context(item.context.with_terms(extras=(*item.context.terms.extras, taken)))
    return item.repeated() if active.ability.repeats else item


def paid_lines(play: Play, item: ChainItem, line: Line) -> list[tuple[Line, Context, int]]:
    """Each line whose cost the item's player is to pay, with its context and how often."""
    if item.kind != "card":
        return [(line, item.context, 1)]
    if item.context.terms.ignoring == "all":
        return []
    return [(active.line, active.context, times) for active, times in extras_taken(play, item)]
