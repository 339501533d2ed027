"""What the bot makes of the board."""

from collections.abc import Iterable
from functools import cached_property

from domain.games.riftbound.bot.reading import Aim, aims_of, is_own
from domain.games.riftbound.language.selectors import Filter, Target
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.state.table import BASE
from domain.match.bots import SeatView
from domain.match.core.ids import SeatId
from domain.match.decks.card_sets import Term
from domain.match.views.board import CardView


def might_of(units: Iterable[CardView]) -> int:
    return sum(unit.figures["might"] for unit in units)


def at(place: str | None, cards: Iterable[CardView]) -> list[CardView]:
    return [card for card in cards if card.place == place]


def is_fighting(card: CardView) -> bool:
    return "attacker" in card.marks or "defender" in card.marks


class Situation:
    def __init__(self, view: SeatView) -> None:
        self.view, self.board = view, view.board
        self.own = self.board.seats[view.seat]
        self.permanents = [card for seat in self.board.seats for card in seat.zones["board"].cards]
        units = [card for card in self.permanents if "might" in card.figures]
        self.mine = [unit for unit in units if unit.seat == view.seat]
        self.enemies = [unit for unit in units if not self.is_allied(unit.seat)]
        self.reserve = [unit for unit in at(BASE, self.mine) if "exhausted" not in unit.marks]
        # Where its units are in a combat, if anywhere.
        self.fight = next((unit.place for unit in self.mine if is_fighting(unit)), None)

    def is_allied(self, seat: SeatId) -> bool:
        return self.view.teams[seat] == self.view.teams[self.view.seat]

    def printed(self, card: CardView) -> RiftboundCard:
        """The card whose text it has."""
        printed: RiftboundCard = self.view.cards[card.copy_of or card.name or ""]
        return printed

    @cached_property
    def _levels(self) -> set[int]:
        cards = [card for zone in ("board", "legend", "champion", "hand") for card in self.own.zones[zone].cards]
        return {level for card in cards for level in self.printed(card).levels}

    def loses_a_level(self, spent: int) -> bool:
        xp = self.own.figures.get("xp", 0)
        return spent > 0 and any(xp - spent < level <= xp for level in self._levels)

    def _fits(self, card: CardView, wanted: Filter) -> bool:
        """It reads only the commonest limits, and takes the others to be met."""
        words, is_unit = wanted.words, "might" in card.figures
        too_big = isinstance(wanted.most_might, int) and card.figures.get("might", 0) > wanted.most_might
        misses = (
            too_big,
            "unit" in words and not is_unit,
            "gear" in words and "gear" not in self.printed(card).kinds,
            "at_battlefield" in words and card.place == BASE,
            "in_base" in words and card.place != BASE,
        )
        return not any(misses) or (wanted.or_else is not None and self._fits(card, wanted.or_else))

    def victims(self, aim: Aim) -> list[CardView]:
        return [card for card in self.permanents if not self.is_allied(card.seat) and self._fits(card, aim.cards)]

    def attacks_in(self, terms: tuple[Term, ...]) -> list[Aim]:
        """The targets on the board that these instructions harm, and that an enemy's cards could be."""
        return [
            aim
            for aim in aims_of(terms)
            if aim.harmful and isinstance(aim.cards, Target) and not is_own(aim.cards)
            if {"unit", "gear", "permanent"} & set(aim.cards.words) and "in_trash" not in aim.cards.words
        ]  # fmt: skip

    def footing(self, place: str) -> float:
        """How good a battlefield is for gear that an opponent's holding would kill."""
        return (might_of(at(place, self.mine)) - might_of(at(place, self.enemies))) / 20
