"""Words for cards, amounts and conditions."""

from domain.games.riftbound.language.selectors import (
    ANY_NUMBER,
    ORDINALS,
    Amount,
    AtLeast,
    Condition,
    CountOf,
    EnergyOf,
    Every,
    Fact,
    Filter,
    Is,
    MightOf,
    Ref,
    Target,
    Word,
)
from domain.match.names import listed

_NOUNS: dict[Word, tuple[str, str]] = {
    "unit": ("unit", "units"),
    "gear": ("gear", "gear"),
    "permanent": ("unit or gear", "units and gear"),
    "spell": ("spell", "spells"),
    "card": ("card", "cards"),
    "rune": ("rune", "runes"),
    "battlefield": ("battlefield", "battlefields"),
    "facedown": ("facedown card", "facedown cards"),
    "anything": ("unit, gear, rune or legend", "units, gear, runes and legends"),
    "spell_or_ability": ("spell or ability", "spells and abilities"),
}
_OTHER: tuple[Word, ...] = ("other", "not_it", "not_that")
_BEFORE: dict[Word, str] = {"mighty": "Mighty", "non_unit": "non-unit", "alone": "lone"}
_PILES: dict[Word, str] = {"in_hand": "hand", "in_trash": "trash", "in_champion_zone": "champion zone"}
# What follows the noun. Words that are said better together come before those words on their own.
_AFTER: dict[tuple[Word, ...], str] = {
    ("with_hidden",): "with Hidden",
    ("your", "chosen_champion", "in_trash"): "in your trash that is your chosen champion",
    ("your", "in_base"): "in your base",
    **{(whose, word): f"in {whose} {pile}" for whose in ("your", "their") for word, pile in _PILES.items()},
    **{(word,): f"in any {pile}" for word, pile in _PILES.items()},
    ("your",): "of yours",
    ("their",): "of theirs",
    ("their_side",): "of their side",
    ("chosen_champion",): "that is your chosen champion",
    ("owned",): "that you own",
    ("not_yours",): "that is not yours",
    ("from_here",): "that was here",
    ("at_battlefield", "here"): "at {me}'s battlefield",
    ("at_battlefield", "elsewhere"): "at a battlefield away from {me}",
    ("at_battlefield",): "at a battlefield",
    ("at_your_battlefield",): "at a battlefield of yours",
    ("in_base",): "in a base",
    ("in_combat",): "in combat",
    ("here",): "here",
    ("elsewhere",): "in another place",
    ("there",): "there",
    ("with_that",): "at that place",
    ("at_destination",): "at the destination",
    ("seen",): "among them",
}  # fmt: skip
_FACTS: dict[Fact, str] = {
    "legion": "you have played another card this turn",
    "paid_extra": "the extra cost was paid",
    "you_discarded": "you discarded earlier this turn",
    "enemy_died": "an enemy unit died earlier this turn",
    "no_friendly_death": "no friendly unit died earlier this turn",
    "opponent_near_victory": "an opponent is 3 points or fewer from winning",
    "opponent_has_battlefield": "an opponent has a battlefield",
    "opponents_turn": "it is an opponent's turn",
    "their_first_turn": "it is their first turn",
}


def indefinite(phrase: str) -> str:
    if phrase.startswith("other "):
        return f"an{phrase}"
    return f"{'an' if phrase[:1].lower() in 'aeio' else 'a'} {phrase}"


def noun_of(cards: Filter, plural: bool = False) -> str:
    return " ".join(_NOUNS[word][plural] for word in cards.words if word in _NOUNS)


def _plus(number: int) -> str:
    return f" {'plus' if number > 0 else 'minus'} {abs(number)}" if number else ""


