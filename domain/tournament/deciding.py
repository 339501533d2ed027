"""One command's work on a tournament, and who may ask for what."""

from dataclasses import dataclass, field

from domain.match.core.errors import Conflict, Forbidden, NotFound
from domain.match.state.commands import SERVICE
from domain.match.state.game import Game
from domain.tournament.commands import Author
from domain.tournament.events import AnyEvent
from domain.tournament.pairing import Matcher
from domain.tournament.state import Player, Tournament


@dataclass
class Deciding:
    """Each handler makes every check before its first event, so a refused command changes nothing."""

    tournament: Tournament
    author: Author
    # The tournament's game, once it has terms.
    game: Game | None
    matcher: Matcher
    events: list[AnyEvent] = field(default_factory=list)

    def emit(self, event: AnyEvent) -> None:
        event.apply(self.tournament)
        self.events.append(event)

    @property
    def is_organiser(self) -> bool:
        return self.author.admin or self.author.account in (self.tournament.organiser, SERVICE)

    @property
    def is_staff(self) -> bool:
        return self.is_organiser or self.author.account in self.tournament.staff

    @property
    def is_head_judge(self) -> bool:
        return self.author.admin or self.tournament.role_of(self.author.account) == "head_judge"

    def require_organiser(self) -> None:
        if not self.is_organiser:
            raise Forbidden("only the tournament's organiser can do this")

    def require_staff(self) -> None:
        if not self.is_staff:
            raise Forbidden("only the tournament's staff can do this; its organiser can add you to them")

    def require_judge(self) -> None:
        self.require_staff()
        if self.tournament.plays(self.author.account):
            raise Forbidden("nobody judges a tournament that they play in", "JC-10")

    def require_running(self) -> None:
        if self.tournament.finished:
            raise Conflict("the tournament is over")

    def player(self, account: str) -> Player:
        player = self.tournament.players.get(account)
        if player is None or player.struck_off:
            raise NotFound("that player is not on the tournament's roster")
        return player
