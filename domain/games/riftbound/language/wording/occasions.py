"""Words for what sets a trigger off."""

from msgspec import structs

from domain.games.riftbound.language.abilities import Moment, When
from domain.games.riftbound.language.passives import Subject
from domain.games.riftbound.language.selectors import Every
from domain.games.riftbound.language.wording.effects import third_person
from domain.games.riftbound.language.wording.selectors import Voice, indefinite, noun_of
from domain.match.names import listed

# What a card does, where it is not simply "is" and the moment's name.
_ACTS: dict[Moment, str] = {
    "dies": "die",
    "deathknell": "die (Deathknell)",
    "leaves": "leave the board",
    "moves": "move",
    "attacks": "attack",
    "defends": "defend",
    "conquers": "conquer",
    "holds": "hold",
    "damaged": "take damage",
}
# What a player does to it.
_DEEDS: dict[Moment, str] = {
    "played": "play {}",
    "played_from_facedown": "play {} from facedown",
    "killed": "kill {}",
    "killed_by_spell": "kill {} with a spell",
    "discarded": "discard {}",
    "recycled": "recycle any cards to your main deck",
    "conquered": "conquer {}",
    "held": "hold {}",
    "defended": "defend {}",
    "stunned": "stun {}",
    "readied": "ready {}",
    "buffed": "buff {}",
    "targeted_by_spell": "target {} with a spell",
}
_TURNS: dict[Moment, str] = {"turn_begins": "the start of {} Beginning Phase", "turn_ends": "the end of {} turn"}
# Whoever scores a battlefield controls it, and so is its "you".
_SCORED = {"conquered", "held"}
_ARRIVED = {"at_battlefield", "at_your_battlefield", "here", "elsewhere"}
_NTH = {1: "first", 2: "second", 3: "third"}


def subject(voice: Voice, of: Subject, several: bool = False) -> str:
    if not isinstance(of, Every):
        return voice.ref(of)
    words = f"one or more {voice.phrase(of, True)}" if several else indefinite(voice.phrase(of))
    voice.names["that"], voice.last = f"that {noun_of(of)}", "that"
    return words


def _conjugated(words: str) -> str:
    verb, space, rest = words.partition(" ")
    return third_person(verb) + space + rest


def _befalls(moment: Moment, several: bool) -> str:
    if moment in _ACTS:
        return _ACTS[moment] if several else _conjugated(_ACTS[moment])
    return f"{'are' if several else 'is'} {moment.replace('_by_', ' with a ').replace('_', ' ')}"


def _moving(voice: Voice, when: When, of: Every, several: bool) -> str:
    """A mover is tested once it has arrived, so its place is where it went."""
    place = voice.phrase(Every(tuple(word for word in of.words if word in _ARRIVED)))
    route = " from here" * ("from_here" in of.words) + f" to {place.removeprefix('at ')}" * bool(place)
    left = tuple(word for word in of.words if word not in _ARRIVED and word != "from_here")
    mover = subject(voice, structs.replace(of, words=left), several)
    if when.by == "anyone":
        return f"{mover} {_befalls('moves', several)}{route}"
    return f"{'you move' if when.by == 'you' else 'an opponent moves'} {mover}{route}"


def _event(voice: Voice, when: When) -> str:
    moments, of = when.moments, when.of
    several = when.once == "at_a_time" and isinstance(of, Every)
    if moments == ("moves",) and isinstance(of, Every):
        return _moving(voice, when, of, several)
    if any(moment in _TURNS for moment in moments):
        whose = {"you": "your", "opponent": "each opponent's", "anyone": "each player's"}[when.by]
        return listed([_TURNS.get(moment, moment).format(whose) for moment in moments], "or")
    whom = subject(voice, of, several)
    if all(moment in _DEEDS for moment in moments):
        if when.by == "you" or (of == "me" and _SCORED.issuperset(moments)):
            return "you " + listed([_DEEDS[moment].format(whom) for moment in moments], "or")
        if when.by == "opponent" or (isinstance(of, Every) and {"their", "their_side"} & set(of.words)):
            deeds = listed([_conjugated(_DEEDS[moment]).format(whom) for moment in moments], "or")
            return f"{'an opponent' if when.by == 'opponent' else 'a player'} {deeds}"
    doing = {"you": " by your doing", "opponent": " by an opponent's doing", "anyone": ""}[when.by]
    return f"{whom} {listed([_befalls(moment, several) for moment in moments], 'or')}{doing}"


def occasion(voice: Voice, when: When, opening: str = "when") -> str:
    words = f"{'at' if when.moments[0] in _TURNS else opening} {_event(voice, when)}"
    if when.nth:
        nth = _NTH.get(when.nth, f"number {when.nth}")
        words += f" as your {nth} of the turn" if "played" in when.moments else f" for the {nth} time in a turn"
    return words + " (once a turn for each player)" * (when.once == "a_turn")
