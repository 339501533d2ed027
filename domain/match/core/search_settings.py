"""How far and how wide the search bot looks in one game."""

from msgspec import Struct


class SearchSettings(Struct, frozen=True, kw_only=True):
    turns_ahead: int = 2
    # How many decisions it may play out for one of its own.
    budget: int = 900
    # Every choice is tried in the fewest sampled worlds before any is dropped. More luck needs more worlds.
    fewest_worlds: int = 1
    most_worlds: int = 16
    # It leaves the greedy bot's choice only for this much more chance of winning.
    margin: float = 0.01
