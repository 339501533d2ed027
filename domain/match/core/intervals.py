"""How far a rate from a sample can be trusted."""

import math

_Z = 1.959964


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval."""
    if not trials:
        return 0.0, 1.0
    rate, spread = successes / trials, _Z * _Z / trials
    middle = (rate + spread / 2) / (1 + spread)
    half = math.sqrt(spread * rate * (1 - rate) + spread * spread / 4) / (1 + spread)
    return max(0.0, middle - half), min(1.0, middle + half)
