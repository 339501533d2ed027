"""Shorthand for writing cards, so that each reads much as it is printed. It builds plain vocabulary."""

from typing import Any

from domain.games.riftbound.figures import Domain
from domain.games.riftbound.vocabulary.abilities import Ability, Activated, Effect, Moment, When
from domain.games.riftbound.vocabulary.effects import Add, Attach, Cost, Discard, Exhaust, Heal, Recall, SpendBuff
from domain.games.riftbound.vocabulary.keywords import Keyword
from domain.games.riftbound.vocabulary.selectors import AtLeast, CountOf, Every, Pick, Target, Word

Text = dict[str, Any]


def text(*parts: Keyword | Effect | Ability) -> Text:
    """A card's keywords, a spell's instructions and any abilities, in their printed order."""
    return {
        "keywords": tuple(part for part in parts if isinstance(part, str)),
        "effects": tuple(part for part in parts if isinstance(part, Effect)),
        "abilities": tuple(part for part in parts if isinstance(part, Ability)),
    }


def a(*words: Word, **limits: Any) -> Target:
    return Target(words, **limits)


def up_to(most: int, *words: Word, **limits: Any) -> Target:
    return Target(words, least=0, most=most, **limits)


def every(*words: Word, **limits: Any) -> Every:
    return Every(words, **limits)


def pick(*words: Word, count: int = 1, **limits: Any) -> Pick:
    return Pick(words, least=limits.pop("least", count), most=limits.pop("most", count), **limits)


def there_are(number: int, *words: Word, **limits: Any) -> AtLeast:
    return AtLeast(CountOf(every(*words, **limits)), number)


def discard(count: int) -> Discard:
    return Discard(pick("your", "card", "in_hand", count=count))


def when(moment: Moment | tuple[Moment, ...], *do: Effect, **terms: Any) -> When:
    """Something happens to this card, unless `of` names others."""
    return When((moment,) if isinstance(moment, str) else moment, do, **terms)


def when_you(moment: Moment, of: Every, *do: Effect, **terms: Any) -> When:
    return When((moment,), do, of, "you", **terms)


def exhaust_to(*do: Effect, energy: int = 0, **terms: Any) -> Activated:
    return Activated(Cost(energy, exhaust=True), do, **terms)


def seal(domain: Domain) -> Text:
    return text(exhaust_to(Add(power=(domain,)), timing="reaction"))


def equip(cost: Cost) -> Activated:
    return Activated(cost, (Attach(a("your", "unit")),), name="Equip")


SPEND_A_BUFF = Cost(also=(SpendBuff(pick("your", "buffed", "unit")),))
SPEND_MY_BUFF = Cost(also=(SpendBuff("me"),))
RESCUE = (Heal("that"), Exhaust("that"), Recall("that"))
