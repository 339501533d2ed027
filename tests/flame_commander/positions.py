"""Sets a position up from a scenario's words."""

from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_scenario


def run_of(text):
    (scenario,) = read_scenarios(f"game: flame-commander\n{text}")
    return run_scenario(scenario)[0]


def match_of(text):
    run = run_of(text)
    assert run.failure is None, str(run.failure)
    return run.match
