"""Riftbound, as the kernel sees it."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any, cast

from domain.games.riftbound import corrections, decks, trait_corrections, unseen_cards
from domain.games.riftbound.bot import Greedy
from domain.games.riftbound.bot.features import features
from domain.games.riftbound.cards import CARDS
from domain.games.riftbound.decks.tournament_lists import TOURNAMENT_LISTS
from domain.games.riftbound.editions import choosing
from domain.games.riftbound.editions.options import RiftboundOptions
from domain.games.riftbound.format1 import steps
from domain.games.riftbound.infractions import INFRACTIONS
from domain.games.riftbound.positions import arranging, sketching
from domain.games.riftbound.positions.position import RiftboundPosition
from domain.games.riftbound.positions.tabletop import RiftboundTabletop
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.rules.clauses import CLAUSES
from domain.games.riftbound.rules.turn import leaving, points, setting_up
from domain.games.riftbound.state.events.chain import ItemWithdrawn
from domain.games.riftbound.state.events.turn import MulliganTaken
from domain.games.riftbound.state.table import RiftboundTable
from domain.match.bots import SeatView
from domain.match.core.catalogue import Mode
from domain.match.core.events import Event
from domain.match.core.ids import SeatId
from domain.match.core.search_settings import SearchSettings
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.state.game import OTHER_DECKS, Game
from domain.match.state.match import Match
from domain.match.table.cards import Card


class Riftbound(Game):
    id = "riftbound"
    name = "Riftbound"
    revision = 2
    modes = (
        Mode("duel", about="Two players, one game, to 8 points."),
        Mode("match", best_of=3, about="Two players, best of three, choosing battlefields and sideboarding."),
        Mode("ffa3", (0, 1, 2), about="Three players, each alone, to 8 points."),
        Mode("ffa4", (0, 1, 2, 3), about="Four players, each alone, to 8 points."),
        Mode("2v2", (0, 1, 0, 1), about="A and C against B and D, to 11 shared points."),
    )
    clauses = CLAUSES
    concede_rule = "CR-650 650"
    response_rule = "CR-337 337.2"
    infractions = INFRACTIONS
    turns_at_time = 3
    search = SearchSettings(turns_ahead=1, budget=200)
    routine_verbs = frozenset({"add", "cancel", "exhaust", "recycle", "invite"})

    happenings = MappingProxyType(
        {
            "drawn": ("card_drawn",),
            "played": ("card_played",),
            "died": ("card_killed",),
            "discarded": ("card_discarded",),
            "attacked": ("combat_began",),
            "damaged": ("damage_dealt",),
            "rolled": ("die_rolled",),
        }
    )

    table_type = RiftboundTable
    card_type = RiftboundCard
    options_type = RiftboundOptions
    position_type = RiftboundPosition
    tabletop = RiftboundTabletop()

    cards = CARDS
    deck_sections = decks.DECK_SECTIONS
    sideboard = "sideboard"
    score_name = "points"

    begin = staticmethod(setting_up.begin)
    arrange = staticmethod(arranging.arrange)
    sketch = staticmethod(sketching.sketch)
    adjustable = staticmethod(corrections.adjustable)
    places = staticmethod(corrections.places)
    adjust = staticmethod(corrections.adjust)
    relocate = staticmethod(corrections.relocate)
    settable = staticmethod(trait_corrections.settable)
    set_trait = staticmethod(trait_corrections.set_trait)
    upgraded = staticmethod(steps.upgraded)
    leave = staticmethod(leaving.leave)
    close = staticmethod(points.reveal_facedown)
    section_of = staticmethod(decks.section_of)
    read_list = staticmethod(decks.read_list)
    write_deck = staticmethod(decks.write_deck)
    seating_problems = staticmethod(decks.seating_problems)
    deck_problems = staticmethod(decks.deck_problems)
    deck_notices = staticmethod(decks.deck_notices)
    plausible_deck = staticmethod(unseen_cards.plausible_deck)
    could_lie_face_down = staticmethod(unseen_cards.could_lie_face_down)
    assume_deck = staticmethod(unseen_cards.assume_deck)
    implied_options = staticmethod(choosing.implied_options)
    edition_name = staticmethod(choosing.edition_name)
    short_edition_name = staticmethod(choosing.short_edition_name)
    reads_as_today = staticmethod(choosing.reads_as_today)

    def archetype(self, deck: Deck, cards: CardSet[Any]) -> str:
        return next(iter(deck.names("legend")), OTHER_DECKS)

    def withdrawn_in(self, event: Event) -> Card | None:
        return event.card if isinstance(event, ItemWithdrawn) and not event.ability else None

    def exchanged_in(self, event: Event) -> tuple[int, int] | None:
        return (event.seat, event.count) if isinstance(event, MulliganTaken) else None

    def is_tournament_list(self, deck: Deck) -> bool:
        return deck in TOURNAMENT_LISTS

    def features(self, match: Match, seat: SeatId) -> dict[str, float]:
        return features(cast("RiftboundTable", match.table), seat)

    def greedy(self, view: SeatView) -> Sequence[str]:
        return view.best(Greedy(view).worth)


GAME = Riftbound()
