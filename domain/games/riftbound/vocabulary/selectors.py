"""What a card's text picks out, counts and tests. "You" is whoever controls the spell or ability."""

from typing import Annotated, Literal

from msgspec import Meta

from domain.games.riftbound.figures import Domain
from domain.match.card_sets import Term
from domain.match.names import listed

Number = Annotated[int, Meta(ge=-99, le=99)]
Few = Annotated[int, Meta(ge=0, le=99)]
ANY_NUMBER = 99

Word = Literal[
    "other", "your", "their", "their_side", "friendly", "enemy", "buffed", "stunned", "ready", "exhausted",
    "damaged", "mighty", "attacking", "defending", "non_unit",
    "unit", "gear", "permanent", "spell", "card", "rune", "legend", "battlefield", "facedown", "anything",
    "alone", "with_hidden", "chosen_champion", "owned", "not_yours", "not_it", "not_that", "from_here",
    "at_battlefield", "at_your_battlefield", "in_base", "in_combat", "here", "elsewhere", "there", "with_that",
    "at_destination", "in_hand", "in_trash", "in_champion_zone", "seen",
]  # fmt: skip

_NOUNS: dict[Word, tuple[str, str]] = {
    "unit": ("unit", "units"),
    "gear": ("gear", "gear"),
    "permanent": ("unit or gear", "units and gear"),
    "spell": ("spell", "spells"),
    "card": ("card", "cards"),
    "rune": ("rune", "runes"),
    "legend": ("legend", "legends"),
    "battlefield": ("battlefield", "battlefields"),
    "facedown": ("facedown card", "facedown cards"),
    "anything": ("unit, gear, rune or legend", "units, gear, runes and legends"),
}
_AFTER: dict[Word, str] = {
    "their_side": "of their side",
    "alone": "standing alone",
    "with_hidden": "with Hidden",
    "chosen_champion": "that is your chosen champion",
    "owned": "that you own",
    "not_yours": "that is not yours",
    "from_here": "that was here",
    "at_battlefield": "at a battlefield",
    "at_your_battlefield": "at a battlefield of yours",
    "in_base": "in a base",
    "in_combat": "in combat",
    "here": "here",
    "elsewhere": "in another place",
    "there": "there",
    "with_that": "at that place",
    "at_destination": "at the destination",
    "seen": "among those seen",
}
_OTHER = {"other", "not_it", "not_that"}
_OWNERS: dict[Word, str] = {"your": "your", "their": "their"}
_PILES: dict[Word, str] = {"in_hand": "hand", "in_trash": "trash", "in_champion_zone": "champion zone"}

