"""Words for whole abilities, and for instructions that hold others."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import groupby
from typing import assert_never

from domain.games.riftbound.language.abilities import (
    Ability,
    Activated,
    As,
    DoThis,
    EachPlayer,
    Effect,
    Either,
    ForEach,
    GrantAbility,
    If,
    Instead,
    Lasting,
    Lifetime,
    May,
    Meanwhile,
    Modes,
    When,
    Worn,
)
from domain.games.riftbound.language.effects import Cost
from domain.games.riftbound.language.passives import CopyAbilities, ExtraCost, Passive, Permit, PlainPassive, Prevent
from domain.games.riftbound.language.selectors import ANY_NUMBER, Every, Not, Ref
from domain.games.riftbound.language.wording.amounts import so_much
from domain.games.riftbound.language.wording.effects import instruction, payment
from domain.games.riftbound.language.wording.filters import noun_of, phrase
from domain.games.riftbound.language.wording.grammar import (
    BOTH,
    THEY,
    YOU,
    Clause,
    aside,
    capital,
    chained,
    does,
    often,
    sentences,
    spaced,
)
from domain.games.riftbound.language.wording.occasions import is_timed, occasion
from domain.games.riftbound.language.wording.passives import applying, only_for, passive
from domain.games.riftbound.language.wording.permissions import timed
from domain.games.riftbound.language.wording.selectors import FullVoice
from domain.games.riftbound.language.wording.voice import Voice, mentions
from domain.match.core.names import listed

__all__ = ["ability_in_words", "capital", "cost_in_words", "effects_in_words"]

# Instructions longer than this get a sentence each.
_A_BREATH = 120

_Holder = If | May | Either | Modes | EachPlayer | ForEach | As | DoThis | Lasting


def _merged(clauses: Sequence[Clause]) -> list[Clause]:
    """What two players do alike is said once."""
    merged: list[Clause] = []
    for clause in clauses:
        if merged and merged[-1].who == YOU and clause == merged[-1]._replace(who=THEY):
            merged[-1] = clause._replace(who=BOTH)
        else:
            merged.append(clause)
    return merged


def _clauses(voice: Voice, effects: Sequence[Effect]) -> list[Clause]:
    clauses: list[Clause] = []
    for effect, times in [(effect, len(list(run))) for effect, run in groupby(effects)]:
        if isinstance(effect, _Holder):
            clauses += [_holding(voice, effect) for _ in range(times)]
        elif times > 1:
            earlier = len(voice.targets)
            words = chained(instruction(voice, effect))
            added = voice.targets[earlier:]
            voice.targets += added * (times - 1)
            clauses.append(Clause("", f"{often(times)} over{', targeting afresh' if added else ''}, {words}"))
        else:
            clauses += instruction(voice, effect)
    return _merged(clauses)


def _in_one(voice: Voice, effects: Sequence[Effect]) -> str:
    return chained(_clauses(voice, effects))


def _paced(clauses: Sequence[Clause]) -> str:
    words = chained(clauses)
    plain = all(verb and verb != "target" for verb, _, _ in clauses)
    return words if not clauses or (plain and len(words) <= _A_BREATH) else sentences(clauses)


def _in_turn(voice: Voice, effects: Sequence[Effect]) -> str:
    return _paced(_clauses(voice, effects))


def _offered(voice: Voice, price: Cost | None, effects: Sequence[Effect]) -> str:
    """What follows "you may"."""
    paying = payment(voice, price) if price else ""
    if price and not effects:
        return paying
    clauses = _clauses(voice, effects)
    words = _paced(clauses)
    if clauses and (clauses[0].who != YOU or not clauses[0].verb):
        words = f"have this happen: {words}"
    elif ". " in words:
        # The later sentences would read as done whatever the player decides.
        words = f"do all of this: {words}"
    return f"{paying} to {words}" if price else words


def _later(voice: Voice, that: Ref | None) -> Voice:
    """For an ability that is set up: it has targets of its own, and knows an earlier card as `that`."""
    later = copy(voice)
    later.targets, later.last = [], "that" if voice.last == that else ""
    later.names = voice.names | ({"that": voice.name(that)} if that else {})
    return later


def _outcome(voice: Voice, ability: When | Instead) -> str:
    tests = [f"{voice.ref('me')} is in your trash"] if isinstance(ability, When) and ability.from_trash else []
    if ability.only_if:
        tests.append(voice.condition(ability.only_if))
    opening = f"if {listed(tests)}, " if tests else ""
    optional = ability.may or ability.cost is not None
    words = _offered(voice, ability.cost, ability.do) if optional else _in_turn(voice, ability.do)
    if isinstance(ability, Instead):
        words = f"first {words} (the event still happens afterwards)" if ability.as_well else f"instead {words}"
    return f"{opening}you may {words}" if optional else opening + words


def _lifetime(until: Lifetime) -> tuple[str, str]:
    """As it opens a sentence, and as it follows an event."""
    match until:
        case "turn" | "combat":
            return f"for the rest of the {until}", f"this {until}"
        case "cleanup":
            return "until the next cleanup", "by the next cleanup"
        case "your_ending":
            return "until your next Ending Phase starts", "before your next Ending Phase"
        case "ever":
            return "for the rest of the game", "this game"
        case _:
            assert_never(until)


def _waiting(voice: Voice, lasting: Lasting, ability: When | Instead) -> str:
    span, within = _lifetime(lasting.until)
    if is_timed(ability):
        moment = occasion(voice, ability)
        if (moment, lasting.until, lasting.once) == ("at the end of each player's turn", "turn", False):
            return "at the end of this turn"
        if (lasting.until, lasting.uses) == ("ever", 1) and moment.startswith("at the start of your "):
            return moment.replace("your ", "your next ", 1)
        return f"{span}, {moment}" + aside(f"only {often(lasting.times)}" if lasting.once else "")
    if lasting.once:
        opening = "the next time" if lasting.times == 1 else f"each of the next {lasting.times} times that"
        return f"{occasion(voice, ability, opening)} {within}"
    if lasting.until == "cleanup":
        return f"{occasion(voice, ability, 'if').removesuffix(' with a spell')} as a result"
    return f"{occasion(voice, ability, 'whenever')} {within}"


def _lasting(outer: Voice, lasting: Lasting) -> str:
    voice, ability = _later(outer, lasting.on), lasting.ability
    span, within = _lifetime(lasting.until)
    if isinstance(ability, When | Instead):
        words = f"{_waiting(voice, lasting, ability)}, {_outcome(voice, ability)}"
    elif isinstance(ability, Meanwhile):
        words = _meanwhile(voice, ability, f"the next {{}} {within}" if lasting.once else f"each {{}} {within}")
    elif not lasting.once:
        words = f"{span}, {_standing(voice, ability)}"
    elif isinstance(ability.of, Every) and lasting.times == 1:
        # Leave to play from a zone is used up only by a card that is played by it.
        which = "one" if isinstance(ability, Permit) and ability.zone else "the next"
        words = _standing(voice, ability, f"{which} {{}} {within}")
    else:
        times = "time" if lasting.times == 1 else f"{lasting.times} times"
        shielded = isinstance(ability, Prevent) and ability.of == "that"
        applies = f"{voice.ref('that')} would be dealt damage" if shielded else "it applies"
        words = f"the next {times} that {applies} {within}, {_standing(voice, ability)}"
    return words + aside(f"{often(lasting.times)} at most" if lasting.times > 1 and not lasting.once else "")


def _either(voice: Voice, either: Either) -> Clause:
    who = voice.player(either.who)
    if who == YOU:
        return Clause("", f"either {' or '.join(_in_turn(voice, way.do) for way in either.ways)}")
    ways = [f"{way.name} ({chained(_clauses(copy(voice), way.do), who)})" for way in either.ways]
    return Clause("choose", f"between {listed(ways)}", who)


def _not_again(modes: Modes) -> str:
    match modes.not_again:
        case "this_spell":
            return "not one already chosen for this spell"
        case "this_turn":
            return "not one already chosen this turn"
        case None:
            return ""
        case _:
            assert_never(modes.not_again)


def _modes(voice: Voice, modes: Modes) -> str:
    ways, earlier = [], len(voice.targets)
    for way in modes.ways:
        voice.last = ""
        ways.append(f"{way.name} ({_in_one(voice, way.do)})")
        voice.targets[earlier:] = [""] * (len(voice.targets) - earlier)
    voice.last = ""
    count = "one mode" if modes.count == 1 else f"{modes.count} different modes"
    return f"choose {count}{aside(_not_again(modes))}: {listed(ways, 'or')}"


def _each_player(voice: Voice, loop: EachPlayer) -> str:
    match loop.who:
        case "player" | "other_player" | "opponent":
            each, clauses = f"each {loop.who.replace('_', ' ')}", _clauses(voice, loop.do)
        case _:
            assert_never(loop.who)
    if not voice.is_several("moved"):
        voice.names["moved"] = voice.name("moved").replace("the ", "each ")
    voice.last = ""
    if clauses and all(clause.who == THEY for clause in clauses):
        return chained([clause._replace(who=each) for clause in clauses])
    return f"for {each}, {chained(clauses)}"


def _for_each(voice: Voice, loop: ForEach) -> str:
    what, outer = loop.what, voice.name("that")
    each = phrase(voice, what) if isinstance(what, Every) else f"of {voice.name(what)}"
    if each.startswith("of the ") and each.endswith(" card"):
        each = each.removeprefix("of the ")
    voice.names["that"], voice.last = f"that {noun_of(what) if isinstance(what, Every) else 'one'}", "that"
    each += aside("in turn order, and as each owner orders their own" if loop.ordered else "")
    only_one = what == Every(("battlefield", "there")) and not loop.ordered
    words = f"{'note its battlefield' if only_one else f'for each {each}'}, {_in_one(voice, loop.do)}"
    voice.names["that"], voice.last = outer, ""
    return words


def _as(voice: Voice, turn: As) -> str:
    who = voice.player(turn.who)
    speaks_of_you = mentions(turn.do, "they", "their", "their_side", "their_turn")
    note = aside('"you" is them', 'and "that player" is you' if speaks_of_you else "")
    return f'{does(who, "follow")} this{note}: "{_in_one(voice, turn.do)}"'


def _may(voice: Voice, may: May) -> str:
    words = f"{'as often as you like, ' if may.again else ''}you may {_offered(voice, may.cost, may.do)}"
    return f"{words}; if you do not, {_in_one(voice, may.otherwise)}" if may.otherwise else words


def _do_this(voice: Voice, trigger: DoThis) -> str:
    later = _later(voice, trigger.on or ("it" if voice.targets else None))
    # After the trigger's own words, "it" would seem to mean one of its cards.
    voice.last = ""
    if trigger.may or trigger.cost is not None:
        return f"as a new trigger, you may {_offered(later, trigger.cost, trigger.do)}"
    return f"as a new trigger, {_in_one(later, trigger.do)}"


def _nested(effects: Sequence[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        if isinstance(effect, May | EachPlayer | ForEach | As | DoThis):
            yield from _nested(effect.do)


def _holding(voice: Voice, effect: _Holder) -> Clause:
    match effect:
        case If():
            words = f"if {voice.condition(effect.condition)}, {_in_one(voice, effect.then)}"
            if effect.otherwise and any(isinstance(term, If) for term in _nested(effect.then)):
                # "Otherwise" would seem to belong to the inner test.
                words += f"; but if {voice.condition(Not(effect.condition))}, {_in_one(voice, effect.otherwise)}"
            elif effect.otherwise:
                words += f"; otherwise {_in_one(voice, effect.otherwise)}"
        case May():
            words = _may(voice, effect)
        case Either():
            return _either(voice, effect)
        case Modes():
            words = _modes(voice, effect)
        case EachPlayer():
            words = _each_player(voice, effect)
        case ForEach():
            words = _for_each(voice, effect)
        case As():
            words = _as(voice, effect)
        case DoThis():
            words = _do_this(voice, effect)
        case Lasting():
            words = _lasting(voice, effect)
        case _:
            assert_never(effect)
    return Clause("", words)


def _titled(name: str | None, words: str) -> str:
    return f"{name} - {words}" if name else words


def _activated(voice: Voice, ability: Activated) -> str:
    price = payment(voice, ability.cost)
    terms = aside(
        "" if ability.timing == "main" else timed(ability.timing),
        "once a turn" if ability.once_a_turn else "",
        "any player may use this" if ability.any_player else "",
        f"only if {voice.condition(ability.only_if)}" if ability.only_if else "",
    )
    words = f"{price}{terms}: {_in_turn(voice, ability.do)}"
    if ability.energy_off:
        voice.last = ""
        words += f" (this ability's cost is lowered by {so_much(voice, ability.energy_off, 'energy')})"
    return _titled(ability.name, words)


def _meanwhile(voice: Voice, ability: Meanwhile, which: str = "each {}") -> str:
    if isinstance(ability.of, Every):
        entering = which.format(phrase(voice, ability.of))
        voice.names["that"], voice.last = f"that {noun_of(ability.of)}", "that"
        return f"as {entering} enters the board, {_in_turn(voice, ability.do)}"
    match ability.moment:
        case "played" | "attached":
            return _titled(ability.name, f"as {voice.ref('me')} is {ability.moment}, {_in_turn(voice, ability.do)}")
        case "enters":
            return _titled(ability.name, f"as {voice.ref('me')} enters the board, {_in_turn(voice, ability.do)}")
        case "revealed":
            return _titled(
                ability.name, f"as {voice.ref('me')} is revealed from your deck, {_in_turn(voice, ability.do)}"
            )
        case _:
            assert_never(ability.moment)


def _extra_cost(voice: Voice, extra: ExtraCost, only_next: str) -> str:
    # One that costs nothing is only a discount that its player can save for later.
    free = extra.cost == Cost() and isinstance(extra.of, Every)
    words = "as part" if free else "as an extra cost"
    if isinstance(extra.of, Every):
        words += f" of {'playing ' if free else ''}{(only_next or 'each {}').format(phrase(voice, extra.of))}"
    elif extra.of != "me":
        words += f" of {voice.ref(extra.of)}"
    if extra.only_if:
        words += f", if {voice.condition(extra.only_if)}"
    times = {1: "", ANY_NUMBER: "any number of times"}.get(extra.times, f"up to {extra.times} times")
    deed = "use this" if free else payment(voice, extra.cost)
    anybodys = isinstance(extra.of, Every) and "your" not in extra.of.words
    words += f", {'its player' if anybodys else 'you'} {'may' if extra.optional else 'must'} {spaced(deed, times)}"
    words += aside("once a turn" if extra.once_a_turn else "")
    saved = [
        so_much(voice, off, name) for off, name in ((extra.energy_off, "energy"), (extra.power_off, "power")) if off
    ]
    if extra.replaces_cost:
        saved.append("the printed cost")
    gains = [f"saves {listed(saved)}"] if saved else []
    if extra.repeats:
        gains.append("runs the spell's instructions once more")
    if extra.enters_ready or extra.enters_at:
        place = voice.at(extra.enters_at) if extra.enters_at else ""
        gains.append(spaced("makes the played card arrive", "ready" if extra.enters_ready else "", place))
    return f"{words}, which {listed(gains)}{' each time' if times else ''}" if gains else words


def _given(ability: Ability, kind: str, giver: str) -> str:
    voice = FullVoice(kind)
    voice.names["this"] = giver
    return f'"{_ability(voice, ability)}"'


def _standing(voice: Voice, ability: ExtraCost | GrantAbility | PlainPassive, only_next: str = "") -> str:
    if isinstance(ability, ExtraCost):
        return _titled(ability.name, _extra_cost(voice, ability, only_next))
    if isinstance(ability, GrantAbility):
        kind = noun_of(ability.of) if isinstance(ability.of, Every) else "card"
        words = f"has {_given(ability.ability, kind, f'the granting {voice.kind}')}{only_for(ability.by)}"
        return applying(voice, ability, lambda: words, only_next)
    return _titled(ability.name if isinstance(ability, Permit) else None, passive(voice, ability, only_next))


def _ability(voice: Voice, ability: Ability) -> str:
    match ability:
        case When() | Instead():
            return f"{occasion(voice, ability)}, {_outcome(voice, ability)}"
        case Activated():
            return _activated(voice, ability)
        case Meanwhile():
            return _meanwhile(voice, ability)
        case Worn():
            if ability.ability == CopyAbilities("me"):
                return f"{voice.name('me')} gives its wearer a second copy of the wearer's printed abilities"
            return f"its wearer gains {_given(ability.ability, 'unit', 'this Equipment')}"
    return _standing(voice, ability)


def _needs_control(ability: Ability) -> bool:
    """Whether a battlefield's ability is only for its controller, though it does not wait for a score (190.6.d)."""
    if isinstance(ability, When):
        return ability.by == "you" and isinstance(ability.of, Every)
    return isinstance(ability, Passive) and isinstance(ability.of, Every) and mentions(ability.of, "your", "friendly")


def ability_in_words(ability: Ability, kind: str = "card") -> str:
    """`kind` is what the ability calls its own card. There is no capital to open it, and no stop to close it."""
    words = _ability(FullVoice(kind), ability)
    return (
        f"while you control this battlefield, {words}" if kind == "battlefield" and _needs_control(ability) else words
    )


def effects_in_words(effects: Sequence[Effect], kind: str = "card") -> str:
    return sentences(_clauses(FullVoice(kind), effects))


def cost_in_words(cost: Cost, kind: str = "card") -> str:
    """An imperative, such as 'pay 2 energy and kill a friendly unit'."""
    return payment(FullVoice(kind), cost)
