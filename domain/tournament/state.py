"""A tournament as its events leave it."""

from dataclasses import dataclass, field
from typing import Literal

from domain.match.core.errors import Conflict, NotFound
from domain.match.core.infractions import Penalty
from domain.match.decks.deck import Deck
from domain.tournament.terms import Score, TournamentTerms, usual_rounds

StaffRole = Literal["judge", "head_judge"]


@dataclass
class Player:
    """A `dropped` player is paired no more. One who is `struck_off` has left the roster."""

    account: str
    dropped: bool = False
    struck_off: bool = False
    deck: Deck | None = None


@dataclass
class Call:
    """A judge's visit to a table. `note`, `position`, `appeal` and `decision` are digests of words.

    `served_at` is the round and table at which a game loss or a match loss counts, once that is known.
    """

    number: int
    round: int | None
    table: int | None
    player: str | None
    infraction: str
    first_penalty: Penalty
    judge: str
    at: int
    extension_seconds: int = 0
    note: str = ""
    position: str = ""
    simultaneous: bool = False
    served_at: tuple[int, int] | None = None
    appeal: str | None = None
    head_judge: str | None = None
    decided_penalty: Penalty | None = None
    decision: str = ""

    @property
    def penalty(self) -> Penalty:
        return self.decided_penalty or self.first_penalty


@dataclass
class Table:
    """A bye has one player. `reports` holds what each player has said, until a result is recorded.

    `pairing` tells it from a table with the same players that was taken back.
    """

    round: int
    number: int
    players: tuple[str, ...]
    pairing: int
    results_recorded: int = 0
    recorded: Score | None = None
    recorded_by: str = ""
    reports: dict[str, Score] = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)
    # The calls whose losses count here, wherever they were made.
    losses: list[Call] = field(default_factory=list)
    wanted_by: str | None = None

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1

    @property
    def disagreement(self) -> bool:
        return self.recorded is None and len(set(self.reports.values())) > 1

    @property
    def extension_seconds(self) -> int:
        return sum(call.extension_seconds for call in self.calls)

    def penalised(self, *penalties: Penalty) -> list[int]:
        """How many of these penalties each player serves here. Game losses given to both at once count for neither."""
        calls = [call for call in self.losses if call.penalty in penalties]
        counting = [call for call in calls if not (call.simultaneous and call.penalty == "game_loss")]
        return [sum(call.player == player for call in counting) for player in self.players]


@dataclass
class Round:
    """`started_at` is when its clock started."""

    number: int
    tables: list[Table]
    elimination: bool
    imported: bool
    started_at: int | None = None
    by_player: dict[str, Table] = field(default_factory=dict)
    by_number: dict[int, Table] = field(default_factory=dict)


@dataclass
class Tournament:
    """With no `terms` it has no rounds, and its standings come from the matches that name it."""

    id: str = ""
    organiser: str = ""
    commitment: str = ""
    seed: str = ""
    terms: TournamentTerms | None = None
    players: dict[str, Player] = field(default_factory=dict)
    staff: dict[str, StaffRole] = field(default_factory=dict)
    rounds: list[Round] = field(default_factory=list)
    # The players of the cut, the highest seed first.
    seeds: tuple[str, ...] = ()
    calls: list[Call] = field(default_factory=list)
    pairings: int = 0
    deck_checks: list[tuple[int, int]] = field(default_factory=list)
    finished: bool = False

    @property
    def fixed(self) -> TournamentTerms:
        if self.terms is None:
            raise Conflict("this tournament has no game, and so no rounds; its organiser can give it one")
        return self.terms

    @property
    def roster(self) -> list[str]:
        return [account for account, player in self.players.items() if not player.struck_off]

    @property
    def disqualified(self) -> set[str]:
        return {call.player for call in self.calls if call.player and call.penalty == "disqualification"}

    @property
    def still_in(self) -> list[str]:
        out = self.disqualified
        return [each for each in self.roster if not self.players[each].dropped and each not in out]

    @property
    def swiss(self) -> list[Round]:
        return [each for each in self.rounds if not each.elimination]

    @property
    def planned_rounds(self) -> int:
        """Of Swiss. The usual number goes by the first round, so that drops do not shorten the event."""
        players = len(self.rounds[0].by_player) if self.rounds else len(self.still_in)
        return self.fixed.rounds or usual_rounds(players)

    @property
    def keeps_lists_closed(self) -> bool:
        return self.terms is not None and self.terms.decklists == "closed" and not self.finished

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise NotFound(f"round {number} has not been paired")
        return self.rounds[number - 1]

    def table(self, round_number: int, number: int) -> Table:
        table = self.round(round_number).by_number.get(number)
        if table is None:
            raise NotFound(f"round {round_number} has no table {number}")
        return table

    def ends_at(self, table: Table) -> int | None:
        """When time is called at a table. The matches of the cut are untimed (408.4)."""
        current = self.round(table.round)
        if current.started_at is None or current.elimination:
            return None
        return current.started_at + 60_000 * self.fixed.round_minutes + 1000 * table.extension_seconds

    def score(self, table: Table) -> Score | None:
        """The result that counts: a bye's win, what penalties decide, or what was recorded."""
        needed = self.fixed.wins_needed
        if table.is_bye:
            return Score((needed,))
        if not table.losses:
            return table.recorded
        games, matches = table.penalised("game_loss"), table.penalised("match_loss", "disqualification")
        lost = [bool(forfeits) or count >= needed for count, forfeits in zip(games, matches, strict=True)]
        if all(lost):
            return Score((0, 0), double_loss=True)
        if any(lost):
            return Score((0, needed) if lost[0] else (needed, 0))
        return table.recorded

    def tables_out(self) -> list[Table]:
        """Those of any round that have no result."""
        return [table for each in self.rounds for table in each.tables if self.score(table) is None]

    def role_of(self, account: str | None) -> StaffRole | None:
        """The organiser is the head judge, unless another has been appointed."""
        if account == self.organiser and account not in self.staff:
            return "judge" if "head_judge" in self.staff.values() else "head_judge"
        return self.staff.get(account or "")

    def plays(self, account: str) -> bool:
        player = self.players.get(account)
        return player is not None and (not player.struck_off or any(account in each.by_player for each in self.rounds))
