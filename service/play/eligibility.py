"""Who may create a tournament's matches, and who may sit in them."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from domain.match.core.errors import Forbidden, Illegal
from ledger.identity.accounts import Account
from service.authorisation import require_organiser
from service.people.accounts import accounts_named
from service.runtime.service import Service

TournamentId = Annotated[str, Meta(pattern=r"^[\w][\w .-]{0,63}$")]


def check_tournament_id(tournament_id: str) -> None:
    """In Python, the pattern's `$` also matches before a closing line end."""
    if tournament_id.endswith("\n"):
        raise Illegal("a tournament's id cannot hold a line end")


def check_may_sit(service: Service, players: Iterable[Account], tournament_id: str) -> None:
    roster = service.ledger.tournaments.roster(tournament_id)
    for player in players:
        if roster and player.id not in roster:
            raise Forbidden(f"{player.name} is not on the tournament's roster")


def check_may_create(service: Service, who: Account, tournament_id: str, invite: Iterable[str]) -> None:
    if service.ledger.tournaments.find(tournament_id):
        require_organiser(service, who, tournament_id)
        check_may_sit(service, accounts_named(service, invite), tournament_id)
    else:
        check_tournament_id(tournament_id)
