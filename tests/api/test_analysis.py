"""Datasets, statistics and the newer filters, against figures that are counted here from each match's events."""

import csv
import io
import json
from collections import Counter

import pytest
from pyarrow import parquet

from domain.match.core.intervals import wilson
from tests.harness import play, start

GAME = "final-blast"
TABLES = ("matchups", "archetypes", "going-first", "draws", "decks", "cards")


def rows(user, table, game=GAME, **filters):
    response = user.send("GET", f"/v1/datasets/{game}/{table}", params=filters)
    assert response.is_success, response.text
    return list(csv.DictReader(io.StringIO(response.text)))


@pytest.fixture
def season(site, alice, bob, judge):
    """One match of each visibility for Alice and Bob, one of which is overturned, and a private one of two others."""
    others, made = [site.user("=Cy"), site.user("Di")], []
    for seed, (players, visibility) in enumerate(
        [((alice, bob), "open"), ((bob, alice), "public"), ((alice, bob), "private"), (others, "private")]
    ):
        made.append(start(*players, game=GAME, visibility=visibility))
        play(made[-1], *players, decisions=30, seed=seed)
        players[1].concede(made[-1])
    judge.get(f"/v1/stats/{GAME}/draws")
    dispute = bob.post(f"/v1/matches/{made[0]}/disputes", {"position": 9, "claim": "No."})["id"]
    judge.post(
        f"/v1/disputes/{dispute}/rulings", {"reason": "Yes.", "remedies": [{"type": "overturn", "winners": [1]}]}
    )
    return made


def test_the_datasets_say_what_the_events_say_and_only_what_the_caller_may_know(site, alice, judge, season):
    games, cards = rows(judge, "games"), rows(judge, "cards")
    assert [(row["match"], row["seat"]) for row in games] == [(match, seat) for match in season[::-1] for seat in "01"]
    assert [row["won"] for row in games] == ["true", "false"] * 3 + ["false", "true"] and games[0]["name"] == "'=Cy"
    for row in games:
        events = judge.items(f"/v1/matches/{row['match']}/events", limit=1000)
        begins, seat = next(event for event in events if event["type"] == "turn_started"), int(row["seat"])
        assert row["went_first"] == json.dumps(begins["data"]["seat"] == seat)
        assert int(row["turns"]) == events[-1]["turn"]

        def moved(*types, opening=False, events=events, begins=begins, seat=seat):
            happened = [
                event["data"]["card"]
                for event in events
                if event["type"] in types and (event["position"] < begins["position"]) == opening
            ]
            return Counter(card["name"] for card in happened if card["seat"] == seat)

        own = [card for card in cards if (card["match"], card["seat"]) == (row["match"], row["seat"])]
        (deck,) = (
            event["data"]["deck"] for event in events if event["type"] == "seat_taken" and event["data"]["seat"] == seat
        )
        expected = {
            "in_deck": deck["sections"]["main"],
            "opening_hand": moved("card_drawn", opening=True),
            "drawn": moved("card_drawn"),
            "played": moved("card_summoned", "card_used", "field_placed"),
        }
        assert {column: +Counter({card["card"]: int(card[column]) for card in own}) for column in expected} == expected

    assert [(row["match"], bool(row["deck"])) for row in rows(site.anyone, "games")[::2]] == [
        (season[1], False),
        (season[0], True),
    ]
    assert {row["match"] for row in rows(site.anyone, "cards")} == {season[0]}
    assert {row["match"] for row in rows(alice, "cards")} == set(season[:3])
    assert {row["player"] for row in rows(judge, "games", player="Alice")} == {alice.id}
    assert {
        row["card"] for row in rows(site.anyone, "events") if (row["match"], row["type"]) == (season[1], "card_drawn")
    } == {""}
    as_parquet = parquet.read_table(io.BytesIO(judge.send("GET", f"/v1/datasets/{GAME}/cards?format=parquet").content))
    assert [{name: str(value) for name, value in row.items()} for row in as_parquet.to_pylist()] == cards


