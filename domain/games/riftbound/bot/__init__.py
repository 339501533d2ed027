"""The greedy bot: it builds a board, takes the battlefields that it can win, and saves its tricks for combat.

It gives each option a worth and takes the highest. Passing, declining and ending the turn are worth 0.
"""

from domain.games.riftbound.bot.actions import Actions
from domain.games.riftbound.bot.choices import Choices
from domain.games.riftbound.bot.situation import Situation
from domain.match.bots import SeatView
from domain.match.views import OptionView

# What it always does, and never does, when asked.
_HABITS = {"pay": 50, "give": 20, "banish": 20, "save": 5, "accelerate": 1, "keep": 1, "leave": 1}
_HABITS |= {"cancel": -100, "exhaust": -50, "recycle": -50, "invite": -50, "add": -1}
# How much it pays where a card lets it pay any amount.
_USUAL_AMOUNT = 3


class Greedy:
    def __init__(self, view: SeatView) -> None:
        self.situation = situation = Situation(view)
        self.actions, self.choices = Actions(situation), Choices(situation)

    def worth(self, option: OptionView) -> float:
        if option.verb == "pay" and (amount := option.targets[0].name.split()[0]).isdigit():
            return _HABITS["pay"] - abs(int(amount) - _USUAL_AMOUNT)
        if option.verb in _HABITS:
            return _HABITS[option.verb]
        if option.card and option.verb in ("play", "use", "equip", "empower", "move", "bring", "mulligan", "hide"):
            return self.actions.worth(option, option.card)
        return self.choices.worth(option)
