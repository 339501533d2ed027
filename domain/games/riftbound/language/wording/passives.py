"""Words for passive abilities."""

from collections.abc import Callable
from typing import assert_never

from domain.games.riftbound.language import passives
from domain.games.riftbound.language.passives import CostChange, Discount, Modify, Passive, PlainPassive, Surcharge
from domain.games.riftbound.language.selectors import ANY_NUMBER, Amount, Every, Players
from domain.games.riftbound.language.wording.amounts import keyword, might_change, not_below, rate
from domain.games.riftbound.language.wording.effects import resources
from domain.games.riftbound.language.wording.filters import noun_of, phrase, places
from domain.games.riftbound.language.wording.grammar import aside, spaced
from domain.games.riftbound.language.wording.moments import abilities_for, when_it
from domain.games.riftbound.language.wording.permissions import forbidding, permitting
from domain.games.riftbound.language.wording.voice import Voice, mentions, one_of
from domain.match.core.names import listed


def _linked(link: str, by: Players) -> str:
    return "" if by == "anyone" else f" {link} {one_of(by)}"


def only_for(by: Players) -> str:
    return _linked("as regards what is done by", by)


def _shift(voice: Voice, amount: Amount, stuff: str, way: str) -> str:
    plain = rate(voice, amount)
    return f"{plain[0]} {stuff} {way}{plain[1]}" if plain else f"{way} by as much {stuff} as {voice.amount(amount)}"


def _costs(change: CostChange) -> str:
    match change.on:
        case "card":
            return f"is, when played with {change.name}," if change.name else "is"
        case "ability":
            return f"has its {change.name or 'activated'} abilities made"
        case "extra_cost":
            return f"has each of its {change.name or 'optional extra'} costs made"
        case _:
            assert_never(change.on)


def _repriced(voice: Voice, change: Discount | Surcharge) -> str:
    way, power, link, floor = "dearer", "power", "and", ""
    if isinstance(change, Discount):
        way, power = "cheaper", spaced(change.domain or "", "power")
        link, floor = "or, at the player's choice," if change.either else "and", not_below(change.floor or None)
    shifts = [_shift(voice, change.energy, "energy", way) + floor] if change.energy or not change.power else []
    if change.power:
        shifts.append(_shift(voice, change.power, power, way) + ("" if shifts else floor))
    return f"{_costs(change)} {f' {link} '.join(shifts)}{_linked('for', change.by)}"


def _quantity(modify: Modify) -> str:
    match modify.quantity:
        case "victory_score":
            return "the victory score"
        case "runes_channeled":
            return "the number of runes channeled in the Channel Phase"
        case "extra_runes":
            return "the number of further runes that come, exhausted, whenever runes are channeled"
        case "facedown_limit":
            return "its limit on facedown cards"
        case "buff_limit":
            return "its limit on buffs"
        case "empower_limit":
            return "the number of times that it can be empowered"
        case "triggers":
            return "the number of times that an ability triggers for it"
        case "might_bonus":
            return "its might bonus"
        case "energy_added":
            return "the energy that its Add abilities give"
        case "cost_to_target":
            return "the power that targeting it costs"
        case "damage_taken":
            return "each hit of damage that it takes"
        case "lethal_damage":
            return "the damage that it takes to kill it"
        case "assignment_order":
            return "its place in the order for assigning combat damage (the lowest goes first)"
        case "might_reduction":
            return "the might that it loses to a spell or ability that targets it"
        case _:
            assert_never(modify.quantity)


def _familiar(modify: Modify) -> str:
    """The changes that have a plainer wording than arithmetic."""
    match modify:
        case Modify("facedown_limit", 1, 1, None, ()):
            return "has room for one more facedown card"
        case Modify("buff_limit", 0, 1, limit, ()) if limit == ANY_NUMBER:
            return "has no limit on buffs"
        case Modify("lethal_damage", 0, 1, 1, ()):
            return "is killed by any amount of damage"
        case Modify("triggers", 1, 1, None, ("deathknell",)):
            return "triggers its Deathknell once more"
        case Modify("triggers", 1, 1, None, (_, *_)):
            return f"sets off {listed(map(abilities_for, modify.moments))} once more"
        case Modify("might_reduction", 1, 1, None, ()):
            return "loses 1 more might to a reduction by a spell or ability that targets it"
        case Modify("assignment_order", -1 | 1, 1, None, ()):
            return f"is assigned combat damage {'late' if modify.plus == 1 else 'early'}"
    return ""


def _modifying(voice: Voice, modify: Modify) -> str:
    from_whom = modify.quantity in ("damage_taken", "lethal_damage", "might_reduction")
    by = _linked("when it comes from" if from_whom else "for", modify.by)
    if modify == Modify("extra_runes", 1, by="you"):
        return "adds an exhausted rune each time that you channel"
    if familiar := _familiar(modify):
        return familiar + by
    steps = []
    if modify.becomes == ANY_NUMBER:
        steps.append("lifts any bound on {}")
    elif modify.becomes is not None:
        steps.append(f"sets {{}} to {voice.amount(modify.becomes)}")
    if modify.times != 1:
        steps.append("doubles {}" if modify.times == 2 else f"multiplies {{}} by {modify.times}")
    if isinstance(modify.plus, int) and modify.plus < 0:
        steps.append(f"lowers {{}} by {-modify.plus}")
    elif modify.plus or not steps:
        steps.append(f"raises {{}} by {voice.amount(modify.plus)}")
    said = [step.replace("{}", "that" if n else _quantity(modify), 1) for n, step in enumerate(steps)]
    return listed(said) + aside(listed(map(when_it, modify.moments), "or")) + by


