"""Words for conditions."""

import re
from typing import assert_never

from domain.games.riftbound.language.selectors import (
    AllOf,
    AnyOf,
    AtLeast,
    AtMost,
    Chooses,
    Compare,
    Condition,
    CountOf,
    Every,
    Fact,
    Fits,
    Is,
    Not,
    PlayerStat,
    Ref,
    Shares,
    Stat,
    ThisTurn,
)
from domain.games.riftbound.language.wording.filters import being, one, phrase
from domain.games.riftbound.language.wording.grammar import THEY, YOU, does, indefinite, nth, often, spaced
from domain.games.riftbound.language.wording.history import happened
from domain.games.riftbound.language.wording.voice import Voice, own
from domain.match.core.names import counted, listed

# What a player can be said to have some number of.
_HELD = {"points": "points", "xp": "XP", "runes": "runes", "rune_deck": "runes in the rune deck"}


def _fact(fact: Fact, is_: str) -> str:
    match fact:
        case "paid_extra":
            return f"the extra cost {is_.replace('is', 'was')} paid"
        case "your_turn":
            return f"it {is_} your turn"
        case "their_turn":
            return f"it {is_} that player's turn"
        case "opponents_turn":
            return f"it {is_} an opponent's turn"
        case "you_attack":
            return f"it {is_} you who attacks in a combat"
        case "beginning_phase":
            return f"it {is_} the Beginning Phase"
        case "showdown" | "combat":
            return f"a {fact} {is_} under way"
        case _:
            assert_never(fact)


def _fitting(voice: Voice, what: Ref, cards: Every, is_: str) -> str:
    subject = voice.ref(what)
    if voice.is_several(what):
        subject = f"one of {subject}"
    words = being(voice, cards)
    voice.last = what
    return f"{subject} {is_.replace('is', 'was') if words.startswith('played ') else is_} {words}"


def _sharing(voice: Voice, shares: Shares, is_: str) -> str:
    first, second = voice.ref(shares.one), voice.name(shares.other)
    voice.last = ""
    match shares.trait:
        case "controller" | "name":
            return f"{first} {'has' if is_ == 'is' else 'does not have'} the same {shares.trait} as {second}"
        case "location":
            return f"{first} {is_} in the same place as {second}"
        case "same":
            return f"{first} {is_} the same card as {second}"
        case _:
            assert_never(shares.trait)


def _there_are(voice: Voice, cards: Every, how_many: str) -> str:
    """With no `how_many`, that there is one."""
    if "seen" in cards.words and voice.seen_one and not how_many:
        return f"{voice.name('seen')} is {one(voice, cards).replace(' among them', '')}"
    if cards == Every(("enemy", "battlefield")) and not how_many:
        return "an opponent has a battlefield"
    words, start = phrase(voice, cards, bool(how_many)), "there are" if how_many else "there is"
    if "your" in cards.words and not cards.or_else:
        words, start = re.sub(r"(?<!at a battlefield) of yours", "", words, count=1), "you have"
    return f"{start} {how_many} {words}" if how_many else f"{start} {indefinite(words)}"


def _player_has(stat: PlayerStat, number: int, at_least: bool) -> str:
    # The figure of your opponents is the highest of theirs.
    who = {"you": YOU, "they": THEY, "opponents": "an opponent" if at_least else "every opponent"}[stat.who]
    if stat.stat == "lead":
        return does(who, f"be {counted(-number, 'point')} or {'fewer' if at_least else 'more'} from winning")
    return does(who, f"have {number} or {'more' if at_least else 'fewer'} {_HELD[stat.stat]}")


def _bounded(voice: Voice, bound: AtLeast | AtMost) -> str:
    amount, number, at_least = bound.amount, bound.number, isinstance(bound, AtLeast)
    exactly = f"{number} or {'more' if at_least else 'fewer'}"
    how_many = {"1 or more": "", "0 or fewer": "no"}.get(exactly, exactly)
    match amount:
        case CountOf(what=Every() as cards):
            return _there_are(voice, cards, how_many)
        case CountOf(what="affected") if how_many in ("", "no"):
            return "that was not done" if how_many else "that was done"
        case CountOf(what="shown" | "picked" as what) if how_many in ("", "no"):
            return f"{how_many or 'a'} card was {what}"
        case CountOf(what="it") if how_many in ("", "no"):
            return f"{voice.name('it')} is {'no longer' if how_many else 'still'} a legal target"
        case "that_many":
            return f"you {voice.deed} { {'': 'one', 'no': 'none'}.get(how_many, how_many) }"
        case ThisTurn(total=False):
            return happened(voice, amount, how_many)
        case PlayerStat("turns", "you") if not at_least:
            return f"you have not begun your {nth(number + 1)} turn"
        case PlayerStat() if amount.stat in _HELD or (amount.stat == "lead" and number < 0):
            return _player_has(amount, number, at_least)
        case Stat(stat="empowered", what=str() as card, taking="highest"):
            state = {"": "is empowered", "no": "is not empowered"}.get(how_many)
            return spaced(
                voice.ref(card), state or f"is empowered at {'least' if at_least else 'most'} {often(number)}"
            )
    return f"{voice.amount(amount)} is {number} or {'more' if at_least else 'less'}"


def _comparing(voice: Voice, compare: Compare, is_: str) -> str:
    match compare:
        case Compare(PlayerStat("turns", "you" | "they" as who), "equal", int() as turn):
            return f"it {is_} {own(who)} {nth(turn)} turn"
    left, right = voice.amount(compare.left), voice.amount(compare.right)
    match compare.relation:
        case "less" | "more":
            return f"{left} {is_} {compare.relation} than {right}"
        case "equal":
            return f"{left} {is_} {'exactly' if isinstance(compare.right, int) else 'equal to'} {right}"
        case _:
            assert_never(compare.relation)


def _several(voice: Voice, group: AllOf | AnyOf, holds: bool) -> str:
    parts = []
    for part in group.conditions:
        words = in_words(voice, part, holds)
        inner = part.condition if isinstance(part, Not) else part
        parts.append(f"({words})" if isinstance(inner, AllOf | AnyOf) else words)
    return listed(parts, "and" if isinstance(group, AllOf) == holds else "or")


def in_words(voice: Voice, condition: Condition, holds: bool = True) -> str:
    """Without `holds`, it says the opposite."""
    is_ = "is" if holds else "is not"
    match condition:
        case str():
            return _fact(condition, is_)
        case Is():
            return _fitting(voice, condition.what, Every(condition.words), is_)
        case Fits():
            return _fitting(voice, condition.what, condition.filter, is_)
        case Shares():
            return _sharing(voice, condition, is_)
        case Chooses():
            chooser, chosen = one(voice, condition.what), one(voice, condition.target)
            if not holds and isinstance(condition.what, str):
                return f"{chooser} does not target {chosen}"
            return f"{chooser} targets {chosen}" if holds else f"it is not true that {chooser} targets {chosen}"
        case AtLeast():
            return _bounded(voice, condition if holds else AtMost(condition.amount, condition.number - 1))
        case AtMost():
            return _bounded(voice, condition if holds else AtLeast(condition.amount, condition.number + 1))
        case Compare():
            return _comparing(voice, condition, is_)
        case Not():
            return in_words(voice, condition.condition, not holds)
        case AllOf() | AnyOf():
            return _several(voice, condition, holds)
        case _:
            assert_never(condition)
