"""A card's text, made ready to run: a line for each ability, with its choices taken out of its instructions.

A line is found by its path in the card's own data, such as `abilities.0.do.1`. A match pins that data, so
stored work means the same however this module changes.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TypeVar, cast

from msgspec import structs

from domain.games.riftbound.language.abilities import (
    Ability,
    Activated,
    As,
    DoThis,
    EachPlayer,
    Effect,
    Either,
    ForEach,
    GrantAbility,
    If,
    Instead,
    Lasting,
    May,
    Meanwhile,
    Modes,
    Way,
    When,
    Worn,
)
from domain.games.riftbound.language.effects import (
    Add,
    Choose,
    ChooseOpponent,
    Cost,
    Deal,
    Exhaust,
    Move,
    PayAnyEnergy,
    PayAnyPower,
    SpendBuff,
)
from domain.games.riftbound.language.passives import (
    AlsoTriggers,
    ExtraCost,
    Forbid,
    Grant,
    Modify,
    Permit,
)
from domain.games.riftbound.language.selectors import (
    ORDINALS,
    AllBut,
    Destination,
    Filter,
    MightOf,
    Objects,
    Pick,
    Stat,
    Target,
)
from domain.games.riftbound.language.wording.abilities import ability_in_words, effects_in_words
from domain.match.decks.card_sets import Term

FREE = Cost()
# The path of a card's own instructions.
EFFECTS = ""

# What an ability is looked up by: its type, and its moment, event, action or quantity if it has one.
Key = tuple[type, str]
E = TypeVar("E", bound=Effect)

# The words of a filter that speak of what was chosen before it.
_AFTER_A_CHOICE = (*ORDINALS, "it", "not_it", "there", "destination")


def terms_in(value: object) -> Iterator[Term]:
    if isinstance(value, Term):
        yield value
        value = structs.astuple(value)
    if isinstance(value, tuple):
        for part in value:
            yield from terms_in(part)


def words_in(value: object) -> Iterator[str]:
    """Every word and reference in some terms."""
    if isinstance(value, Term):
        value = structs.astuple(value)
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from words_in(part)


def keys_of(ability: Ability | None) -> list[Key]:
    kind = type(ability)
    match ability:
        case When():
            return [(kind, moment) for moment in ability.moments]
        case Instead():
            return [(kind, ability.event)]
        case Meanwhile():
            return [(kind, ability.moment)]
        case Permit(action="play"):
            topics = {"play_to": ability.to, "play_from": ability.zone, "play_timing": ability.timing}
            return [(kind, topic) for topic, given in topics.items() if given]
        case Forbid() | Permit():
            return [(kind, ability.action)]
        case Modify():
            return [(kind, ability.quantity)]
        case AlsoTriggers():
            return [(kind, ability.on)]
        case Grant(anywhere=True):
            return [(kind, ""), (kind, "anywhere")]
    return [(kind, "")]


def _picks(all_but: AllBut) -> list[Pick]:
    picks = []
    for kind in all_but.kinds:
        own = not all_but.any_side or "in_hand" in kind.words
        fields = structs.asdict(kind)
        fields["words"] = ("their", *kind.words) if own else kind.words
        picks.append(Pick(**fields, least=all_but.keep, most=all_but.keep, by="each"))
    return picks


class Line:
    """`ability` is None for a card's own instructions, and for a reflexive trigger's.

    `do` is the instructions as written. In `instructions` and `payments`, a target has become its ordinal, and
    a pick an instruction of its own.
    """

    def __init__(
        self, script: "Script", path: str, kind: str, ability: Ability | None, do: Sequence[Effect] | DoThis = ()
    ) -> None:
        self.script = script
        self.card = script.name
        self.path = path
        self.kind = kind
        self.ability = ability
        script.by_path[path] = self
        self.keys = keys_of(ability)
        self.targets: list[Target] = []
        # Each destination, with what is to move there.
        self.destinations: list[tuple[Destination, Objects]] = []
        self.opponent: ChooseOpponent | None = None
        self.modes: Modes | None = None
        # The mode that a target or a destination belongs to, by its number.
        self.target_modes: dict[int, str] = {}
        self.destination_modes: dict[int, str] = {}
        self._mode = ""
        self._written: dict[Effect, Effect] = {}
        # The instruction that splits damage among targets.
        self.split: Deal | None = None
        holder = do if isinstance(do, DoThis) else ability
        self.cost = FREE
        if isinstance(holder, When | Activated | Instead | ExtraCost | DoThis):
            self.cost = holder.cost or FREE
        self.optional = isinstance(holder, When | Instead | DoThis) and (holder.may or holder.cost is not None)
        if isinstance(holder, When | Activated | Instead | Meanwhile | DoThis):
            do = holder.do
        self.do = do.do if isinstance(do, DoThis) else tuple(do)
        self.mentions = frozenset(words_in((ability, self.do)))
        # The ability that this one gives to other cards.
        self.given: Line | None = None
        if isinstance(ability, Worn | GrantAbility):
            self.given = Line(script, f"{path}.ability", "unit", ability.ability)
        self.payments = self._payments(self.cost, f"{path}.cost")
        self.instructions = self._block(self.do, f"{path}.do" if path else "effects")
        self.adds = isinstance(ability, Activated | When) and self._only_adds()
        if self.adds and isinstance(ability, Activated):
            self.keys.append((Activated, "add"))
        # Whether, as a passive ability, it speaks of the card or the player that it applies to.
        self.binds = not self.mentions.isdisjoint(("candidate", "they", "their", "their_side", "their_turn"))
        # Whether it reads what the layers work out, and so must wait for their last pass.
        self.reads_layers = "mighty" in self.mentions or any(map(_reads_layers, terms_in(ability)))

    @cached_property
    def words(self) -> str:
        return ability_in_words(self.ability, self.kind) if self.ability else effects_in_words(self.do, self.kind)

    @cached_property
    def needs_choices(self) -> bool:
        """Whether it may be impossible to make the choices of playing it."""
        return bool(self.targets or self.modes or self.destinations) or "paid" in self.script.mentions

    @cached_property
    def has_independent_targets(self) -> bool:
        """Whether targets are its only choices, and none of them depends on another."""
        if self.modes or self.destinations or "paid" in self.script.mentions:
            return False
        if any(each.count is not None or each.total_might is not None or each.sharing for each in self.targets):
            return False
        return frozenset(words_in(tuple(self.targets))).isdisjoint(_AFTER_A_CHOICE)

    @cached_property
    def payer(self) -> Pick | None:
        """The pick of its cost, if its card speaks of what was `paid`. That pick is then made with the choices."""
        if "paid" not in self.script.mentions:
            return None
        return next((term for term in terms_in(self.cost.also) if isinstance(term, Pick)), None)

    def _only_adds(self) -> bool:
        effects = [inner for effect in self.do for inner in (effect.do if isinstance(effect, As) else (effect,))]
        adding = [effect for effect in effects if not isinstance(effect, PayAnyPower | PayAnyEnergy)]
        return bool(adding) and all(isinstance(effect, Add) for effect in adding)

    def _payments(self, cost: Cost, path: str) -> tuple[Effect, ...]:
        compiled: list[Effect] = []
        for payment in cost.payments:
            # CR-357: a cost does not take a target away while something else could pay it.
            removes = not isinstance(payment, Exhaust | SpendBuff)
            for effect in self._compiled(payment, path):
                sparing = removes and isinstance(effect, Choose)
                compiled.append(structs.replace(effect, spares_targets=True) if sparing else effect)
        return tuple(compiled)

    def _block(self, effects: Sequence[Effect], path: str) -> tuple[Effect, ...]:
        block: list[Effect] = []
        for n, effect in enumerate(effects):
            block += self._compiled(effect, f"{path}.{n}")
            self._written[block[-1]] = effect
        return tuple(block)

    def as_written(self, effect: E) -> E:
        """An instruction with its targets and picks back in it, as it reads best."""
        return cast("E", self._written.get(effect, effect))

    def _ways(self, ways: Sequence[Way], path: str, modal: bool) -> tuple[Way, ...]:
        compiled = []
        for n, way in enumerate(ways):
            if modal:
                self._mode = way.name
            compiled.append(Way(way.name, self._block(way.do, f"{path}.ways.{n}.do")))
        if modal:
            self._mode = ""
        return tuple(compiled)

    def _compiled(self, effect: Effect, path: str) -> list[Effect]:
        match effect:
            case If():
                then = self._block(effect.then, f"{path}.then")
                return [If(effect.condition, then, self._block(effect.otherwise, f"{path}.otherwise"))]
            case May():
                do = self._block(effect.do, f"{path}.do")
                return [structs.replace(effect, do=do, otherwise=self._block(effect.otherwise, f"{path}.otherwise"))]
            case Either():
                return [structs.replace(effect, ways=self._ways(effect.ways, path, modal=False))]
            case Modes():
                self.modes = structs.replace(effect, ways=self._ways(effect.ways, path, modal=True))
                return [self.modes]
            case EachPlayer() | ForEach() | As():
                return [structs.replace(effect, do=self._block(effect.do, f"{path}.do"))]
            case DoThis():
                self.script.inner[effect] = Line(script=self.script, path=path, kind=self.kind, ability=None, do=effect)
                return [effect]
            case Lasting():
                self.script.inner[effect] = Line(self.script, path, self.kind, effect.ability)
                return [effect]
            case Choose(what=Pick()):
                return [effect]
        return self._hoisted(effect)

    def _hoisted(self, effect: Effect) -> list[Effect]:
        """Takes the choices out of an instruction, and leaves references to them."""
        if isinstance(effect, ChooseOpponent):
            self.opponent = effect
        fields = structs.asdict(effect)
        picking: list[Effect] = []
        for name, value in fields.items():
            if isinstance(value, Target):
                fields[name] = ORDINALS[min(len(self.targets), len(ORDINALS) - 1)]
                if self._mode:
                    self.target_modes[len(self.targets)] = self._mode
                self.targets.append(value)
            elif isinstance(value, Pick):
                to = effect.to if isinstance(effect, Move) and not isinstance(effect.to, Destination) else None
                fields[name], picking = "picked", [Choose(value, moving_to=to)]
            elif isinstance(value, AllBut):
                fields[name] = "picked"
                picking = [Choose(pick, the_rest=True, adds=n > 0) for n, pick in enumerate(_picks(value))]
        if isinstance(effect, Choose):
            # It has nothing left to do, and stays so that the instructions keep their number.
            return [effect]
        hoisted = type(effect)(**fields)
        if isinstance(hoisted, Move) and isinstance(hoisted.to, Destination):
            if self._mode:
                self.destination_modes[len(self.destinations)] = self._mode
            self.destinations.append((hoisted.to, hoisted.what))
        if isinstance(hoisted, Deal) and isinstance(effect, Deal) and effect.split and isinstance(effect.to, Target):
            self.split = hoisted
        return [*picking, hoisted]

    def payments_of(self, cost: Cost) -> tuple[Effect, ...]:
        """The instructions that make the payments of some other cost, such as one within an instruction."""
        return self._payments(cost, self.path)


def _reads_layers(term: Term) -> bool:
    if isinstance(term, Filter):
        return term.most_might is not None or bool(term.keyword or term.without_keyword)
    return isinstance(term, MightOf | Stat)


class Script:
    """The lines of one card, or of one keyword. `kind` is what they call their own card."""

    def __init__(
        self, name: str, kind: str, effects: Sequence[Effect], abilities: Sequence[Ability], root: str = "abilities"
    ) -> None:
        self.name = name
        self.by_path: dict[str, Line] = {}
        # The line that each reflexive trigger or lasting effect sets up.
        self.inner: dict[DoThis | Lasting, Line] = {}
        self.mentions = frozenset(words_in((tuple(effects), tuple(abilities))))
        self.effects = Line(script=self, path=EFFECTS, kind=kind, ability=None, do=effects)
        self.abilities = [Line(self, f"{root}.{n}", kind, ability) for n, ability in enumerate(abilities)]
