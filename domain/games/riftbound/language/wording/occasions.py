"""Words for what sets a trigger off, and for what a replacement replaces."""

from typing import assert_never

from msgspec import structs

from domain.games.riftbound.language.abilities import Instead, When
from domain.games.riftbound.language.selectors import Every, Subject
from domain.games.riftbound.language.wording.filters import being, noun_of, phrase, places
from domain.games.riftbound.language.wording.grammar import YOU, aside, conjugated, does, indefinite, nth, spaced
from domain.games.riftbound.language.wording.moments import Event, Time, english
from domain.games.riftbound.language.wording.voice import Voice, mentions, one_of, own, whose
from domain.match.core.names import listed

# Whoever scores a battlefield controls it, and so is its "you".
_SCORED = {"conquered", "held"}
# These are a player's deeds, and about no card in particular.
_OF_NO_CARD = {"recycled", "rune_recycled"}
_ARRIVED = {"at_battlefield", "at_your_battlefield", "in_base", "here", "elsewhere"}
_EVENT_AMOUNTS = {
    "activated": "that ability's base energy cost",
    "damaged": "that damage",
    "played": "the energy spent on that play",
    "might_reduced": "the might lost",
}
_CAUSES = {"equipped": "the attached gear", "targeted": "the card that targeted it", "targeted_by_spell": "that spell"}


def _subject(voice: Voice, of: Subject, several: bool = False) -> str:
    if not isinstance(of, Every):
        if of != "that":
            voice.names.setdefault("that", voice.name(of))
        return voice.ref(of)
    if of == Every(("battlefield", "here")):
        voice.names["that"], voice.last = "that battlefield", ""
        return places(voice, of)
    words = f"one or more {phrase(voice, of, True)}" if several else indefinite(phrase(voice, of))
    if of == Every(("battlefield", "here")) and not several:
        words = places(voice, of)
    voice.names |= {"that": f"that {noun_of(of)}", "those": f"those {noun_of(of, True)}"}
    voice.last = "that"
    return words


def _moving(voice: Voice, when: When, of: Every, several: bool) -> str:
    """A mover is tested once it has arrived, so its place is where it went."""
    route = "from here" if "from_here" in of.words else ""
    if arrived := tuple(word for word in of.words if word in _ARRIVED):
        route = spaced(route, "to", being(voice, Every(arrived)).removeprefix("at ").removeprefix("in "))
    left = tuple(word for word in of.words if word not in _ARRIVED and word != "from_here")
    mover = _subject(voice, structs.replace(of, words=left), several)
    if when.by == "anyone":
        return spaced(mover, conjugated("move", several), route)
    return spaced(does(one_of(when.by), "move"), mover, route)


def _doer(when: When) -> str:
    """Who can be named as doing it, if anybody."""
    if when.by != "anyone":
        return one_of(when.by)
    if when.of == "me" and _SCORED.issuperset(when.moments):
        return YOU
    if isinstance(when.of, Every):
        about_them = bool({"their", "their_side"} & set(when.of.words))
    else:
        about_them = _OF_NO_CARD.issuperset(when.moments)
    return one_of("anyone") if about_them or when.theirs else ""


def _events(voice: Voice, when: When, events: list[Event]) -> str:
    counts_them = mentions(when.only_if, "those")
    several = (when.once == "at_a_time" or (when.once == "a_turn" and counts_them)) and isinstance(when.of, Every)
    if when.moments == ("moves",) and isinstance(when.of, Every):
        return _moving(voice, when, when.of, several)
    whom, who = _subject(voice, when.of, several), _doer(when)
    if who and all(event.deed for event in events):
        if _OF_NO_CARD.issuperset(when.moments) and when.of == "me":
            voice.last = ""
        deeds = [conjugated(event.deed, who == YOU).format(whom, whose=own(who)) for event in events]
        return f"{who} {listed(deeds, 'or')}"
    doing = "" if when.by == "anyone" else f"by {whose(who)} doing"
    return spaced(whom, listed([conjugated(event.befalls, several) for event in events], "or"), doing)


def _limit(voice: Voice, when: When) -> str:
    match when.once:
        case "a_turn":
            return "once a turn for each player" if voice.kind == "battlefield" else "once a turn"
        case "at_a_time":
            return "" if isinstance(when.of, Every) else "once for simultaneous events"
        case None:
            return ""
        case _:
            assert_never(when.once)


def is_timed(ability: When | Instead) -> bool:
    """Whether it waits for a point in the turn."""
    return isinstance(ability, When) and any(isinstance(english(moment), Time) for moment in ability.moments)


def _triggering(voice: Voice, when: When, opening: str) -> str:
    for moment in when.moments:
        voice.event_amount = _EVENT_AMOUNTS.get(moment, voice.event_amount)
        if moment in _CAUSES:
            voice.names["cause"] = _CAUSES[moment]
    said, parts = [english(moment) for moment in when.moments], []
    if events := [event for event in said if isinstance(event, Event)]:
        parts.append(f"{opening} {_events(voice, when, events)}")
    if times := [time.text for time in said if isinstance(time, Time)]:
        turn = {"opponent": "each opponent's", "anyone": "each player's", "ally": "your or a teammate's"}
        whose_turn = turn.get(when.by, whose(one_of(when.by)))
        parts.append(f"at {listed([time.format(whose_turn) for time in times], 'or')}")
    words = " or ".join(parts)
    if when.reaching:
        words += f" to {when.reaching} or more from below"
    if when.nth and "played" in when.moments and when.by == "you":
        words += f" as your {nth(when.nth)} of the turn"
    elif when.nth:
        words += f" for the {nth(when.nth)} time in a turn"
    return words + aside(
        "counted for each player" if when.nth_each else "",
        _limit(voice, when),
        'that player controls this ability and is its "you"' if when.theirs else "",
    )


def _befalling(voice: Voice, instead: Instead, fate: str) -> str:
    doing = "" if instead.by == "anyone" else f"by {whose(one_of(instead.by))} doing"
    return spaced(_subject(voice, instead.of), "would", fate, doing)


def _doing(voice: Voice, instead: Instead, deed: str, link: str = "for") -> str:
    return spaced(
        one_of(instead.by), "would", deed, "" if instead.of == "me" else f"{link} {_subject(voice, instead.of)}"
    )


def _replaced(voice: Voice, instead: Instead) -> str:
    match instead.event:
        case "dies":
            return _befalling(voice, instead, "die")
        case "stunned":
            return _befalling(voice, instead, "be stunned")
        case "might_reduced":
            voice.event_amount = "the might that it would lose"
            return _befalling(voice, instead, "lose might")
        case "returned":
            return _befalling(voice, instead, "be returned to hand")
        case "token_played":
            return _befalling(voice, instead, "be played as a token")
        case "scores":
            return _doing(voice, instead, "gain a point for conquering or holding", "at")
        case "channels":
            return _doing(voice, instead, "channel runes")
        case "reveals":
            return _doing(voice, instead, "reveal cards from a deck")
        case "draw_phase":
            return _doing(voice, instead, "draw in the Draw Phase")
        case _:
            assert_never(instead.event)


def occasion(voice: Voice, ability: When | Instead, opening: str = "when") -> str:
    if isinstance(ability, When):
        return _triggering(voice, ability, opening)
    words = spaced(
        opening, _replaced(voice, ability), "through a spell or ability that targets it" if ability.targeted else ""
    )
    return words + aside(
        "once a turn" if ability.once_a_turn else "",
        'its controller decides, as "you"' if ability.theirs else "",
    )