# The targets of a spell or ability, in the order in which its text names them.
Ordinal = Literal["it", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
# `that` is what a trigger or replacement is about; `moved` are the cards banished or discarded so far.
Ref = Literal[Ordinal, "me", "that", "picked", "seen", "moved"]
_REFS = {
    "it": "the target",
    "me": "this",
    "that": "it",
    "picked": "what was picked",
    "seen": "the cards left over",
    "moved": "that card",
}


def in_words(what: "Ref | Filter") -> str:
    return _REFS.get(what, f"the {what} target") if isinstance(what, str) else str(what)


def possessive(what: Ref) -> str:
    return {"me": "this unit's", "that": "its", "picked": "the picked card's"}.get(what, f"{in_words(what)}'s")


def indefinite(phrase: str) -> str:
    if phrase.startswith("other "):
        return f"an{phrase}"
    return f"{'an' if phrase[:1].lower() in 'aeio' else 'a'} {phrase}"


def _at_most(limit: "Amount | None", unit: str) -> str:
    if limit is None:
        return ""
    return f"at most {limit} {unit}" if isinstance(limit, int) else f"no more {unit} than {amount_in_words(limit)}"


class Filter(Term, frozen=True):
    """Cards that fit all of `words` and every limit given, or else fit `or_else`. Costs are the printed ones."""

    words: Annotated[tuple[Word, ...], Meta(min_length=1, max_length=8)]
    tag: str = ""
    without_tag: str = ""
    domain: Domain | None = None
    most_might: "Amount | None" = None
    most_energy: "Amount | None" = None
    least_energy: Few = 0
    most_power: Few | None = None
    or_else: "Every | None" = None

    @property
    def pile(self) -> str:
        """The zone off the board in which the cards lie, if it names one."""
        return next((_PILES[word] for word in self.words if word in _PILES), "")

    @property
    def whose(self) -> str:
        return next((_OWNERS[word] for word in self.words if word in _OWNERS), "")

    def phrase(self, plural: bool = False, *, mark: str = "", owned: bool = True) -> str:
        """With no article. `mark` leads the adjectives; unless `owned`, it is left unsaid whose the cards are."""
        placed = (*_NOUNS, *_AFTER, *_PILES, *_OWNERS, *_OTHER)
        before = ["other" * bool(_OTHER & set(self.words)), mark]
        before += [word.replace("_", "-").replace("mighty", "Mighty") for word in self.words if word not in placed]
        before += [(self.domain or "").title(), self.tag, self.without_tag and f"non-{self.without_tag}"]
        nouns = [_NOUNS[word][plural] for word in self.words if word in _NOUNS]
        whose = self.whose * owned
        after = [f"of {whose}s"] if whose and not self.pile else []
        after += [_AFTER[word] for word in self.words if word in _AFTER]
        after += [f"in {whose or 'any'} {self.pile}" if owned else f"in {self.pile}"] if self.pile else []
        text = " ".join(filter(None, [*before, *nouns, *after, self._limits()]))
        text = text.replace("at a battlefield here", "at this unit's battlefield")
        return f"{text} or {self.or_else.phrase(plural)}" if self.or_else else text

    def _limits(self) -> str:
        costs = [_at_most(self.most_energy, "energy"), _at_most(self.most_power, "power")]
        costs += [f"at least {self.least_energy} energy"] * bool(self.least_energy)
        limits = ("with", _at_most(self.most_might, "might")), ("costing", listed(filter(None, costs)))
        return listed(f"{link} {limit}" for link, limit in limits if limit)

    def all(self) -> str:
        """'your Mighty units', or 'cards in your trash'."""
        return f"{self.whose} {self.phrase(True, owned=False)}" if self.whose and not self.pile else self.phrase(True)

    def counted(self, least: int, most: int, *, mark: str = "", owned: bool = True) -> str:
        phrase = self.phrase(most != 1, mark=mark, owned=owned).replace(" in your ", " from your ")
        if least == most == 1:
            return indefinite(phrase)
        amount = "any number of" if most == ANY_NUMBER else str(most) if least == most else f"up to {most}"
        return f"{amount} {phrase}"


class Every(Filter, frozen=True):
    """All the cards that fit. Nothing is chosen, so Deflect costs nothing."""

    def __str__(self) -> str:
        return f"each of {self.all()}" if self.whose and not self.pile else f"each {self.phrase()}"


class Target(Filter, frozen=True):
    """Cards chosen as the item is played, and checked again as it resolves.

    With `total_might`, they stand at one location, and their might adds up to no more than that.
    """

    least: Few = 1
    most: Few = 1
    total_might: Few | None = None

    def __str__(self) -> str:
        group = "" if self.total_might is None else f" (all in one place, and at most {self.total_might} might in all)"
        return self.counted(self.least, self.most, mark="target").removeprefix("a ") + group


class Pick(Filter, frozen=True):
    """Cards picked during resolution, as many as can be. It is no target. With `rest`, those left unpicked are meant.

    `each` goes round from the turn player; `each_from_next` and `each_other` start after you.
    With `adds`, the cards join those of the last pick.
    """

    least: Few = 1
    most: Few = 1
    by: Literal["you", "they", "each", "each_from_next", "each_other"] = "you"
    rest: bool = False
    adds: bool = False

    def __str__(self) -> str:
        own = self.by not in ("you", "they") and self.whose == "their"
        cards = (
            f"{'those and ' * self.adds}{'all but ' * self.rest}{self.counted(self.least, self.most, owned=not own)}"
        )
        if "seen" in self.words and self.by in ("you", "they"):
            return cards.replace(" among ", f" of {'your' if self.by == 'you' else 'their'} choice among ")
        return f"{cards}{_PICKERS[self.by]}{' from their own' * own}"


_PICKERS = {
    "you": "",
    "they": " that they pick",
    "each": " picked by each player",
    "each_from_next": " picked by each player (you last)",
    "each_other": " picked by each other player",
}


class Destination(Term, frozen=True):
    """Where a target is to move, chosen as the item is played."""

    route: Literal["anywhere", "battlefield", "to_or_from_base"] = "anywhere"

    def __str__(self) -> str:
        return {
            "anywhere": "a place of your choice",
            "battlefield": "a battlefield of your choice",
            "to_or_from_base": "its base, or from there to a battlefield",
        }[self.route]


Objects = Ref | Every | Target | Pick


def _plus(number: int) -> str:
    return f" {'plus' if number > 0 else 'minus'} {abs(number)}" if number else ""


class MightOf(Term, frozen=True):
    """The might of a unit, or the highest among several, with `plus` added."""

    what: Ref | Every
    plus: Number = 0

    def __str__(self) -> str:
        if isinstance(self.what, Every):
            return f"the highest might among {self.what.all()}{_plus(self.plus)}"
        return f"{possessive(self.what)} might{_plus(self.plus)}"


class EnergyOf(Term, frozen=True):
    """A card's printed energy cost."""

    what: Ref

    def __str__(self) -> str:
        return f"{possessive(self.what)} energy cost"


class CountOf(Term, frozen=True):
    """How many cards fit."""

    what: Every

    def __str__(self) -> str:
        return f"the number of {self.what.all()}"


class Points(Term, frozen=True):
    """Your points, with `plus` added."""

    plus: Number = 0

    def __str__(self) -> str:
        return f"your points{_plus(self.plus)}"


# `that_many` is how many the last kill, channel or payment came to.
Tally = Literal["that_many", "my_moves", "excess_damage"]
Amount = Number | Tally | MightOf | EnergyOf | CountOf | Points
_TALLIES = {
    "that_many": "that number",
    "my_moves": "this unit's count of moves this turn",
    "excess_damage": "your excess damage as the attacker",
}


def amount_in_words(amount: Amount) -> str:
    return _TALLIES[amount] if isinstance(amount, str) else str(amount)


class Is(Term, frozen=True):
    """A card fits all these words."""

    what: Ref
    words: Annotated[tuple[Word, ...], Meta(min_length=1, max_length=8)]

    def __str__(self) -> str:
        phrase = Every(self.words).phrase()
        return f"{in_words(self.what)} is {indefinite(phrase) if set(self.words) & set(_NOUNS) else phrase}"


DONE = "that was done"


def _there_are(cards: Every, how_many: str) -> str:
    """With no `how_many`, that there is one."""
    yours = cards.whose == "your"
    phrase = cards.phrase(bool(how_many), owned=not yours or bool(cards.pile))
    start = "you have" if yours else "there are" if how_many else "there is"
    return f"{start} {how_many} {phrase}" if how_many else f"{start} {indefinite(phrase)}"


class AtLeast(Term, frozen=True):
    """An amount reaches a number."""

    amount: Amount
    number: Number = 1

    def __str__(self) -> str:
        if isinstance(self.amount, CountOf):
            return _there_are(self.amount.what, f"{self.number} or more" * (self.number != 1))
        if self.amount == "that_many" and self.number == 1:
            return DONE
        if self.amount == "my_moves":
            return f"this has moved {self.number} or more times this turn"
        return f"{amount_in_words(self.amount)} is {self.number} or more"


class AtMost(Term, frozen=True):
    """An amount does not pass a number."""

    amount: Amount
    number: Number = 0

    def __str__(self) -> str:
        if isinstance(self.amount, CountOf):
            return _there_are(self.amount.what, f"{self.number} or fewer" if self.number else "no")
        if self.amount == "that_many":
            return f"that came to fewer than {self.number + 1}" if self.number else "that could not be done"
        return f"{amount_in_words(self.amount)} is {self.number} or less"


Fact = Literal[
    "legion", "paid_extra", "you_discarded", "enemy_died", "no_friendly_death", "opponent_near_victory",
    "opponent_has_battlefield", "opponents_turn", "their_first_turn",
]  # fmt: skip
Condition = Fact | Is | AtLeast | AtMost
_FACTS: dict[Fact, str] = {
    "legion": "you have Legion",
    "paid_extra": "the extra cost was paid",
    "you_discarded": "you discarded earlier this turn",
    "enemy_died": "an enemy unit died earlier this turn",
    "no_friendly_death": "no friendly unit died earlier this turn",
    "opponent_near_victory": "an opponent is 3 points or fewer from winning",
    "opponent_has_battlefield": "an opponent has a battlefield",
    "opponents_turn": "it is an opponent's turn",
    "their_first_turn": "it is that player's first turn",
}


def condition_in_words(condition: Condition) -> str:
    return _FACTS[condition] if isinstance(condition, str) else str(condition)
