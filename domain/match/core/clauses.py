"""The rules of the match around any game. All are ours."""

from domain.match.core.catalogue import clauses_of

_OURS = {
    "JC-01": "A match pins its game, mode, options, rules revision and cards, and starts when every seat is taken.",
    "JC-02": "One seat at a time is asked to choose among the options that the rules allow.",
    "JC-03": "Chance comes from a seed committed at creation and each seat's entropy. The seed is revealed at the end.",
    "JC-04": "A seat may concede the game or the match at any time. A match that has not started is then void, as it is if a seat or its creator cancels it.",
    "JC-05": "A best-of-N ends when a side has won most of N games, or after N games, when most wins take it.",
    "JC-06": "A game that loops without a decision, or passes 50,000 events, is cut off as a draw. A side that made nine in ten of its free choices, and over 1,000, has stalled and loses.",
    "JC-07": "A scenario's position is taken as given, and its chance as written.",
    "JC-08": "A seat may have its response windows passed for it. The setting is public, and a rewind clears it.",
    "JC-09": "A seat or a judge may dispute an event. A seat has one open dispute at a time, and two pauses in a match.",
    "JC-10": "A judge claims a dispute and rules on it, but never in a match or tournament in which they play. They may instead release it, or refer it to a head judge.",
    "JC-11": "A judge may rewind the latest action. Anything deeper belongs to a head judge.",
    "JC-12": "A ruling can be appealed once, to a head judge other than its author.",
    "JC-13": "A finished match never resumes. Its remedies are overturn, void and penalties, and its result follows the losses that stand.",
    "JC-14": "A seat whose clock runs out, or that abandons the match, loses it. A pause stops the clocks.",
    "JC-15": "A pause that no judge claims lapses, and a match that nobody joins expires.",
    "JC-16": "A live match that meets a new rules revision records it and plays on, or pauses for a judge.",
    "JC-17": "An organiser may record the result of a match that was played on paper.",
    "JC-18": "Where a rulebook is silent on tokens: only an effect creates one, and it ceases to exist when it leaves play.",
    "JC-19": "A match at a tournament's table serves the losses that its staff give. It is void if the pairing is taken back, or if a paper result is corrected.",
    "JC-20": "When a Riftbound round's time is up, the turn and three more are played. A lead of two points then wins the game, no other game starts, and the most games win the match (Tournament Rules 408).",
    "JC-21": "A branch plays on from a decision of a finished match, with fresh chance. It changes no result, rating or statistic.",
}

MATCH_CLAUSES = clauses_of(_OURS, "ours")
