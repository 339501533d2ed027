"""A Riftbound card: its printed figures, keywords, instructions and abilities."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from domain.games.riftbound.language.abilities import Ability, Effect, Instead, May, When
from domain.games.riftbound.language.effects import Cost, Deal, PlayToken
from domain.games.riftbound.language.figures import Figures
from domain.games.riftbound.language.keywords import OF_PLAYING, Keyword, in_print, totals
from domain.games.riftbound.language.passives import Discount, ExtraCost
from domain.games.riftbound.language.scripts import END, Line, terms_in
from domain.games.riftbound.language.selectors import ORDINALS, AllBut, Filter, Pick, Target
from domain.games.riftbound.language.wording.abilities import capital
from domain.match.cards import Figure

# How late a card or ability can be played: in the main phase, with focus too, or with any priority.
MAIN, ACTION, REACTION = range(3)


class RiftboundCard(Figures, frozen=True, kw_only=True, dict=True):
    """`effects` are what a spell does as it resolves."""

    keywords: tuple[Keyword, ...] = ()
    effects: Annotated[tuple[Effect, ...], Meta(max_length=20)] = ()
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=10)] = ()

    @cached_property
    def lines(self) -> list[Line]:
        """The card's own instructions, then each ability followed by those that it sets up."""
        return self._compiled[0]

    @cached_property
    def own_lines(self) -> list[Line]:
        """One for each of `abilities`."""
        return self._compiled[1]

    @cached_property
    def _compiled(self) -> tuple[list[Line], list[Line]]:
        lines: list[Line] = []
        Line(self.name, self.kind, lines, None, self.effects)
        return lines, [Line(self.name, self.kind, lines, ability) for ability in self.abilities]

    @cached_property
    def about_itself(self) -> dict[object, list[Line]]:
        """The lines that speak of this very card, and so work wherever it lies."""
        found: dict[object, list[Line]] = {}
        for line in self.own_lines:
            if getattr(line.ability, "of", None) == "me":
                for key in line.keys:
                    found.setdefault(key, []).append(line)
        return found

    @cached_property
    def trash_lines(self) -> list[Line]:
        return [line for line in self.own_lines if isinstance(line.ability, When) and line.ability.from_trash]

    @cached_property
    def extra_cost(self) -> Line | None:
        return next((line for line in self.own_lines if isinstance(line.ability, ExtraCost)), None)

    @cached_property
    def keyword_values(self) -> dict[str, int]:
        return totals(self.keywords)

    @cached_property
    def board_keywords(self) -> dict[str, int]:
        return {word: value for word, value in self.keyword_values.items() if word not in OF_PLAYING}

    @cached_property
    def speed(self) -> int:
        return REACTION if "reaction" in self.keywords else ACTION if "action" in self.keywords else MAIN

    @cached_property
    def symbol(self) -> str:
        """What pays one power of its cost."""
        return " or ".join(self.domains) or "any"

    @cached_property
    def plain_might(self) -> Figure:
        return Figure("might", self.might)

    def describe(self) -> str:
        parts = [", ".join(in_print(*entry) for entry in self.keyword_values.items())]
        costs = [line for line in self.own_lines if self.effects and isinstance(line.ability, ExtraCost | Discount)]
        parts += [
            line.words for line in (*costs, self.lines[0], *[line for line in self.own_lines if line not in costs])
        ]
        parts += [f"its wearer has {self.might_bonus:+} might" * bool(self.might_bonus)]
        return " ".join(f"{capital(part)}." for part in parts if part and self.playable)

    def mentions(self) -> list[str]:
        return [term.token for term in terms_in((self.effects, self.abilities)) if isinstance(term, PlayToken)]

    def faults(self) -> list[str]:
        return list(dict.fromkeys(self._faults()))

    def _faults(self) -> Iterator[str]:
        if self.effects and self.kind != "spell":
            yield "only a spell has effects; give any other card an ability"
        if self.kind == "rune" and len(self.domains) != 1:
            yield "a rune has exactly one domain"
        if sum(isinstance(ability, ExtraCost) for ability in self.abilities) > 1:
            yield "a card has one extra cost at most"
        for line in self.lines:
            if len(line.targets) > len(ORDINALS):
                yield f"an ability has {len(ORDINALS)} targets at most"
            if len(line.destinations) > 1 or any(not END < n < len(line.targets) for _, n in line.destinations):
                yield "an ability has one destination at most, and it is for a target"
            if sum(isinstance(op.effect, Deal) and op.effect.split for op in line.ops) > 1:
                yield "an ability splits damage once at most"
            if line.targets and isinstance(line.ability, Instead):
                yield "a replacement has no targets"
        for term in terms_in((self.effects, self.abilities)):
            if isinstance(term, Target | Pick) and (term.least > term.most or not term.most):
                yield "'most' must be at least 1, and no less than 'least'"
            if isinstance(term, Target) and _private(term):
                yield "a card in hand, or among those seen, is picked and not targeted"
            if isinstance(term, Pick) and "in_hand" in term.words and not {"your", "their"} & set(term.words):
                yield "a pick from hand must say whose hand"
            if isinstance(term, Cost) and any(isinstance(payment.what, Target | AllBut) for payment in term.also):
                yield "a cost picks what pays it, and has no targets"
            if isinstance(term, May) and term.again and not term.cost:
                yield "what may be done again needs a cost"


def _private(cards: Filter) -> bool:
    return "in_hand" in cards.words or "seen" in cards.words or bool(cards.or_else and _private(cards.or_else))
