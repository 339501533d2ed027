"""Words for whole abilities, and for instructions that hold others."""

from collections.abc import Sequence
from copy import copy
from itertools import groupby

from domain.games.riftbound.language.abilities import (
    Ability,
    Activated,
    DoThis,
    EachPlayer,
    Effect,
    Either,
    If,
    Instead,
    Lasting,
    May,
    When,
    Worn,
)
from domain.games.riftbound.language.effects import Cost
from domain.games.riftbound.language.passives import ExtraCost
from domain.games.riftbound.language.selectors import ANY_NUMBER
from domain.games.riftbound.language.wording.effects import THEY, YOU, Clause, cost, instruction, player, third_person
from domain.games.riftbound.language.wording.occasions import occasion, subject
from domain.games.riftbound.language.wording.passives import passive
from domain.games.riftbound.language.wording.selectors import Voice
from domain.match.names import listed

# Instructions longer than this get a sentence each.
_A_BREATH = 120
_BOTH = "you both"


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _merged(clauses: Sequence[Clause]) -> list[Clause]:
    """What two players do alike is said once."""
    merged: list[Clause] = []
    for clause in clauses:
        if merged and merged[-1].who == YOU and clause == merged[-1]._replace(who=THEY):
            merged[-1] = clause._replace(who=_BOTH)
        else:
            merged.append(clause)
    return merged


def _clauses(voice: Voice, effects: Sequence[Effect]) -> list[Clause]:
    clauses: list[Clause] = []
    for effect, times in [(effect, len(list(run))) for effect, run in groupby(effects)]:
        if isinstance(effect, Either):
            clauses += [_either(voice, effect)] * times
        elif isinstance(effect, If | May | EachPlayer | DoThis | Lasting):
            clauses += [Clause("", _holding(voice, effect))] * times
        elif times > 1:
            often, words = "twice" if times == 2 else f"{times} times", _chained(instruction(voice, effect))
            clauses.append(Clause("", f"{often} over{', targeting afresh' * bool(voice.targets)}, {words}"))
        else:
            clauses += instruction(voice, effect)
    return _merged(clauses)


def _chained(clauses: Sequence[Clause], speaking_of: str = YOU) -> str:
    """One sentence. Whoever it is `speaking_of` already is not named again."""
    parts = []
    for verb, rest, who in clauses:
        doing = rest if not verb else f"{verb if who in (YOU, _BOTH) else third_person(verb)} {rest}"
        parts.append(doing if who == speaking_of or not verb else f"{who} {doing}")
        speaking_of = who
    return f"{', '.join(parts[:-1])}, then {parts[-1]}" if parts[1:] else "".join(parts) or "do nothing"


def _sentences(clauses: Sequence[Clause]) -> str:
    """A sentence for each thing that you do, and one for each run of things that somebody else does."""
    sentences = []
    for who, run in groupby(clauses, key=lambda clause: clause.who):
        together = list(run)
        sentences += [_chained([clause]) for clause in together] if who == YOU else [_chained(together)]
    return ". ".join([*sentences[:1], *map(capital, sentences[1:])])


def _in_turn(voice: Voice, effects: Sequence[Effect]) -> str:
    clauses = _clauses(voice, effects)
    words = _chained(clauses)
    plain = all(verb and verb != "target" for verb, _, _ in clauses)
    return words if not clauses or (plain and len(words) <= _A_BREATH) else _sentences(clauses)


def _paying(voice: Voice, price: Cost | None, effects: Sequence[Effect]) -> str:
    return f"{cost(voice, price)} to {_in_turn(voice, effects)}" if price else _in_turn(voice, effects)


def _later(voice: Voice, that: str | None) -> Voice:
    """For an ability that is set up: it has targets of its own, and knows an earlier one as `that`."""
    later = copy(voice)
    later.targets, later.last = [], "that" * (voice.last == that)
    later.names = voice.names | ({"that": voice.name(that)} if that else {})
    return later


def _outcome(voice: Voice, ability: When | Instead) -> str:
    if isinstance(ability, Instead):
        return f"{'you may ' * bool(ability.cost)}instead {_paying(voice, ability.cost, ability.do)}"
    tests = [f"{voice.ref('me')} is in your trash"] if ability.from_trash else []
    tests += [voice.condition(ability.only_if)] if ability.only_if else []
    optional = "you may " * (ability.may or ability.cost is not None)
    return f"if {listed(tests)}, " * bool(tests) + optional + _paying(voice, ability.cost, ability.do)


