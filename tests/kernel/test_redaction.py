"""An event's fields are closed unless their types open them."""

from msgspec import Struct

from domain.match.table.cards import Card
from domain.match.table.events import CardsLookedAt
from domain.match.table.hidden_information import JUDGE, PUBLIC, Open, Own, Sealed, Seat, Viewer, redact
from domain.match.views.narration import narrate
from tests.kernel.matches import begun


class Probe(Struct):
    seat: Seat = 1
    unmarked: str = "x"
    nested: tuple[tuple[str, ...], ...] = ()
    shown: Open[str] = "x"
    own: Own[str] = "x"
    mixed: tuple[Open[int], Own[int]] = (1, 2)
    sealed: Sealed[Open[str]] = "x"


def test_a_field_is_closed_by_default_and_its_narrowest_mark_wins():
    assert redact(Probe(), PUBLIC).keys() == redact(Probe(), Viewer(0)).keys() == {"seat", "shown"}
    assert redact(Probe(), Viewer(1)).keys() == {"seat", "shown", "own", "mixed"}
    assert redact(Probe(), JUDGE).keys() == set(Probe.__struct_fields__) - {"sealed"}


def test_a_drawn_card_has_a_name_and_an_id_only_for_its_drawer():
    draw = next(event for event in begun().log if event.type == "card_drawn")
    mine, theirs = (redact(draw, Viewer(seat))["card"] for seat in (draw.card.seat, 1 - draw.card.seat))
    assert (mine.name, mine.id, theirs.name, theirs.id) == (draw.card.name, draw.card.id, None, None)


def test_not_even_a_judge_is_told_the_seed_of_a_live_match():
    match = begun()
    assert match.created.seed not in str([redact(event, JUDGE) for event in match.log])


def test_a_list_of_cards_counts_its_runs_and_keeps_names_with_commas_apart():
    names = "Garen, Commander", "Body Rune", "Body Rune", "Fiora, Victorious"
    looked = CardsLookedAt(0, tuple(Card(n, name, 0, "deck", 0, 1) for n, name in enumerate(names)))
    assert [narrate(looked, redact(looked, viewer)) for viewer in (Viewer(0), PUBLIC)] == [
        "A looks at Garen, Commander; 2 copies of Body Rune; and Fiora, Victorious.",
        "A looks at 4 cards.",
    ]
