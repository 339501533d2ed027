"""What happens in a tournament. An event's author and time are those of its entry in the ledger.

Each is stored under its class name in snake case. `text` may name `{player}` and the event's other fields.
"""

from itertools import count
from typing import ClassVar

from msgspec import Struct

from domain.match.core.infractions import Penalty
from domain.match.core.names import snake_case
from domain.match.decks.deck import Deck
from domain.tournament.state import Call, Player, Round, StaffRole, Table, Tournament
from domain.tournament.terms import Score, TournamentTerms


class TournamentEvent(Struct, frozen=True, omit_defaults=True, tag=snake_case):
    text: ClassVar[str] = ""

    def apply(self, tournament: Tournament) -> None:
        raise NotImplementedError


class TournamentCreated(TournamentEvent, frozen=True):
    """`seed` is for nobody's eyes until the tournament is over. A `migrated` one was made by release 1.0."""

    id: str
    organiser: str
    commitment: str
    seed: str
    migrated: bool = False

    text: ClassVar[str] = "The tournament is set up, and the service commits to its seed: {commitment}."

    def apply(self, tournament: Tournament) -> None:
        tournament.id, tournament.organiser = self.id, self.organiser
        tournament.commitment, tournament.seed = self.commitment, self.seed


class TermsSet(TournamentEvent, frozen=True):
    terms: TournamentTerms

    text: ClassVar[str] = "The terms are set: {terms}."

    def apply(self, tournament: Tournament) -> None:
        tournament.terms = self.terms


class StaffChanged(TournamentEvent, frozen=True):
    player: str
    role: StaffRole | None

    text: ClassVar[str] = "{player}'s place on the staff is now: {role}."

    def apply(self, tournament: Tournament) -> None:
        tournament.staff.pop(self.player, None)
        if self.role:
            tournament.staff[self.player] = self.role


class PlayersEnrolled(TournamentEvent, frozen=True):
    players: tuple[str, ...]

    text: ClassVar[str] = "Enrolled: {players}."

    def apply(self, tournament: Tournament) -> None:
        for account in self.players:
            tournament.players.setdefault(account, Player(account)).struck_off = False


class PlayerStruckOff(TournamentEvent, frozen=True):
    player: str

    text: ClassVar[str] = "{player} is taken off the roster."

    def apply(self, tournament: Tournament) -> None:
        tournament.players[self.player].struck_off = True


class PlayerDropped(TournamentEvent, frozen=True):
    player: str

    text: ClassVar[str] = "{player} drops."

    def apply(self, tournament: Tournament) -> None:
        tournament.players[self.player].dropped = True


class PlayerReadmitted(TournamentEvent, frozen=True):
    player: str

    text: ClassVar[str] = "{player} comes back into the event."

    def apply(self, tournament: Tournament) -> None:
        tournament.players[self.player].dropped = False


class ListRegistered(TournamentEvent, frozen=True):
    player: str
    deck: Deck

    text: ClassVar[str] = "{player}'s decklist is registered."

    def apply(self, tournament: Tournament) -> None:
        tournament.players[self.player].deck = self.deck


def _seat(tournament: Tournament, number: int, pairs: dict[int, tuple[str, ...]]) -> None:
    """Lays a round's tables out. A loss that is still to be served goes to its player's table, unless that is a bye."""
    current = tournament.rounds[number - 1]
    before = {table.players: table for table in current.tables}
    tournament.pairings += 1
    current.tables = [
        before.get(players) or Table(number, n, players, tournament.pairings) for n, players in pairs.items()
    ]
    current.by_number = {table.number: table for table in current.tables}
    current.by_player = {player: table for table in current.tables for player in table.players}
    for call in tournament.calls:
        carried = call.round is None or call.round < number
        if call.player and carried and (call.served_at is None or call.served_at[0] == number):
            table, call.served_at = current.by_player.get(call.player), None
            if table and not table.is_bye:
                call.served_at = number, table.number
                if call not in table.losses:
                    table.losses.append(call)


class RoundPaired(TournamentEvent, frozen=True):
    """`seeds` is set for the first round of the cut. An `imported` round was paired by other software.

    The tables are numbered from 1, unless `numbers` says otherwise.
    """

    round: int
    tables: tuple[tuple[str, ...], ...]
    elimination: bool = False
    seeds: tuple[str, ...] = ()
    imported: bool = False
    numbers: tuple[int, ...] = ()

    text: ClassVar[str] = "Round {round} is paired: {tables}."

    def apply(self, tournament: Tournament) -> None:
        tournament.rounds.append(Round(self.round, [], self.elimination, self.imported))
        tournament.seeds = self.seeds or tournament.seeds
        _seat(tournament, self.round, dict(zip(self.numbers or count(1), self.tables, strict=False)))


class RoundUnpaired(TournamentEvent, frozen=True):
    round: int

    text: ClassVar[str] = "The pairings of round {round} are taken back."

    def apply(self, tournament: Tournament) -> None:
        tournament.rounds.pop()
        if not any(each.elimination for each in tournament.rounds):
            tournament.seeds = ()
        for call in tournament.calls:
            if call.served_at and call.served_at[0] == self.round:
                call.served_at = None


