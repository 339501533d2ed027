"""The verbs of a turn."""

from domain.games.final_blast.table import BlastTable
from domain.match.cards import Card
from domain.match.decisions import Option, Player, Verb

SUMMON = Verb("summon", "Summon {card} by sacrificing {0}", "Summon {card}")
USE = Verb("use", "Use {card} on {0}", "Use {card}")
TALENT = Verb("use", "Use the Talent of {card} on {0}", "Use the Talent of {card}")
PHYSICAL = Verb("attack", "Attack {0} physically with {card}")
MAGICAL = Verb("attack", "Attack {0} magically with {card}")
DIRECT = Verb("attack", "Attack {0} directly with {card}")
PASS = Option(Verb("pass", "Pass"))
END = Option(Verb("end", "End the turn"))

_PLAYERS = (Player(0), Player(1))


def attacks_on_monsters(table: BlastTable, card: Card) -> list[Option]:
    """An attack's second target is its manner."""
    return [
        Option(verb, card, (target, manner), target)
        for target in table.zones["monsters"][1 - card.seat]
        for verb, manner in ((PHYSICAL, "physical"), (MAGICAL, "magical"))
    ]


def direct_attack(card: Card) -> Option:
    return Option(DIRECT, card, (_PLAYERS[1 - card.seat], "direct"))
