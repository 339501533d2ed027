"""Each ruling of the library is also a read-only match, with an id of its own."""

from functools import lru_cache

from domain.games import game_named
from domain.match.core.errors import NotFound
from domain.match.state.commands import SERVICE
from domain.match.state.match import Match
from ledger.matches.records import Record
from replays.scenarios.library import ruling_named
from replays.scenarios.running import Run, run_take

RULING_PREFIX = "ruling."


def _played(match_id: str) -> Run:
    game_id, _, rest = match_id.removeprefix(RULING_PREFIX).partition(".")
    ruling_id, _, variant = rest.partition(".")
    scenario = ruling_named(game_named(game_id), ruling_id).scenario
    takes = {str(number or ""): take for number, take in enumerate(scenario.takes)}
    if variant not in takes:
        raise NotFound("the ruling has no such variant")
    return run_take(scenario, takes[variant])


def ruling_entries(match_id: str) -> list[bytes]:
    """The entries that the ruling would have if it were stored."""
    run = _played(match_id)
    record = Record(match_id, Match(run.match.game, run.match.cards))
    return [record.carry_out(command, SERVICE, 0).data for command in run.commands]


@lru_cache(maxsize=64)
def ruling_record(match_id: str) -> Record:
    match = _played(match_id).match
    return Record(match_id, match, read_only=True, creator=SERVICE, ends=[match.position], times=[0], clocks=[0])
