"""A Riftbound card: its printed figures, keywords, instructions and abilities."""

from functools import cached_property
from typing import Annotated, get_args

from msgspec import Meta

from domain.games.riftbound.format1.numbering import numbered_paths
from domain.games.riftbound.format1.translating import translated
from domain.games.riftbound.keywords import KEYWORDS
from domain.games.riftbound.language.abilities import Ability, Activated, Effect, Meanwhile, When
from domain.games.riftbound.language.effects import AddBattlefield, PlayToken, Purpose, ReplaceBattlefield
from domain.games.riftbound.language.faults import script_faults
from domain.games.riftbound.language.figures import ANY_COPIES, Figures, Kind
from domain.games.riftbound.language.influence import Influence, influence_of
from domain.games.riftbound.language.keywords import Keywords, Spelling, in_print, read_spelling
from domain.games.riftbound.language.passives import CostChange, ExtraCost, Ignore, Passive, Permit, Timing
from domain.games.riftbound.language.scripts import Key, Line, Script, terms_in
from domain.games.riftbound.language.selectors import AtLeast, PlayerStat
from domain.games.riftbound.language.wording.abilities import capital
from domain.match.table.cards import Figure

# How late a card or ability can be played: in the main phase, with focus too, or with any priority.
MAIN, ACTION, REACTION = range(3)
SPEEDS: dict[Timing, int] = {timing: speed for speed, timing in enumerate(get_args(Timing))}


def speed_of(keywords: Keywords) -> int:
    return max([SPEEDS[KEYWORDS[name].timing] for name in keywords], default=MAIN)


def _works_off_the_board(ability: Ability | None) -> bool:
    if isinstance(ability, Meanwhile | Ignore):
        return True
    return isinstance(ability, Passive | ExtraCost | When) and ability.of == "me"