def test_the_totals_agree_with_counting_afresh_and_each_figure_lists_its_matches(site, alice, judge, season):
    for viewer in (site.anyone, alice, judge):
        for table in TABLES:
            route = f"/v1/stats/{GAME}/{table}"
            assert viewer.items(route) == viewer.items(route, since="2020-01-01T00:00:00Z") != [], table
    assert [
        sum(rate["games"] for rate in viewer.items(f"/v1/stats/{GAME}/matchups"))
        for viewer in (site.anyone, alice, judge)
    ] == [2, 6, 8]
    first = judge.items(f"/v1/stats/{GAME}/going-first")[0]
    assert (first["games"], first["wins"]) == (
        4,
        sum(row["went_first"] == row["won"] == "true" for row in rows(judge, "games")),
    )
    assert judge.items(f"/v1/stats/{GAME}/matchups", bots=True) == []

    cards = rows(judge, "cards")
    for rate in judge.items(f"/v1/stats/{GAME}/draws")[:9]:
        held = [
            (row["match"], int(row["opening_hand"]), int(row["drawn"])) for row in cards if row["card"] == rate["name"]
        ]
        fitting = [
            match
            for match, opening, drawn in held
            if {"opening": opening, "drawn": opening + drawn, "not_drawn": not opening + drawn}[rate["seen"]]
        ]
        assert len(fitting) == rate["games"]
        assert {match["id"] for match in judge.items("/v1/matches", in_deck=rate["name"], seen=rate["seen"])} == set(
            fitting
        )
    cell = judge.items(f"/v1/stats/{GAME}/matchups")[0]
    for viewer, count in ((judge, 4), (site.anyone, 1)):
        assert len(viewer.items("/v1/matches", archetype=cell["name"], against=cell["against"])) == count


def test_the_wilson_interval_is_the_textbooks():
    # Newcombe (1998), "Two-sided confidence intervals for the single proportion", table II.
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=5e-5)


def test_history_finds_what_one_player_did_under_a_common_name_or_a_rule(site, alice, bob):
    match = start(alice, bob, game=GAME, visibility="open")
    play(match, alice, bob)
    events = alice.items(f"/v1/matches/{match}/events", type="card_destroyed", limit=1000)

    def positions(**filters):
        return [position for found in site.anyone.items("/v1/matches", **filters) for position in found["positions"]]

    assert positions(event="died") == [event["position"] for event in events] != []
    assert positions(event="died", by="Bob") == [
        event["position"] for event in events if event["data"]["was"]["seat"] == 1
    ]
    assert positions(event="died,drawn") == sorted(positions(event="card_destroyed") + positions(event="card_drawn"))
    assert positions(event="died", rule=events[0]["rule"].lower()) == [
        each["position"] for each in events if each["rule"] == events[0]["rule"]
    ]
    exported = site.anyone.send("GET", "/v1/matches?event=died", {"accept": "text/csv"}).text
    assert next(csv.DictReader(io.StringIO(exported)))["positions"] == "; ".join(map(str, positions(event="died")))
    finished = site.anyone.items("/v1/matches")[0]["finished_at"]
    assert [
        len(site.anyone.items("/v1/matches", **{name: finished})) for name in ("finished_since", "finished_until")
    ] == [1, 0]
    for typed in ("Hidden Bla", "Hiden Blaed"):
        assert "Hidden Blade" in site.anyone.get("/v1/matches", card=typed)["suggestions"]
    assert "suggestions" not in site.anyone.get("/v1/matches", card="Hidden Blade")


def test_a_pasted_riftbound_list_counts_under_its_legend_with_its_mulligan_and_format(alice, bob):
    deck = next(
        deck
        for deck in alice.items("/v1/games/riftbound/decks")[::-1]
        if deck["sections"].get("sideboard") and deck["legal_today"]
    )
    pasted = deck["exports"]["text"].partition("Sideboard")[0]
    match = alice.post("/v1/matches", {"game": "riftbound", "options": {"as_of": "2026-12-25"}})["id"]
    for player in (alice, bob):
        player.post(f"/v1/matches/{match}/seats", {"decklist": pasted})
    play(match, alice, bob, decisions=14)
    bob.concede(match)
    (legend,) = deck["sections"]["legend"]
    assert [rate["name"] for rate in alice.items("/v1/stats/riftbound/decks")] == [legend]
    taken = {
        event["data"]["seat"]: event["data"]["count"]
        for event in alice.items(f"/v1/matches/{match}/events", type="mulligan_taken")
    }
    assert [(row["archetype"], row["format"], int(row["mulligans"])) for row in rows(alice, "games", "riftbound")] == [
        (legend, "2026-12-25", taken[seat]) for seat in (0, 1)
    ]
    assert [
        len(alice.items("/v1/stats/riftbound/archetypes", format_since=day)) for day in ("2026-12-25", "2026-12-26")
    ] == [1, 0]
