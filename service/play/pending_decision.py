"""The decision that a seat's next command will answer."""

from domain.match.decide import decide
from domain.match.state.commands import MeetRevision
from domain.match.state.match import Match, match_at
from domain.match.table.hidden_information import Viewer
from domain.match.views import DecisionView, decision_view


def pending_decision(match: Match, viewer: Viewer) -> DecisionView | None:
    """JC-16: the next command makes a match meet a new revision, which asks its decision afresh under a new id.

    Reading appends nothing, so that decision is worked out on a copy. The old id would only be refused.
    """
    if match.asked is None or match.revision == match.game.revision:
        return decision_view(match, viewer)
    ahead = match_at(match, match.position)
    decide(ahead, MeetRevision(match.game.revision))
    return decision_view(ahead, viewer) or decision_view(match, viewer)
