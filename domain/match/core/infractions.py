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


QUESTION = Infraction("question", "Rules question", "question", "none", "Answer it. Nobody has done wrong.")
DECK_CHECK = Infraction("deck-check", "Deck check", "question", "none", "Give the table the time that the check took.")

GENERAL_INFRACTIONS = (
    QUESTION,
    Infraction(
        "rule-broken",
        "Game rule broken",
        "game play",
        "warning",
        "Take the play back if that is simple. Otherwise play on.",
    ),
    Infraction(
        "hidden-card",
        "Hidden card seen or drawn",
        "game play",
        "warning",
        "Shuffle the card back into the unknown part of its deck.",
    ),
    Infraction(
        "slow-play", "Slow play", "tournament", "warning", "Ask for a quicker pace, and give the table extra time."
    ),
    Infraction(
        "deck-error",
        "Illegal or wrong deck",
        "tournament",
        "game_loss",
        "Make the deck legal, and make it match its list.",
        ("warning",),
    ),
    Infraction(
        "late",
        "Late to the match",
        "tournament",
        "warning",
        "Give the table extra time. After ten minutes it is a match loss.",
        ("game_loss", "match_loss"),
    ),
    Infraction(
        "no-show",
        "Never arrived",
        "tournament",
        "match_loss",
        "The player is dropped, unless they report before the next round.",
        drops=True,
    ),
    Infraction(
        "outside-help",
        "Outside help",
        "tournament",
        "match_loss",
        "It is a warning if the player refused the help and called a judge.",
        ("warning",),
    ),
    Infraction(
        "unsporting",
        "Unsporting conduct",
        "conduct",
        "warning",
        "Tell the player to stop. Threats and abuse are a disqualification.",
        ("disqualification",),
    ),
    Infraction("cheating", "Cheating", "conduct", "disqualification", "Fetch the head judge."),
    DECK_CHECK,
)
