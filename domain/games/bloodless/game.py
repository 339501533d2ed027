"""Bloodless, as the kernel sees it."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import cast

from domain.games.bloodless import corrections, position
from domain.games.bloodless.bot import Greedy
from domain.games.bloodless.cards import CARDS
from domain.games.bloodless.features import features
from domain.games.bloodless.language.printed import BloodlessCard
from domain.games.bloodless.rules import deck_construction
from domain.games.bloodless.rules.clauses import CLAUSES
from domain.games.bloodless.rules.turn import StartTurn
from domain.games.bloodless.state.events import TableLaid
from domain.games.bloodless.state.options import BloodlessOptions
from domain.games.bloodless.state.table import BloodlessTable, Play
from domain.games.bloodless.tabletop import BloodlessTabletop
from domain.match.bots import SeatView
from domain.match.core.catalogue import Mode
from domain.match.core.errors import Problem
from domain.match.core.ids import BOTH_SEATS, SeatId, seat_lettered
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.state.game import Game
from domain.match.state.match import Match
from domain.match.table.events import CardDrawn
from domain.toolkit import tokens


class Bloodless(Game):
    id = "bloodless"
    name = "Bloodless"
    clauses = CLAUSES
    concede_rule = "BL-33"
    endless_rule = "BL-Q28"

    happenings = MappingProxyType(
        {
            "drawn": ("card_drawn",),
            "played": ("card_played",),
            "died": ("card_killed",),
            "discarded": ("card_discarded",),
            "attacked": ("struck",),
            "damaged": ("card_damaged", "player_damaged"),
            "rolled": ("die_rolled",),
        }
    )

    table_type = BloodlessTable
    card_type = BloodlessCard
    options_type = BloodlessOptions
    position_type = position.BloodlessPosition
    tabletop = BloodlessTabletop()
    shared_events = tokens.EVENTS

    cards = CARDS
    deck_sections = {"creatures": ("creature deck", "creature"), "flasks": ("blood deck", "blood flasks", "blood")}
    score_name = "pool"
    stand_in = {"cost": 0, "health": 1, "defense": 0, "violence": 0}
    stand_in_stats = ("health", "defense", "violence")

    arrange = staticmethod(position.arrange)
    sketch = staticmethod(position.sketch)
    adjustable = staticmethod(corrections.adjustable)
    places = staticmethod(corrections.places)
    adjust = staticmethod(corrections.adjust)
    relocate = staticmethod(corrections.relocate)

    def begin(self, play: Play) -> None:
        options = play.options
        play.emit(TableLaid(options.pool, options.lanes), "BL-09")
        piles = (
            ("creatures", "creature_deck", options.opening_creatures, "BL-39", "BL-15"),
            ("flasks", "blood_deck", options.opening_flasks, "BL-41", "BL-Q24"),
        )
        for taken in play.match.seats:
            for section, zone, _, presenting, shuffling in piles:
                play.present(taken.seat, zone, taken.deck.names(section), presenting)
                play.shuffle(taken.seat, zone, shuffling)
        for seat in BOTH_SEATS:
            for _, zone, opening, _, _ in piles:
                for _ in range(opening):
                    play.move(CardDrawn, play.table.zones[zone][seat][-1], "hand", "BL-Q3")
        if options.first_player == "random":
            play.then(StartTurn(play.roll_for_seat("to pick the first player", "BL-14")))
        else:
            play.then(StartTurn(seat_lettered(options.first_player)))

    def section_of(self, card: BloodlessCard) -> str:
        return "flasks" if card.flask else "creatures"

    def most_copies(self, card: BloodlessCard) -> int:
        return 0 if card.token else card.limit or deck_construction.MOST_CREATURES

    def deck_problems(
        self, deck: Deck, cards: CardSet[BloodlessCard], options: BloodlessOptions, mode: Mode
    ) -> list[Problem]:
        return deck_construction.deck_problems(deck, cards) + tokens.token_problems(deck, cards)

    def features(self, match: Match, seat: SeatId) -> dict[str, float]:
        return features(cast("BloodlessTable", match.table), seat)

    def greedy(self, view: SeatView) -> Sequence[str]:
        return view.best(Greedy(view).worth)


GAME = Bloodless()
