"""A card's text, made ready to run: each ability is a line, whose instructions are numbered.

Unfinished work can then be stored as a card's name and two numbers.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct, structs

from domain.games.riftbound.language.abilities import (
    Ability,
    Activated,
    DoThis,
    EachPlayer,
    Effect,
    Either,
    If,
    Instead,
    Lasting,
    May,
    When,
    Worn,
)
from domain.games.riftbound.language.effects import Add, ChooseOpponent, Cost, Deal, Move
from domain.games.riftbound.language.passives import ExtraCost, Rule
from domain.games.riftbound.language.selectors import ORDINALS, AllBut, Destination, MightOf, Pick, Target
from domain.games.riftbound.language.wording.abilities import ability_in_words, effects_in_words
from domain.match.card_sets import Term

END = -1
FREE = Cost()


class Op(Struct):
    """`branches` are where its own instructions begin, and `inner` is the line that it sets up."""

    effect: Any
    next: int = END
    branches: tuple[int, ...] = ()
    inner: int = 0


class NextPlayer(Struct, frozen=True):
    """The head of the loop of an `EachPlayer`."""


class Picking(Struct, frozen=True):
    """A pick, taken out of its instruction. With `rest` the cards left over count; `adds` keeps earlier ones."""

    pick: Pick
    rest: bool = False
    adds: bool = False


def terms_in(value: object) -> Iterator[Term]:
    if isinstance(value, Term):
        yield value
        value = structs.astuple(value)
    if isinstance(value, tuple):
        for part in value:
            yield from terms_in(part)


class Line:
    """`ability` is None for a card's own instructions, and for a reflexive trigger's."""

    def __init__(
        self, card: str, kind: str, lines: list["Line"], ability: Ability | None, do: Sequence[Effect] = ()
    ) -> None:
        self.card = card
        self.kind = kind
        self.rank = len(lines)
        lines.append(self)
        self._lines = lines
        self.ability: Any = ability
        self.targets: list[Target] = []
        # Each destination, with the number of the target that is to move.
        self.destinations: list[tuple[Destination, int]] = []
        self.targets_opponent = False
        # The instruction that splits damage among targets.
        self.split: Deal | None = None
        self.ops: list[Op] = []
        self.cost = FREE
        if isinstance(ability, When | Activated | Instead | ExtraCost):
            self.cost = ability.cost or FREE
        if isinstance(ability, When | Activated | Instead):
            do = ability.do
        self.do = tuple(do)
        self.worn = Line(card, "unit", lines, ability.ability) if isinstance(ability, Worn) else None
        self.cost_entry = self._block(self.cost.payments, END)
        self.entry = self._block(do, END)
        self.adds = isinstance(ability, Activated) and all(isinstance(effect, Add) for effect in do)
        self.reads_might = any(
            isinstance(term, MightOf) or "mighty" in getattr(term, "words", ()) or getattr(term, "most_might", None)
            for term in terms_in(ability)
        )
        # What the line is looked up by: its moments, its rule or its type.
        self.keys: tuple[object, ...] = (
            ability.moments
            if isinstance(ability, When)
            else (ability.name if isinstance(ability, Rule) else type(ability),)
        )

    @cached_property
    def words(self) -> str:
        return ability_in_words(self.ability, self.kind) if self.ability else effects_in_words(self.do, self.kind)

    def _emit(self, effect: object) -> int:
        self.ops.append(Op(effect))
        return len(self.ops) - 1

    def _block(self, effects: Sequence[Effect], after: int) -> int:
        """Numbers the instructions, which lead on to `after`, and gives the first one's number."""
        joints = [self._emit(None) for _ in effects] + [after]
        for effect, at, following in zip(effects, joints, joints[1:], strict=False):
            self._fill(at, effect, following)
        return joints[0]

    def _fill(self, at: int, effect: Effect, after: int) -> None:
        op = self.ops[at]
        op.effect, op.next = effect, after
        if isinstance(effect, If):
            op.branches = self._block(effect.then, after), self._block(effect.otherwise, after)
        elif isinstance(effect, May):
            op.branches = (self._block((*(effect.cost or FREE).payments, *effect.do), at if effect.again else after),)
        elif isinstance(effect, Either):
            op.branches = tuple(self._block(way.do, after) for way in effect.ways)
        elif isinstance(effect, EachPlayer):
            op.next = head = self._emit(NextPlayer())
            self.ops[head].next, self.ops[head].branches = after, (self._block(effect.do, head),)
        elif isinstance(effect, DoThis):
            op.inner = Line(self.card, self.kind, self._lines, None, effect.do).rank
        elif isinstance(effect, Lasting):
            op.inner = Line(self.card, self.kind, self._lines, effect.ability).rank
        else:
            self._hoist(op, effect)

    def _hoist(self, op: Op, effect: Effect) -> None:
        """Takes the choices out of an instruction, and leaves references to them."""
        self.targets_opponent |= isinstance(effect, ChooseOpponent)
        fields = structs.asdict(effect)
        pickings: list[Picking] = []
        for name, value in fields.items():
            if isinstance(value, Target):
                fields[name] = ORDINALS[min(len(self.targets), len(ORDINALS) - 1)]
                self.targets.append(value)
            elif isinstance(value, Pick):
                fields[name], pickings = "picked", [Picking(value)]
            elif isinstance(value, AllBut):
                fields[name], pickings = "picked", [Picking(pick, True, n > 0) for n, pick in enumerate(value.picks)]
            elif isinstance(value, Destination) and isinstance(effect, Move):
                fields[name] = "destination"
                self.destinations.append((value, ORDINALS.index(fields["what"]) if fields["what"] in ORDINALS else END))
        op.effect = type(effect)(**fields)
        if isinstance(effect, Deal) and effect.split and isinstance(effect.to, Target):
            self.split = op.effect
        for picking in reversed(pickings):
            self.ops.append(Op(op.effect, op.next))
            op.effect, op.next = picking, len(self.ops) - 1
