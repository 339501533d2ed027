"""Which cards a sigil's words point at, and whether its conditions hold."""

from domain.games.bloodless.language.effects import Cards, Condition, Controls, OnlyCreature
from domain.games.bloodless.state.table import Play
from domain.match.core.ids import NO_CARD, CardId, SeatId, opponent_of
from domain.match.table.cards import Card


def creatures(play: Play, seat: SeatId) -> list[Card]:
    return [card for card in play.table.in_order if card.seat == seat and not play.cards[card.name].flask]


def select(play: Play, cards: Cards, source: CardId, you: SeatId, chosen: CardId = NO_CARD) -> list[Card]:
    """The cards that a sigil's words pick out. `source` and `chosen` are ids, and may have left play."""
    table = play.table
    if cards in ("itself", "chosen"):
        card_id = source if cards == "itself" else chosen
        return [table.cards[card_id]] if card_id in table.fighters else []
    if cards in ("facing", "beside_facing"):
        if source not in table.fighters:
            return []
        card = table.cards[source]
        lanes = [table.beside(card, offset) for offset in ((0,) if cards == "facing" else (-1, 1))]
        return [
            table.rows[opponent_of(card.seat)][lane]
            for lane in lanes
            if lane and lane in table.rows[opponent_of(card.seat)]
        ]
    if cards == "your_hand":
        return list(table.zones["hand"][you])
    if cards == "your_cards":
        return [card for card in table.in_order if card.seat == you]
    found = creatures(play, opponent_of(you) if cards == "opposing_creatures" else you)
    return [card for card in found if cards != "your_other_creatures" or card.id != source]


def holds(play: Play, condition: Condition | None, card: Card, you: SeatId) -> bool:
    table = play.table
    if condition is None:
        return True
    if isinstance(condition, OnlyCreature):
        return creatures(play, card.seat) == [card]
    if isinstance(condition, Controls):
        return sum(play.cards[own.name].is_of(condition.kin) for own in table.rows[you].values()) >= condition.count
    if condition.holder == "you":
        return table.seat_figures(you).get(condition.stat, 0) >= condition.amount
    return card.id in table.fighters and table.stat(card, condition.stat) >= condition.amount