class RiftboundCard(Figures, frozen=True, kw_only=True, dict=True):
    """`effects` are what a spell does as it resolves."""

    keywords: tuple[Spelling, ...] = ()
    effects: Annotated[tuple[Effect, ...], Meta(max_length=20)] = ()
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=10)] = ()

    @cached_property
    def script(self) -> Script:
        return Script(self.name, self.kind, translated(self.effects), translated(self.abilities))

    @cached_property
    def own_lines(self) -> list[Line]:
        """One for each of `abilities`."""
        return self.script.abilities

    @cached_property
    def numbered_paths(self) -> dict[str, str]:
        return numbered_paths(self.effects, self.abilities)

    def line_at(self, path: str) -> Line:
        by_path = self.script.by_path
        return by_path.get(path) or by_path[self.numbered_paths[path]]

    @cached_property
    def board_lines(self) -> list[Line]:
        """The lines that are in force while the card is on the board."""
        return [
            line
            for line in self.own_lines
            if line not in self.trash_lines and not isinstance(line.ability, Meanwhile) and not self._is_cost(line)
        ]

    def _is_cost(self, line: Line) -> bool:
        """Whether a line is only about playing this very card."""
        ability = line.ability
        if isinstance(ability, CostChange):
            return ability.of == "me" and ability.on != "ability"
        if isinstance(ability, Permit):
            return ability.of == "me" and ability.action == "play"
        return isinstance(ability, ExtraCost) and ability.of == "me"

    @cached_property
    def about_itself(self) -> dict[Key, list[Line]]:
        """The lines that speak of this very card, and so work wherever it lies."""
        found: dict[Key, list[Line]] = {}
        for line in self.own_lines:
            if _works_off_the_board(line.ability) and line not in self.trash_lines:
                for key in line.keys:
                    found.setdefault(key, []).append(line)
        return found

    @cached_property
    def own_keys(self) -> frozenset[Key]:
        """The kinds of ability that it has for itself off the board, in its text or through its keywords."""
        of_keywords = [line for name in self.keyword_values for line in KEYWORDS[name].script.abilities]
        return frozenset((*self.about_itself, *(key for line in of_keywords for key in line.keys)))

    @cached_property
    def abilities_when_played(self) -> list[Ability | None]:
        """Those of its text and its keywords that work while it is being played."""
        of_keywords = [line for name in self.keyword_values for line in KEYWORDS[name].script.abilities]
        own = dict.fromkeys(line for lines in self.about_itself.values() for line in lines)
        return [line.ability for line in (*own, *of_keywords)]

    @cached_property
    def influence(self) -> Influence:
        influence = influence_of(self.abilities_when_played)
        # Its choices depend on how it is paid for.
        influence.hinders |= "paid" in self.script.mentions or "paid_extra" in self.script.effects.mentions
        return influence

    @cached_property
    def purposes(self) -> tuple[Purpose, ...]:
        """The restricted resources that can pay for playing it."""
        purposes: list[Purpose] = [kind for kind in self.kinds if kind == "unit" or kind == "gear" or kind == "spell"]
        return tuple(purposes) if "spell" in purposes else (*purposes, "permanent")

    @cached_property
    def trash_lines(self) -> list[Line]:
        """The lines that are in force while the card is in the trash."""
        return [
            line
            for line in self.own_lines
            if (isinstance(line.ability, When) and line.ability.from_trash)
            or (isinstance(line.ability, Permit) and (line.ability.of, line.ability.zone) == ("me", "trash"))
        ]

    @cached_property
    def kinds(self) -> tuple[Kind, ...]:
        return (self.kind, self.also_kind) if self.also_kind else (self.kind,)

    @cached_property
    def keyword_values(self) -> Keywords:
        values: Keywords = {}
        for name, value in map(read_spelling, self.keywords):
            values[name] = values.get(name, 0) + value
        return values

    @cached_property
    def board_keywords(self) -> Keywords:
        return {name: value for name, value in self.keyword_values.items() if KEYWORDS[name].on_board}

    @cached_property
    def ability_keywords(self) -> frozenset[str]:
        """The keywords that it has in the form of abilities, such as Equip and Deathknell."""
        names = set()
        for line in self.own_lines:
            if isinstance(line.ability, Activated | ExtraCost | Permit | Meanwhile) and line.ability.name:
                names.add(line.ability.name.lower())
            elif isinstance(line.ability, When):
                names.update(line.ability.moments)
        return frozenset(names & KEYWORDS.keys())

    @cached_property
    def levels(self) -> tuple[int, ...]:
        """The amounts of XP at which its Level texts begin to apply."""
        tests = [term for term in terms_in((self.effects, self.abilities)) if isinstance(term, AtLeast)]
        return tuple(sorted({test.number for test in tests if test.amount == PlayerStat("xp")}))

    @cached_property
    def speed(self) -> int:
        return speed_of(self.keyword_values)

    @cached_property
    def symbol(self) -> str:
        """What pays one power of its cost."""
        return " or ".join(self.domains) or "any"

    @cached_property
    def plain_might(self) -> Figure:
        return Figure("might", self.might)

    def describe(self) -> str:
        if not self.playable:
            return ""
        parts = [", ".join(in_print(name, value) for name, value in self.keyword_values.items())]
        if self.also_kind:
            parts.append(f"this {self.kind} is a {self.also_kind} too")
        # A spell's costs, and what is done as it is played, come before its instructions.
        early = ExtraCost | CostChange | Meanwhile
        costs = [line for line in self.own_lines if self.effects and isinstance(line.ability, early)]
        others = [line for line in self.own_lines if line not in costs]
        parts += [line.words for line in (*costs, self.script.effects, *others)]
        if self.might_bonus:
            parts.append(f"its wearer has {self.might_bonus:+} might")
        if self.most_copies != 3:
            most = "any number" if self.most_copies == ANY_COPIES else f"up to {self.most_copies}"
            parts.append(f"a deck can have {most} of this card")
        if self.extra_legends:
            parts.append(f"a deck with this card brings up to {self.extra_legends} further legends, all different")
        return " ".join(f"{capital(part)}." for part in parts if part)

    def mentions(self) -> list[str]:
        making = PlayToken | AddBattlefield | ReplaceBattlefield
        terms = terms_in((self.effects, self.abilities))
        return [term.token for term in terms if isinstance(term, making) and term.token]

    def faults(self) -> list[str]:
        faults = []
        if self.effects and self.kind != "spell":
            faults.append("only a spell has effects; give any other card an ability")
        if self.kind == "rune" and len(self.domains) != 1:
            faults.append("a rune has exactly one domain")
        return list(dict.fromkeys([*faults, *script_faults(self.script)]))
