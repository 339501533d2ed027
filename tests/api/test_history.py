"""History, ratings and win rates."""

import csv
import io
from collections import Counter
from datetime import datetime
from random import Random

import pytest

from domain.games import GAME_IDS, game_named
from projections import facets
from projections.batch import Batch
from tests.api.helpers import all_items, all_pages, lines_of
from tests.faults.crowd import read_models
from tests.harness import play, start

GAMES = GAME_IDS[:2]


@pytest.fixture(scope="module")
def club(shared_site):
    """Four players and a judge, with matches in every state."""
    site = shared_site
    rng, players, made = Random(1), [site.user(name) for name in ("Ann", "Ben", "Cy", "Di")], []
    for number in range(24):
        pair, game = rng.sample(players, 2), rng.choice(GAMES)
        terms = {"game": game, "rated": rng.random() < 0.7, "visibility": rng.choice(["private", "public", "open"])}
        decks = [rng.choice(game_named(game).cards.decks).name for _ in pair]
        if number % 6 == 0:
            made.append(match := pair[0].post("/v1/matches", terms)["id"])
            pair[0].post(f"/v1/matches/{match}/seats", {"deck": decks[0]})
            continue
        made.append(match := start(*pair, decks=decks, **terms))
        if play(match, *pair, decisions=6, seed=number)[-1]["status"] == "live" and number % 6 > 1:
            rng.choice(pair).concede(match)
    return site, players, site.user("Judge", "judge"), made


def _as_seen(user, matches):
    """What the routes of each single match tell this user, newest first."""
    views = [
        response.json() for match in matches[::-1] if (response := user.send("GET", f"/v1/matches/{match}")).is_success
    ]
    return [view | {"events": all_items(user, f"/v1/matches/{view['id']}/events")} for view in views]


def _names_in(value):
    if isinstance(value, list):
        return [name for item in value for name in _names_in(item)]
    return [value["name"]] if isinstance(value, dict) and "zone" in value and "name" in value else []


def _positions(view, query):
    return [
        event["position"]
        for event in view["events"]
        if not event["minor"]
        and query.get("event") in (None, event["type"])
        and query.get("card") in (None, *_names_in(list(event["data"].values())))
    ]


def _fits(view, query, me):
    players, result = [seat["player"] for seat in view["seats"]], view["result"] or {}
    subject, created = query.get("player") or me, datetime.fromisoformat(view["created_at"])
    checks = {
        **{name: lambda value, name=name: view[name] == value for name in ("game", "status", "rated")},
        "ended_by": lambda value: result.get("ended_by") == value,
        "player": lambda value: value in players,
        "opponent": lambda value: len(players) == 2 and value in players and subject in (None, *set(players) - {value}),
        "winner": lambda value: value in [players[seat] for seat in result.get("winners", ())],
        "joinable": lambda value: (view["status"] == "waiting" and me not in players) == value,
        "my_turn": lambda value: (bool(view["decision"]) and players[view["decision"]["seat"]] == me) == value,
        "since": lambda value: created >= datetime.fromisoformat(value),
        "until": lambda value: created < datetime.fromisoformat(value),
        "deck": lambda value: any(
            s["deck"] == value and query.get("player") in (None, s["player"]) for s in view["seats"]
        ),
        **dict.fromkeys(("event", "card"), lambda _: _positions(view, query)),
    }
    return all(checks[name](value) for name, value in query.items())


def test_for_random_filters_the_pages_the_export_and_brute_force_agree(club):
    site, players, judge, matches = club
    rng, everything, answered = Random(2), _as_seen(judge, matches), Counter()
    cards = sorted({name for view in everything for e in view["events"] for name in _names_in([*e["data"].values()])})
    values = {
        "game": GAMES,
        "status": ("waiting", "live", "finished"),
        "ended_by": ("concession",),
        "deck": [deck.name for game in GAMES for deck in game_named(game).cards.decks],
        "event": ("card_drawn", "card_played", "conceded"),
        "card": cards,
        **dict.fromkeys(("rated", "joinable", "my_turn"), (True, False)),
        **dict.fromkeys(("player", "opponent", "winner"), tuple(player.id for player in players)),
        **dict.fromkeys(("since", "until"), tuple(view["created_at"] for view in everything)),
    }
    for user in (players[0], judge, site.anyone):
        seen, names = _as_seen(user, matches), [name for name in values if user.id or name != "my_turn"]
        for asked in [[name] for name in names] + [rng.sample(names, rng.randint(2, 3)) for _ in range(15)]:
            query = {name: rng.choice(values[name]) for name in asked}
            expected = [view for view in seen if _fits(view, query, user.id)]
            *full, last = pages = all_pages(user, "/v1/matches", **query, limit=7)
            found = [item for page in pages for item in page]
            assert [item["id"] for item in found] == [view["id"] for view in expected], query
            assert found == lines_of(user, "/v1/matches", **query)
            assert all(len(page) == 7 for page in full) and (last or not full)
            for item, view in zip(found, expected, strict=True):
                assert [seat["deck"] for seat in item["seats"]] == [seat["deck"] for seat in view["seats"]]
                assert item["positions"] == (_positions(view, query) if {"event", "card"} & set(query) else None)
                answered.update(asked)
    assert answered.keys() == values.keys()


