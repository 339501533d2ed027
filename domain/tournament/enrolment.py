"""Setting a tournament up: its terms, its staff, its players and their lists."""

import msgspec
from msgspec import structs

from domain.match.core.errors import Conflict, Forbidden, Illegal, IllegalDeck
from domain.match.engine.seating import joining_problems
from domain.match.table.chance import commitment_of
from domain.tournament import commands, events
from domain.tournament.deciding import Deciding

MOST_PLAYERS = 5_000
MOST_STAFF = 200
# The terms that may still change once a round has been paired.
_ADJUSTABLE = ("rounds", "cut", "decklists", "lists_due", "round_minutes", "power_pairing")


def create(work: Deciding, command: commands.CreateTournament) -> None:
    if work.tournament.id:
        raise Conflict(f"there is already a tournament with the id {command.id!r}")
    migrated = command.migrated is not None
    work.emit(
        events.TournamentCreated(
            id=command.id,
            organiser=command.organiser,
            commitment=commitment_of(command.seed),
            seed=command.seed,
            migrated=migrated,
        )
    )
    if command.terms:
        work.emit(events.TermsSet(command.terms))
    if command.migrated:
        work.emit(events.PlayersEnrolled(command.migrated))


def set_terms(work: Deciding, command: commands.SetTerms) -> None:
    tournament, old, new = work.tournament, work.tournament.terms, command.terms
    changed = [name for name, value in structs.asdict(new).items() if old is None or getattr(old, name) != value]
    if changed != ["decklists"] or not work.is_head_judge:
        work.require_organiser()
    work.require_running()
    if old and old.decklists == "closed" and new.decklists == "open" and not work.is_head_judge:
        raise Forbidden("only the head judge can open the decklists (Tournament Rules 401.5)")
    settled = [name for name in changed if name not in _ADJUSTABLE]
    if settled and tournament.rounds:
        raise Conflict(f"{settled[0]} cannot change once a round has been paired")
    if {"game", "mode", "options"} & set(changed) and any(player.deck for player in tournament.players.values()):
        raise Conflict("the game and its format cannot change once a decklist has been registered")
    if old and tournament.rounds and "decklists" in changed and (old.decklists, new.decklists) != ("closed", "open"):
        raise Conflict("once a round has been paired, closed decklists can be opened, and that is all")
    if new.rounds is not None and new.rounds < len(tournament.swiss):
        raise Illegal(f"{len(tournament.swiss)} rounds of Swiss have been paired already")
    if tournament.seeds and {"rounds", "cut"} & set(changed):
        raise Conflict("the cut has been made")
    if changed:
        work.emit(events.TermsSet(new))


def change_staff(work: Deciding, command: commands.ChangeStaff) -> None:
    tournament = work.tournament
    work.require_organiser()
    if command.role and tournament.plays(command.account):
        raise Conflict("nobody judges a tournament that they play in", "JC-10")
    if command.role and len(tournament.staff) >= MOST_STAFF:
        raise Conflict(f"a tournament has at most {MOST_STAFF} staff")
    if tournament.staff.get(command.account) != command.role:
        work.emit(events.StaffChanged(command.account, command.role))


def enrol(work: Deciding, command: commands.Enrol) -> None:
    """A late entry joins the next round with no points."""
    tournament, roster = work.tournament, set(work.tournament.roster)
    work.require_organiser()
    if not (new := tuple(account for account in dict.fromkeys(command.players) if account not in roster)):
        return
    work.require_running()
    if tournament.seeds:
        raise Conflict("nobody can enter once the cut has been made (Tournament Rules 414.9)")
    if not tournament.staff.keys().isdisjoint(new):
        raise Conflict("a member of the staff cannot also play; take them off the staff first", "JC-10")
    if tournament.terms and len(roster) + len(new) > MOST_PLAYERS:
        raise Conflict(f"a tournament has at most {MOST_PLAYERS:,} players")
    work.emit(events.PlayersEnrolled(new))


def strike_off(work: Deciding, command: commands.StrikeOff) -> None:
    work.require_organiser()
    work.player(command.player)
    work.emit(events.PlayerStruckOff(command.player))


def drop(work: Deciding, command: commands.Drop) -> None:
    if work.author.account != command.player:
        work.require_staff()
    work.require_running()
    if not work.player(command.player).dropped:
        work.emit(events.PlayerDropped(command.player))


def readmit(work: Deciding, command: commands.Readmit) -> None:
    work.require_staff()
    work.require_running()
    if work.tournament.seeds:
        raise Conflict("nobody can come back once the cut has been made (Tournament Rules 414.9)")
    if command.player in work.tournament.disqualified:
        raise Conflict("a disqualified player comes back only if the head judge lifts the penalty on appeal")
    if work.player(command.player).dropped:
        work.emit(events.PlayerReadmitted(command.player))


def register_list(work: Deciding, command: commands.RegisterList) -> None:
    """A player may replace their list until the deadline, or else until they are first paired.

    Staff may at any time.
    """
    tournament, terms, game = work.tournament, work.tournament.fixed, work.game
    assert game is not None
    is_own = work.author.account == command.player
    if not is_own:
        work.require_judge()
    work.require_running()
    player = work.player(command.player)
    if terms.decklists == "none":
        raise Conflict("this tournament collects no decklists")
    if is_own and terms.lists_due is not None and work.author.at > terms.lists_due:
        raise Conflict("the deadline for decklists has passed; a judge can still register yours")
    if is_own and player.deck and any(player.account in each.by_player for each in tournament.rounds):
        raise Conflict("your list cannot change once you have been paired (Tournament Rules 401.3); ask a judge")
    options = msgspec.convert(terms.options, game.options_type)
    if problems := joining_problems(game, command.deck, game.cards, options=options, mode=game.mode(terms.mode)):
        raise IllegalDeck(problems)
    if command.deck != player.deck:
        work.emit(events.ListRegistered(command.player, command.deck))
