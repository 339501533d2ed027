"""What a rewind would undo, and what the players have seen since."""

from typing import Literal

from msgspec import Struct

from domain.match.core.errors import Conflict, Illegal
from domain.match.core.ids import EventPosition, SeatId, all_seats, with_positions, with_seats
from domain.match.engine.flow import resume
from domain.match.state.match import Match, evolve, match_at
from domain.match.state.match_events import DecisionAsked, DecisionMade
from domain.match.table.cards import cards_in
from domain.match.table.chance import DeckShuffled
from domain.match.table.events import Moved, SeatLeft
from domain.match.table.hidden_information import Viewer

Role = Literal["pass", "play", "choice"]


class UndoneDecision(Struct):
    position: EventPosition
    seat: SeatId
    choice: str


class Glimpse(Struct):
    """A card that `seat` has seen since, and where it lay hidden at the rewind's target."""

    seat: SeatId
    card: str
    position: EventPosition
    zone: str
    from_deck: bool


class RewindPreview(Struct):
    """`undoes_correction` is set if an earlier ruling's reshuffle or correction would go too."""

    to: int
    undoes: list[UndoneDecision]
    seen: list[Glimpse]
    needs_head_judge: bool
    reshuffle_advised: bool
    undoes_correction: bool


def decision_at(match: Match, position: EventPosition) -> EventPosition:
    """The id of the standing decision that was pending at a position of the current game."""
    if match.result:
        raise Conflict("a finished match cannot be rewound, as its seed is out; overturn or void it", "JC-13")
    if not match.game_began < position <= match.position:
        raise Illegal(f"position {position} is not in the current game", "JC-11")
    then = match_at(match, position)
    if then.asked is None:
        raise Illegal(f"no decision was pending at position {position}; the one before is at {then.decision}", "JC-11")
    if match.is_undone(then.decision):
        raise Illegal(f"the decision at position {position} has already been undone", "JC-11")
    if any(isinstance(event, SeatLeft) for event in match.log[position:]):
        raise Illegal("a seat has left the game since, and a rewind cannot bring it back", "JC-11")
    return then.decision


def decision_before(match: Match, position: EventPosition) -> EventPosition:
    """The last standing decision up to an event: the one to go back to, if that event should not have happened."""
    for place in match.latest(DecisionAsked, position):
        if not match.is_undone(place):
            return place
    raise Illegal(f"nobody had been asked anything by position {position}", "JC-11")


def role_of(before: Match, made: DecisionMade) -> Role:
    """A choice, such as of targets or payment, belongs to a play that is under way."""
    try:
        offer = resume(before)[1]
    except LookupError:
        return "play"
    if offer.window:
        return "pass" if made.options == tuple(option.id for option in offer.default or ()) else "play"
    return "play" if offer.quiet else "choice"


def starts_action(role: Role, seat: SeatId, acting: SeatId | None) -> bool:
    """`acting` is the seat that last did anything but pass."""
    return role == "play" or (role == "choice" and acting not in (None, seat))


def preview(match: Match, position: EventPosition) -> RewindPreview:
    to = decision_at(match, position)
    walk, layout = match_at(match, to), match.table.layout
    viewers = [Viewer(seat) for seat in all_seats(len(match.seats))]
    # For each seat: the cards that it did not know then, by their latest id, with the zone that hid them.
    unknown = [{c.id: c.zone for c in walk.table.cards.values() if not viewer.knows(c)} for viewer in viewers]
    undoes, seen, corrected, acting = [], [], False, None
    # Whether each action since still stands. One that was undone counts, or rewinds could be taken one by one.
    standing: list[bool] = []
    for place, event in with_positions(match.log[to:], to + 1):
        stands = not match.is_undone(place)
        if isinstance(event, DecisionMade):
            if stands:
                undoes.append(UndoneDecision(place, event.seat, event.choice))
            role = role_of(walk, event)
            # A pass or a choice at the start is the tail of an action, which the rewind would also break into.
            if starts_action(role, event.seat, acting) or (stands and not any(standing)):
                standing.append(stands)
            acting = acting if role == "pass" else event.seat
        corrected |= stands and event.on_table and event.rule == "JC-10"
        evolve(walk, event)
        for seat, (viewer, hidden) in with_seats(zip(viewers, unknown, strict=True)):
            if isinstance(event, DeckShuffled):
                hidden.update((card.id, card.zone) for card in walk.table.zones[event.zone][event.seat])
            elif isinstance(event, Moved) and event.was.id in hidden:
                hidden[event.card.id] = hidden.pop(event.was.id)
            for card in cards_in(event) if event.on_table else ():
                if viewer.knows(card) and (zone := hidden.pop(card.id, None)):
                    seen.append(
                        Glimpse(
                            seat=seat,
                            card=card.name,
                            position=place,
                            zone=zone,
                            from_deck=layout[zone].privacy == "secret",
                        )
                    )
    deep = corrected or any(standing[:-1])
    return RewindPreview(
        to=to,
        undoes=undoes,
        seen=seen,
        needs_head_judge=deep,
        reshuffle_advised=any(glimpse.from_deck for glimpse in seen),
        undoes_correction=corrected,
    )


def known_places(match: Match, zone: str, seat: SeatId) -> tuple[int, ...]:
    """Where, from the top of a deck, lie cards that were put there or looked at in play that stands."""
    known: set[int] = set()
    for position, event in with_positions(match.log[match.game_began :], match.game_began + 1):
        if event.on_table and not match.is_undone(position):
            known.update(card.id for card in cards_in(event) if card.seen)
            if isinstance(event, Moved) and event.was.seen:
                known.add(event.card.id)
    return tuple(place for place, card in enumerate(reversed(match.table.zones[zone][seat])) if card.id in known)


def asked_at(match: Match, decision: EventPosition) -> DecisionAsked:
    asked = match.log[decision - 1]
    assert isinstance(asked, DecisionAsked)
    return asked
