"""Tournaments: the organiser, the terms, the staff and the roster.

A match may name a tournament that nobody has set up. That one is informal: it has standings, and
anyone can add matches to it.
"""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Meta, Struct

from domain.match.core.errors import Conflict, NotFound, Problem, Refusal, Unreadable
from domain.match.core.names import slug
from domain.tournament import commands
from domain.tournament.state import StaffRole
from domain.tournament.state import Tournament as State
from domain.tournament.terms import TournamentTerms
from formats.rosters import GUESSED, read_roster
from formats.text import Encoding
from ledger.identity.accounts import ERASED, Account, checked_name
from ledger.matches.tournament_log import TournamentRecord
from ledger.matches.tournaments import Tournament
from projections.filters import HistoryQuery
from projections.history import history
from projections.paging import Text
from service.authorisation import require_organiser, require_role
from service.people.accounts import link_address
from service.play.eligibility import TournamentId, check_tournament_id
from service.runtime.requests import Body
from service.runtime.service import Service
from service.tournaments.commanding import author_of, carry_out, ids_of
from service.tournaments.terms import TermsAsked, terms_after

_MOST_NUMBERED = 1_001


class NewTournament(TermsAsked, kw_only=True):
    name: Text
    id: Annotated[TournamentId | None, Meta(description="By default made from the name.")] = None
    organiser: Annotated[Text | None, Meta(description="An account's id or name; by default you.")] = None


class StaffChange(Body, kw_only=True):
    account: Annotated[Text, Meta(description="An account's id or name.")]
    role: StaffRole = "judge"


class Spreadsheet(Body, kw_only=True, omit_defaults=True):
    csv: Annotated[str, Meta(description="The file's text.")]
    encoding: Annotated[
        Encoding | Literal["unknown"] | None,
        Meta(description="Of a bare file that is not Unicode. By default it is 'unknown', and read as windows-1252."),
    ] = None


class Roster(Spreadsheet, kw_only=True, omit_defaults=True):
    """A spreadsheet with a column of names, or a plain list of them."""


class Entrant(Struct):
    """`link` signs the player in, once. Only an account that this organiser's roster made gets one.

    A name that was erased is not entered again: its `player` is empty, and its `name` is '(erased)'.
    """

    player: str
    name: str
    link: str | None = None
    warning: Annotated[str | None, Meta(description="Set if the name may have been misread.")] = None


class StaffMember(Struct):
    account: str
    name: str
    role: StaffRole


class TournamentView(Struct):
    """`terms` is null if it has no rounds. `dropped`, `disqualified` and `with_lists` hold players' ids."""

    id: str
    name: str
    organiser: str | None
    players: list[Entrant]
    terms: TournamentTerms | None = None
    staff: list[StaffMember] = []
    dropped: list[str] = []
    disqualified: list[str] = []
    with_lists: list[str] = []
    finished: bool = False
    commitment: str | None = None
    seed: str | None = None


async def has_matches(service: Service, who: Account | None, tournament_id: str) -> bool:
    query = HistoryQuery(tournament=tournament_id, limit=1)
    return bool((await service.query(who, lambda connection, asker: history(connection, query, asker))).items)


async def _add(service: Service, who: Account, tournament: Tournament) -> None:
    check_tournament_id(tournament.id)
    if await has_matches(service, who, tournament.id):
        raise Conflict(f"matches already name the tournament {tournament.id!r}; choose another id")
    await asyncio.to_thread(service.ledger.tournaments.add, tournament)


async def _free_id(service: Service, who: Account, name: str, organiser: str) -> str:
    """Adds a tournament under an id made from its name. A weekly event's ids are numbered."""
    stem = slug(name)[:56] or "tournament"
    for number in range(1, _MOST_NUMBERED):
        tournament = Tournament(f"{stem}-{number}" if number > 1 else slug(name)[:64] or stem, name, organiser)
        if not await asyncio.to_thread(service.ledger.tournaments.find, tournament.id):
            with suppress(Conflict):
                await _add(service, who, tournament)
                return tournament.id
    raise Conflict(f"{_MOST_NUMBERED - 1:,} tournaments have this name; give this one another name, or an id")


async def create_tournament(service: Service, who: Account | None, new: NewTournament) -> TournamentView:
    """Its organiser can make accounts, so it takes a judge to appoint one."""
    judge, name, terms = require_role(who, "judge"), checked_name(new.name), terms_after(service, None, new)
    (organiser,) = await ids_of(service, [new.organiser or judge.id])
    if new.id:
        await _add(service, judge, Tournament(new.id, name, organiser))
    tournament_id, log = new.id or await _free_id(service, judge, name, organiser), service.ledger.tournament_log
    await log.in_thread(lambda: log.begin(tournament_id, author_of(judge), terms))
    return await tournament_view(service, who, tournament_id)


