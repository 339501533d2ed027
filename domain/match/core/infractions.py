"""What a judge can penalise at an event, and the short list that serves a game with no policy of its own."""

from typing import Literal, get_args

from msgspec import Struct

Penalty = Literal["none", "warning", "game_loss", "match_loss", "disqualification"]
# From the lightest.
PENALTIES: tuple[Penalty, ...] = get_args(Penalty)
Level = Literal["casual", "competitive", "professional"]
Group = Literal["game play", "tournament", "conduct", "question"]


class Infraction(Struct, frozen=True):
    """`penalty` is the usual one, and `at_high_level` the usual one at a competitive or professional event.

    `also` lists the other penalties that the policy provides, and `remedy` says when. Warnings for infractions of one
    `category` count together. One that `drops` takes the player out of the event.
    """

    id: str
    name: str
    group: Group
    penalty: Penalty
    remedy: str
    also: tuple[Penalty, ...] = ()
    at_high_level: Penalty | None = None
    category: str = ""
    upgrades: bool = True
    drops: bool = False


QUESTION = Infraction(
    id="question", name="Rules question", group="question", penalty="none", remedy="Answer it. Nobody has done wrong."
)
DECK_CHECK = Infraction(
    id="deck-check",
    name="Deck check",
    group="question",
    penalty="none",
    remedy="Give the table the time that the check took.",
)

GENERAL_INFRACTIONS = (
    QUESTION,
    Infraction(
        id="rule-broken",
        name="Game rule broken",
        group="game play",
        penalty="warning",
        remedy="Take the play back if that is simple. Otherwise play on.",
    ),
    Infraction(
        id="hidden-card",
        name="Hidden card seen or drawn",
        group="game play",
        penalty="warning",
        remedy="Shuffle the card back into the unknown part of its deck.",
    ),
    Infraction(
        id="slow-play",
        name="Slow play",
        group="tournament",
        penalty="warning",
        remedy="Ask for a quicker pace, and give the table extra time.",
    ),
    Infraction(
        id="deck-error",
        name="Illegal or wrong deck",
        group="tournament",
        penalty="game_loss",
        remedy="Make the deck legal, and make it match its list.",
        also=("warning",),
    ),
    Infraction(
        id="late",
        name="Late to the match",
        group="tournament",
        penalty="warning",
        remedy="Give the table extra time. After ten minutes it is a match loss.",
        also=("game_loss", "match_loss"),
    ),
    Infraction(
        id="no-show",
        name="Never arrived",
        group="tournament",
        penalty="match_loss",
        remedy="The player is dropped, unless they report before the next round.",
        drops=True,
    ),
    Infraction(
        id="outside-help",
        name="Outside help",
        group="tournament",
        penalty="match_loss",
        remedy="It is a warning if the player refused the help and called a judge.",
        also=("warning",),
    ),
    Infraction(
        id="unsporting",
        name="Unsporting conduct",
        group="conduct",
        penalty="warning",
        remedy="Tell the player to stop. Threats and abuse are a disqualification.",
        also=("disqualification",),
    ),
    Infraction(
        id="cheating", name="Cheating", group="conduct", penalty="disqualification", remedy="Fetch the head judge."
    ),
    DECK_CHECK,
)
