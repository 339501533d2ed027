"""A table that is changed by taps is always a scenario which plays the same way."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.games import GAME_IDS, game_named
from domain.match.core.errors import Illegal, Refusal
from replays.scenarios.library import library
from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_scenario
from replays.table import changes
from replays.table.addresses import MOST_TEXT, table_address, text_at
from replays.table.tables import empty_table, table_moment, table_view
from tests.properties import seeded


def any_value(rng, control):
    if control.type == "number":
        return rng.randint(max(control.least, -2), min(control.most, 6))
    return rng.choice(control.choices) if control.type == "choice" else rng.random() < 0.3


def any_change(rng, game, view):
    set_up, luck = view.set_up, rng.random()
    piece = rng.randrange(len(set_up.pieces)) if set_up.pieces else None

    def spot_for(kind):
        fitting = [n for n, spot in enumerate(set_up.spots) if kind in (spot.kinds or [kind])]
        return rng.choice([n for n in fitting if not set_up.spots[n].unusual] or fitting or [0])

    if luck < 0.3 or piece is None:
        card = game.cards[rng.choice(list(rng.choice(game.cards.decks).counts()))]
        return changes.AddCard(card.name, spot_for(game.tabletop.kind_of(card)))
    if luck < 0.36:
        return changes.AddStandIn(
            tuple(any_value(rng, each) for each in set_up.stand_in), spot_for(set_up.stand_in_kind)
        )
    if luck < 0.42:
        return rng.choice([changes.MoveCard(piece, spot_for(set_up.pieces[piece].kind)), changes.RemoveCard(piece)])
    if luck < 0.55 or view.decision is None:
        holder, facts = rng.choice(
            [({}, set_up.table), ({"seat": 1}, set_up.seats[1]), ({"piece": piece}, set_up.pieces[piece].facts)]
        )
        fact = rng.randrange(len(facts)) if facts else 0
        return changes.SetFact(fact, any_value(rng, facts[fact]) if facts else None, **holder)
    picks = rng.sample(view.decision.options, rng.randint(view.decision.min, view.decision.max))
    return changes.PickOptions(tuple(pick.id for pick in picks))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_any_taps_give_a_scenario_that_passes_and_makes_the_tapped_choices(game_id, seed):
    rng, game = Random(seed), game_named(game_id)
    view, chosen = table_view(empty_table(game)), 0
    for _ in range(40):
        change = any_change(rng, game, view)
        try:
            after = table_view(view.text, change)
        except Refusal:
            assert not isinstance(change, changes.PickOptions)
            continue
        if isinstance(change, changes.PickOptions):
            chosen += 1
            assert after.notice == "" and after.steps > view.steps
            assert after.events[: len(view.events)] == view.events
        view = after
        assert view.failure is None
    assert chosen and run_scenario(read_scenarios(view.text)[0])[0].failure is None
    assert table_view(text_at(view.address)).board == view.board


TWINS = """
game: riftbound
position:
  A: {hand: [Cleave], board: [Pouty Poro, Pouty Poro]}
steps: [A: play Cleave]
"""


def test_of_two_cards_alike_the_tapped_one_is_taken():
    before = table_view(TWINS)
    for option in [each for each in before.decision.options if each.verb == "choose"]:
        after = table_view(before.text, changes.PickOptions((option.id,)))
        [gained] = [card for card in after.board.seats[0].zones["board"].cards if "Assault 3" in card.marks]
        assert gained.id == (option.card or option.targets[0]).id


def test_a_change_that_makes_a_play_illegal_takes_that_play_back_and_says_so():
    view = table_view(
        "game: bloodless\nposition: {A: {blood: 2, hand: [Centipede]}}\nsteps: [A: play Centipede in lane 1]"
    )
    view = table_view(view.text, changes.SetFact(0, 1, seat=0))
    assert view.steps == 0 and "1 step taken back" in view.notice and "costs 2 Blood" in view.notice


def test_the_verdict_says_when_the_faq_would_differ():
    game = game_named("riftbound")
    plain = table_view(
        "game: riftbound\noptions: {as_of: 2026-12-25}\n"
        "position: {A: {hand: [Hidden Blade]}, B: {hand: [Flash], battlefield: [Stalwart Poro]}}\n"
        "steps: [A: play Hidden Blade, A: choose Stalwart Poro, B: play Flash, B: choose Stalwart Poro]"
    )
    assert plain.other_reading is None
    superseded = [
        ruling
        for ruling in library(game)
        if "\nsuperseded:" in ruling.source or "preset: core-1.5}" in ruling.source.partition("variants:")[2]
    ]
    differing = [table_view(ruling.source).other_reading for ruling in superseded[:25]]
    assert any(other and other.name == "Core Rules 1.5" for other in differing)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_library_rulings_open_on_the_table_and_survive_a_tap(game_id):
    rulings = [ruling for ruling in library(game_named(game_id)) if "deck_refused" not in ruling.source]
    for ruling in Random(0).sample(rulings, 25):
        opened = table_view(ruling.source)
        assert opened.failure is None, ruling.title
        tapped = table_view(opened.text, changes.SetOptions(opened.options))
        assert tapped.notice == "", ruling.title
        assert (
            tapped.verdict.sentences[: len(opened.verdict.sentences)] == opened.verdict.sentences
            or tapped.verdict.untold
        ), ruling.title
        for sentence in opened.verdict.sentences[-1:]:
            assert (
                sentence.position is None
                or table_moment(opened.text, sentence.position).why.causes[0].rule == sentence.rule
            )


@seeded(60)
@given(st.text(max_size=200), st.integers(1, 20))
def test_an_address_gives_its_text_back_and_one_cut_short_is_refused(text, cut):
    address = table_address(text)
    assert text_at(f"https://judge.example{address}.") == text
    with pytest.raises(Illegal, match="damaged"):
        text_at(address[: max(7, len(address) - cut)])


def test_an_address_that_unpacks_to_too_much_is_refused():
    with pytest.raises(Illegal, match="more than the 64 KiB"):
        text_at(table_address(" " * (MOST_TEXT + 1)))
