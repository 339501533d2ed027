"""Each ruling of the library is also a read-only match, with an id of its own."""

from functools import lru_cache

from domain.games import game_named
from domain.match.core.errors import NotFound
from ledger.matches.records import SERVICE, Record
from replays.scenarios.library import ruling_named
from replays.scenarios.running import run_take

RULING_PREFIX = "ruling."


@lru_cache(maxsize=64)
def ruling_record(match_id: str) -> Record:
    game_id, _, rest = match_id.removeprefix(RULING_PREFIX).partition(".")
    ruling_id, _, variant = rest.partition(".")
    scenario = ruling_named(game_named(game_id), ruling_id).scenario
    takes = {str(number or ""): take for number, take in enumerate(scenario.takes)}
    if variant not in takes:
        raise NotFound("the ruling has no such variant")
    match = run_take(scenario, takes[variant]).match
    return Record(match_id, match, read_only=True, creator=SERVICE, ends=[match.position], times=[0], clocks=[0])