def test_win_rates_count_the_finished_matches_whose_decks_the_caller_may_know(club):
    site, players, judge, matches = club
    game = game_named(GAMES[0])
    for user, query in (
        (judge, {}),
        (site.anyone, {}),
        (players[1], {"rated": True}),
        (judge, {"player": players[0].id}),
    ):
        expected = {"decks": {}, "cards": {}}
        for view in _as_seen(user, matches):
            for seat in view["seats"] if view["result"] and _fits(view, query | {"game": game.id}, user.id) else ():
                if seat["deck"] and query.get("player") in (None, seat["player"]):
                    held = [("cards", card) for card in game.cards.deck(seat["deck"]).counts()]
                    for grouping, name in (("decks", seat["deck"]), *held):
                        expected[grouping].setdefault(name, []).append(seat["seat"] in view["result"]["winners"])
        for grouping, results in expected.items():
            rates = all_items(user, f"/v1/stats/{game.id}/{grouping}", **query, limit=10)
            assert rates and {r["name"]: (r["matches"], r["wins"], r["win_rate"]) for r in rates} == {
                name: (len(won), sum(won), round(sum(won) / len(won), 4)) for name, won in results.items()
            }


def test_a_leaderboard_is_ranked_across_its_pages_and_agrees_with_each_record(club):
    site, *_ = club
    leaders = all_items(site.anyone, f"/v1/leaderboards/{GAMES[0]}", limit=1)
    assert leaders == lines_of(site.anyone, f"/v1/leaderboards/{GAMES[0]}")
    assert [row["rank"] for row in leaders] == [1, 2, 3, 4]
    assert leaders == sorted(leaders, key=lambda row: -row["rating"])
    for row in leaders:
        (rating,) = [r for r in site.anyone.get(f"/v1/players/{row['player']}")["ratings"] if r["game"] == GAMES[0]]
        assert (len(rating["history"]), rating["history"][-1]["rating"]) == (row["matches"], row["rating"])


def test_a_rebuild_gives_the_same_rows_and_leaves_links_as_they_were(club):
    site, _, judge, matches = club
    live, frame = read_models(site.service), judge.get(f"/v1/matches/{matches[2]}/frames/20", **{"as": 1})
    assert live["ratings"] and live["happenings"]
    assert site.cli("rebuild", "--json") == {"rows": site.rows()}
    assert read_models(site.service) == live
    assert judge.get(f"/v1/matches/{matches[2]}/frames/20", **{"as": 1}) == frame


def test_pages_neither_skip_nor_repeat_while_matches_start_and_finish(alice, bob):
    matches, query = [start(alice, bob) for _ in range(5)], {"player": bob.id, "limit": 2}
    pages = [alice.get("/v1/matches", **query)]
    while pages[-1]["next"]:
        bob.concede(matches[len(pages)])
        bob.concede(start(alice, bob))
        pages.append(alice.get("/v1/matches", **query, cursor=pages[-1]["next"]))
    assert [item["id"] for page in pages for item in page["items"]] == matches[::-1]


def test_pages_reach_back_through_more_matches_than_a_row_of_facets_holds(alice, monkeypatch):
    monkeypatch.setattr(facets, "BLOCK", 8)
    monkeypatch.setattr(facets, "MOST_ROWS", 2)
    made = [alice.post("/v1/matches", {"game": GAMES[n % 2], "rated": n % 3 > 0})["id"] for n in range(50)]
    for query, expected in (({}, made), ({"game": GAMES[0], "rated": False}, made[::6])):
        assert [item["id"] for item in all_items(alice, "/v1/matches", **query, limit=4)] == expected[::-1]


def test_a_best_of_three_counts_once_even_if_the_projector_fails_midway(site, alice, bob, monkeypatch):
    match, applying, failures = start(alice, bob, best_of=3), Batch.apply, []
    for loser in (alice, bob):
        loser.concede(match, scope="game")
    assert alice.items("/v1/leaderboards/bloodless") == []

    def fail_once_the_rows_are_written(batch, placed):
        applying(batch, placed)
        failures.append(placed)
        raise RuntimeError("a crash before the commit")

    with monkeypatch.context() as patched:
        patched.setattr(Batch, "apply", fail_once_the_rows_are_written)
        bob.concede(match, scope="game")
        with pytest.raises(RuntimeError):
            site.service.projector.catch_up()
    records = [(row["name"], row["wins"], row["losses"]) for row in alice.items("/v1/leaderboards/bloodless")]
    assert failures and records == [("Alice", 1, 0), ("Bob", 0, 1)]


