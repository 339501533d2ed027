"""The greedy bot: it draws, builds Blood, and plays its best creature where that does most."""

from domain.games.bloodless.language.printed import BloodlessCard
from domain.games.bloodless.state.table import lane_name
from domain.match.bots import SeatView
from domain.match.core.ids import opponent_of
from domain.match.views import OptionView
from domain.match.views.board import CardView


class Greedy:
    def __init__(self, view: SeatView) -> None:
        self.view = view
        mine, theirs = view.board.seats[view.seat], view.board.seats[opponent_of(view.seat)]
        self.blood = mine.figures["blood"]
        self.hand: list[BloodlessCard] = [view.cards[card.name or ""] for card in mine.zones["hand"].cards]
        self.facing: dict[str | None, CardView] = {card.place: card for card in theirs.zones["battlefield"].cards}
        taken = {card.place for card in mine.zones["battlefield"].cards}
        self.free = sum(lane_name(lane + 1) not in taken for lane in range(view.board.figures["lanes"]))

    def worth(self, option: OptionView) -> float:
        if option.verb == "draw":
            return 100
        if option.verb == "call":
            return self.placing(self.view.cards[option.targets[0].name], option.targets[1].name)
        if option.verb == "target":
            return self.aiming(option)
        if option.card is None:
            return 0
        if option.verb == "play":
            return self.placing(self.view.cards[option.card.name], option.targets[0].name)
        if option.verb == "remove":
            return 5 if self.hand and self.free < 2 else -1
        return self.using(option) if option.verb == "use" else -1

    def placing(self, card: BloodlessCard, lane: str) -> float:
        enemy = self.facing.get(lane)
        threat = enemy.figures["violence"] if enemy else 0
        if card.flask:
            # The last free space goes to a creature that is already affordable.
            waiting = any(not other.flask and other.cost <= self.blood for other in self.hand)
            return (2 if waiting and self.free < 2 else 50) + min(threat, 1)
        kills = enemy is not None and card.violence >= enemy.figures["health"]
        worth = 10 + 2 * card.cost
        if enemy is None:
            worth += card.violence
        elif kills:
            worth += 3
        if 0 < threat < card.health:
            worth += 1
        return worth

    def aiming(self, option: OptionView) -> float:
        """It takes a sigil's effect to be harmful, and picks the opponent's most violent creature."""
        target = self.view.by_id[option.targets[0].id]
        return -1 if target.seat == self.view.seat else target.figures["violence"]

    def using(self, option: OptionView) -> float:
        assert option.card is not None
        source = self.view.by_id[option.card.id]
        if source.seat != self.view.seat:
            return 1 if max(source.figures.values()) >= 9 else -1
        if len(option.targets) == 1:
            return 200 if max(source.figures.values()) >= 10 else 1
        target = self.view.by_id[option.targets[1].id]
        return 8 if target.seat != self.view.seat and target.figures["health"] <= self.blood else -1
