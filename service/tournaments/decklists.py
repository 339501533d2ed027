"""Registering a decklist, and reading one for a deck check."""

import asyncio
from typing import Annotated

from msgspec import Meta, Struct

from domain.games import game_named
from domain.match.core.errors import Forbidden, NotFound
from domain.tournament.commands import RegisterList
from domain.tournament.state import Tournament
from ledger.identity.accounts import Account
from projections.paging import Text
from service.authorisation import require_role
from service.catalogue.games import Decklist, chosen_deck
from service.runtime.requests import Body
from service.runtime.service import Service
from service.tournaments.commanding import carry_out, ids_of, judges


class ListToRegister(Body, kw_only=True):
    deck: Annotated[Text | None, Meta(description="A sample deck's name.")] = None
    decklist: Decklist | None = None
    player: Annotated[Text | None, Meta(description="By default you. A judge may name anyone.")] = None


class RegisteredList(Struct):
    """Each section's cards are sorted by name."""

    player: str
    name: str
    sections: dict[str, dict[str, int]]


def _registered(tournament: Tournament, player: str, name: str) -> RegisteredList:
    if player not in tournament.players or (deck := tournament.players[player].deck) is None:
        raise NotFound(f"{name} has registered no decklist")
    return RegisteredList(
        player, name, {section: dict(sorted(cards.items())) for section, cards in deck.sections.items()}
    )


async def register_list(
    service: Service, who: Account | None, tournament_id: str, asked: ListToRegister
) -> RegisteredList:
    (player,) = await ids_of(service, [asked.player or require_role(who).id])
    name = (await service.names([player]))[player]

    def command(tournament: Tournament) -> RegisterList:
        game = game_named(tournament.fixed.game)
        return RegisterList(player, chosen_deck(game, game.cards, asked.deck, asked.decklist))

    return await carry_out(
        service, who, tournament_id, command=command, view=lambda record: _registered(record.tournament, player, name)
    )


async def list_of(service: Service, who: Account | None, tournament_id: str, player: str) -> RegisteredList:
    """Open lists are public once the first round is paired, so that nobody builds against one."""
    account = await asyncio.to_thread(service.ledger.accounts.get, player)

    def view(tournament: Tournament) -> RegisteredList:
        is_open = tournament.fixed.decklists == "open" and bool(tournament.rounds)
        if not (is_open or judges(tournament, who) or (who and who.id == account.id)):
            raise Forbidden("this list is for its player and the judges (Tournament Rules 401.5)")
        return _registered(tournament, account.id, account.name)

    return await service.ledger.tournament_log.read(tournament_id, lambda record: view(record.tournament))
