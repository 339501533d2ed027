"""Words for the cards and places that fit a filter."""

from typing import assert_never, get_args

from domain.games.riftbound.language.selectors import (
    ANY_NUMBER,
    ORDINALS,
    Amount,
    Condition,
    Depending,
    Destination,
    Every,
    Filter,
    Places,
    Ref,
    Target,
    Word,
)
from domain.games.riftbound.language.wording.grammar import aside, indefinite, spaced
from domain.games.riftbound.language.wording.voice import Voice
from domain.games.riftbound.language.wording.words import TOGETHER, Adjective, Noun, Qualifier, english
from domain.match.core.names import listed

_ORDER: tuple[Word, ...] = get_args(Word)
_OTHER: tuple[Word, ...] = ("other", "not_it", "not_that")
# These stand as the noun where there is no other.
_KINDS: tuple[Word, ...] = ("token", "champion")


def _nouns(cards: Filter) -> dict[Word, Noun]:
    nouns = {word: said for word in cards.words if isinstance(said := english(word), Noun)}
    if "facedown" in nouns and len(nouns) > 1:
        del nouns["facedown"]
        return {"facedown": Noun("facedown", "facedown"), **nouns}
    return nouns or {word: Noun(word, f"{word}s") for word in cards.words if word in _KINDS}


def noun_of(cards: Filter, plural: bool = False) -> str:
    *first, last = list(_nouns(cards).values()) or [Noun("one", "ones")]
    return spaced(*(noun.one for noun in first), last.several if plural else last.one)


def _qualifiers(voice: Voice, words: list[Word], plural: bool) -> list[str]:
    found: dict[Word, str] = {}
    for group, text in TOGETHER.items():
        if all(word in words for word in group):
            words = [word for word in words if word not in group]
            found[group[0]] = text
    found |= {word: said.text for word in words if isinstance(said := english(word), Qualifier)}
    blanks = {"me": voice.name("me"), "is": "are" if plural else "is", "was": "were" if plural else "was"}
    blanks["place"] = "that battlefield" if voice.name("that") == "that battlefield" else "that place"
    return [found[word].format_map(blanks) for word in sorted(found, key=_ORDER.index)]


def _at_most(voice: Voice, limit: Amount | None, figure: str) -> str:
    if limit is None:
        return ""
    return f"at most {limit} {figure}" if isinstance(limit, int) else f"no more {figure} than {voice.amount(limit)}"


def _limits(voice: Voice, cards: Filter) -> str:
    having = [_at_most(voice, cards.most_might, "might"), (cards.keyword or "").title()]
    costs = [_at_most(voice, cards.most_energy, "energy"), _at_most(voice, cards.most_power, "power")]
    costs += [
        f"at least {least} {what}"
        for least, what in ((cards.least_energy, "energy"), (cards.least_power, "power"))
        if least
    ]
    limits = {"with": having, "without": [(cards.without_keyword or "").title()], "costing": costs}
    return listed(f"{link} {listed(filter(None, parts))}" for link, parts in limits.items() if any(parts))


def _relations(voice: Voice, cards: Filter) -> list[str]:
    said = [f"named {cards.name}"] if cards.name else []
    if cards.at:
        said.append(voice.at(cards.at))
    if cards.not_at:
        said.append(f"not {voice.at(cards.not_at)}")
    links = {"attached to": cards.attached_to, "among": cards.among, "other than": cards.besides}
    return said + [f"{link} {voice.name(ref)}" for link, ref in links.items() if ref]


def _such_that(voice: Voice, test: Condition, noun: str, plural: bool) -> str:
    with voice.testing(voice.such(noun)):
        words = voice.condition(test)
    if words.startswith("its "):
        return f"whose {words.removeprefix('its ')}"
    if words.startswith("it ") and not plural and not words.startswith(("it is your", "it is not true", "it is the")):
        return f"that {words.removeprefix('it ')}"
    return f"({'each ' if plural else ''}such that {words})"


def _around(voice: Voice, cards: Filter, plural: bool, mark: str) -> tuple[str, str]:
    """What goes before the noun, and what goes after it."""
    voice.last = ""
    # One exclusion is plain "other". Any more say which card they leave out.
    other = next((word for word in _OTHER if word in cards.words), None)
    words = [word for word in cards.words if word != other and word not in _nouns(cards)]
    in_order = sorted(words, key=lambda word: word != "alone")
    before = ["other" if other else "", mark]
    before += [said.text for word in in_order if isinstance(said := english(word), Adjective)]
    before += [(cards.domain or "").title(), cards.tag, listed(cards.any_tag, "or")]
    before.append(f"non-{cards.without_tag}" if cards.without_tag else "")
    after = [*_qualifiers(voice, words, plural), *_relations(voice, cards), _limits(voice, cards)]
    if plural and not (isinstance(cards, Target) and _in_common(cards) == "all in one place"):
        after = ["at battlefields" if said == "at a battlefield" else said for said in after]
    if cards.where:
        after.append(_such_that(voice, cards.where, noun_of(cards), plural))
    voice.last = ""
    return spaced(*before), spaced(*after)


