"""The infractions of Tournament Rules 702 to 704 (2026-07-16), each under its number, with its remedy in our words."""

from domain.match.core.infractions import DECK_CHECK, QUESTION, Group, Infraction, Penalty

_IF_GAINED = "It is a warning if the player gained by it."
_WARNING: tuple[Penalty, ...] = ("warning",)
_GAME_LOSS: tuple[Penalty, ...] = ("game_loss",)

_Row = tuple[str, str, Penalty, str] | tuple[str, str, Penalty, str, tuple[Penalty, ...]]

_GAME_PLAY: tuple[_Row, ...] = (
    (
        "702.2",
        "Missed Trigger",
        "none",
        "In the same turn, the opponent decides whether it resolves now. Later, play on. It is a warning if the "
        "trigger was mandatory and missing it helped the player.",
        _WARNING,
    ),
    (
        "702.3",
        "Forgetting to Score a Point",
        "none",
        "Add the point for the conquer or hold, if the score is certain and at most a round cycle has gone by. "
        "Otherwise play on.",
    ),
    (
        "702.4",
        "Forgetting to Draw Cards",
        "none",
        "The player draws them now, if the number is certain and at most a round cycle has gone by. Otherwise play "
        f"on. {_IF_GAINED}",
        _WARNING,
    ),
    (
        "702.5",
        "Looking at Extra Cards",
        "warning",
        "While they are still looking, the opponent sees the cards and picks the extra ones to be shuffled back. "
        "Later, play on.",
    ),
    (
        "702.6",
        "Channeling Too Many Runes",
        "warning",
        "Rewind if the runes were spent. Otherwise, within a round cycle, shuffle them back into the rune deck. "
        "Later, play on.",
    ),
    (
        "702.7",
        "Channeling Too Few Runes",
        "none",
        f"Within a round cycle, the player channels the missing runes. Later, play on. {_IF_GAINED}",
        _WARNING,
    ),
    (
        "702.8",
        "Overpayment for Cost",
        "none",
        f"In the same turn, the surplus floats in the player's pool. {_IF_GAINED}",
        _WARNING,
    ),
    (
        "702.9",
        "Mispayment for Cost",
        "warning",
        "Rewind to before the card or ability went on the chain. Failing that, correct the payment, or else play on.",
    ),
    (
        "702.10",
        "Looking at Secret Information",
        "warning",
        "Shuffle the seen cards back into their random source. If that cannot be done, show them to everyone.",
    ),
    (
        "702.11",
        "Looking at Opponent Private Information",
        "warning",
        "The opponent may have the seen cards shuffled back into their source, or may play on.",
    ),
    (
        "702.12",
        "Drawing Extra Cards",
        "warning",
        "Shuffle them back if they have not joined the hand, or if the mulligan is still to come. Otherwise the "
        "opponent sees the hand and picks which go back.",
    ),
    (
        "702.13",
        "Facedown Card Error",
        "warning",
        "Return the card. If play has gone on, put a random legal card from the same zone in its place. It is a game "
        "loss if there is none, or if that zone has gained cards since.",
        _GAME_LOSS,
    ),
    (
        "702.14",
        "Mulligan Procedure Error",
        "warning",
        "The opponent sees the hand, and may have one card replaced for each extra one that was. Once play has "
        "begun, play on.",
    ),
    (
        "702.15",
        "Forgetting to Ready During the Awaken Phase",
        "none",
        f"In the same turn, ready the cards, with no triggers. Later, leave them. {_IF_GAINED}",
        _WARNING,
    ),
    ("702.16", "General Error", "warning", "Rewind if that can be done. Otherwise play on."),
)

_TOURNAMENT: tuple[_Row, ...] = (
    ("703.2", "Slow Play", "warning", "Ask for a reasonable pace. Stalling on purpose is cheating."),
    (
        "703.3",
        "Decklist Error",
        "game_loss",
        "Make an illegal list legal with the least change. If only the list is wrong, change it to match the deck.",
    ),
    (
        "703.4",
        "Deck Presentation Error",
        "warning",
        "Restore the deck. It is a game loss if that cannot be done, or if someone else noticed after opening hands "
        "were drawn.",
        _GAME_LOSS,
    ),
    (
        "703.5",
        "Communication Violation",
        "warning",
        "Give the right information. Rewind any decision that rested on the wrong one, if that can be done.",
    ),
    ("703.6", "Marked Cards", "warning", "Have the sleeves or cards replaced, now or before the next round."),
    ("703.7", "Insufficient Randomization", "warning", "Have the deck shuffled again, by the player or by you."),
)

_LATE = (
    Infraction(
        id="703.8.a",
        name="Late to Match, by up to 2 minutes",
        group="tournament",
        penalty="warning",
        remedy="Give the table extra time.",
        category="703.8",
    ),
    Infraction(
        id="703.8.b",
        name="Late to Match, by up to 10 minutes",
        group="tournament",
        penalty="warning",
        remedy="Give the table extra time.",
        at_high_level="game_loss",
        category="703.8",
    ),
    Infraction(
        id="703.8.c",
        name="Late to Match, by over 10 minutes",
        group="tournament",
        penalty="match_loss",
        remedy="The opponent wins the match.",
        category="703.8",
    ),
    Infraction(
        id="703.8.d",
        name="Never arrived",
        group="tournament",
        penalty="match_loss",
        remedy="The player is dropped, unless they report before the next round.",
        category="703.8",
        drops=True,
    ),
)

_INTEGRITY: tuple[_Row, ...] = (
    (
        "703.9",
        "Outside Assistance",
        "match_loss",
        "It is a warning if the player refused the advice and called a judge. Asking for advice is cheating.",
        _WARNING,
    ),
    (
        "703.10",
        "Improperly Determining a Winner",
        "match_loss",
        "Offering and accepting both count, as with a coin or dice.",
    ),
)

_CONDUCT: tuple[_Row, ...] = (
    (
        "704.2",
        "Unsporting Minor",
        "warning",
        "Have it stop. This covers rudeness, bullying, poor hygiene and offensive materials.",
    ),
    (
        "704.3",
        "Unsporting Major",
        "disqualification",
        "This covers slurs, aggression and threats. The player may also have to leave the venue.",
    ),
    (
        "704.4",
        "Angle Shooting",
        "warning",
        "This is using the letter of the rules against their spirit, such as baiting an opponent into an error.",
    ),
    (
        "704.5",
        "Bribery",
        "match_loss",
        "Offering and accepting a reward for a result both count. Sharing prizes with no result in return does not.",
    ),
    ("704.6", "Wagering", "disqualification", "No bet may be made on any part of the event."),
    ("704.7", "Theft", "disqualification", "An attempt counts too."),
    (
        "704.8",
        "Cheating",
        "disqualification",
        "This is any error made knowingly for an advantage, and lying to an official. Fetch the head judge.",
    ),
)


def _of(group: Group, rows: tuple[_Row, ...]) -> list[Infraction]:
    return [
        Infraction(
            id=row[0], name=row[1], group=group, penalty=row[2], remedy=row[3], also=row[4] if len(row) == 5 else ()
        )
        for row in rows
    ]


INFRACTIONS = (
    QUESTION,
    *_of("game play", _GAME_PLAY),
    Infraction(
        id="702.17",
        name="Failure to Maintain Game State",
        group="game play",
        penalty="warning",
        remedy="This only records that the player let another's error pass.",
        upgrades=False,
    ),
    *_of("tournament", _TOURNAMENT),
    *_LATE,
    *_of("tournament", _INTEGRITY),
    *_of("conduct", _CONDUCT),
    DECK_CHECK,
)
