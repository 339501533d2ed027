"""Pairing rounds, and recording their results."""

from collections import Counter

from domain.match.core.errors import Conflict, Forbidden, Illegal
from domain.match.core.ids import with_seats
from domain.match.core.names import counted, listed
from domain.tournament import commands, events, pairing
from domain.tournament.deciding import Deciding
from domain.tournament.standings import swiss_order
from domain.tournament.state import Round, Table, Tournament
from domain.tournament.terms import Score

MOST_ROUNDS = 40


def _check_round_over(tournament: Tournament) -> None:
    if out := tournament.tables_out():
        numbers = [table.number for table in out if table.round == out[0].round]
        tables = f"table{'s' if len(numbers) > 1 else ''} {listed(numbers[:12])}{' and more' if numbers[12:] else ''}"
        raise Conflict(f"round {out[0].round} has no result yet from {tables}")


def has_ended(tournament: Tournament) -> bool:
    """Whether every round that the terms call for has been played."""
    if not tournament.rounds or tournament.tables_out():
        return False
    if tournament.rounds[-1].elimination:
        return sum(map(len, pairing.next_bracket(tournament))) < 2
    return len(tournament.rounds) >= tournament.planned_rounds and (
        not tournament.fixed.cut or len(tournament.still_in) < 2
    )


def next_round(tournament: Tournament, matcher: pairing.Matcher) -> events.RoundPaired:
    """What pairing the next round would give. It changes nothing, so it also serves as the preview."""
    number, terms = len(tournament.rounds) + 1, tournament.fixed
    _check_round_over(tournament)
    if tournament.finished or has_ended(tournament):
        raise Conflict("every round has been played")
    if len(tournament.still_in) < 2:
        raise Conflict("a round needs at least two players")
    if tournament.rounds and tournament.rounds[-1].elimination:
        return events.RoundPaired(number, pairing.next_bracket(tournament), elimination=True)
    if number > tournament.planned_rounds and terms.cut:
        seeds = pairing.cut_seeds(tournament)
        return events.RoundPaired(number, pairing.opening_bracket(seeds), elimination=True, seeds=seeds)
    return events.RoundPaired(number, pairing.swiss_pairs(tournament, matcher))


def pair_round(work: Deciding, command: commands.PairRound) -> None:
    work.require_staff()
    if command.number not in (None, len(work.tournament.rounds) + 1):
        raise Conflict(f"the next round is {len(work.tournament.rounds) + 1}, and not {command.number}")
    work.emit(next_round(work.tournament, work.matcher))


def _is_untouched(table: Table) -> bool:
    return table.recorded is None and not table.reports and not table.calls


def _open_round(work: Deciding, number: int) -> Round:
    work.require_staff()
    work.require_running()
    current = work.tournament.round(number)
    if current is not work.tournament.rounds[-1]:
        raise Conflict("only the latest round's pairings can change")
    return current


def unpair_round(work: Deciding, command: commands.UnpairRound) -> None:
    current = _open_round(work, command.round)
    if begun := [table.number for table in current.tables if not _is_untouched(table)]:
        raise Conflict(f"table {begun[0]} has a result, a report or a call, so the round cannot be paired again")
    work.emit(events.RoundUnpaired(command.round))


def swap_players(work: Deciding, command: commands.SwapPlayers) -> None:
    current = _open_round(work, command.round)
    tables = [current.by_player.get(player) for player in command.players]
    if tables[0] is None or tables[1] is None or tables[0] is tables[1]:
        raise Illegal("name two players from different tables of this round")
    if not (_is_untouched(tables[0]) and _is_untouched(tables[1])):
        raise Conflict("one of those tables has a result, a report or a call")
    met = {frozenset(table.players) for each in work.tournament.rounds[:-1] for table in each.tables}
    for table in (tables[0], tables[1]) if not current.elimination else ():
        if (after := frozenset(table.players) ^ frozenset(command.players)) in met:
            raise Conflict(
                f"that would make {'a rematch' if len(after) > 1 else 'a second bye'} at table {table.number}"
            )
    work.emit(events.PlayersSwapped(command.round, command.players))


def start_clock(work: Deciding, command: commands.StartClock) -> None:
    if _open_round(work, command.round).started_at is None:
        work.emit(events.ClockStarted(command.round, work.author.at))


def _check_score(tournament: Tournament, score: Score, elimination: bool) -> None:
    terms = tournament.fixed
    if len(score.wins) != 2:
        raise Illegal("give the games that each of the two players won")
    if max(score.wins) > terms.wins_needed or min(score.wins) == terms.wins_needed:
        raise Illegal(
            f"a best-of-{terms.best_of} ends when one player has won {terms.wins_needed}, so it cannot end {score}"
        )
    if score.double_loss and (any(score.wins) or score.draws):
        raise Illegal("a double loss has no games")
    if elimination and score.winner is None and not score.double_loss:
        raise Illegal("a match of the cut needs a winner")


