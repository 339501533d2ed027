"""JC-16: a match that outlives the rules revision under which it began."""

from domain.match.core.errors import Conflict
from domain.match.engine.flow import can_resume, resume, run
from domain.match.engine.play import AnyPlay
from domain.match.judging.disputes import pause
from domain.match.state.commands import MeetRevision
from domain.match.state.dispute_events import DisputeOpened
from domain.match.state.match_events import RevisionMet


def meet_revision(play: AnyPlay, command: MeetRevision) -> None:
    match = play.match
    if match.result or match.revision == command.revision:
        raise Conflict("the match has no new revision to meet", "JC-16")
    play.lead(RevisionMet(command.revision), "JC-16")
    if not can_resume(match):
        play.lead(
            DisputeOpened(
                dispute=len(match.disputes) + 1, account="", seat=None, position=match.decision, claim="", about="JC-16"
            ),
            "JC-16",
        )
        pause(play, match.disputes[-1], None)
    elif match.asked:
        # Under a new id, as the options may have changed.
        play.steps = list(resume(match)[0])
        run(play)
