"""Runs a tournament in the domain alone."""

import hashlib

from domain.games import game_named
from domain.tournament import commands
from domain.tournament.decide import decide
from domain.tournament.standings import standings
from domain.tournament.state import Tournament
from domain.tournament.terms import Score, TournamentTerms
from replays.tournaments.matching import heaviest_matching


class Event:
    """Its organiser is 'TO', its floor judge 'Floor', and its players 'p0', 'p1' and so on."""

    def __init__(self, players, seed=0, game="riftbound", **terms):
        self.state, self.events = Tournament(), []
        fixed = {"mode": game_named(game).modes[0].id, "options": {}, "best_of": 3}
        secret = hashlib.sha256(str(seed).encode()).hexdigest()
        self.do(commands.CreateTournament("cup", "TO", secret, TournamentTerms(game=game, **fixed | terms)))
        self.do(commands.ChangeStaff("Floor", "judge"))
        self.do(commands.Enrol(tuple(f"p{number}" for number in range(players))))

    def do(self, command, by="TO"):
        self.events += decide(self.state, command, commands.Author(by, 0), game_named, heaviest_matching)

    @property
    def tables(self):
        return self.state.rounds[-1].tables

    def pair(self):
        self.do(commands.PairRound())
        return [table.players for table in self.tables]

    def result(self, table, *wins, by="TO", **details):
        self.do(commands.GiveResult(table.round, table.number, Score(wins, **details)), by)

    def finish_round(self):
        """The player with the lower number wins."""
        for table in self.state.tables_out():
            first_wins = int(table.players[0][1:]) < int(table.players[1][1:])
            self.result(table, *((2, 0) if first_wins else (0, 2)))

    def call(self, table, infraction, *players, by="Floor", **details):
        self.do(
            commands.MakeCall(
                round=table.round,
                table=table.number,
                players=players or table.players[:1],
                infraction=infraction,
                **details,
            ),
            by,
        )
        return self.state.calls[-1]

    def order(self):
        return [place.player for place in standings(self.state)]
