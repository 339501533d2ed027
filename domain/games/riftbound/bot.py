"""The greedy bot: it builds a board, takes the battlefields that it can win, and saves its tricks for combat."""

from domain.games.riftbound.language import effects
from domain.games.riftbound.language.abilities import Instead
from domain.games.riftbound.language.scripts import terms_in
from domain.games.riftbound.language.selectors import Filter
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.state.table import BASE
from domain.match.bots import SeatView
from domain.match.views import OptionView
from domain.match.views.board import CardView

_HARMFUL = effects.Deal | effects.Kill | effects.Stun | effects.Counter | effects.TakeControl
_TRICKS = effects.Give | effects.Gain | effects.RaiseTo | effects.Stun | effects.Move | effects.Return | Instead
# What it always does, and never does, when asked.
_HABITS = {"pay": 50, "give": 20, "banish": 20, "accept": 5, "save": 5}
_HABITS |= dict.fromkeys(("accelerate", "extra", "keep", "leave"), 1)
_SHUNNED = {"cancel": -100, "exhaust": -50, "recycle": -50, "invite": -50, "add": -1}


def _harms(card: RiftboundCard) -> bool:
    for term in terms_in((card.effects, card.abilities)):
        weakens = isinstance(term, effects.Give) and isinstance(term.might, int) and term.might < 0
        moved = term.what if isinstance(term, effects.Return | effects.Move) else None
        bounces = isinstance(moved, Filter) and not {"friendly", "your", "owned", "seen"} & set(moved.words)
        if isinstance(term, _HARMFUL) or weakens or bounces:
            return True
    return False


def _might(units: list[CardView]) -> int:
    return sum(unit.figures["might"] for unit in units)


class Greedy:
    def __init__(self, view: SeatView) -> None:
        self.view, self.board = view, view.board
        units = [card for seat in self.board.seats for card in seat.zones["board"].cards if "might" in card.figures]
        self.mine = [unit for unit in units if unit.seat == view.seat]
        self.enemies = [unit for unit in units if not self._allied(unit.seat)]
        self.reserve = [unit for unit in self.mine if unit.place == BASE and "exhausted" not in unit.marks]
        self.fighting = any({"attacker", "defender"} & set(unit.marks) for unit in self.mine)

    def _allied(self, seat: int) -> bool:
        return self.view.teams[seat] == self.view.teams[self.view.seat]

    def worth(self, option: OptionView) -> float:
        if option.verb in _SHUNNED:
            return _SHUNNED[option.verb]
        if option.verb == "pay" and option.targets[0].name.split()[0].isdigit():
            return _HABITS["pay"] - abs(int(option.targets[0].name.split()[0]) - 3)
        if option.verb in _HABITS or option.card is None:
            return _HABITS.get(option.verb, 0)
        printed: RiftboundCard | None = self.view.cards.by_name.get(option.card.name)
        card = self.view.by_id.get(option.card.id)
        if printed is None:
            return 0
        if option.verb == "mulligan":
            return printed.energy - 4
        if option.verb in ("play", "use", "equip"):
            return self._playing(printed, option)
        if card and printed.kind == "rune":
            return 2 * (card.seat == self.view.seat) + ("exhausted" in card.marks) - 2.5
        if card is None or "might" not in card.figures:
            return 1 + printed.energy / 20 if card is None or card.place is None else self._choosing(card)
        if option.verb == "move":
            return self._moving(card, option.targets[0].name)
        if option.verb == "bring":
            return self._bringing(card)
        return card.figures["might"] if option.verb == "assign" else self._choosing(card)

    def _playing(self, card: RiftboundCard, option: OptionView) -> float:
        terms = list(terms_in(card.effects if card.kind == "spell" else card.abilities))
        if option.verb == "play" and card.kind != "spell":
            return 20 + card.energy + (card.kind == "unit") + self._reinforcing(option)
        if any(isinstance(term, effects.Add) for term in terms):
            return -50
        if any(isinstance(term, effects.Counter | effects.TakeControl) for term in terms) and self.board.chain:
            return -1 if self._allied(self.board.chain[-1].seat) else 10
        if self.board.chain or (_harms(card) and all(unit.place == BASE for unit in self.enemies)):
            return -1
        if any(isinstance(term, _TRICKS) for term in terms):
            return 5 if self.fighting else -1
        return 15 + card.energy / 2

    def _reinforcing(self, option: OptionView) -> float:
        """A unit joins a garrison that is outmatched. Otherwise it stays in base, from where it can attack."""
        if not option.targets:
            return 0
        garrison = _might([unit for unit in self.mine if unit.place == option.targets[0].name])
        return 0.5 if garrison <= _might([enemy for enemy in self.enemies if enemy.place == BASE]) else -0.5

    def _moving(self, unit: CardView, place: str) -> float:
        if unit.place != BASE or any(own.place == place for own in self.mine):
            return -1
        defence = _might([enemy for enemy in self.enemies if enemy.place == place])
        if not defence:
            return 12 - unit.figures["might"] / 20
        return 8 - defence / 20 if _might(self.reserve) >= defence else -1

    def _bringing(self, unit: CardView) -> float:
        defended = any(enemy.place != BASE and str(enemy.place) in self.view.prompt for enemy in self.enemies)
        return 1 if defended and unit.place == BASE else -1

    def _choosing(self, card: CardView) -> float:
        source = self.board.chain[-1].card if self.board.chain and self.board.chain[-1].seat == self.view.seat else None
        size = (
            card.figures.get("might", 0) / 20 + (card.place != BASE) + bool({"attacker", "defender"} & set(card.marks))
        )
        if source is None or _harms(self.view.cards[source.name]):
            return -1 - size if self._allied(card.seat) else 1 + size
        return 1 + size if self._allied(card.seat) else -1 - size
