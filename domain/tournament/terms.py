"""What a tournament fixes, and how a table's match came out."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from domain.match.core.infractions import Level

Decklists = Literal["none", "closed", "open"]
Cut = Literal[0, 2, 4, 8, 16, 32, 64]
Rounds = Annotated[int, Meta(ge=1, le=20)]
Minutes = Annotated[int, Meta(ge=1, le=20_160)]
GameCount = Annotated[int, Meta(ge=0, le=9)]


class TournamentTerms(Struct, frozen=True, kw_only=True):
    """`options` holds every option's value. With no `rounds`, there are as many as suit the number of players.

    `decklists` are not collected, or are `closed` to other players while the event runs, or are `open`.
    `lists_due` is in milliseconds since 1970. The tables of an `online` event are matches that are played here.
    """

    game: str
    mode: str
    options: dict[str, Any]
    best_of: int
    level: Level = "casual"
    rounds: int | None = None
    cut: int = 0
    decklists: Decklists = "none"
    lists_due: int | None = None
    round_minutes: int = 60
    power_pairing: bool = False
    online: bool = False

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1


class Score(Struct, frozen=True, omit_defaults=True):
    """Games won by each player of a table, and games drawn. In a `double_loss` both lose the match."""

    wins: tuple[int, ...]
    draws: int = 0
    double_loss: bool = False

    @property
    def winner(self) -> int | None:
        """The winner's place at the table."""
        if self.double_loss or (len(self.wins) > 1 and self.wins[0] == self.wins[1]):
            return None
        return self.wins.index(max(self.wins))

    def __str__(self) -> str:
        if self.double_loss:
            return "a double loss"
        return "-".join(map(str, (*self.wins, self.draws) if self.draws else self.wins))


def usual_rounds(players: int) -> int:
    """Enough to leave one player unbeaten, and three at least where there are opponents for that."""
    return max(1, min(players - 1, max(3, (players - 1).bit_length())))


def usual_cut(players: int) -> int:
    return 0 if players <= 8 else 4 if players <= 16 else 8
