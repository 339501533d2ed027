"""Holds what a store answers now against what its own release answered."""

from domain.games import game_named

# Wording may improve, a new revision may offer other options, and time passes.
FREE_TO_CHANGE = {"text", "decision", "running_for"}


def differences(was, now, path=""):
    """An answer may gain fields, and nothing else."""
    if isinstance(was, dict) and isinstance(now, dict):
        for key in was.keys() - FREE_TO_CHANGE:
            yield from differences(was[key], now.get(key, "missing"), f"{path}.{key}")
    elif isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        for index, pair in enumerate(zip(was, now, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif was != now:
        yield f"{path} was {was!r:.200}, and is {now!r:.200}"


def changed_answers(golden, old):
    return [line for name, path, was in golden.answers for line in differences(was, getattr(old, name).get(path), path)]


def assert_verifies(golden, verification):
    game = next(name.partition("/")[0] for name, match in golden.matches.items() if match == verification["match"])
    same_rules = golden.revisions[game] == game_named(game).revision
    assert verification["consistent"]["status"] == "passed", verification
    assert verification["rules"]["status"] == ("passed" if same_rules else "not checked"), verification