class Voice:
    """Speaks one ability from start to end. It remembers what it has said, so that it can say "it" and "the others"."""

    def __init__(self, kind: str = "card") -> None:
        self.names: dict[str, str] = {
            "me": f"this {kind}",
            "that": "that unit",
            "picked": "what was picked",
            "seen": "the cards seen",
            "moved": "that card",
            "killed": "the killed unit",
        }
        self.targets: list[Target] = []
        # What "it" would be taken to mean.
        self.last = ""
        # What `that_many` counts, and whose cards are `seen`.
        self.deed = "did"
        self.seen_yours = True
        self.seen_one = False

    def name(self, ref: str) -> str:
        if ref in self.names:
            return self.names[ref]
        nouns, slot = [noun_of(target) for target in self.targets], ORDINALS.index(ref)
        if slot < len(nouns) and nouns.count(nouns[slot]) == 1:
            return f"the targeted {nouns[slot]}"
        return f"the {ref if slot else 'first'} target"

    def ref(self, ref: Ref) -> str:
        said, self.last = self.last == ref, ref
        return "it" if said else self.name(ref)

    def possessive(self, ref: str) -> str:
        said, self.last = self.last == ref, ref
        return "its" if said else f"{self.name(ref)}'s"

    def phrase(self, cards: Filter, plural: bool = False, mark: str = "") -> str:
        """With no article. `mark` leads the adjectives."""
        words, after = [word for word in cards.words if word not in _NOUNS], []
        for group, text in _AFTER.items():
            if all(word in words for word in group):
                words = [word for word in words if word not in group]
                after.append(text.format(me=self.names["me"]))
        before = ["other" * any(word in _OTHER for word in words), mark]
        before += [_BEFORE.get(word, word) for word in sorted(words, key=lambda w: w != "alone") if word not in _OTHER]
        before += [(cards.domain or "").title(), cards.tag, cards.without_tag and f"non-{cards.without_tag}"]
        text = " ".join(filter(None, [*before, noun_of(cards, plural), *after, self._limits(cards)]))
        self.last = ""
        return f"{text}, or {self.phrase(cards.or_else, plural, mark)}" if cards.or_else else text

    def _at_most(self, limit: Amount | None, figure: str) -> str:
        if limit is None:
            return ""
        return f"at most {limit} {figure}" if isinstance(limit, int) else f"no more {figure} than {self.amount(limit)}"

    def _limits(self, cards: Filter) -> str:
        costs = [self._at_most(cards.most_energy, "energy"), self._at_most(cards.most_power, "power")]
        costs += [f"at least {cards.least_energy} energy"] * bool(cards.least_energy)
        limits = ("with", self._at_most(cards.most_might, "might")), ("costing", listed(filter(None, costs)))
        return listed(f"{link} {limit}" for link, limit in limits if limit)

    def counted(self, cards: Filter, least: int, most: int, mark: str = "") -> str:
        phrase = self.phrase(cards, most != 1, mark)
        if least == most == 1:
            return indefinite(phrase)
        if most == ANY_NUMBER:
            return f"{least} or more {phrase}" if least else f"any number of {phrase}"
        return f"{most if least == most else f'{least} to {most}' if least else f'up to {most}'} {phrase}"

    def target(self, target: Target, mark: str = "target") -> str:
        words = self.counted(target, target.least, target.most, mark)
        self.targets.append(target)
        self.last = ORDINALS[: len(self.targets)][-1] if target.most == 1 else ""
        if target.total_might is not None:
            words += f" (all in one place, and at most {target.total_might} might in all)"
        return words.removeprefix("a ") if mark else words

    def amount(self, amount: Amount) -> str:
        match amount:
            case int():
                return str(amount)
            case "that_many":
                return f"the amount that you {self.deed}"
            case "my_moves":
                return f"{self.possessive('me')} count of moves this turn"
            case "excess_damage":
                return "your excess damage as the attacker"
            case MightOf(what=Every() as units):
                return f"the highest might among {self.phrase(units, True)}{_plus(amount.plus)}"
            case MightOf(what=str() as unit):
                return f"{self.possessive(unit)} might{_plus(amount.plus)}"
            case EnergyOf():
                return f"{self.possessive(amount.what)} energy cost"
            case CountOf():
                return f"the number of {self.phrase(amount.what, True)}"
        return f"your points{_plus(amount.plus)}"

    def _there_are(self, cards: Every, how_many: str) -> str:
        """With no `how_many`, that there is one."""
        if "seen" in cards.words and self.seen_one and not how_many:
            return f"{self.name('seen')} is {indefinite(self.phrase(cards).replace(' among them', ''))}"
        phrase = self.phrase(cards, bool(how_many)).replace(" of yours", "")
        start = "you have" if "your" in cards.words else "there are" if how_many else "there is"
        return f"{start} {how_many} {phrase}" if how_many else f"{start} {indefinite(phrase)}"

    def condition(self, condition: Condition) -> str:
        if isinstance(condition, str):
            return _FACTS[condition]
        if isinstance(condition, Is):
            subject, cards = self.ref(condition.what), Every(condition.words)
            phrase = self.phrase(cards)
            self.last = condition.what
            return f"{subject} is {indefinite(phrase) if noun_of(cards) else phrase.replace('lone', 'alone')}"
        amount, number, at_least = condition.amount, condition.number, isinstance(condition, AtLeast)
        how_many = f"{number} or {'more' if at_least else 'fewer'}"
        if isinstance(amount, CountOf):
            return self._there_are(amount.what, {"1 or more": "", "0 or fewer": "no"}.get(how_many, how_many))
        if amount == "that_many":
            return f"you {self.deed} { {'1 or more': 'one', '0 or fewer': 'none'}.get(how_many, how_many) }"
        if amount == "my_moves":
            return f"{self.ref('me')} has moved {how_many} times this turn"
        return f"{self.amount(amount)} is {number} or {'more' if at_least else 'less'}"


def phrase(cards: Filter) -> str:
    return Voice().phrase(cards)


def how_many(cards: Filter, least: int, most: int) -> str:
    return Voice().counted(cards, least, most)