def test_a_result_follows_an_account_that_is_renamed_in_mid_match(site, alice, bob):
    match = start(alice, bob)
    assert alice.send("PATCH", f"/v1/accounts/{alice.id}", json={"name": "Alicia"}).is_success
    newcomer = site.user("Alice")
    bob.concede(match)
    leader = bob.items("/v1/leaderboards/bloodless")[0]
    assert (leader["player"], leader["name"]) == (alice.id, "Alicia")
    assert [found["id"] for found in bob.items("/v1/matches", winner="alicia")] == [match]
    assert (bob.get(f"/v1/players/{alice.id}")["wins"], bob.get(f"/v1/players/{newcomer.id}")["matches"]) == (1, 0)


def test_a_withdrawn_or_unrated_match_moves_no_rating(alice, bob):
    waiting = alice.post("/v1/matches", {"game": "bloodless"})["id"]
    alice.post(f"/v1/matches/{waiting}/seats", {"deck": "Plain"})
    assert alice.concede(waiting)["result"]["outcome"] == "void"
    alice.concede(start(alice, bob, rated=False))
    record = alice.get("/v1/players/Alice")
    assert (record["matches"], record["losses"], record["ratings"]) == (1, 1, [])


TEAM_MODES = [(g, mode) for g in GAME_IDS for mode in game_named(g).modes if len(set(mode.teams)) < mode.seats]


@pytest.mark.parametrize(("game", "mode"), TEAM_MODES, ids=[f"{game}-{mode.id}" for game, mode in TEAM_MODES])
def test_a_teammate_is_no_opponent(site, game, mode):
    players = [site.user(f"Seat {seat}") for seat in range(mode.seats)]
    match = players[0].post("/v1/matches", {"game": game, "mode": mode.id})["id"]
    for player in players:
        sitting = (
            player.send("POST", f"/v1/matches/{match}/seats", json={"deck": d.name})
            for d in game_named(game).cards.decks
        )
        assert any(response.is_success for response in sitting)
    players[0].concede(match)
    rivals = {player.id for player, team in zip(players, mode.teams, strict=True) if team != mode.teams[0]}
    assert {player.id for player in players if players[0].items("/v1/matches", opponent=player.id)} == rivals
    assert {rate["player"] for rate in site.anyone.items(f"/v1/stats/{game}/opponents", player="Seat 0")} == rivals
    rival = min(rivals)
    (rate,) = site.anyone.items(f"/v1/stats/{game}/opponents", player="Seat 0", opponent=rival)
    decks = players[0].items(f"/v1/stats/{game}/decks", opponent=rival)
    assert rate["player"] == rival and [sum(deck[key] for deck in decks) for key in ("matches", "wins")] == [2, 0]


def test_a_name_stays_text_in_a_spreadsheet(site, bob):
    bob.concede(start(site.user('=SUM(A1), "x"'), bob))
    text = bob.send("GET", "/v1/matches", {"accept": "text/csv"}).content.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["winners"], row["ended_by"]) == ('\'=SUM(A1), "x"', "concession")


def test_win_rates_against_an_opponent_leave_out_that_opponents_own_decks(site, alice, bob):
    ours, theirs = (deck.name for deck in game_named("bloodless").cards.decks[:2])
    bob.concede(start(alice, bob, decks=[ours, theirs], visibility="open"))
    held = set(game_named("bloodless").cards.deck(ours).counts())
    for user in (site.anyone, alice):
        decks = user.items("/v1/stats/bloodless/decks", opponent="Bob")
        assert [(rate["name"], rate["matches"], rate["wins"]) for rate in decks] == [(ours, 1, 1)]
        cards = all_items(user, "/v1/stats/bloodless/cards", opponent="Bob")
        assert {(rate["name"], rate["win_rate"]) for rate in cards} == {(card, 1.0) for card in held}
        assert user.items("/v1/stats/bloodless/decks", opponent="Bob", deck=theirs) == []


def test_equal_ratings_share_a_rank_on_every_page_and_in_each_record(site):
    for pair in range(3):
        winner, loser = site.user(f"Winner {pair}"), site.user(f"Loser {pair}")
        loser.concede(start(winner, loser))
    for limit in (1, 2, 50):
        leaders = all_items(site.anyone, "/v1/leaderboards/bloodless", limit=limit)
        assert [row["rank"] for row in leaders] == [1, 1, 1, 4, 4, 4]
    records = [site.anyone.get(f"/v1/players/{row['player']}") for row in leaders]
    assert [record["ratings"][0]["rank"] for record in records] == [1, 1, 1, 4, 4, 4]