def phrase(voice: Voice, cards: Filter, plural: bool = False, mark: str = "") -> str:
    """With no article. `mark` leads the adjectives."""
    before, after = _around(voice, cards, plural, mark)
    text = spaced(before, noun_of(cards, plural), after)
    if cards.or_else is None:
        return text
    return f"{text}, {'and/or' if plural else 'or'} {phrase(voice, cards.or_else, plural, mark)}"


def being(voice: Voice, cards: Filter) -> str:
    """What follows "it is"."""
    if _nouns(cards) or cards.or_else or cards.tag or cards.any_tag:
        return indefinite(phrase(voice, cards).replace(" one", "", 0 if _nouns(cards) else 1))
    before, after = _around(voice, cards, False, "")
    if after.startswith(("that ", "with", "whose ", "costing ", "(")) or before.startswith("other"):
        return indefinite(spaced(before, "one", after)) if before else f"one {after}"
    adjectives = listed("alone" if word == "lone" else word for word in before.split())
    if before or not after.startswith(("of yours", "of theirs")):
        return spaced(adjectives, after)
    return after.removeprefix("of ")


def one(voice: Voice, what: Ref | Every) -> str:
    return indefinite(phrase(voice, what)) if isinstance(what, Every) else voice.ref(what)


def counted(voice: Voice, cards: Filter, least: int, most: int, mark: str = "") -> str:
    words = phrase(voice, cards, most != 1, mark)
    if least == most == 1:
        return indefinite(words)
    if most == ANY_NUMBER:
        return f"{least} or more {words}" if least else f"any number of {words}"
    if least == most:
        return f"{most} {words}"
    return f"{least} to {most} {words}" if least else f"up to {most} {words}"


def _in_common(target: Target) -> str:
    sharing = target.sharing or ("location" if target.total_might is not None else None)
    match sharing:
        case None:
            return "in one group with the previous target" if target.joins else ""
        case "location":
            return "in the same place as the previous target" if target.joins else "all in one place"
        case "controller":
            return "with the same controller as the previous target" if target.joins else "all with one controller"
        case "nothing":
            return "in one group with the previous target, in any places" if target.joins else "in any places"
        case "no_location":
            return "in another place than the previous target" if target.joins else "each in a different place"
        case _:
            assert_never(sharing)


def targeted(voice: Voice, target: Target, mark: str = "target") -> str:
    # One target under a condition, and none otherwise.
    needs = (
        target.count.condition
        if isinstance(target.count, Depending) and (target.count.then, target.count.otherwise) == (1, 0)
        else None
    )
    if target.count is None or (needs and (target.least, target.most) == (1, 1)):
        words = counted(voice, target, target.least, target.most, mark)
        words += aside(f"targeted only if {voice.condition(needs)}" if needs else "")
    else:
        words = f"as many {phrase(voice, target, True, mark)} as {voice.amount(target.count)}"
        bounds = {0: "or fewer", 1: ""}.get(target.least, f"at least {target.least}")
        words += aside(bounds, {1: "", ANY_NUMBER: "however many that is"}.get(target.most, f"at most {target.most}"))
    several = target.most != 1 or (target.count is not None and needs is None)
    voice.targets.append(noun_of(target, several))
    voice.last = "" if several else ORDINALS[: len(voice.targets)][-1]
    words += aside(
        _in_common(target), "" if target.total_might is None else f"and at most {target.total_might} might in all"
    )
    return words.removeprefix("a ") if mark else words


def places(voice: Voice, where: Places) -> str:
    match where:
        case "base":
            return "base"
        case "battlefield":
            return "a battlefield"
        case Every():
            if where == Every(("battlefield", "here")):
                return "this battlefield" if voice.kind == "battlefield" else f"this {voice.kind}'s battlefield"
            if where == Every(("open", "battlefield")):
                return "a battlefield that nobody occupies or controls"
            if where == Every(("occupied", "enemy", "battlefield")):
                return "a battlefield that an opponent controls and occupies"
            return one(voice, where)
        case _:
            assert_never(where)


def destination(voice: Voice, chosen: Destination) -> str:
    limits = [places(voice, chosen.to) if chosen.to else ""]
    if chosen.only_if:
        voice.last = ""
        limits.append(f"one such that {voice.condition(chosen.only_if)}")
    match chosen.route:
        case "anywhere":
            return "to a place of your choice" + aside(*limits)
        case "battlefield":
            return "to a battlefield of your choice" + aside(*limits)
        case "to_or_from_base":
            return "to its base, or from there to a battlefield" + aside(*limits)
        case _:
            assert_never(chosen.route)
