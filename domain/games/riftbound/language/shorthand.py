"""Shorthand for writing cards, so that each reads much as it is printed. It builds plain vocabulary."""

from typing import Any

from domain.games.riftbound.language.abilities import (
    Ability,
    Activated,
    DoThis,
    EachPlayer,
    Effect,
    Either,
    If,
    Lasting,
    May,
    Moment,
    Way,
    When,
)
from domain.games.riftbound.language.effects import (
    Add,
    Attach,
    Cost,
    Discard,
    Exhaust,
    Heal,
    Payment,
    Recall,
    SpendBuff,
    Who,
)
from domain.games.riftbound.language.figures import Domain
from domain.games.riftbound.language.keywords import Keyword
from domain.games.riftbound.language.selectors import (
    AtLeast,
    AtMost,
    Condition,
    CountOf,
    Every,
    Is,
    Pick,
    Target,
    Word,
)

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


def number_of(*words: Word, **limits: Any) -> CountOf:
    return CountOf(every(*words, **limits))


def at_least(number: int, *words: Word, **limits: Any) -> AtLeast:
    return AtLeast(number_of(*words, **limits), number)


def at_most(number: int, *words: Word) -> AtMost:
    return AtMost(number_of(*words), number)


def i_am(*words: Word) -> Is:
    return Is("me", words)


def it_is(*words: Word) -> Is:
    return Is("it", words)


def if_(condition: Condition, *then: Effect, otherwise: Effect | None = None) -> If:
    return If(condition, then, (otherwise,) if otherwise else ())


def if_this_kills_it(*do: Effect) -> Lasting:
    """Damage kills only at the next cleanup, so a spell leaves a trigger that waits until then."""
    return Lasting(When(("killed_by_spell",), do, "that"), on="it", until="cleanup")


def may(*do: Effect, **terms: Any) -> May:
    return May(do, **terms)


def either(who: Who = "you", **ways: list[Effect]) -> Either:
    return Either(tuple(Way(name, tuple(do)) for name, do in ways.items()), who)


def each_player(*do: Effect, **terms: Any) -> EachPlayer:
    return EachPlayer(do, **terms)


def do_this(*do: Effect) -> DoThis:
    return DoThis(do)


def cost(*payments: Payment, energy: int = 0, power: str = "", exhaust: bool = False) -> Cost:
    return Cost(energy, (power,) if power else (), exhaust, payments)


def discard(count: int) -> Discard:
    return Discard(pick("your", "card", "in_hand", count=count))


def when(moment: Moment | tuple[Moment, ...], *do: Effect, **terms: Any) -> When:
    """Something happens to this card, unless `of` names others."""
    return When((moment,) if isinstance(moment, str) else moment, do, **terms)


def when_you(moment: Moment, of: Every, *do: Effect, **terms: Any) -> When:
    return When((moment,), do, of, "you", **terms)


def activated(price: Cost, *do: Effect, **terms: Any) -> Activated:
    return Activated(price, do, **terms)


def exhaust_to(*do: Effect, energy: int = 0, **terms: Any) -> Activated:
    return Activated(Cost(energy, exhaust=True), do, **terms)


def seal(domain: Domain) -> Text:
    return text(exhaust_to(Add(power=(domain,)), timing="reaction"))


def equip(price: Cost) -> Activated:
    return Activated(price, (Attach(a("your", "unit")),), name="Equip")


SPEND_A_BUFF = cost(SpendBuff(pick("your", "buffed", "unit")))
SPEND_MY_BUFF = cost(SpendBuff("me"))
RESCUE = (Heal("that"), Exhaust("that"), Recall("that"))
