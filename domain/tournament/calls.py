"""Judge calls at a table: asking for one, the penalty, and its appeal."""

from domain.match.core.errors import Conflict, Forbidden, Illegal, NotFound
from domain.match.core.infractions import Infraction, Penalty
from domain.match.core.names import listed
from domain.tournament import commands, events
from domain.tournament.deciding import Deciding
from domain.tournament.pairing import chance
from domain.tournament.penalties import advice, infraction_named
from domain.tournament.state import Call, Table, Tournament

MOST_CALLS = 20_000


def want_judge(work: Deciding, command: commands.WantJudge) -> None:
    work.require_running()
    table = work.tournament.table(command.round, command.table)
    if work.author.account not in table.players:
        raise Forbidden("you can call a judge only to your own table")
    if table.wanted_by is None:
        work.emit(events.JudgeWanted(table.round, table.number, work.author.account, work.author.at))


def clear_want(work: Deciding, command: commands.ClearWant) -> None:
    table = work.tournament.table(command.round, command.table)
    if work.author.account != table.wanted_by:
        work.require_staff()
    if table.wanted_by is not None:
        work.emit(events.JudgeCame(table.round, table.number))


def draw_deck_check(work: Deciding, command: commands.DrawDeckCheck) -> None:
    """Any table that is still playing, and has not been drawn in this round."""
    tournament = work.tournament
    work.require_judge()
    tables = [each for each in tournament.tables_out() if (each.round, each.number) not in tournament.deck_checks]
    if not tables:
        raise Conflict("no table is left to check in this round")
    drawn = tables[chance(tournament, "deck check", len(tournament.deck_checks)).below(len(tables))]
    work.emit(events.DeckCheckDrawn(drawn.round, drawn.number))


def _penalty(work: Deciding, command: commands.MakeCall, infraction: Infraction, player: str | None) -> Penalty:
    assert work.game is not None
    advised = advice(work.tournament, work.game.infractions, infraction, player)
    penalty = command.penalty or advised.penalty
    if player is None and (penalty != "none" or infraction.group != "question"):
        raise Illegal("name the player who committed the infraction")
    if penalty not in advised.allowed and not work.is_head_judge:
        allowed = listed((each.replace("_", " ") for each in advised.allowed), "or")
        raise Forbidden(f"the policy gives {allowed} for this; only the head judge may depart from it")
    return penalty


def _table_of(tournament: Tournament, command: commands.MakeCall) -> Table | None:
    """A call away from any table still reaches the match that its player is playing."""
    if command.round and command.table:
        return tournament.table(command.round, command.table)
    return tournament.rounds[-1].by_player.get(command.players[0]) if tournament.rounds and command.players else None


def make_call(work: Deciding, command: commands.MakeCall) -> None:
    """701.2: a loss counts in the match that is being played, or else in the player's next."""
    tournament = work.tournament
    work.require_judge()
    if tournament.terms is None or work.game is None:
        raise Conflict("this tournament has no game, and so no list of infractions; its organiser can give it one")
    if len(tournament.calls) >= MOST_CALLS:
        raise Conflict(f"a tournament records at most {MOST_CALLS:,} calls")
    infraction, table = infraction_named(work.game.infractions, command.infraction), _table_of(tournament, command)
    for player in command.players:
        if player not in (table.players if table else tournament.players):
            raise Illegal("that player is not at this table" if table else "that player is not in the tournament")
    players: list[str | None] = [*dict.fromkeys(command.players)] or [None]
    penalties = [_penalty(work, command, infraction, player) for player in players]
    is_playing = table is not None and tournament.score(table) is None
    for index, (each, penalty) in enumerate(zip(players, penalties, strict=True)):
        work.emit(
            events.CallMade(
                call=len(tournament.calls) + 1,
                round=table.round if table else len(tournament.rounds) or None,
                table=table.number if table else None,
                player=each,
                infraction=infraction.id,
                penalty=penalty,
                judge=work.author.account,
                at=work.author.at,
                extension_seconds=0 if index else command.extension_seconds,
                note=command.note,
                position=command.position,
                simultaneous=penalties.count("game_loss") > 1,
                served_here=is_playing,
            )
        )
        if each and infraction.drops and not tournament.players[each].dropped:
            work.emit(events.PlayerDropped(each))
    if table and table.wanted_by:
        work.emit(events.JudgeCame(table.round, table.number))


def call_numbered(tournament: Tournament, number: int) -> Call:
    if not 1 <= number <= len(tournament.calls):
        raise NotFound(f"the tournament has no call {number}")
    return tournament.calls[number - 1]


def appeal_call(work: Deciding, command: commands.AppealCall) -> None:
    """A judge writes down what the player said."""
    work.require_judge()
    if call_numbered(work.tournament, command.call).appeal is not None:
        raise Conflict("that call has been appealed already")
    work.emit(events.CallAppealed(command.call, command.reason))


def decide_appeal(work: Deciding, command: commands.DecideAppeal) -> None:
    """The head judge may also correct a call that nobody appealed (701.1.m and n)."""
    tournament = work.tournament
    work.require_judge()
    if not work.is_head_judge:
        raise Forbidden("an appeal goes to the head judge (Tournament Rules 413.1)")
    call = call_numbered(tournament, command.call)
    penalty = command.penalty or call.first_penalty
    if call.head_judge:
        raise Conflict("the head judge has decided that call, and there is no further appeal (Tournament Rules 413.4)")
    if call.player is None and penalty != "none":
        raise Illegal("that call names no player, so it cannot carry a penalty")
    if call.served_at and penalty != call.penalty:
        served = tournament.round(call.served_at[0])
        if served.elimination and served is not tournament.rounds[-1]:
            raise Conflict("the next round of the cut has been paired; take its pairings back first")
    work.emit(events.AppealDecided(call.number, work.author.account, penalty, command.note))
