"""Tournaments: the organiser, the roster and the standings.

A match may name a tournament that nobody has set up. That one is informal: it has standings, and
anyone can add matches to it.
"""

import asyncio
from typing import Annotated, Literal

from msgspec import Meta, Struct

from domain.match.core.errors import Conflict, NotFound, Problem, Refusal, Unreadable
from domain.match.core.names import slug
from formats.rosters import GUESSED, read_roster
from formats.text import Encoding
from ledger.identity.accounts import ERASED, Account, checked_name
from ledger.matches.tournaments import Tournament
from projections.filters import HistoryQuery
from projections.history import history
from projections.paging import Text
from projections.standings import Standing, standings
from service.authorisation import require_organiser, require_role
from service.people.accounts import accounts_named, link_address
from service.play.eligibility import TournamentId, check_tournament_id
from service.runtime.requests import Body
from service.runtime.service import Service


class NewTournament(Body, kw_only=True):
    name: Text
    id: Annotated[TournamentId | None, Meta(description="By default made from the name.")] = None
    organiser: Annotated[Text | None, Meta(description="An account's id or name; by default you.")] = None


class Roster(Body, kw_only=True, omit_defaults=True):
    csv: Annotated[str, Meta(description="A spreadsheet with a column of names.")]
    encoding: Annotated[
        Encoding | Literal["unknown"] | None,
        Meta(description="Of a bare file that is not Unicode. By default it is 'unknown', and read as windows-1252."),
    ] = None


class Entrant(Struct):
    """`link` signs the player in, once. Only an account that this organiser's roster made gets one.

    A name that was erased is not entered again: its `player` is empty, and its `name` is '(erased)'.
    """

    player: str
    name: str
    link: str | None = None
    warning: Annotated[str | None, Meta(description="Set if the name may have been misread.")] = None


class TournamentView(Struct):
    id: str
    name: str
    organiser: str | None
    players: list[Entrant]


async def _has_matches(service: Service, who: Account | None, tournament_id: str) -> bool:
    query = HistoryQuery(tournament=tournament_id, limit=1)
    return bool((await service.query(who, lambda connection, asker: history(connection, query, asker))).items)


async def create_tournament(service: Service, who: Account | None, new: NewTournament) -> TournamentView:
    """Its organiser can make accounts, so it takes a judge to appoint one."""
    judge, name = require_role(who, "judge"), checked_name(new.name)
    (organiser,) = await asyncio.to_thread(accounts_named, service, [new.organiser or judge.id])
    tournament = Tournament(new.id or slug(name)[:64] or "tournament", name, organiser.id)
    check_tournament_id(tournament.id)
    if await _has_matches(service, judge, tournament.id):
        raise Conflict(f"matches already name the tournament {tournament.id!r}; choose another id")
    await asyncio.to_thread(service.ledger.tournaments.add, tournament)
    return TournamentView(tournament.id, tournament.name, tournament.organiser, [])


async def tournament_view(service: Service, who: Account | None, tournament_id: str) -> TournamentView:
    tournament = await asyncio.to_thread(service.ledger.tournaments.find, tournament_id)
    if tournament is None:
        if not await _has_matches(service, who, tournament_id):
            raise NotFound("there is no such tournament")
        return TournamentView(tournament_id, tournament_id, None, [])
    names = await service.names(await asyncio.to_thread(service.ledger.tournaments.roster, tournament_id))
    players = [Entrant(player, name) for player, name in sorted(names.items(), key=lambda entry: entry[1].casefold())]
    return TournamentView(tournament.id, tournament.name, tournament.organiser, players)


def load_roster(
    service: Service, who: Account | None, tournament_id: str, roster: Roster, base_url: str
) -> list[Entrant]:
    """Adds to the roster. Loading it again gives fresh links."""
    tournament, accounts = require_organiser(service, who, tournament_id), service.ledger.accounts
    names, problems, guessed = [], [], roster.encoding == "unknown"
    for line, name in read_roster(roster.csv, guessed=guessed):
        try:
            names.append(checked_name(name))
        except Refusal as refusal:
            problems.append(Problem(refusal.reason, line=line))
    if problems:
        raise Unreadable(problems)
    entrants = []
    for name in names:
        account = accounts.named(name)
        if account is None and accounts.was_erased(name):
            entrants.append(Entrant("", ERASED))
            continue
        account = account or accounts.add(name, sponsor=tournament.organiser)
        token = accounts.sponsored_link(account.id, tournament.organiser)
        warning = GUESSED if guessed and not name.isascii() else None
        entrants.append(Entrant(account.id, account.name, token and link_address(base_url, token), warning))
    service.ledger.tournaments.enrol(tournament.id, [entrant.player for entrant in entrants if entrant.player])
    return entrants


def strike_off(service: Service, who: Account | None, tournament_id: str, player: str) -> Entrant:
    """The matches that they have played still count."""
    tournament, account = require_organiser(service, who, tournament_id), service.ledger.accounts.get(player)
    if not service.ledger.tournaments.strike_off(tournament.id, account.id):
        raise NotFound(f"{account.name} is not on the tournament's roster")
    return Entrant(account.id, account.name)


async def standings_of(service: Service, who: Account | None, tournament_id: str) -> list[Standing]:
    roster = [entrant.player for entrant in (await tournament_view(service, who, tournament_id)).players]
    table = await service.query(who, lambda connection, _: standings(connection, tournament_id, roster))
    names = await service.names(row.player for row in table)
    for row in table:
        row.name = names[row.player]
    return sorted(table, key=lambda row: (row.rank, row.name.casefold()))
