"""The standings of a tournament with rounds: the Swiss order, and the placings of the cut above it."""

import hmac
from dataclasses import dataclass

from domain.match.core.ids import with_seats
from domain.tournament.state import Tournament
from domain.tournament.tie_breaks import DRAW, WIN, Merit, Tally, merits


@dataclass(frozen=True)
class Place:
    """`tally` and `merit` are of the Swiss rounds alone."""

    player: str
    tally: Tally
    merit: Merit


def tallies(tournament: Tournament) -> dict[str, Tally]:
    """Of everyone who was ever enrolled, since those who left still count as opponents."""
    found = {player: Tally() for player in tournament.players}
    for table in (table for each in tournament.swiss for table in each.tables):
        if (score := tournament.score(table)) is None:
            continue
        for seat, player in with_seats(table.players):
            tally, drawn = found[player], score.winner is None and not score.double_loss
            tally.matches.append(WIN if score.winner == seat else DRAW if drawn else 0)
            lost = sum(score.wins) - score.wins[seat]
            tally.games += [WIN] * score.wins[seat] + [0] * lost + [DRAW] * score.draws
            tally.opponents += [other for other in table.players if other != player]
    return found


def lot(tournament: Tournament, player: str) -> bytes:
    """409.3: the last tie-break is chance. It is drawn from the seed, so it is the same whenever it is asked for."""
    return hmac.digest(bytes.fromhex(tournament.seed), f"tie-break {player}".encode(), "sha256")


def swiss_order(tournament: Tournament) -> list[Place]:
    """701.2.d.3: a disqualified player is in no standings."""
    played, out = tallies(tournament), tournament.disqualified
    merit = merits(played)
    listed = [player for player in played if player not in out and tournament.plays(player)]
    listed.sort(key=lambda player: (merit[player], lot(tournament, player)), reverse=True)
    return [Place(player, played[player], merit[player]) for player in listed]


def standings(tournament: Tournament) -> list[Place]:
    """Players of the cut rank by how far they have got in it, and then by their seeds."""
    reached: dict[str, float] = {}
    for each in tournament.rounds:
        for table in each.tables if each.elimination else ():
            score = tournament.score(table)
            for seat, player in with_seats(table.players):
                reached[player] = each.number + (0.5 if score is None else 1 if score.winner == seat else 0)
    seeds = {player: seed for seed, player in enumerate(tournament.seeds)}
    order = swiss_order(tournament)
    return sorted(order, key=lambda place: (-reached.get(place.player, 0), seeds.get(place.player, len(seeds))))
