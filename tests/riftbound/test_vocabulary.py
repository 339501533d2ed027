from typing import get_args

import pytest

from domain.games.riftbound.game import GAME
from domain.games.riftbound.language.abilities import Instead, May
from domain.games.riftbound.language.effects import Deal, Discard, Draw, Kill, Move
from domain.games.riftbound.language.keywords import BareKeyword
from domain.games.riftbound.language.selectors import AllBut, Destination
from domain.games.riftbound.language.shorthand import a, cost, every, pick, when
from domain.games.riftbound.printed import RiftboundCard
from tests.riftbound.tables import match_of


def test_a_playable_card_has_the_keywords_that_it_prints():
    # Backline was spelled out on cards before it was a keyword.
    plain = set(get_args(BareKeyword)) - {"backline"}
    for card in GAME.cards.by_name.values():
        printed = {keyword.lower() for keyword in card.printed_keywords if keyword.split()[0].lower() in plain}
        # His keywords are printed as the modes of an ability.
        if card.name != "Jayce, Hammer in Hand":
            assert printed == {keyword for keyword in card.keywords if keyword.split()[0] in plain}, card.name


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"effects": (Draw(),)}, "only a spell"),
        ({"kind": "rune"}, "exactly one domain"),
        ({"kind": "spell", "effects": (Deal(1, a("unit")),) * 9}, "8 targets"),
        ({"kind": "spell", "effects": (Move("it", Destination()),)}, "for a target"),
        ({"kind": "spell", "effects": (Discard(a("card", "in_hand")),)}, "picked and not targeted"),
        ({"kind": "spell", "effects": (Discard(pick("card", "in_hand")),)}, "whose hand"),
        ({"abilities": (Instead("me", (Kill(a("unit")),)),)}, "no targets"),
        ({"abilities": (when("played", Draw(), cost=cost(Kill(AllBut(1, (every("unit"),))))),)}, "picks what pays"),
        ({"abilities": (when("played", May((Draw(),), again=True)),)}, "needs a cost"),
    ],
)
def test_a_card_that_the_engine_could_not_run_has_a_fault(fields, fault):
    (found,) = RiftboundCard("Oddity", **fields).faults()
    assert fault in found


def test_a_death_that_is_replaced_for_ever_is_cut_off_as_a_draw():
    match = match_of("""
cards: [{name: Undying, might: 1, abilities: [{instead: {of: me, do: []}}]}]
position: {A: {board: [{card: Undying, damage: 1}]}}
""")
    assert (match.result.outcome, match.result.ended_by) == ("draw", "endless")
