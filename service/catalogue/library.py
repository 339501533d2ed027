"""The ruling library as people browse it."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from domain.match.core.errors import Illegal
from domain.match.core.names import Names
from domain.match.state.game import Game
from projections.paging import Page, Paging, Text, slice_of
from replays.scenarios.library import Ruling, search
from replays.scenarios.model import Take
from service.runtime.ruling_records import RULING_PREFIX

Cited = Annotated[Text | None, Meta(description="A clause's id, or a rule's number, which covers its sub-rules.")]


class RulingQuery(Paging, kw_only=True):
    q: Annotated[
        Text, Meta(description="Words of the ruling or of its cards' names, a clause's id or a rule's number.")
    ] = ""
    card: Text | None = None
    rule: Cited = None


class VariantView(Struct):
    title: str
    options: dict[str, Any]
    superseded: str
    match: str
    edition: str


class RulingView(Struct):
    """`match` is its replay's id, for every route that reads a match. `source` is its scenario.

    `edition` names the rules that it was played under. `today` is the variant with today's answer, if that differs.
    """

    id: str
    title: str
    answer: str
    proves: tuple[str, ...]
    cards: tuple[str, ...]
    options: dict[str, Any]
    superseded: str
    match: str
    variants: list[VariantView]
    source: str
    edition: str
    today: VariantView | None


def resolve_name(names: Names, kind: str, text: str | None) -> str | None:
    """A filter's value under its proper name. A misspelt one is refused, as it would silently match nothing."""
    if text is not None and names.find(text) is None:
        raise Illegal(names.unknown(kind, text))
    return None if text is None else names.find(text)


def resolve_citation(game: Game, text: str) -> str:
    if (citation := game.rulebook.find(text)) is None:
        raise Illegal(game.rulebook.unknown(text))
    return citation


def _corrects(game: Game, variant: Take, written: Take) -> bool:
    """Whether a variant plays the same position under today's readings, and has it come out another way."""
    if game.reads_as_today(written.terms.options) or not game.reads_as_today(variant.terms.options):
        return False
    return variant.script == written.script and (variant.steps, variant.expect.expected) != (
        written.steps,
        written.expect.expected,
    )


def ruling_view(ruling: Ruling) -> RulingView:
    scenario, (written, *variants) = ruling.scenario, ruling.scenario.takes
    game = scenario.game
    match = f"{RULING_PREFIX}{game.id}.{ruling.id}"
    others = [
        VariantView(
            title=take.title,
            options=take.stated,
            superseded=take.superseded,
            match=f"{match}.{n}",
            edition=game.edition_name(take.terms.options),
        )
        for n, take in enumerate(variants, 1)
    ]
    today = next((view for view, take in zip(others, variants, strict=True) if _corrects(game, take, written)), None)
    edition = game.edition_name(written.terms.options)
    about = scenario.title, scenario.answer, scenario.proves, scenario.named_cards
    return RulingView(
        ruling.id, *about, written.stated, written.superseded, match, others, scenario.source, edition, today
    )


def prepare_search(game: Game) -> None:
    """Reads the library's headings and one ruling, so that the first search after a start waits for neither."""
    find_rulings(game, RulingQuery(limit=1))


def find_rulings(game: Game, query: RulingQuery) -> Page[RulingView]:
    card = resolve_name(game.cards.names, "card", query.card)
    rule = None if query.rule is None else resolve_citation(game, query.rule)
    page = slice_of(search(game, query.q, card, rule), query.cursor, query.limit)
    return Page([ruling_view(ruling) for ruling in page.items], page.next)
