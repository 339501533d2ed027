"""What a player can choose to do."""

from domain.games.final_blast.state.table import BlastTable
from domain.match.core.ids import FIRST_SEAT, SECOND_SEAT, opponent_of
from domain.match.table.cards import Card
from domain.match.table.decisions import Option, Player, Verb
from domain.toolkit.option_labels import TableOption
from domain.toolkit.players import aimed

SUMMON = Verb("summon", "Summon {card} by sacrificing {0}", "Summon {card}")
USE = Verb("use", "Use {card}")
TALENT = Verb("use", "Use the Talent of {card}")
SACRIFICE = Verb("sacrifice", "Sacrifice {card}")
TARGET = {True: Verb("target", "Target own {0}"), False: Verb("target", "Target opposing {0}")}
PHYSICAL = Verb("attack", "Attack {0} physically with {card}")
MAGICAL = Verb("attack", "Attack {0} magically with {card}")
DIRECT = Verb("attack", "Attack {0} directly with {card}")
PASS = Option(Verb("pass", "Pass"))
END = Option(Verb("end", "End the turn"))

_PLAYERS = (Player(FIRST_SEAT), Player(SECOND_SEAT))


def attacks_on_monsters(table: BlastTable, card: Card) -> list[Option]:
    """An attack's second target is its manner."""
    return [
        TableOption(verb, card, (target, manner), target, table=table)
        for target in table.zones["monsters"][opponent_of(card.seat)]
        for verb, manner in ((PHYSICAL, "physical"), (MAGICAL, "magical"))
    ]


def direct_attack(table: BlastTable, card: Card) -> Option:
    return TableOption(DIRECT, card, (_PLAYERS[opponent_of(card.seat)], "direct"), table=table)


def used_on(table: BlastTable, verb: Verb, card: Card, target: Card) -> Option:
    side = None if target.zone == "otherworld" else target.seat == card.seat
    return TableOption(aimed(verb, (side,)), card, (target,), target, table=table)
