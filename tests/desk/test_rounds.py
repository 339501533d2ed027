"""Tournaments with rounds, over HTTP."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from ledger.matches.tournaments import Tournament
from replays.tournaments.bundles import read_tournament_bundle, verify_bundle
from tests.harness import eventually, play

CUP = "/v1/tournaments/cup"


@pytest.fixture
def set_up(site, judge):
    """Gives the players by id."""

    def make(count=4, **terms):
        judge.post("/v1/tournaments", {"name": "Cup", "game": "bloodless", "best_of": 3, "rounds": 2} | terms)
        players = [site.user(f"P{number}") for number in range(count)]
        judge.post(f"{CUP}/roster", {"csv": "name\n" + "\n".join(f"P{number}" for number in range(count))})
        return {player.id: player for player in players}

    return make


def register(players):
    decks = [deck["name"] for deck in next(iter(players.values())).items("/v1/games/bloodless/decks")]
    for number, player in enumerate(players.values()):
        player.post(f"{CUP}/decklists", {"deck": decks[number % len(decks)]})


def finish_round(judge, number):
    for table in judge.get(f"{CUP}/rounds/{number}")["tables"]:
        if not table["result"]:
            judge.post(f"{CUP}/rounds/{number}/tables/{table['table']}/result", {"wins": [2, 1]})


def points(user):
    return {row["player"]: row["points"] for row in user.items(f"{CUP}/standings")}


def test_a_result_is_counted_once_and_a_correction_voids_its_match_in_history(site, judge, set_up):
    set_up()
    preview = judge.get(f"{CUP}/next-round")
    tables = judge.post(f"{CUP}/rounds")["tables"]
    assert [table["players"] for table in tables] == [table["players"] for table in preview["tables"]]
    first, second = tables[0]["players"]
    judge.post(f"{CUP}/rounds/1/tables/1/result", {"wins": [3, 0]}, expect=422)
    for wins in ([2, 1], [2, 1], [0, 2], [2, 1]):
        judge.post(f"{CUP}/rounds/1/tables/1/result", {"wins": wins})
    assert (points(site.anyone)[first], points(site.anyone)[second]) == (3, 0)
    filed = site.anyone.items("/v1/matches", tournament="cup")
    assert [match["result"]["outcome"] for match in filed] == ["win", "void", "void"]
    assert all(judge.get(f"/v1/matches/{match['id']}/verification")["ok"] for match in filed)
    told = [(line["author_name"], line["type"]) for line in site.anyone.items(f"{CUP}/events", limit=3)]
    assert told == [("Judge", "result_corrected")] * 2 + [("Judge", "result_recorded")]
    judge.post(f"{CUP}/results", {"game": "bloodless", "players": [first, second], "winners": [0]}, expect=409)


def test_rivals_who_pair_and_report_at_once_leave_one_record(judge, set_up):
    players = set_up(8)
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(lambda _: judge.send("POST", f"{CUP}/rounds").status_code, range(4))) == [
            201,
            409,
            409,
            409,
        ]
        reports = [
            (players[player], table["table"])
            for table in judge.get(f"{CUP}/rounds/1")["tables"]
            for player in table["players"]
        ]
        list(pool.map(lambda each: each[0].post(f"{CUP}/rounds/1/tables/{each[1]}/result", {"wins": [2, 0]}), reports))
    assert sorted(points(judge).values()) == [0] * 4 + [3] * 4
    assert len(judge.items("/v1/matches", tournament="cup")) == 4 and judge.get(f"{CUP}/verification")["ok"]


def test_closed_lists_stay_closed_on_paper_until_the_end(site, judge, set_up):
    players = set_up(decklists="closed")
    register(players)
    one, other = (players[player] for player in judge.post(f"{CUP}/rounds")["tables"][0]["players"])
    finish_round(judge, 1)

    def decks_known():
        match = one.items("/v1/matches", tournament="cup", player=one.id)[-1]
        seated = one.items(f"/v1/matches/{match['id']}/events", type="seat_taken")
        return [bool(seat["deck"]) for seat in match["seats"]], ["deck" in event["data"] for event in seated]

    one.get(f"{CUP}/decklists/{other.id}", expect=403)
    assert judge.get(f"{CUP}/decklists/{other.id}")["sections"]
    assert decks_known() == ([True, False], [True, False])
    one.post(f"{CUP}/decklists", {"deck": "Plain"}, expect=409)
    judge.get(f"{CUP}/export", expect=409)
    judge.post(f"{CUP}/rounds")
    finish_round(judge, 2)
    assert decks_known() == ([True, True], [True, True])
    assert sum(rate["matches"] for rate in judge.items("/v1/stats/bloodless/decks", tournament="cup")) == 8


def test_an_online_table_is_a_match_that_reports_itself_and_keeps_closed_lists(site, judge, set_up):
    players = set_up(decklists="closed", online=True, best_of=1)
    register(players)
    first, second = judge.post(f"{CUP}/rounds")["tables"]
    match, (one, other) = first["match"], [players[player] for player in first["players"]]
    assert sorted(one.view(match)["invited"]) == sorted(first["names"])
    players[second["players"][0]].post(f"/v1/matches/{match}/seats", {}, expect=403)
    for player in (other, one):
        player.post(f"/v1/matches/{match}/seats", {})
    play(match, other, one, decisions=4)
    assert other.concede(match)["seed"] is None
    assert eventually(lambda: judge.get(f"{CUP}/rounds/1")["tables"][0]["result"]) == {"wins": [1, 0]}

    seed = judge.view(match)["seed"]
    for viewer in (one, site.anyone):
        for route in ("", "/events", "/events?as=public", "/film"):
            assert seed not in viewer.send("GET", f"/v1/matches/{match}{route}").text
        for route in ("/export", "/chance", "/events?as=0"):
            assert viewer.send("GET", f"/v1/matches/{match}{route}").status_code == 403

    for player in second["players"]:
        players[player].post(f"/v1/matches/{second['match']}/seats", {})
    judge.post(f"{CUP}/rounds/1/tables/2/calls", {"player": second["players"][0], "infraction": "deck-error"})
    result = judge.view(second["match"])["result"]
    assert (result["winners"], result["ended_by"]) == ([1], "penalty")
    assert judge.get(f"/v1/matches/{second['match']}/verification")["ok"]
    judge.post(f"{CUP}/finish")
    assert one.view(match)["seed"] == seed


def test_online_matches_are_void_once_their_pairings_are_taken_back(judge, set_up):
    set_up(online=True)
    old = judge.post(f"{CUP}/rounds")["tables"][0]["match"]
    assert judge.send("DELETE", f"{CUP}/rounds/1").status_code == 204
    assert judge.view(old)["result"]["outcome"] == "void"
    assert judge.view(judge.post(f"{CUP}/rounds")["tables"][0]["match"])["status"] == "waiting"


def test_a_call_reaches_the_docket_the_penalties_and_the_report_and_no_other_player(site, judge, set_up):
    players, floor = set_up(), site.user("Floor")
    one, other = (players[player] for player in judge.post(f"{CUP}/rounds")["tables"][0]["players"])
    table, call = (
        f"{CUP}/rounds/1/tables/1",
        {"player": one.id, "infraction": "slow-play", "note": "=slow", "extension_seconds": 120},
    )
    assert other.post(f"{table}/judge")["wants_judge"]
    for outsider in (floor, other):
        outsider.post(f"{table}/calls", call, expect=403)
    judge.post(f"{CUP}/staff", {"account": "Floor"})
    for _ in range(2):
        assert floor.post(f"{table}/calls", call, key="once")["number"] == 1
    seen = one.get(f"{CUP}/progress")["table"]
    assert (seen["wants_judge"], seen["extension_seconds"]) == (False, 120)
    for viewer, count in ((floor, 1), (one, 1), (other, 0)):
        assert [len(viewer.items(route)) for route in ("/v1/calls", "/v1/penalties", f"{CUP}/calls")] == [count] * 3
        assert ("Slow play" in json.dumps(viewer.get(f"{CUP}/events"))) == bool(count)
    assert "'=slow" in judge.send("GET", f"{CUP}/calls", {"accept": "text/csv"}).text
    floor.post(f"{CUP}/calls/1/appeal", {"reason": "I was thinking."})
    judge.post(f"{CUP}/calls/1/decision", {"penalty": "none"})
    assert one.get(f"/v1/players/{one.id}")["penalties"] == []
    floor.post(f"{table}/calls", {"infraction": "question", "position": "https://example.org/#x"}, expect=422)


def test_rounds_from_other_software_keep_their_table_numbers_and_take_results_later(judge, set_up):
    set_up(5, rounds=1)
    rows = "table,player,opponent,result\n12,P0,P1,{}\n14,P2,P3,{}\n,P4,bye,\n"
    assert "P3" in json.dumps(
        judge.post(f"{CUP}/rounds/1/import", {"csv": rows.replace("P3", "P33")[:-1].format("", "")}, expect=422)
    )
    tables = judge.post(f"{CUP}/rounds/1/import", {"csv": rows.format("", "")})["tables"]
    assert [(table["table"], table["names"]) for table in tables] == [
        (12, ["P0", "P1"]),
        (14, ["P2", "P3"]),
        (15, ["P4"]),
    ]
    judge.post(f"{CUP}/rounds/1/tables/14/calls", {"infraction": "question"})
    judge.post(f"{CUP}/rounds/1/import", {"csv": rows.format("0-2", "1-1-1")})
    assert {row["name"]: row["points"] for row in judge.items(f"{CUP}/standings")} == {
        "P0": 0,
        "P1": 3,
        "P2": 1,
        "P3": 1,
        "P4": 3,
    }
    assert not judge.get(CUP)["finished"]


def test_the_bundle_verifies_and_a_changed_one_does_not(judge, set_up):
    players = set_up(rounds=1)
    first = judge.post(f"{CUP}/rounds")["tables"][0]["players"][0]
    judge.post(f"{CUP}/rounds/1/tables/1/calls", {"player": first, "infraction": "slow-play", "note": "Slow."})
    finish_round(judge, 1)
    players[first].get(f"{CUP}/export", expect=403)
    data = judge.send("GET", f"{CUP}/export").content
    assert verify_bundle(read_tournament_bundle(data)).ok
    assert not verify_bundle(read_tournament_bundle(data), "0" * 32).ok
    for old, new in ((b"[2,1]", b"[1,2]"), (b'"P0"', b'"P9"'), (b"Slow.", b"Fast."), (b"warning", b"none")):
        assert old in data and not verify_bundle(read_tournament_bundle(data.replace(old, new))).ok


def test_a_tournament_of_the_first_release_gets_a_record_with_its_roster(site, judge, alice, bob):
    site.service.ledger.tournaments.add(Tournament("cup", "Cup", judge.id))
    site.service.ledger.tournaments.enrol("cup", [alice.id, bob.id])
    judge.post(f"{CUP}/results", {"game": "bloodless", "players": ["Alice", "Bob"], "winners": [1]})
    assert points(alice) == {bob.id: 3, alice.id: 0}
    assert [line["text"][:9] for line in alice.items(f"{CUP}/events")] == ["Enrolled:", "The tourn"]
    judge.post(f"{CUP}/results", {"game": "bloodless", "players": ["Alice", "Bob"], "winners": []})
    assert points(alice) == {bob.id: 4, alice.id: 1}
    assert judge.send("PATCH", CUP, json={"game": "bloodless"}).status_code == 409


def test_a_reloaded_roster_knows_a_renamed_player_and_a_name_can_be_used_again(site, judge, set_up):
    renamed = next(iter(set_up(2)))
    site.service.ledger.accounts.change(renamed, name="Zed")
    judge.post(f"{CUP}/roster", {"csv": "P0\nP1\n"})
    assert [player["name"] for player in judge.get(CUP)["players"]] == ["P1", "Zed"]
    assert judge.post("/v1/tournaments", {"name": "Cup"})["id"] == "cup-2"


def test_an_organiser_sees_the_private_matches_of_their_event_but_no_hand(site, judge, alice, bob):
    organiser = site.user("Organiser")
    judge.post("/v1/tournaments", {"name": "Cup", "organiser": "Organiser"})
    match = organiser.post("/v1/matches", {"game": "bloodless", "tournament": "cup", "visibility": "private"})["id"]
    for player in (alice, bob):
        player.post(f"/v1/matches/{match}/seats", {"deck": "Plain"})
    assert not organiser.view(match)["sees_everything"]
    assert [len(viewer.items("/v1/matches")) for viewer in (organiser, site.anyone)] == [1, 0]
