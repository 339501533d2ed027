"""Who may do what: by role, as a seat, a judge or an organiser. What a caller may see is `Service.access`."""

from domain.match.core.errors import Forbidden, NotFound
from domain.match.core.ids import SeatId
from domain.match.state.commands import SERVICE
from ledger.errors import Unauthenticated
from ledger.identity.accounts import Account, Role
from ledger.matches.records import Record
from ledger.matches.tournaments import Tournament
from service.runtime.service import Service


def require_role(who: Account | None, role: Role = "player") -> Account:
    if who is None:
        raise Unauthenticated("sign in, or send 'Authorization: Bearer TOKEN'")
    if not who.at_least(role):
        raise Forbidden(f"this needs the role {role}, and yours is {who.role}")
    return who


def require_seat(service: Service, player: Account, record: Record) -> SeatId:
    seat = record.match.seat_of(player.id)
    if seat is None or record.match.game.id not in service.settings.games:
        # A judge may be a mere player in its tournament.
        service.viewer(player, record, player.at_least("judge") and not record.match.terms.tournament)
        raise Forbidden("you have no seat in this match")
    return seat


def check_may_cancel(service: Service, player: Account, record: Record) -> None:
    service.viewer(player, record)
    if record.creator == SERVICE:
        raise Forbidden("this match is a tournament's table; ask its staff", "JC-19")
    if player.id != record.creator and record.match.seat_of(player.id) is None:
        raise Forbidden("only the match's creator, or a seat in it, can cancel it", "JC-04")


def require_organiser(service: Service, who: Account | None, tournament_id: str) -> Tournament:
    organiser, tournament = require_role(who), service.ledger.tournaments.find(tournament_id)
    if tournament is None:
        raise NotFound("no tournament with that id has been set up")
    if organiser.id != tournament.organiser and not organiser.at_least("admin"):
        raise Forbidden("only the tournament's organiser can do this")
    return tournament


async def require_judge(service: Service, who: Account | None, match_id: str) -> Account:
    caller = require_role(who)
    async with service.opened(caller, match_id) as access:
        require_role(caller, "judge")
        if not access.judges:
            raise Forbidden("nobody judges a match or a tournament that they play in", "JC-10")
    return caller
