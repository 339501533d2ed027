"""What people ask of a tournament. Each is stored under its class name in snake case."""

from msgspec import Struct

from domain.match.core.infractions import Penalty
from domain.match.core.names import snake_case
from domain.match.decks.deck import Deck
from domain.tournament.state import StaffRole
from domain.tournament.terms import Score, TournamentTerms


class Author(Struct, frozen=True, omit_defaults=True):
    """Who gives a command, and when, in milliseconds since 1970. An `admin` may do what the organiser may."""

    account: str
    at: int
    admin: bool = False


class TournamentCommand(Struct, frozen=True, omit_defaults=True, tag=snake_case):
    pass


class CreateTournament(TournamentCommand, frozen=True):
    id: str
    organiser: str
    seed: str
    terms: TournamentTerms | None = None
    # The roster of a tournament that release 1.0 made.
    migrated: tuple[str, ...] | None = None


class SetTerms(TournamentCommand, frozen=True):
    terms: TournamentTerms


class ChangeStaff(TournamentCommand, frozen=True):
    account: str
    role: StaffRole | None


class Enrol(TournamentCommand, frozen=True):
    players: tuple[str, ...]


class StrikeOff(TournamentCommand, frozen=True):
    player: str


class Drop(TournamentCommand, frozen=True):
    player: str


class Readmit(TournamentCommand, frozen=True):
    player: str


class RegisterList(TournamentCommand, frozen=True):
    player: str
    deck: Deck


class PairRound(TournamentCommand, frozen=True):
    """With a `number`, it is refused unless that is the next round, so that two taps cannot pair two."""

    number: int | None = None


class UnpairRound(TournamentCommand, frozen=True):
    round: int


class SwapPlayers(TournamentCommand, frozen=True):
    round: int
    players: tuple[str, str]


class ImportedTable(Struct, frozen=True):
    number: int
    players: tuple[str, ...]
    score: Score | None = None


class ImportRound(TournamentCommand, frozen=True):
    round: int
    tables: tuple[ImportedTable, ...]
    elimination: bool = False


class StartClock(TournamentCommand, frozen=True):
    round: int


class AboutTable(TournamentCommand, frozen=True):
    round: int
    table: int


class GiveResult(AboutTable, frozen=True):
    """A player's is a report, and staff's is the result. Those who are `absent` are dropped."""

    score: Score
    absent: tuple[str, ...] = ()


class WithdrawResult(AboutTable, frozen=True):
    pass


class WantJudge(AboutTable, frozen=True):
    pass


class ClearWant(AboutTable, frozen=True):
    pass


class DrawDeckCheck(TournamentCommand, frozen=True):
    pass


class MakeCall(TournamentCommand, frozen=True, kw_only=True):
    """With no `penalty`, it is the usual one with any upgrade. With two `players`, each gets it at the same time."""

    round: int | None = None
    table: int | None = None
    players: tuple[str, ...] = ()
    infraction: str
    penalty: Penalty | None = None
    extension_seconds: int = 0
    note: str = ""
    position: str = ""


class AppealCall(TournamentCommand, frozen=True):
    call: int
    reason: str = ""


class DecideAppeal(TournamentCommand, frozen=True):
    """With no `penalty`, the first one stands."""

    call: int
    penalty: Penalty | None = None
    note: str = ""


class FinishTournament(TournamentCommand, frozen=True):
    pass


AnyTableCommand = GiveResult | WithdrawResult | WantJudge | ClearWant
AnyCommand = (
    CreateTournament | SetTerms | ChangeStaff | Enrol | StrikeOff | Drop | Readmit | RegisterList | PairRound
    | UnpairRound | SwapPlayers | ImportRound | StartClock | GiveResult | WithdrawResult | WantJudge
    | ClearWant | DrawDeckCheck | MakeCall | AppealCall | DecideAppeal | FinishTournament
)  # fmt: skip