def _view(record: TournamentRecord, name: str) -> TournamentView:
    tournament = record.tournament
    return TournamentView(
        id=tournament.id,
        name=name,
        organiser=tournament.organiser,
        players=[Entrant(player, "") for player in tournament.roster],
        terms=tournament.terms,
        staff=[StaffMember(account, "", role) for account, role in tournament.staff.items()],
        dropped=[player.account for player in tournament.players.values() if player.dropped],
        disqualified=sorted(tournament.disqualified),
        with_lists=[player.account for player in tournament.players.values() if player.deck],
        finished=tournament.finished,
        commitment=tournament.commitment,
        seed=tournament.seed if tournament.finished else None,
    )


async def tournament_view(service: Service, who: Account | None, tournament_id: str) -> TournamentView:
    named = await asyncio.to_thread(service.ledger.tournaments.find, tournament_id)
    if named is None:
        if not await has_matches(service, who, tournament_id):
            raise NotFound("there is no such tournament")
        return TournamentView(tournament_id, tournament_id, None, [])
    view = await service.ledger.tournament_log.read(tournament_id, lambda record: _view(record, named.name))
    names = await service.names([*(each.player for each in view.players), *(each.account for each in view.staff)])
    for entrant in view.players:
        entrant.name = names[entrant.player]
    for member in view.staff:
        member.name = names[member.account]
    view.players.sort(key=lambda entrant: entrant.name.casefold())
    return view


async def change_tournament(
    service: Service, who: Account | None, tournament_id: str, command: commands.AnyCommand
) -> TournamentView:
    await carry_out(service, who, tournament_id, command=command, view=lambda _: None)
    return await tournament_view(service, who, tournament_id)


async def set_terms(service: Service, who: Account | None, tournament_id: str, asked: TermsAsked) -> TournamentView:
    has_loose_matches = await has_matches(service, who, tournament_id)

    def command(tournament: State) -> commands.SetTerms:
        if tournament.terms is None and has_loose_matches:
            raise Conflict("this tournament has matches already, so it cannot be given rounds")
        return commands.SetTerms(terms_after(service, tournament.terms, asked) or tournament.fixed)

    await carry_out(service, who, tournament_id, command=command, view=lambda _: None)
    return await tournament_view(service, who, tournament_id)


def _names_in(roster: Roster) -> list[str]:
    names, problems = [], []
    for line, name in read_roster(roster.csv, guessed=roster.encoding == "unknown"):
        try:
            names.append(checked_name(name))
        except Refusal as refusal:
            problems.append(Problem(refusal.reason, line=line))
    if problems:
        raise Unreadable(problems)
    return names


def _entrants(service: Service, tournament: Tournament, roster: Roster, base_url: str) -> list[Entrant]:
    """A player who has been renamed since the roster was last loaded is still known by the name in the file."""
    accounts, enrolled = service.ledger.accounts, set(service.ledger.tournaments.roster(tournament.id))
    entrants = []
    for name in _names_in(roster):
        account = accounts.named(name)
        if enrolled and (account is None or account.id not in enrolled):
            account = next((accounts.get(each) for each in accounts.once_named(name) if each in enrolled), account)
        if account is None and accounts.was_erased(name):
            entrants.append(Entrant("", ERASED))
            continue
        account = account or accounts.add(name, sponsor=tournament.organiser)
        token = accounts.sponsored_link(account.id, tournament.organiser)
        warning = GUESSED if roster.encoding == "unknown" and not name.isascii() else None
        entrants.append(Entrant(account.id, account.name, token and link_address(base_url, token), warning))
    return entrants


async def load_roster(
    service: Service, who: Account | None, tournament_id: str, roster: Roster, base_url: str
) -> list[Entrant]:
    """Adds to the roster. Loading it again gives fresh links."""
    tournament = await asyncio.to_thread(require_organiser, service, who, tournament_id)
    entrants = await service.ledger.tournament_log.in_thread(lambda: _entrants(service, tournament, roster, base_url))
    players = tuple(entrant.player for entrant in entrants if entrant.player)
    await carry_out(service, who, tournament_id, command=commands.Enrol(players), view=lambda _: None)
    return entrants


async def strike_off(service: Service, who: Account | None, tournament_id: str, player: str) -> Entrant:
    """The matches that they have played still count."""
    await asyncio.to_thread(require_organiser, service, who, tournament_id)
    account = await asyncio.to_thread(service.ledger.accounts.get, player)

    def command(tournament: State) -> commands.StrikeOff:
        if account.id not in tournament.roster:
            raise NotFound(f"{account.name} is not on the tournament's roster")
        return commands.StrikeOff(account.id)

    await carry_out(service, who, tournament_id, command=command, view=lambda _: None)
    return Entrant(account.id, account.name)