def _occasion(voice: Voice, ability: When | Instead, opening: str = "when") -> str:
    if isinstance(ability, Instead):
        return f"{opening} {subject(voice, ability.of)} would die"
    return occasion(voice, ability, opening)


def _lasting(outer: Voice, lasting: Lasting) -> str:
    voice, ability = _later(outer, lasting.on), lasting.ability
    if not isinstance(ability, When | Instead):
        words = passive(voice, ability, lasting.once)
        span = "for the rest of the turn" if lasting.until == "turn" else "until the next cleanup"
        return words if lasting.once else f"{span}, {words}"
    if isinstance(ability, When) and (ability.moments, ability.by) == (("turn_ends",), "anyone"):
        return f"at the end of this turn, {_outcome(voice, ability)}"
    if lasting.until == "cleanup":
        result = _occasion(voice, ability, "if").removesuffix(" with a spell")
        return f"{result} as a result, {_outcome(voice, ability)}"
    opening = "the next time" if lasting.once else "whenever"
    return f"{_occasion(voice, ability, opening)} this turn, {_outcome(voice, ability)}"


def _either(voice: Voice, either: Either) -> Clause:
    who = player(voice, either.who)
    if who == YOU:
        return Clause("", f"either {' or '.join(_in_turn(voice, way.do) for way in either.ways)}")
    ways = [f"{way.name} ({_chained(_clauses(copy(voice), way.do), who)})" for way in either.ways]
    return Clause("choose", f"between {listed(ways)}", who)


def _each_player(voice: Voice, loop: EachPlayer) -> str:
    each, clauses = f"each {loop.who.replace('_', ' ')}", _clauses(voice, loop.do)
    voice.names["moved"], voice.last = voice.names["moved"].replace("the ", "each "), ""
    if clauses and all(clause.who == THEY for clause in clauses):
        return _chained([clause._replace(who=each) for clause in clauses])
    return f"for {each}, {_chained(clauses)}"


def _holding(voice: Voice, effect: If | May | EachPlayer | DoThis | Lasting) -> str:
    match effect:
        case If():
            words = f"if {voice.condition(effect.condition)}, {_chained(_clauses(voice, effect.then))}"
            return f"{words}; otherwise {_chained(_clauses(voice, effect.otherwise))}" if effect.otherwise else words
        case May():
            return f"{'as often as you like, ' * effect.again}you may {_paying(voice, effect.cost, effect.do)}"
        case EachPlayer():
            return _each_player(voice, effect)
        case DoThis():
            later = _later(voice, "it" if voice.targets else None)
            return f"as a new trigger, {_chained(_clauses(later, effect.do))}"
    return _lasting(voice, effect)


def _activated(voice: Voice, ability: Activated) -> str:
    price = cost(voice, ability.cost)
    notes = [{"main": "", "action": "as an Action", "reaction": "as a Reaction"}[ability.timing]]
    notes.append("once a turn" * ability.once_a_turn)
    notes.append(f"only if {voice.condition(ability.only_if)}" if ability.only_if else "")
    terms = f" ({', '.join(filter(None, notes))})" * any(notes)
    return f"{f'{ability.name} - ' if ability.name else ''}{price}{terms}: {_in_turn(voice, ability.do)}"


def _extra_cost(voice: Voice, extra: ExtraCost) -> str:
    gains = [f"{off} {name}" for off, name in ((extra.energy_off, "energy"), (extra.power_off, "power")) if off]
    gains += ["the printed cost"] * extra.replaces_cost
    often = {1: "", ANY_NUMBER: " any number of times"}.get(extra.times, f" up to {extra.times} times")
    saving = f", which saves {listed(gains)}{' each time' * bool(often)}" if gains else ""
    return f"as an extra cost, you {'may' if extra.optional else 'must'} {cost(voice, extra.cost)}{often}{saving}"


def ability_in_words(ability: Ability, kind: str = "card") -> str:
    """`kind` is what the ability calls its own card. There is no capital to open it, and no stop to close it."""
    voice = Voice(kind)
    match ability:
        case When() | Instead():
            return f"{_occasion(voice, ability)}, {_outcome(voice, ability)}"
        case Activated():
            return _activated(voice, ability)
        case Worn():
            return f'its wearer gains "{ability_in_words(ability.ability, "unit")}"'
        case ExtraCost():
            return _extra_cost(voice, ability)
    return passive(voice, ability)


def effects_in_words(effects: Sequence[Effect], kind: str = "card") -> str:
    return _sentences(_clauses(Voice(kind), effects))