def _copying(voice: Voice, copy: passives.CopyAbilities) -> str:
    if copy.source == "me":
        copied = "abilities that cost exhausting" if copy.exhausting_only else "printed abilities"
        return f"has a second copy of its {copied}"
    if copy.exhausting_only:
        if copy.source == Every(("friendly", "anything")):
            return "can use, as its own, any friendly legend's, unit's or gear's ability that costs exhausting"
        return f"can use, as its own, the abilities of each {phrase(voice, copy.source)} that cost exhausting"
    return f"has the printed abilities of each {phrase(voice, copy.source)}"


def _preventing(prevent: passives.Prevent) -> str:
    damage = "all damage" if prevent.amount is None else f"the next {prevent.amount} damage"
    source = "from spells and abilities" if prevent.effects_only else ""
    return spaced("has", damage, "to it", source, "prevented") + _linked("when it comes from", prevent.by)


def _entering(voice: Voice, enter: passives.Enter) -> str:
    match enter.state:
        case "ready" | "exhausted" | None:
            voice.names.setdefault("made", "what was added as it was played (if anything)")
            place = f"{voice.at(enter.at)}, wherever it was played to" if enter.at else ""
            return spaced("arrives", enter.state or "", place) + _linked("when played by", enter.by)
        case _:
            assert_never(enter.state)


def _predicate(voice: Voice, ability: PlainPassive) -> str:
    by = only_for(ability.by)
    match ability:
        case passives.Boost():
            each = " for each of its buffs" if ability.per_buff else ""
            return f"has {might_change(voice, ability.might)}{each}{not_below(ability.floor)}{by}"
        case passives.Grant():
            given = listed([keyword(voice, given) for given in ability.keywords]) or "no further keyword"
            anywhere = aside("off the board too" if ability.anywhere else "")
            return f"has {given}{anywhere}{by}{', unless it has that already' if ability.if_lacking else ''}"
        case passives.Tag():
            return f"has the {ability.tag} tag{by}"
        case passives.CopyAbilities():
            return _copying(voice, ability) + by
        case passives.Discount() | passives.Surcharge():
            return _repriced(voice, ability)
        case passives.Toll():
            price = resources(ability.energy, ("any",) * ability.power)
            each = (
                "for each unit beyond the first in a move to it"
                if ability.beyond_first
                else "for a move of units to it"
            )
            return f"makes {one_of(ability.by)} pay {price} {each}"
        case passives.BonusDamage():
            if ability.taken:
                source = _linked("controlled by", ability.by)
                return f"takes {ability.amount} more damage from each hit of a spell or ability{source}"
            permanents = isinstance(ability.of, Every) and {"unit", "gear", "permanent"} & set(ability.of.words)
            hit = "each hit of its abilities" if permanents else "each hit"
            return f"deals {ability.amount} more damage with {hit}{_linked('when controlled by', ability.by)}"
        case passives.Prevent():
            return _preventing(ability)
        case passives.Enter():
            return _entering(voice, ability)
        case passives.Divert():
            return f"is banished instead of going to a trash{by}, unless it comes from a deck"
        case passives.Forbid():
            return forbidding(voice, ability)
        case passives.Permit():
            return permitting(voice, ability)
        case passives.Modify():
            return _modifying(voice, ability)
        case passives.Ignore():
            paying = f" while {voice.name('me')} is paid for" if voice.kind == "spell" else ""
            return f"has its {ability.keyword.title()} ignored{_linked('by', ability.by)}{paying}"
        case passives.AlsoTriggers():
            return f"also triggers its {abilities_for(ability.moment)} {when_it(ability.on)}{by}"
        case _:
            assert_never(ability)


def _condition(voice: Voice, ability: Passive) -> str:
    if ability.only_if is None:
        return ""
    words = voice.condition(ability.only_if)
    # What is tested once, or cannot stop being true, takes "if".
    once = isinstance(ability, CostChange | passives.Enter) and ability.of == "me"
    return f"{'if' if once or words.endswith(('this turn', 'paid')) else 'while'} {words}"


def applying(voice: Voice, ability: Passive, predicate: Callable[[], str], only_next: str = "") -> str:
    """A whole passive ability. `only_next` has `{}` for the cards, if it is about just the next of them."""
    of, tests_each = ability.of, mentions(ability.only_if, "candidate")
    opening = "" if tests_each else _condition(voice, ability)
    subject = phrase(voice, of) if isinstance(of, Every) else voice.ref(of)
    if mentions(ability, "candidate"):
        with voice.testing(voice.such(noun_of(of)) if isinstance(of, Every) else voice.name(of)):
            words = spaced(predicate(), _condition(voice, ability) if tests_each else "")
    else:
        words = predicate()
    if isinstance(of, Every) and only_next:
        subject = only_next.format(subject)
    elif of == Every(("battlefield", "here")):
        subject = places(voice, of)
    elif isinstance(of, Every) and words.startswith("cannot "):
        subject, words = f"no {subject}", words.replace("cannot", "can", 1)
    elif isinstance(of, Every) and of == Every(("battlefield", "here")):
        subject = places(voice, of)
    elif isinstance(of, Every):
        subject = f"each {subject}"
    return f"{opening}, {subject} {words}" if opening else f"{subject} {words}"


def passive(voice: Voice, ability: PlainPassive, only_next: str = "") -> str:
    return applying(voice, ability, lambda: _predicate(voice, ability), only_next)
