"""A board is drawn from its fields. Rewording what it says in English changes nothing else."""

from playwright.sync_api import expect

from domain.match.table.hidden_information import JUDGE
from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_take
from tests.web.test_boards import drawn
from tests.web.test_replay_film import as_json, boards_of, film_of

HELD_BY_B = """
game: riftbound
title: B holds one battlefield
position:
  B: {board: [{might: 1, at: East}]}
expect: {cards: {West: {is: uncontrolled}, East: {is: controlled by B}}}
"""
ATTACK_ON_B = """
game: flame-commander
title: A attacks B directly
position:
  A: {warriors: [Cinder Knight]}
steps:
  - A: attack B with Cinder Knight
expect: {B: {hp: 26}}
"""


def boards_in(text):
    [scenario] = read_scenarios(text)
    run = run_take(scenario, scenario.takes[0])
    assert run.failure is None
    return [as_json(board) for board in boards_of(film_of(run.match, JUDGE))]


def test_a_battlefield_takes_the_colour_of_its_controller(visit):
    board, page = boards_in(HELD_BY_B)[-1], visit("/rules")
    for battlefield in board["zones"]["battlefields"]["cards"]:
        battlefield["marks"] = []
    drawn(page, [board])
    expect(page.locator(".battlefield[data-seat='1']")).to_have_accessible_name("East")
    expect(page.locator(".battlefield[data-seat='none']")).to_have_accessible_name("West")


def test_an_attack_on_a_player_has_an_arrow(visit):
    board, page = next(board for board in boards_in(ATTACK_ON_B) if board["chain"]), visit("/rules")
    [attack] = board["chain"]
    assert attack["target_seats"] == [1]
    attack["targets"] = [{"name": "the other player"}]
    drawn(page, [board])
    expect(page.locator(".arrows .shaft")).to_have_count(1)
