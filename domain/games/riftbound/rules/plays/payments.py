"""Whether the payments of a cost, other than energy and power, can be made (CR-357)."""

from collections.abc import Sequence
from itertools import combinations
from typing import assert_never

from domain.games.riftbound.interpreter.selecting import objects, select
from domain.games.riftbound.language import effects
from domain.games.riftbound.language.effects import Cost, Payment
from domain.games.riftbound.language.selectors import ANY_NUMBER, Pick
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import CardId
from domain.match.table.cards import Card


def payers_of(play: Play, context: Context, payment: effects.Upon) -> list[Card]:
    """The cards with which one payment could be made."""
    what, statuses = payment.what, play.table.status
    cards = select(play, context, what) if isinstance(what, Pick) else objects(play, context, what)
    if isinstance(payment, effects.SpendBuff):
        return [card for card in cards if card.id in statuses and statuses[card.id].buffs]
    if isinstance(payment, effects.Exhaust):
        return [card for card in cards if card.id in statuses and not statuses[card.id].exhausted]
    if isinstance(payment, effects.Disempower):
        return [card for card in cards if card.id in statuses and statuses[card.id].empowered]
    # A card that is being played cannot pay for itself.
    return [
        card for card in cards if card.id != context.source.id or not isinstance(what, Pick) or card.zone == "board"
    ]


def _times_payable(play: Play, context: Context, payment: Payment) -> int:
    match payment:
        case effects.SpendXp():
            return play.table.xp[context.seat] // payment.count
        case effects.Burn():
            return ANY_NUMBER
        case effects.SpendBuff():
            supply = sum([play.table.status[card.id].buffs for card in payers_of(play, context, payment)])
        case (
            effects.Exhaust() | effects.Kill() | effects.Discard() | effects.Recycle() | effects.Banish()
            | effects.Return() | effects.Disempower()
        ):  # fmt: skip
            supply = len(payers_of(play, context, payment))
        case _:
            assert_never(payment)
    need = payment.what.least if isinstance(payment.what, Pick) else 1
    return supply // need if need else ANY_NUMBER


def times_payable(play: Play, context: Context, cost: Cost) -> int:
    """How often the payments could be made."""
    if not cost.also:
        if not cost.exhaust:
            return ANY_NUMBER
        status = play.table.status.get(context.source.id)
        return 1 if status and not status.exhausted else 0
    return min([_times_payable(play, context, payment) for payment in cost.payments])


def payable_together(play: Play, costs: Sequence[tuple[Context, Cost, int]]) -> bool:
    """Whether several costs, each paid so many times, leave each other enough cards and XP."""
    picks: list[tuple[type, set[Card], int]] = []
    xp = 0
    for context, cost, times in costs:
        for payment in cost.also:
            if isinstance(payment, effects.SpendXp):
                xp += payment.count * times
            elif isinstance(payment, effects.Upon) and isinstance(payment.what, Pick):
                picks.append((type(payment), set(payers_of(play, context, payment)), payment.what.least * times))
    for size in range(2, len(picks) + 1):
        for group in combinations(picks, size):
            if len(kinds := {kind for kind, _, _ in group}) > 1:
                continue
            cards = {card for _, payers, _ in group for card in payers}
            supply = sum([play.table.status[c.id].buffs for c in cards]) if effects.SpendBuff in kinds else len(cards)
            if supply < sum([need for _, _, need in group]):
                return False
    return xp <= play.table.xp[costs[0][0].seat]


def needed_by(play: Play, context: Context, cost: Cost, sources: set[CardId]) -> set[CardId]:
    """Those of the cards that could add resources which the payments cannot do without."""
    needed: set[CardId] = set()
    for payment in cost.payments:
        if isinstance(payment, effects.Upon):
            ids = [card.id for card in payers_of(play, context, payment)]
            count = payment.what.least if isinstance(payment.what, Pick) else len(ids)
            others = [card_id for card_id in ids if card_id not in sources]
            needed.update([card_id for card_id in ids if card_id in sources][: max(0, count - len(others))])
    return needed