def _check_result(tournament: Tournament, table: Table, score: Score | None) -> None:
    """None is for withdrawing the result."""
    current = tournament.round(table.round)
    if table.is_bye:
        raise Conflict("a bye is a win, and takes no result")
    standing = tournament.score(table)
    if standing is not None and standing != table.recorded:
        raise Conflict(f"a penalty has decided this match {standing}; only an appeal can change that")
    if current.elimination and current is not tournament.rounds[-1]:
        if score is None or standing is None or score.winner != standing.winner:
            raise Conflict("the next round of the cut has been paired; take its pairings back first")
    elif score is None and tournament.finished:
        raise Conflict("the tournament is over, so a result can only be corrected")
    if score is None:
        return
    _check_score(tournament, score, current.elimination)
    for seat, losses in with_seats(table.penalised("game_loss")):
        if losses > score.wins[1 - seat] and not score.double_loss:
            raise Illegal(f"a penalty cost one player {counted(losses, 'game')}; count that among the other's wins")


def _record(work: Deciding, table: Table, score: Score) -> None:
    if score != table.recorded:
        kind = events.ResultRecorded if table.recorded is None else events.ResultCorrected
        work.emit(kind(table.round, table.number, score, work.author.account))


def give_result(work: Deciding, command: commands.GiveResult) -> None:
    """A result that is given again changes nothing. The organiser's word counts, even at their own table."""
    tournament, account, score = work.tournament, work.author.account, command.score
    table = tournament.table(command.round, command.table)
    is_report = account in table.players and not work.is_organiser
    if account not in table.players and not work.is_staff:
        raise Forbidden("only the table's players and the staff can give its result")
    if score == tournament.score(table) and not command.absent:
        return
    _check_result(tournament, table, score)
    if not is_report:
        if not set(command.absent) <= set(table.players):
            raise Illegal("an absent player must be one of this table's")
        _record(work, table, score)
        for player in command.absent:
            if not tournament.players[player].dropped:
                work.emit(events.PlayerDropped(player))
        return
    if tournament.fixed.online:
        raise Conflict("an online match reports itself")
    if table.recorded is not None:
        raise Conflict(f"this table's result is recorded as {table.recorded}; call a judge if that is wrong")
    if score.double_loss or command.absent:
        raise Forbidden("call a judge for a double loss, or for an opponent who has not come")
    if table.reports.get(account) != score:
        work.emit(events.ResultReported(table.round, table.number, account, score))
    if len(table.reports) == len(table.players) and not table.disagreement:
        _record(work, table, score)


def withdraw_result(work: Deciding, command: commands.WithdrawResult) -> None:
    work.require_staff()
    table = work.tournament.table(command.round, command.table)
    if table.recorded is not None or table.reports:
        _check_result(work.tournament, table, None)
        work.emit(events.ResultWithdrawn(table.round, table.number))


def _check_imported(work: Deciding, command: commands.ImportRound) -> None:
    seated = Counter(player for table in command.tables for player in table.players)
    if not seated or max(seated.values()) > 1 or any(len(table.players) not in (1, 2) for table in command.tables):
        raise Illegal("each player sits at one table, with one opponent or with none")
    for player in seated:
        if player not in work.tournament.players:
            raise Illegal("a player of that round is not on the roster")
    if len({table.number for table in command.tables}) < len(command.tables):
        raise Illegal("two tables have the same number")
    for table in command.tables:
        try:
            if table.score and len(table.players) == 2:
                _check_score(work.tournament, table.score, command.elimination)
        except Illegal as illegal:
            raise Illegal(f"table {table.number}: {illegal.reason}") from None


def _in_order_of(table: Table, imported: commands.ImportedTable) -> Score | None:
    score = imported.score
    if score is None or table.is_bye:
        return None
    return score if imported.players == table.players else Score(score.wins[::-1], score.draws, score.double_loss)


def import_round(work: Deciding, command: commands.ImportRound) -> None:
    """A round may be imported again with more results. Its tables stay, and a result that is left out stays too."""
    tournament = work.tournament
    work.require_staff()
    if tournament.fixed.online:
        raise Conflict("an online event is paired here, since its tables are matches")
    _check_imported(work, command)
    is_new = command.round == len(tournament.rounds) + 1 <= MOST_ROUNDS
    if is_new:
        work.require_running()
        _check_round_over(tournament)
        if tournament.seeds and not command.elimination:
            raise Conflict("the cut has been made, so this must be a round of it")
        pairs = tuple(table.players for table in command.tables)
        seated = {player for players in pairs for player in players}
        seeds = tuple(place.player for place in swiss_order(tournament) if place.player in seated)
        first_of_cut = command.elimination and not tournament.seeds
        work.emit(
            events.RoundPaired(
                round=command.round,
                tables=pairs,
                elimination=command.elimination,
                seeds=seeds if first_of_cut else (),
                imported=True,
                numbers=tuple(table.number for table in command.tables),
            )
        )
    by_players = {frozenset(table.players): table for table in tournament.round(command.round).tables}
    if any(frozenset(table.players) not in by_players for table in command.tables):
        raise Conflict(f"round {command.round} is paired differently here; take its pairings back first")
    scores = [
        (table, _in_order_of(table, each)) for each in command.tables for table in [by_players[frozenset(each.players)]]
    ]
    # Other software has counted the penalties itself, so a table that one has decided here is left alone.
    changed = [
        (table, score) for table, score in scores if score and tournament.score(table) == table.recorded != score
    ]
    for table, score in changed if not is_new else ():
        _check_result(tournament, table, score)
    for table, score in changed:
        _record(work, table, score)


def finish(work: Deciding, command: commands.FinishTournament) -> None:
    work.require_organiser()
    if not work.tournament.finished:
        _check_round_over(work.tournament)
        work.emit(events.TournamentFinished(work.tournament.seed))
