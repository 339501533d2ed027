"""Tells whether the answers to a question could lead to different games."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from msgspec import structs

from domain.match.core.ids import NO_CARD, CardId, EventPosition
from domain.match.state.match import Match
from domain.match.table.hidden_information import JUDGE, redact
from domain.match.views import board_view
from domain.match.views.narration import narrate


def outcome_since(match: Match, position: EventPosition, aliases: Mapping[CardId, str]) -> tuple[Any, ...]:
    """What happened after a position and how the board stands, apart from the ids of the cards."""
    happened = Counter(
        narrate(event, redact(event, JUDGE)) for event in match.log[position:] if event.type != "decision_made"
    )
    board = board_view(match, JUDGE)
    holders = (board.zones, *(seat.zones for seat in board.seats))
    plain = {
        card.id: f"{aliases.get(card.id)} {structs.replace(card, id=0, attached_to=None)}"
        for zones in holders
        for zone in zones.values()
        for card in zone.cards
    }
    lying = []
    for zones in holders:
        for name, zone in zones.items():
            cards = [(plain[card.id], plain.get(card.attached_to or NO_CARD, "")) for card in zone.cards]
            lying.append(cards if match.table.layout[name].ordered else sorted(cards))
    chain = [
        (link.text, [plain.get(target.id or NO_CARD, target.name) for target in link.targets]) for link in board.chain
    ]
    return happened, lying, chain, board.figures, [(seat.figures, seat.marks) for seat in board.seats]
