"""What each moment is called."""

from dataclasses import dataclass
from typing import assert_never

from domain.games.riftbound.language.moments import Moment
from domain.games.riftbound.language.wording.grammar import conjugated


@dataclass(frozen=True)
class Event:
    """What befalls a card, and the same as a player's deed if it can be one. In that, `{}` is the card."""

    befalls: str
    deed: str = ""


@dataclass(frozen=True)
class Time:
    """A point in a turn. `{}` is whose."""

    text: str


# The abilities that players have a name for.
_KNOWN_AS: dict[Moment, str] = {
    "played": "play",
    "deathknell": "Deathknell",
    "moves": "move",
    "attacks": "attack",
    "defends": "defend",
    "conquers": "conquer",
    "holds": "hold",
}


def english(moment: Moment) -> Event | Time:
    match moment:
        case "played":
            return Event("be played", "play {}")
        case "played_from_facedown":
            return Event("be played from facedown", "play {} from facedown")
        case "activated":
            return Event("have an activated ability resolve", "use an activated ability of {}")
        case "hidden":
            return Event("be hidden", "hide {}")
        case "targeted":
            return Event("be targeted", "target {}")
        case "targeted_by_spell":
            return Event("be targeted with a spell", "target {} with a spell")
        case "dies":
            return Event("die")
        case "deathknell":
            return Event("die (Deathknell)")
        case "killed":
            return Event("be killed", "kill {}")
        case "killed_by_spell":
            return Event("be killed with a spell", "kill {} with a spell")
        case "leaves":
            return Event("leave the board")
        case "returned":
            return Event("be returned to hand", "get {} back in hand")
        case "banished":
            return Event("be banished", "banish {}")
        case "drawn":
            return Event("be drawn", "draw {}")
        case "discarded":
            return Event("be discarded", "discard {}")
        case "burned":
            return Event("be burned", "burn {}")
        case "revealed":
            return Event("be revealed", "reveal {}")
        case "recycled":
            return Event("be recycled", "recycle any cards to {whose} main deck")
        case "rune_recycled":
            return Event("be recycled to a rune deck", "recycle a rune")
        case "moves":
            return Event("move")
        case "stunned":
            return Event("be stunned", "stun {}")
        case "readied":
            return Event("be readied", "ready {}")
        case "exhausted":
            return Event("be exhausted", "exhaust {}")
        case "buffed":
            return Event("be buffed", "buff {}")
        case "buff_spent":
            return Event("have a buff spent", "spend a buff from {}")
        case "damaged":
            return Event("take damage")
        case "empowered":
            return Event("become empowered", "empower {}")
        case "equipped":
            return Event("have gear attached", "attach gear to {}")
        case "attached":
            return Event("be attached to a unit", "attach {} to a unit")
        case "grows":
            return Event("grow in might")
        case "might_reduced":
            return Event("lose might", "reduce the might of {}")
        case "attacks":
            return Event("attack")
        case "defends":
            return Event("defend")
        case "wins":
            return Event("win a combat")
        case "conquers":
            return Event("conquer")
        case "holds":
            return Event("hold")
        case "attacked":
            return Event("be attacked", "attack {}")
        case "defended":
            return Event("be defended", "defend {}")
        case "won":
            return Event("be the site of a won combat", "win a combat at {}")
        case "conquered":
            return Event("be conquered", "conquer {}")
        case "held":
            return Event("be held", "hold {}")
        case "showdown_begins":
            return Event("become the site of a showdown", "start a showdown at {}")
        case "combat_begins":
            return Event("become the site of a combat", "start a combat at {}")
        case "combat_ends":
            return Event("reach the end of a combat")
        case "turn_begins":
            return Time("the start of {} Beginning Phase")
        case "main_begins":
            return Time("the start of {} Main Phase")
        case "turn_ends":
            return Time("the end of {} turn")
        case _:
            assert_never(moment)


def when_it(moment: Moment) -> str:
    said = english(moment)
    return f"at {said.text.format('a')}" if isinstance(said, Time) else f"when it {conjugated(said.befalls)}"


def abilities_for(moment: Moment) -> str:
    """The abilities that wait for a moment, such as 'conquer abilities'."""
    return f"{_KNOWN_AS[moment]} abilities" if moment in _KNOWN_AS else f'"{when_it(moment)}" abilities'
