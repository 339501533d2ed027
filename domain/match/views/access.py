"""How much of a match a person may see."""

from domain.match.core.errors import Forbidden, Illegal
from domain.match.core.ids import EventPosition, SeatId
from domain.match.state.match import Match
from domain.match.table.hidden_information import Viewer

SCENARIO_SEAT = "scenario:"
# The ways in which a match ends with a seat still empty.
NEVER_STARTED = ("withdrawn", "cancelled", "expired")


def widest_view(match: Match, account: str | None, is_judge: bool, lists_closed: bool = False) -> Viewer | None:
    """The widest view that this caller has, or None if the match is not theirs to see.

    `lists_closed` holds while the match's tournament runs with closed decklists.
    """
    seat, visibility = match.seat_of(account), match.terms.visibility
    if match.branch:
        has_bot = any(match.branch.bots)
        return None if seat is None else Viewer(seat, everything=match.result is not None or not has_bot)
    if seat is None and not is_judge and visibility == "private":
        return None
    if lists_closed and not is_judge:
        return Viewer(seat, seed_waits=True)
    # Nobody holds a scenario's seats, so it has no secrets left to keep.
    if match.result or (match.seats and all(taken.account.startswith(SCENARIO_SEAT) for taken in match.seats)):
        # Anyone can sit in a waiting match and call it off, which must not show them the decks of those who sat.
        if match.result and len(match.seats) < match.mode.seats:
            return Viewer(seat, everything=is_judge)
        return Viewer(seat, everything=seat is not None or is_judge or visibility == "open")
    if seat is not None:
        return Viewer(seat)
    claimed = any(dispute.judge == account for dispute in match.disputes)
    return Viewer(everything=is_judge and claimed)


def view_at(match: Match, viewer: Viewer, position: EventPosition) -> Viewer:
    """Before a branch's cards were dealt again, nobody sees more than the deal was made from."""
    redeal = match.branch.redeal if match.branch else None
    if redeal is None or position > redeal.through:
        return viewer
    return Viewer(redeal.seat if viewer.everything or viewer.seat == redeal.seat else None)


def narrowed_view(match: Match, widest: Viewer, wanted: str | None) -> Viewer:
    """The view named by `as=`: a seat's number, 'public' or 'judge'. It can only narrow the caller's own."""
    if wanted is None:
        return widest
    if wanted == "public":
        return Viewer(seed_waits=widest.seed_waits)
    if wanted != "judge" and wanted not in map(str, range(match.mode.seats)):
        raise Illegal(f"'as' must be 'public', 'judge' or a seat from 0 to {match.mode.seats - 1}")
    if not widest.everything and wanted != str(widest.seat):
        raise Forbidden(f"you may not see this match as {'the judge' if wanted == 'judge' else f'seat {wanted}'}")
    return Viewer(everything=True) if wanted == "judge" else Viewer(SeatId(int(wanted)), seed_waits=widest.seed_waits)
