"""The film that the viewer steps through, against the frames and events that it stands for."""

import copy
from random import Random

import msgspec
import pytest

from domain.games import GAME_IDS, game_named
from domain.match.bots import random_bot
from domain.match.bots.simulation import bot_commands, fitting_decks
from domain.match.decide import decide
from domain.match.engine.seating import terms_for
from domain.match.state.commands import Create, Join
from domain.match.state.match import Match, evolve
from domain.match.table.hidden_information import JUDGE, PUBLIC, Viewer
from domain.match.views import board_view
from replays.film import Reel
from replays.log import Log
from tests.harness import play, start


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def film_of(match, viewer):
    reel = Reel(Log(match, viewer), 0, match.position)
    return as_json(reel.film) | {"shots": as_json(list(reel.shots()))}


def boards_of(film):
    board = copy.deepcopy(film["board"])
    for shot in film["shots"]:
        for edit in shot["puts"] + shot["splices"]:
            holder, (*way, last) = board, edit["path"] or [None]
            for key in way:
                holder = holder[key]
            if "value" in edit:
                holder[last] = edit["value"]
            else:
                holder[last][edit["start"] : edit["start"] + edit["remove"]] = edit["insert"]
        yield board


def played(game_id, mode, best_of, events):
    game, rng = game_named(game_id), Random(1)
    match, terms = Match(game, game.cards), terms_for(game, game.cards, mode, best_of)
    decide(match, Create(terms, "00" * 32))
    for seat, deck in enumerate(fitting_decks(game, game.cards, terms, rng)):
        decide(match, Join(f"player {seat}", deck))
    for command in bot_commands(match, [random_bot] * len(match.seats), rng):
        if match.position > events:
            break
        decide(match, command)
    return match


@pytest.mark.parametrize(("game", "mode"), [*((game, None) for game in GAME_IDS), ("riftbound", "2v2")])
def test_the_edits_give_every_frame_for_every_viewer(game, mode):
    match = played(game, mode, 3, events=900)

    for viewer in (JUDGE, PUBLIC, Viewer(1)):
        film, walk = film_of(match, viewer), Match(match.game, match.cards)
        for event, board in zip(match.log, boards_of(film), strict=True):
            evolve(walk, event)
            assert board == as_json(board_view(walk, viewer)), (viewer, walk.position)


def test_pages_of_the_film_equal_the_frames_and_events_across_a_rewind(site, alice, bob, head_judge):
    match = start(alice, bob)
    route, back_to = f"/v1/matches/{match}", play(match, alice, bob, decisions=6)[2]["position"]
    dispute = alice.post(f"{route}/disputes", {"position": back_to, "claim": "A slip."})["id"]
    head_judge.post(f"/v1/disputes/{dispute}/claim")
    head_judge.post(
        f"/v1/disputes/{dispute}/rulings", {"reason": "So.", "remedies": [{"type": "rewind", "to": back_to}]}
    )

    told, after = [], 0
    while after is not None:
        film = bob.get(f"{route}/film", after=after, limit=25)
        for shot, board in zip(film["shots"], boards_of(film), strict=True):
            assert board == bob.get(f"{route}/frames/{shot['position']}")["board"]
            told.append({name: value for name, value in shot.items() if name not in ("puts", "splices")})
        after = film["next"]

    assert told == bob.items(f"{route}/events") and any(event["undone"] for event in told)


def test_a_film_is_no_wider_than_its_callers_sight(site, alice, bob):
    route = f"/v1/matches/{start(alice, bob)}/film"
    name = alice.get(route.removesuffix("/film"))["board"]["seats"][0]["zones"]["hand"]["cards"][0]["name"]

    assert name in str(alice.get(route)) and name not in str(site.anyone.get(route))
    assert alice.get(route, **{"as": "public"}) == site.anyone.get(route)
    bob.get(route, expect=403, **{"as": "0"})
    bob.get(route, expect=404, after=10_000)
    site.anyone.get(f"/v1/matches/{start(alice, bob, visibility='private')}/film", expect=404)
