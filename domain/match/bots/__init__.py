"""Bots. A bot is a function from its seat's view to option ids, and can reach nothing else."""

from collections.abc import Callable, Sequence
from random import Random

from domain.match.bots.search import search_bot
from domain.match.bots.seat_view import Playout, SeatView
from domain.match.bots.simple import greedy_bot, random_bot
from domain.match.engine.flow import can_resume, resume
from domain.match.state.commands import Choose
from domain.match.state.match import Match

__all__ = [
    "BOTS",
    "Bot",
    "Playout",
    "SeatView",
    "bot_command",
    "bot_to_decide",
    "greedy_bot",
    "must_think",
    "random_bot",
    "search_bot",
]

Bot = Callable[[SeatView], Sequence[str]]

BOTS: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot, "search": search_bot}


def bot_to_decide(match: Match) -> Bot | None:
    return BOTS.get(match.seats[match.asked.seat].bot or "") if match.asked and not match.paused else None


def must_think(match: Match) -> bool:
    """Whether the search bot has a real choice to make. That takes too long to do while the match stands still."""
    if bot_to_decide(match) is not search_bot or not can_resume(match):
        return False
    offer = resume(match)[1]
    return len(offer.options) > offer.min


def bot_command(match: Match, bot: Bot, rng: Random) -> Choose:
    view = SeatView(match, rng)
    return Choose(view.seat, match.decision, tuple(bot(view)))
