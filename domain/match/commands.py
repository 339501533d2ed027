"""What can be asked of a match. A command is stored in the ledger beside its events."""

from typing import Literal

from msgspec import Struct

from domain.match.chance import Script
from domain.match.decks import Deck
from domain.match.names import snake_case
from domain.match.remedies import Remedy
from domain.match.stated_results import StatedResult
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


class Cancel(Command, frozen=True):
    """Calls off a match that has not started."""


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


class RecordPaper(Command, frozen=True):
    """Seats these accounts and finishes the match with no plays."""

    accounts: tuple[str, ...]
    result: StatedResult


class OpenDispute(Command, frozen=True):
    account: str
    position: int
    claim: str


class State(Command, frozen=True):
    dispute: int
    seat: int
    words: str


class Claim(Command, frozen=True):
    dispute: int
    judge: str
    head_judge: bool = False


class Release(Command, frozen=True):
    """Puts a dispute back on the docket: for any judge or, with `refer`, for a head judge."""

    dispute: int
    judge: str
    refer: bool = False


# Under revision 1 of judging, only an overturn or a void changed a result, and an overturn kept a series' games.
JUDGING_REVISION = 2


class Rule(Command, frozen=True):
    """A new ruling has `JUDGING_REVISION`. A stored one keeps its own, and so still verifies."""

    dispute: int
    judge: str
    reason: str
    rules: tuple[str, ...] = ()
    remedies: tuple[Remedy, ...] = ()
    head_judge: bool = False
    revision: int = 1


class Appeal(Command, frozen=True):
    dispute: int
    seat: int
    reason: str


class Expire(Command, frozen=True):
    """The service's own: a time limit has run out."""

    what: Literal["waiting", "pause", "clock", "decision"]
    dispute: int = 0


class MeetRevision(Command, frozen=True):
    """The service's own: the rules have changed since the match's last command."""

    revision: int


AnyCommand = (
    Create | Join | Choose | Concede | SetAutoPass | RecordPaper | OpenDispute | State | Claim | Rule | Appeal | Expire
    | MeetRevision | Cancel | Release
)  # fmt: skip
