"""What can be asked of a match. A command is stored in the ledger beside its events."""

from typing import Literal

from msgspec import Struct

from domain.match.core.ids import EventPosition, SeatId
from domain.match.core.stated_results import StatedResult
from domain.match.core.terms import AutoPass, MatchTerms
from domain.match.decks.deck import Deck
from domain.match.state.remedies import Remedy
from domain.match.table.chance import Script

# The actor of a command that no person gave, such as the end of a time limit.
SERVICE = "service"


class Command(Struct, frozen=True, omit_defaults=True):
    """Each command states its stored `type`, which stays when its class is renamed."""


class Create(Command, frozen=True, tag="create"):
    terms: MatchTerms
    seed: str
    script: Script | None = None


class Join(Command, frozen=True, tag="join"):
    account: str
    deck: Deck
    entropy: str = ""
    bot: str | None = None


class Cancel(Command, frozen=True, tag="cancel"):
    """Calls off a match that has not started."""


class Choose(Command, frozen=True, tag="choose"):
    seat: SeatId
    decision: EventPosition
    options: tuple[str, ...]


class Concede(Command, frozen=True, tag="concede"):
    seat: SeatId
    scope: Literal["game", "match"] = "match"


class SetAutoPass(Command, frozen=True, tag="set_auto_pass"):
    seat: SeatId
    setting: AutoPass


class RecordPaper(Command, frozen=True, tag="record_paper"):
    """Seats these accounts and finishes the match with no plays."""

    accounts: tuple[str, ...]
    result: StatedResult
    decks: tuple[Deck, ...] = ()


class OpenDispute(Command, frozen=True, tag="open_dispute"):
    account: str
    position: EventPosition
    claim: str


class MakeStatement(Command, frozen=True, tag="state"):
    dispute: int
    seat: SeatId
    words: str


class AttachEvidence(Command, frozen=True, tag="attach_evidence"):
    dispute: int
    judge: str
    words: str


class Claim(Command, frozen=True, tag="claim"):
    dispute: int
    judge: str
    head_judge: bool = False


class Release(Command, frozen=True, tag="release"):
    """Puts a dispute back on the docket: for any judge or, with `refer`, for a head judge."""

    dispute: int
    judge: str
    refer: bool = False


# Under revision 1 of judging, only an overturn or a void changed a result, and an overturn kept a series' games.
JUDGING_REVISION = 2


class MakeRuling(Command, frozen=True, tag="rule"):
    """A new ruling has `JUDGING_REVISION`. A stored one keeps its own, and so still verifies."""

    dispute: int
    judge: str
    reason: str
    rules: tuple[str, ...] = ()
    remedies: tuple[Remedy, ...] = ()
    head_judge: bool = False
    revision: int = 1
    branches: tuple[str, ...] = ()


class Appeal(Command, frozen=True, tag="appeal"):
    dispute: int
    seat: SeatId
    reason: str


class Expire(Command, frozen=True, tag="expire"):
    """The service's own: a time limit has run out."""

    what: Literal["waiting", "pause", "clock", "decision"]
    dispute: int = 0


class MeetRevision(Command, frozen=True, tag="meet_revision"):
    """The service's own: the rules have changed since the match's last command."""

    revision: int


class CallTime(Command, frozen=True, tag="call_time"):
    """The service's own: the round of the match's tournament is out of time."""


class ImposeLoss(Command, frozen=True, tag="impose_loss"):
    """The service's own, for a call of the match's tournament."""

    player: str
    scope: Literal["game", "match"]
    call: int = 0


class Annul(Command, frozen=True, tag="annul"):
    """The service's own: the match's tournament no longer counts it."""


class StartBranch(Command, frozen=True, tag="start_branch"):
    """It is recorded, and never decided again. Its entry holds the parent's events up to there, and then its own."""

    parent: str
    position: EventPosition


AnyCommand = (
    Create | Join | Choose | Concede | SetAutoPass | RecordPaper | OpenDispute | MakeStatement | Claim | MakeRuling
    | Appeal | Expire | MeetRevision | Cancel | Release | AttachEvidence | CallTime | ImposeLoss | Annul
    | StartBranch
)  # fmt: skip
