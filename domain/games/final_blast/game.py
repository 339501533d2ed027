"""Final Blast, as the kernel sees it."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import cast

from domain.games.final_blast import corrections, position
from domain.games.final_blast.bot import Greedy
from domain.games.final_blast.cards import CARDS
from domain.games.final_blast.features import features
from domain.games.final_blast.language.printed import BlastCard
from domain.games.final_blast.mechanics.hands import draw
from domain.games.final_blast.rules import deck_construction
from domain.games.final_blast.rules.clauses import CLAUSES
from domain.games.final_blast.rules.turn import LAST_TURN, OPENING_HAND, STARTING_LIFE, StartTurn
from domain.games.final_blast.state.events import TableLaid
from domain.games.final_blast.state.options import BlastOptions
from domain.games.final_blast.state.table import BlastTable, Play
from domain.games.final_blast.tabletop import BlastTabletop
from domain.match.bots import SeatView
from domain.match.core.catalogue import Mode
from domain.match.core.errors import Problem
from domain.match.core.ids import SeatId
from domain.match.core.search_settings import SearchSettings
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.state.game import Game
from domain.match.state.match import Match
from domain.toolkit import tokens


class FinalBlast(Game):
    id = "final-blast"
    name = "Final Blast"
    clauses = CLAUSES
    concede_rule = "FB-07"
    response_rule = "FB-Q18"

    happenings = MappingProxyType(
        {
            "drawn": ("card_drawn",),
            "played": ("card_summoned", "card_used", "field_placed"),
            "died": ("card_destroyed",),
            "discarded": ("card_discarded",),
            "attacked": ("attack_declared",),
            "damaged": ("card_damaged", "life_lost"),
            "rolled": ("die_rolled",),
        }
    )

    table_type = BlastTable
    card_type = BlastCard
    options_type = BlastOptions
    position_type = position.BlastPosition
    tabletop = BlastTabletop()
    shared_events = tokens.EVENTS

    cards = CARDS
    score_name = "life"
    search = SearchSettings(turns_ahead=3, budget=3_000, fewest_worlds=4, most_worlds=32, margin=0.02)
    stand_in = {"kind": "monster", "rank": 1, "element": "earth", "hp": 1, "atk": 0, "def": 0, "mag": 0, "spi": 0}
    stand_in_stats = ("hp", "atk", "def", "mag", "spi")

    arrange = staticmethod(position.arrange)
    sketch = staticmethod(position.sketch)
    adjustable = staticmethod(corrections.adjustable)
    places = staticmethod(corrections.places)
    adjust = staticmethod(corrections.adjust)
    relocate = staticmethod(corrections.relocate)

    def begin(self, play: Play) -> None:
        seats = play.match.seats
        last_turn = max(LAST_TURN, *(2 * taken.deck.size("main") for taken in seats))
        play.emit(TableLaid((STARTING_LIFE, STARTING_LIFE), last_turn), "FB-04")
        for taken in seats:
            play.present(taken.seat, "deck", taken.deck.names("main"), "FB-01")
            play.shuffle(taken.seat, "deck", "FB-Q6")
        for taken in seats:
            draw(play, taken.seat, OPENING_HAND, "FB-03")
        play.then(StartTurn(play.roll_for_seat("to pick the first player", "FB-Q6")))

    def most_copies(self, card: BlastCard) -> int:
        return 0 if card.token else deck_construction.MOST_COPIES

    def deck_problems(self, deck: Deck, cards: CardSet[BlastCard], options: BlastOptions, mode: Mode) -> list[Problem]:
        return deck_construction.deck_problems(deck) + tokens.token_problems(deck, cards)

    def features(self, match: Match, seat: SeatId) -> dict[str, float]:
        return features(cast("BlastTable", match.table), seat)

    def greedy(self, view: SeatView) -> Sequence[str]:
        return view.best(Greedy(view).worth)


GAME = FinalBlast()
