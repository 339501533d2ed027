"""What a Final Blast card says."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Annotated

from msgspec import Meta, field

from domain.games.final_blast.language import effects
from domain.games.final_blast.language.conditions import Answers, Condition, Sacrifice
from domain.games.final_blast.language.effects import Ability, Effects, Moment, Talent, When, in_words
from domain.games.final_blast.language.faults import is_aimed, term_faults, word_of
from domain.games.final_blast.language.modifiers import STATS, Modifier, OnMonsters, OnPlayers, Until
from domain.games.final_blast.language.selectors import (
    IN_BATTLE,
    Aimed,
    Element,
    Kind,
    Monster,
    Rank,
    Sorted,
    Style,
    Target,
    Whom,
)
from domain.match.core.names import listed, plain
from domain.toolkit.effects import tokens_in
from domain.toolkit.tokens import CardOrToken

Number = Annotated[int, Meta(ge=0, le=9999)]

_STYLES = {
    "monster": (("normal",), "a monster has no style"),
    "field": (("normal",), "a Field card has no style"),
    "support": (("normal", "equip", "counter"), ""),
    "battle": (("normal", "counter"), "a Battle card is normal or counter (FB-49)"),
}
_plain = lru_cache(maxsize=1024)(plain)


class BlastCard(CardOrToken, frozen=True, dict=True):
    """A monster needs `rank`, `element` and its five stats. Any other card acts by `do` or, in play, by `abilities`.

    `style` is for Support and Battle cards. `conditions` must hold for a card to be summoned or used.
    A `token` is a monster that only `create_token` brings into play.
    """

    kind: Kind = "monster"
    style: Style = "normal"
    rank: Rank | None = None
    element: Element | None = None
    types: tuple[str, ...] = ()
    hp: Annotated[int, Meta(ge=1, le=9999)] | None = None
    atk: Number | None = None
    defense: Number | None = field(name="def", default=None)
    mag: Number | None = None
    spi: Number | None = None
    conditions: Annotated[tuple[Condition | Sacrifice, ...], Meta(max_length=8)] = ()
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=8)] = ()
    talent: Talent | None = None
    answers: Answers | None = None
    target: Target | None = None
    do: Effects = ()

    @cached_property
    def stats(self) -> dict[str, int | None]:
        return dict(zip(STATS, (self.hp, self.atk, self.defense, self.mag, self.spi), strict=True))

    @cached_property
    def figures(self) -> tuple[int, ...]:
        """Its Rank, then its stats."""
        return tuple(value or 0 for value in (self.rank, *self.stats.values()))

    @cached_property
    def method(self) -> Sacrifice | None:
        """Its own way to be summoned (FB-Q3)."""
        return next((term for term in self.conditions if isinstance(term, Sacrifice)), None)

    @cached_property
    def sacrifice(self) -> Sacrifice:
        rank = self.rank or 1
        return self.method or (Sacrifice(1, rank=rank - 1) if rank > 1 else Sacrifice(0))

    @cached_property
    def requirements(self) -> tuple[Condition, ...]:
        return tuple(term for term in self.conditions if not isinstance(term, Sacrifice))

    @cached_property
    def modifiers(self) -> tuple[Modifier, ...]:
        return tuple(ability for ability in self.abilities if not isinstance(ability, When))

    @cached_property
    def watches(self) -> bool:
        """Whether an Ability of its hangs on a condition, or on who is in battle."""
        return any(term.only_if or (isinstance(term, Aimed) and term.to in IN_BATTLE) for term in self.modifiers)

    @cached_property
    def triggers(self) -> dict[Moment, list[int]]:
        """The places in `abilities` of those that wait for each moment."""
        waiting: dict[Moment, list[int]] = {}
        for place, ability in enumerate(self.abilities):
            if isinstance(ability, When):
                waiting.setdefault(ability.moment, []).append(place)
        return waiting

    @cached_property
    def aim(self) -> Target | None:
        """What it is used on. An Equip that names no target goes on any monster."""
        return self.target or (Monster() if self.style == "equip" else None)

    @cached_property
    def fighters(self) -> tuple[Whom, ...]:
        """The monsters of the battle that it acts on."""
        return tuple(effect.to for effect in self.do if isinstance(effect, Aimed) and effect.to in IN_BATTLE)

    @property
    def lasts(self) -> Until:
        """FB-Q21."""
        return "battle_ends" if self.kind == "battle" else "turn_ends"

    @cached_property
    def title(self) -> str:
        """Such as 'Counter Support'."""
        if self.kind == "monster":
            traits = (self.rank and f"Rank {self.rank}", self.element and self.element.title(), *self.types)
            return " ".join([*(trait for trait in traits if trait), "monster"])
        if self.kind == "field":
            return "Field card"
        return f"{self.style.title()} {'Support' if self.kind == 'support' else 'Battle card'}"

    def fits(self, sort: Sorted) -> bool:
        return (
            sort.rank in (None, self.rank)
            and sort.element in (None, self.element)
            and (sort.of_type is None or _plain(sort.of_type) in self._types)
            and sort.named in (None, self.name)
        )

    @cached_property
    def _types(self) -> set[str]:
        return {plain(name) for name in self.types}

    def describe(self) -> str:
        lines = [f"{self.title} token" if self.token else self.title]
        if self.method:
            lines.append(f"summoned by {self.method}")
        if self.requirements:
            lines.append(f"only if {listed(self.requirements)}")
        if self.answers:
            lines.append(f"answers {self.answers}")
        if self.do:
            lines.append(in_words(self.do, self.target, self.lasts))
        elif self.style == "equip":
            lines.append(f"goes on {self.target or 'any monster'}")
        for ability in self.abilities:
            condition = None if isinstance(ability, When) else ability.only_if
            lines.append(f"{ability} while {condition}" if condition else str(ability))
        if self.talent:
            lines.append(f"Talent: {self.talent}")
        return " ".join(f"{line[0].upper()}{line[1:]}." for line in lines)

    def _terms(self) -> list[object]:
        terms: list[object] = [*self.conditions, *self.abilities, self.talent, self.target, *self.do]
        for term in terms:
            inner = (*getattr(term, "do", ()), getattr(term, "target", None), getattr(term, "only_if", None))
            terms.extend(filter(None, inner))
        return terms

    def tokens(self) -> list[str]:
        return tokens_in(self._terms())

    def mentions(self) -> list[str]:
        named = [name for term in self._terms() if (name := getattr(term, "named", None))]
        return list(dict.fromkeys([*named, *self.tokens()]))

    def faults(self) -> list[str]:
        return list(dict.fromkeys([*_kind_faults(self), *_behaviour_faults(self)]))


def _kind_faults(card: BlastCard) -> Iterator[str]:
    styles, fault = _STYLES[card.kind]
    if card.style not in styles:
        yield fault
    stats = {"rank": card.rank, "element": card.element, **card.stats}
    methods = sum(isinstance(term, Sacrifice) for term in card.conditions)
    if card.kind == "monster":
        if missing := [name for name, value in stats.items() if value is None]:
            yield f"a monster needs {listed(missing)}"
        if card.do or card.target:
            yield "a monster acts through its talent or abilities, and has no do or target of its own"
        if methods > 1:
            yield "a monster has at most one sacrifice among its conditions"
    elif card.token:
        yield "only a monster can be a token"
    elif card.talent or methods:
        yield "only a monster has a talent or a sacrifice"
    elif any(card.stats.values()):
        yield "only a monster has stats; to change a monster's, use 'boost'"
    elif card.target and card.style != "equip" and not any(map(is_aimed, card.do)):
        yield "nothing in `do` acts on its target"
    if card.kind != "monster" and not (card.do or card.abilities):
        yield f"a {card.kind} card needs `do` or `abilities`, or else `playable: false`"
    if card.abilities and card.kind not in ("monster", "field") and card.style != "equip":
        yield "only a monster, an Equip or a Field card stays in play to have abilities"
    if card.style == "equip" and not isinstance(card.target, Monster | None):
        yield "an Equip's target is the monster that it goes on"
    if card.answers and card.style != "counter":
        yield "only a Counter answers"
    elif card.answers:
        allowed = ("battle", "attack") if card.kind == "battle" else ("support", "field")
        if not set(card.answers.what) <= set(allowed):
            yield f"a {card.title} can answer only {listed(allowed, 'or')} (FB-Q20)"


def _behaviour_faults(card: BlastCard) -> Iterator[str]:
    worn = card.kind == "monster" or card.style == "equip"
    yield from term_faults(card.do, card.aim, worn=worn, battle=card.kind == "battle")
    yield from term_faults(card.modifiers, None, worn=worn, battle=True)
    if any(isinstance(ability, OnMonsters | OnPlayers) and ability.until for ability in card.abilities):
        yield "an ability lasts while its card is in play, so it takes no `until`"
    actions = [action for action in (card.talent, *card.abilities) if isinstance(action, effects.Talent | effects.When)]
    for action in actions:
        yield from term_faults(action.do, action.target, worn=worn, battle=True)
        gone = isinstance(action, effects.When) and action.moment == "it_is_destroyed"
        if gone and any(getattr(effect, "to", None) == "itself" for effect in action.do):
            yield "a destroyed monster is no longer there to be `itself`; target it as a fallen_monster"
        if not action.do:
            yield f"{word_of(action)} needs something to do"
    if not worn and any(moment.startswith("it_") for moment in card.triggers):
        yield "a moment that begins with `it` needs a monster or an Equip"
    negates = effects.Negate() in card.do
    if (negates and card.style != "counter") or any(effects.Negate() in action.do for action in actions):
        yield "only a Counter can negate"
