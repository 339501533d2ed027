"""Shorthand for writing cards, so that each reads much as it is printed. It builds plain vocabulary."""

from typing import Any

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
    If,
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
    Cost,
    Discard,
    Exhaust,
    Heal,
    Keyword,
    Payment,
    Recall,
    SpendBuff,
)
from domain.games.riftbound.language.figures import Domain
from domain.games.riftbound.language.keywords import spelling_of
from domain.games.riftbound.language.moments import Moment
from domain.games.riftbound.language.passives import Grant
from domain.games.riftbound.language.selectors import (
    AllOf,
    Amount,
    AnyOf,
    AtLeast,
    AtMost,
    Compare,
    Condition,
    CountOf,
    Every,
    Is,
    Pick,
    PlayerStat,
    Sum,
    Target,
    Who,
    Word,
)

Text = dict[str, Any]


def _printed(keyword: Keyword) -> str:
    assert isinstance(keyword.value, int), "a printed keyword has a fixed value; grant one that varies"
    return spelling_of(keyword.name, keyword.value)


def text(*parts: Keyword | Effect | Ability) -> Text:
    """A card's keywords, a spell's instructions and any abilities, in their printed order."""
    return {
        "keywords": tuple(_printed(part) for part in parts if isinstance(part, Keyword)),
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


def times(factor: int, amount: Amount) -> Sum:
    return Sum((amount,), factor)


def at_least(number: int, *words: Word, **limits: Any) -> AtLeast:
    return AtLeast(number_of(*words, **limits), number)


def at_most(number: int, *words: Word, **limits: Any) -> AtMost:
    return AtMost(number_of(*words, **limits), number)


def exactly(number: int, *words: Word, **limits: Any) -> Compare:
    return Compare(number_of(*words, **limits), "equal", number)


def i_am(*words: Word) -> Is:
    return Is("me", words)


def it_is(*words: Word) -> Is:
    return Is("it", words)


def all_of(*conditions: Condition) -> AllOf:
    return AllOf(conditions)


def any_of(*conditions: Condition) -> AnyOf:
    return AnyOf(conditions)


def provided(condition: Condition, ability: Ability) -> Ability:
    """The ability, with one more condition."""
    assert not isinstance(ability, Worn | Meanwhile), "put the condition on the ability or instruction inside it"
    return structs.replace(ability, only_if=all_of(condition, ability.only_if) if ability.only_if else condition)


def have(*keywords: Keyword, **terms: Any) -> Grant:
    """This card has the keywords, unless `of` names others."""
    return Grant(keywords, **terms)


def if_(condition: Condition, *then: Effect, otherwise: Effect | None = None) -> If:
    return If(condition, then, (otherwise,) if otherwise else ())


def if_you_do(*then: Effect) -> If:
    """The instruction before this one acted on something."""
    return If(AtLeast(CountOf("affected")), then)


def if_this_kills_it(*do: Effect) -> Lasting:
    """Damage kills only at the next cleanup, so a spell leaves a trigger that waits until then."""
    return Lasting(When(("killed_by_spell",), do, "that"), on="it", until="cleanup")


def may(*do: Effect, **terms: Any) -> May:
    return May(do, **terms)


def _ways(ways: dict[str, list[Effect]]) -> tuple[Way, ...]:
    return tuple(Way(name.replace("_", " "), tuple(do)) for name, do in ways.items())


def either(who: Who = "you", **ways: list[Effect]) -> Either:
    return Either(_ways(ways), who)


def modes(ways: dict[str, list[Effect]], **terms: Any) -> Modes:
    return Modes(_ways(ways), **terms)


def each_player(*do: Effect, **terms: Any) -> EachPlayer:
    return EachPlayer(do, **terms)


def for_each(what: Any, *do: Effect, **terms: Any) -> ForEach:
    return ForEach(what, do, **terms)


def as_(who: Who, *do: Effect) -> As:
    return As(who, do)


def do_this(*do: Effect, **terms: Any) -> DoThis:
    return DoThis(do, **terms)


def cost(*payments: Payment, energy: int = 0, power: str | tuple[str, ...] = (), exhaust: bool = False) -> Cost:
    return Cost(energy, (power,) if isinstance(power, str) else power, exhaust, payments)


def discard(count: int) -> Discard:
    return Discard(pick("your", "card", "in_hand", count=count))


def when(moment: Moment | tuple[Moment, ...], *do: Effect, **terms: Any) -> When:
    """Something happens to this card, unless `of` names others."""
    return When((moment,) if isinstance(moment, str) else moment, do, **terms)


def when_you(moment: Moment | tuple[Moment, ...], of: Every, *do: Effect, **terms: Any) -> When:
    return when(moment, *do, of=of, by="you", **terms)


def activated(price: Cost, *do: Effect, **terms: Any) -> Activated:
    return Activated(price, do, **terms)


def exhaust_to(*do: Effect, energy: int = 0, **terms: Any) -> Activated:
    return Activated(Cost(energy, exhaust=True), do, **terms)


def seal(domain: Domain) -> Text:
    return text(exhaust_to(Add(power=(domain,)), timing="reaction"))


SPEND_A_BUFF = cost(SpendBuff(pick("your", "buffed", "unit")))
SPEND_MY_BUFF = cost(SpendBuff("me"))
RESCUE = (Heal("that"), Exhaust("that"), Recall("that"))
# The first two targets, for one instruction that acts on them at the same time.
BOTH_TARGETS = every("unit", among="it", or_else=every("unit", among="second"))
OPPONENT_NEAR_VICTORY = AtLeast(PlayerStat("lead", "opponents"), -3)
PAIRED_AT_A_BATTLEFIELD = all_of(i_am("at_battlefield"), exactly(1, "other", "your", "unit", "here"))