class PlayersSwapped(TournamentEvent, frozen=True):
    round: int
    players: tuple[str, str]

    text: ClassVar[str] = "In round {round}, {players} change places."

    def apply(self, tournament: Tournament) -> None:
        other = {self.players[0]: self.players[1], self.players[1]: self.players[0]}
        tables = tournament.round(self.round).tables
        _seat(
            tournament,
            self.round,
            {table.number: tuple(other.get(each, each) for each in table.players) for table in tables},
        )


class ClockStarted(TournamentEvent, frozen=True):
    round: int
    at: int

    text: ClassVar[str] = "The clock of round {round} starts."

    def apply(self, tournament: Tournament) -> None:
        tournament.round(self.round).started_at = self.at


class AtTable(TournamentEvent, frozen=True):
    round: int
    table: int


class ResultReported(AtTable, frozen=True):
    player: str
    score: Score

    text: ClassVar[str] = "{player} reports {score} at table {table} of round {round}."

    def apply(self, tournament: Tournament) -> None:
        tournament.table(self.round, self.table).reports[self.player] = self.score


class ResultRecorded(AtTable, frozen=True):
    """`by` is the member of staff, the player whose report agreed with the other's, or the service."""

    score: Score
    by: str

    text: ClassVar[str] = "Table {table} of round {round} ends {score}."

    def apply(self, tournament: Tournament) -> None:
        table = tournament.table(self.round, self.table)
        table.recorded, table.recorded_by = self.score, self.by
        table.results_recorded += 1


class ResultCorrected(ResultRecorded, frozen=True):
    text: ClassVar[str] = "The result of table {table} of round {round} is corrected to {score}."


class ResultWithdrawn(AtTable, frozen=True):
    text: ClassVar[str] = "The result of table {table} of round {round} is withdrawn."

    def apply(self, tournament: Tournament) -> None:
        table = tournament.table(self.round, self.table)
        table.recorded, table.recorded_by, table.reports = None, "", {}


class JudgeWanted(AtTable, frozen=True):
    player: str
    at: int

    text: ClassVar[str] = "{player} calls a judge to table {table} of round {round}."

    def apply(self, tournament: Tournament) -> None:
        table = tournament.table(self.round, self.table)
        table.wanted_by = self.player


class JudgeCame(AtTable, frozen=True):
    text: ClassVar[str] = "Table {table} of round {round} no longer waits for a judge."

    def apply(self, tournament: Tournament) -> None:
        tournament.table(self.round, self.table).wanted_by = None


class DeckCheckDrawn(AtTable, frozen=True):
    text: ClassVar[str] = "Table {table} of round {round} is drawn for a deck check."

    def apply(self, tournament: Tournament) -> None:
        tournament.deck_checks.append((self.round, self.table))


class CallMade(TournamentEvent, frozen=True, kw_only=True):
    """A loss is `served_here` if the table's match was still going. Otherwise it waits for the player's next."""

    call: int
    round: int | None = None
    table: int | None = None
    player: str | None = None
    infraction: str
    penalty: Penalty
    judge: str
    at: int
    extension_seconds: int = 0
    note: str = ""
    position: str = ""
    simultaneous: bool = False
    served_here: bool = False

    text: ClassVar[str] = "Call {call}, about {player}: {infraction}, with the penalty {penalty}."

    def apply(self, tournament: Tournament) -> None:
        call = Call(
            number=self.call,
            round=self.round,
            table=self.table,
            player=self.player,
            infraction=self.infraction,
            first_penalty=self.penalty,
            judge=self.judge,
            at=self.at,
            extension_seconds=self.extension_seconds,
            note=self.note,
            position=self.position,
            simultaneous=self.simultaneous,
        )
        tournament.calls.append(call)
        if self.round and self.table:
            table = tournament.table(self.round, self.table)
            table.calls.append(call)
            if self.served_here:
                call.served_at = self.round, self.table
                table.losses.append(call)


class CallAppealed(TournamentEvent, frozen=True):
    call: int
    reason: str = ""

    text: ClassVar[str] = "Call {call} is appealed."

    def apply(self, tournament: Tournament) -> None:
        tournament.calls[self.call - 1].appeal = self.reason


class AppealDecided(TournamentEvent, frozen=True):
    call: int
    head_judge: str
    penalty: Penalty
    note: str = ""

    text: ClassVar[str] = "The head judge decides the appeal of call {call}: the penalty is {penalty}."

    def apply(self, tournament: Tournament) -> None:
        call = tournament.calls[self.call - 1]
        call.head_judge, call.decided_penalty, call.decision = self.head_judge, self.penalty, self.note


class TournamentFinished(TournamentEvent, frozen=True):
    seed: str

    text: ClassVar[str] = "The tournament is over. Its seed was {seed}."

    def apply(self, tournament: Tournament) -> None:
        tournament.finished = True


AnyEvent = (
    TournamentCreated | TermsSet | StaffChanged | PlayersEnrolled | PlayerStruckOff | PlayerDropped | PlayerReadmitted
    | ListRegistered | RoundPaired | RoundUnpaired | PlayersSwapped | ClockStarted | ResultReported | ResultRecorded
    | ResultCorrected | ResultWithdrawn | JudgeWanted | JudgeCame | DeckCheckDrawn | CallMade
    | CallAppealed | AppealDecided | TournamentFinished
)  # fmt: skip
