"""Who may create a tournament's matches, and who may sit in them."""

import asyncio
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from domain.match.core.errors import Conflict, Forbidden, Illegal
from domain.match.decks.deck import Deck
from ledger.identity.accounts import Account
from ledger.matches.tournament_log import TournamentRecord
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


async def registered_deck(service: Service, player: Account, tournament_id: str | None) -> Deck | None:
    """None unless the tournament collects lists."""

    def deck_in(record: TournamentRecord) -> Deck | None:
        tournament = record.tournament
        if tournament.fixed.decklists == "none":
            return None
        if player.id not in tournament.players or (deck := tournament.players[player.id].deck) is None:
            raise Conflict("register your decklist on the tournament's page first")
        return deck

    ledger = service.ledger
    if tournament_id and (await asyncio.to_thread(ledger.tournaments.summary, tournament_id)).has_rounds:
        return await ledger.tournament_log.read(tournament_id, deck_in)
    return None


def check_may_create(service: Service, who: Account, tournament_id: str, invite: Iterable[str]) -> None:
    if service.ledger.tournaments.find(tournament_id):
        require_organiser(service, who, tournament_id)
        if service.ledger.tournaments.summary(tournament_id).has_rounds:
            raise Conflict("this tournament has rounds, so its matches and results come from its tables")
        check_may_sit(service, accounts_named(service, invite), tournament_id)
    else:
        check_tournament_id(tournament_id)
