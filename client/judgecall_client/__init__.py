"""A client for a Judgecall server: history, the feed, and bots that play over HTTP."""

from judgecall_client.bots import Bot, SeatView
from judgecall_client.client import Client
from judgecall_client.errors import JudgecallError, Refused, Unreachable
from judgecall_client.models import EventView, FeedItem, MatchSummary, MatchView, OptionView, Receipt

__all__ = [
    "Bot",
    "Client",
    "EventView",
    "FeedItem",
    "JudgecallError",
    "MatchSummary",
    "MatchView",
    "OptionView",
    "Receipt",
    "Refused",
    "SeatView",
    "Unreachable",
]
