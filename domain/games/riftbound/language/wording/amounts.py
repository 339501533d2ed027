"""Words for amounts."""

from typing import assert_never

from domain.games.riftbound.language.effects import Keyword
from domain.games.riftbound.language.selectors import (
    Amount,
    CountOf,
    Depending,
    EnergyOf,
    Every,
    MightOf,
    PlayerStat,
    Points,
    Stat,
    Sum,
    TagsAmong,
    ThisTurn,
)
from domain.games.riftbound.language.wording.filters import phrase
from domain.games.riftbound.language.wording.grammar import THEY, YOU
from domain.games.riftbound.language.wording.history import happened, tally
from domain.games.riftbound.language.wording.voice import Voice, whose
from domain.match.core.names import listed


def _plus(number: int) -> str:
    return f" {'plus' if number > 0 else 'minus'} {abs(number)}" if number else ""


def _figure(stat: Stat) -> str:
    match stat.stat:
        case "might":
            return "might"
        case "energy" | "power":
            return f"{stat.stat} cost"
        case "might_bonus":
            return "printed might bonus"
        case "damage":
            return "marked damage"
        case "empowered":
            return "count of empowerments"
        case "assault" | "deflect" | "disarm" | "hunt" | "shield":
            return f"{stat.stat.title()} value"
        case _:
            assert_never(stat.stat)


def _stat(voice: Voice, stat: Stat) -> str:
    if isinstance(stat.what, str) and stat.taking == "highest" and not voice.is_several(stat.what):
        return voice.possessive(stat.what, _figure(stat))
    cards = phrase(voice, stat.what, True) if isinstance(stat.what, Every) else voice.name(stat.what)
    match stat.taking:
        case "highest" | "lowest":
            return f"the {stat.taking} {_figure(stat)} among {cards}"
        case "total":
            return f"the total {_figure(stat)} of {cards}"
        case _:
            assert_never(stat.taking)


def _player_figure(stat: PlayerStat) -> str:
    match stat.stat:
        case "points":
            return "points"
        case "lead":
            return "points minus the victory score"
        case "xp":
            return "XP"
        case "turns":
            return "number of turns so far (counting the present one)"
        case "runes":
            return "number of runes"
        case "rune_deck":
            return "number of runes in the rune deck"
        case "excess_damage":
            return "excess damage in this combat"
        case _:
            assert_never(stat.stat)


def _player_stat(stat: PlayerStat) -> str:
    match stat.who:
        case "you" | "they":
            return f"{whose(YOU if stat.who == 'you' else THEY)} {_player_figure(stat)}"
        case "opponents":
            return f"the highest {_player_figure(stat)} of any opponent"
        case _:
            assert_never(stat.who)


def _sum(voice: Voice, total: Sum) -> str:
    parts = " plus ".join([in_words(voice, part) for part in total.parts])
    if total.times == 1:
        return parts
    factor = {2: "twice", -1: "minus"}.get(total.times, f"{total.times} times")
    return f"{factor} ({parts})" if " plus " in parts or " minus " in parts else f"{factor} {parts}"


def in_words(voice: Voice, amount: Amount) -> str:
    match amount:
        case int():
            return str(amount)
        case "that_many":
            return f"the amount that you {voice.deed}"
        case "noted":
            return "the noted amount"
        case "event_amount":
            return voice.event_amount
        case "times_paid":
            return "the number of times that the extra cost was paid"
        case "times_dealt":
            return f"the number of times that this {voice.kind} has dealt damage this turn"
        case "keyword_value":
            return "the keyword's value"
        case "excess_damage":
            return "your excess damage as the attacker"
        case MightOf(what=what):
            if isinstance(what, Every):
                return f"the highest might among {phrase(voice, what, True)}{_plus(amount.plus)}"
            return voice.possessive(what, "might") + _plus(amount.plus)
        case EnergyOf():
            return voice.possessive(amount.what, "energy cost")
        case Stat():
            return _stat(voice, amount)
        case CountOf(what=cards):
            if isinstance(cards, Every):
                return f"the number of {phrase(voice, cards, True)}"
            return f"the count of {voice.name(cards)}"
        case TagsAmong():
            return f"the number of the tags {listed(amount.tags)} found among {phrase(voice, amount.what, True)}"
        case Points():
            return f"your points{_plus(amount.plus)}"
        case PlayerStat():
            return _player_stat(amount)
        case ThisTurn():
            return tally(voice, amount)
        case Sum():
            return _sum(voice, amount)
        case Depending():
            test = voice.condition(amount.condition)
            return f"{in_words(voice, amount.otherwise)} ({in_words(voice, amount.then)} instead if {test})"
        case _:
            assert_never(amount)


def _each(voice: Voice, amount: Amount) -> str:
    """What an amount counts one by one, if it is a count."""
    match amount:
        case CountOf(what=cards):
            return phrase(voice, cards) if isinstance(cards, Every) else f"of {voice.name(cards)}"
        case TagsAmong():
            return f"of the tags {listed(amount.tags)} found among {phrase(voice, amount.what, True)}"
        case ThisTurn(total=False):
            return f"time that {happened(voice, amount)}"
        case "times_paid":
            return "time that the extra cost was paid"
    return ""


def rate(voice: Voice, amount: Amount) -> tuple[int, str] | None:
    """An amount as a number and the words that follow its unit, such as 2 and ' for each gear', if it is that plain."""
    match amount:
        case int():
            return amount, ""
        case Depending(then=int() as then, otherwise=0):
            return then, f" (only if {voice.condition(amount.condition)})"
        case Depending(then=int() as then, otherwise=int() as otherwise):
            return otherwise, f" ({then} instead if {voice.condition(amount.condition)})"
        case Sum(parts=(part,)) if amount.times != 1:
            factor, counted = amount.times, _each(voice, part)
        case _:
            factor, counted = 1, _each(voice, amount)
    return (factor, f" for each {counted}") if counted else None


def so_much(voice: Voice, amount: Amount, stuff: str) -> str:
    plain = rate(voice, amount)
    return f"{plain[0]} {stuff}{plain[1]}" if plain else f"{stuff} equal to {in_words(voice, amount)}"


def might_change(voice: Voice, might: Amount) -> str:
    if plain := rate(voice, might):
        return f"{plain[0]:+} might{plain[1]}"
    if isinstance(might, Sum) and might.times < 0:
        return f"a loss of might equal to {_sum(voice, Sum(might.parts, -might.times))}"
    return f"extra might equal to {in_words(voice, might)}"


def not_below(floor: int | None) -> str:
    return "" if floor is None else f" (not below {floor})"


def keyword(voice: Voice, given: Keyword) -> str:
    name = given.name.title()
    if isinstance(given.value, int):
        return name if given.value == 1 else f"{name} {given.value}"
    return f"{name} equal to {in_words(voice, given.value)}"
