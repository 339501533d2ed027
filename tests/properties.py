"""Property tests are seeded and quick. `make fuzz-inputs` runs them FUZZ times as long."""

import os

from hypothesis import HealthCheck, settings


def seeded(examples, **details):
    examples *= int(os.environ.get("FUZZ", "1"))
    unhurried = {"deadline": None, "suppress_health_check": list(HealthCheck)}
    return settings(max_examples=examples, derandomize=True, database=None, **unhurried, **details)
