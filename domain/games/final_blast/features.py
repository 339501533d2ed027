"""What tells how well a seat stands. All of it is public."""

from domain.games.final_blast.state.table import BlastTable
from domain.match.core.ids import SeatId, opponent_of
from domain.match.table.cards import Card


def _best_hit(table: BlastTable, attacker: Card, defender: Card) -> int:
    stat = table.stat
    return max(0, stat(attacker, "atk") - stat(defender, "def"), stat(attacker, "mag") - stat(defender, "spi"))


def features(table: BlastTable, seat: SeatId) -> dict[str, float]:
    zones = table.zones
    own, theirs = (
        [card for card in zones["monsters"][each] if card.id in table.figures] for each in (seat, opponent_of(seat))
    )
    ranks = [table.stat(card, "rank") for card in own]
    hits = [(_best_hit(table, one, other), table.stat(other, "hp")) for one in own for other in theirs]
    return {
        "seat": 1,
        "life": table.life[seat],
        "low life": 1 / max(1, table.life[seat]),
        "hand": len(zones["hand"][seat]),
        "monsters": len(own),
        "has a monster": bool(own),
        "ranks": sum(ranks),
        "highest rank": max(ranks, default=0),
        "hp": sum(table.stat(card, "hp") for card in own),
        "power": sum(max(table.stat(card, "atk"), table.stat(card, "mag")) for card in own),
        "guard": sum(min(table.stat(card, "def"), table.stat(card, "spi")) for card in own),
        "can kill": any(hit >= hp for hit, hp in hits),
        "wounds": sum(min(1, hit / max(1, hp)) for hit, hp in hits) / max(1, len(theirs)),
        "direct attack": 0 if theirs else min(1, sum(ranks) / max(1, table.life[opponent_of(seat)])),
        "supports": len(zones["supports"][seat]) + len(zones["field"][seat]),
        "summons left": table.summons_left(seat),
    }
