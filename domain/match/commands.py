"""What can be asked of a match. A command is stored in the ledger beside its events."""

from typing import Literal

from msgspec import Struct

from domain.match.chance import Script
from domain.match.decks import Deck
from domain.match.names import snake_case
from domain.match.terms import AutoPass, Terms


class Command(Struct, frozen=True, omit_defaults=True, tag=snake_case):
    pass


class Create(Command, frozen=True):
    terms: Terms
    seed: str
    script: Script | None = None


class Join(Command, frozen=True):
    account: str
    deck: Deck
    entropy: str = ""
    bot: str | None = None


class Choose(Command, frozen=True):
    seat: int
    decision: int
    options: tuple[str, ...]


class Concede(Command, frozen=True):
    seat: int
    scope: Literal["game", "match"] = "match"


class SetAutoPass(Command, frozen=True):
    seat: int
    setting: AutoPass
