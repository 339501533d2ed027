"""Riftbound matches for tests, from a scenario's fields."""

from replays.scenarios.expectations import Expectations
from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_scenario


def match_of(fields):
    (run,) = run_scenario(*read_scenarios("game: riftbound\n" + fields))
    assert run.failure is None, str(run.failure)
    return run.match


def differences(match, expected):
    return list(Expectations(match, {}).differences(expected))
