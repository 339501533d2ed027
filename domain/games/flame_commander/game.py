"""Flame Commander, as the kernel sees it."""

from collections.abc import Callable, Sequence
from types import MappingProxyType
from typing import cast

from domain.games.flame_commander import corrections, position
from domain.games.flame_commander.bot import Greedy
from domain.games.flame_commander.cards import CARDS
from domain.games.flame_commander.features import features
from domain.games.flame_commander.language.printed import FlameCard
from domain.games.flame_commander.mechanics.damage import draw
from domain.games.flame_commander.rules import deck_construction
from domain.games.flame_commander.rules.clauses import CLAUSES
from domain.games.flame_commander.rules.turn import StartTurn
from domain.games.flame_commander.state.events import CardPlacedFaceDown, RollSpentFaceDown, TableLaid
from domain.games.flame_commander.state.options import FlameOptions
from domain.games.flame_commander.state.table import FULL_HAND, STARTING_HP, FlameTable, Play
from domain.games.flame_commander.tabletop import FlameTabletop
from domain.match.bots import SeatView
from domain.match.core.catalogue import Mode
from domain.match.core.errors import Problem
from domain.match.core.ids import BOTH_SEATS, FIRST_SEAT, SECOND_SEAT, CardId, SeatId
from domain.match.core.search_settings import SearchSettings
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.state.game import Game
from domain.match.state.match import Match
from domain.toolkit import tokens


def _first_player(play: Play) -> SeatId:
    rule = "FC-05"
    while True:
        first, second = (play.roll(seat, 12, "to see who starts", rule) for seat in BOTH_SEATS)
        if first != second:
            return SECOND_SEAT if second > first else FIRST_SEAT
        rule = "FC-Q29"


class FlameCommander(Game):
    id = "flame-commander"
    name = "Flame Commander"
    clauses = CLAUSES
    concede_rule = "FC-Q29"
    response_rule = "FC-Q19"
    endless_rule = "FC-Q30"

    happenings = MappingProxyType(
        {
            "drawn": ("card_drawn",),
            "played": ("card_summoned", "card_activated", "card_placed_face_down", "equip_attached"),
            "died": ("card_destroyed",),
            "discarded": ("card_discarded", "hand_card_discarded"),
            "attacked": ("attack_declared",),
            "damaged": ("hp_lost",),
            "rolled": ("die_rolled",),
        }
    )

    search = SearchSettings(budget=350)

    table_type = FlameTable
    card_type = FlameCard
    options_type = FlameOptions
    position_type = position.FlamePosition
    tabletop = FlameTabletop()
    shared_events = tokens.EVENTS

    cards = CARDS
    deck_sections = {
        "main": (
            *("deck", "main deck", "cards", "warrior", "warriors", "spell", "spells"),
            *("equip", "equips", "equipment", "equipments", "ambush", "ambushes"),
        )
    }
    score_name = "HP"
    stand_in = {"kind": "warrior", "cost": "1-12", "atk": 0, "def": 0}
    stand_in_stats = ("atk", "def")

    arrange = staticmethod(position.arrange)
    sketch = staticmethod(position.sketch)
    adjustable = staticmethod(corrections.adjustable)
    places = staticmethod(corrections.places)
    adjust = staticmethod(corrections.adjust)
    relocate = staticmethod(corrections.relocate)

    def begin(self, play: Play) -> None:
        play.emit(TableLaid((STARTING_HP, STARTING_HP)), "FC-06")
        for taken in play.match.seats:
            play.present(taken.seat, "deck", taken.deck.names("main"), "FC-01")
            play.shuffle(taken.seat, "deck", "FC-Q29")
        started = play.cause
        play.then(StartTurn(_first_player(play)))
        play.cause = started
        draw(play, BOTH_SEATS, FULL_HAND, "FC-07")

    def most_copies(self, card: FlameCard) -> int:
        return 0 if card.token else deck_construction.MOST_COPIES

    def could_lie_face_down(self, match: Match, card_id: CardId) -> Callable[[FlameCard], bool]:
        """FC-21: it belongs in its zone, and the roll that everyone saw paid for it."""
        zone, roll = match.table.cards[card_id].zone, None
        for event in match.log[match.game_began :]:
            if isinstance(event, CardPlacedFaceDown) and event.card.id == card_id:
                spent = match.log[event.cause - 1]
                roll = spent.roll if isinstance(spent, RollSpentFaceDown) else None
        return lambda card: card.zone == zone and (roll is None or roll in card.faces)

    def deck_problems(self, deck: Deck, cards: CardSet[FlameCard], options: FlameOptions, mode: Mode) -> list[Problem]:
        return deck_construction.deck_problems(deck) + tokens.token_problems(deck, cards)

    def features(self, match: Match, seat: SeatId) -> dict[str, float]:
        return features(cast("FlameTable", match.table), seat)

    def greedy(self, view: SeatView) -> Sequence[str]:
        return view.best(Greedy(view).worth)


GAME = FlameCommander()
