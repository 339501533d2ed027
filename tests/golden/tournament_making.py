"""The tournaments of a golden archive. Between them they hold every kind of tournament event."""

from tests.desk.calls import events
from tests.harness import eventually

PLAYERS = ("Ana", "Bo", "Cy", "Di", "Ed")


def _set_up(judge, name, players, **terms):
    path = "/v1/tournaments/" + judge.post("/v1/tournaments", {"name": name, **terms})["id"]
    judge.post(f"{path}/roster", {"csv": "\n".join(("name", *players))})
    return path


def _delete(user, path):
    user.send("DELETE", path).raise_for_status()


def _finish_round(judge, path, number):
    for table in judge.get(f"{path}/rounds/{number}")["tables"]:
        if not table["result"]:
            judge.post(f"{path}/rounds/{number}/tables/{table['table']}/result", {"wins": [2, 1]})


def _eventful_round(club, path):
    judge, people = club.judge, club.people
    judge.post(f"{path}/rounds")
    _delete(judge, f"{path}/rounds/1")
    first, second, _ = judge.post(f"{path}/rounds")["tables"]
    first, second, _ = judge.post(f"{path}/rounds/1/swaps", {"players": [first["players"][0], second["players"][0]]})[
        "tables"
    ]
    judge.post(f"{path}/rounds/1/clock")
    judge.post(f"{path}/deck-checks")

    table, (one, other) = f"{path}/rounds/1/tables/1", (people[name] for name in first["names"])
    one.post(f"{table}/judge")
    _delete(judge, f"{table}/judge")
    call = {"player": one.id, "infraction": "slow play", "note": "Two minutes on a mulligan.", "extension_seconds": 120}
    people["Flo"].post(f"{table}/calls", call)
    judge.post(f"{path}/calls/1/appeal", {"reason": "I was reading a card."})
    judge.post(f"{path}/calls/1/decision", {"penalty": "none", "note": "It was a new card."})
    judge.post(f"{path}/rounds/1/tables/2/calls", {"player": second["players"][0], "infraction": "slow play"})

    for player in (one, other):
        player.post(f"{table}/result", {"wins": [2, 0]})
    judge.post(f"{table}/result", {"wins": [1, 1], "draws": 1})
    _delete(judge, f"{table}/result")
    _finish_round(judge, path, 1)


def store_night(club):
    """Riftbound on paper, from the roster to the winner of the cut."""
    judge, options = club.judge, {"as_of": "2026-12-25"}
    terms = {"game": "riftbound", "options": options, "best_of": 3, "rounds": 3, "cut": 2, "decklists": "closed"}
    path = _set_up(judge, "Store Night", (*PLAYERS, "Late"), **terms)
    judge.send("PATCH", path, json={"rounds": 2}).raise_for_status()
    judge.post(f"{path}/staff", {"account": "Flo"})
    _delete(judge, f"{path}/roster/Late")
    for name, deck in zip(PLAYERS, club.recent_decks("riftbound"), strict=False):
        club.people[name].post(f"{path}/decklists", {"deck": deck})
    _eventful_round(club, path)
    for name in ("Di", "Ed"):
        judge.post(f"{path}/roster/{name}/drop")
    _delete(judge, f"{path}/roster/Di/drop")
    for number in (2, 3):
        judge.post(f"{path}/rounds")
        _finish_round(judge, path, number)
    assert judge.get(path)["finished"]
    return path


def online_cup(club):
    """It stops in its first round. A penalty has ended one table's match, and time has been called at the other."""
    judge, terms = club.judge, {"game": "riftbound", "best_of": 1, "rounds": 2, "round_minutes": 1, "online": True}
    path = _set_up(judge, "Online Cup", PLAYERS[:4], **terms, options={"as_of": "2026-12-25"})
    judge.post(f"{path}/rounds")
    _delete(judge, f"{path}/rounds/1")
    lost, timed = tables = judge.post(f"{path}/rounds")["tables"]
    for table in tables:
        for name, deck in zip(table["names"], club.recent_decks("riftbound"), strict=False):
            club.people[name].post(f"/v1/matches/{table['match']}/seats", {"deck": deck})
    judge.post(f"{path}/rounds/1/clock")
    call = {"player": lost["players"][0], "infraction": "slow play", "penalty": "game_loss"}
    judge.post(f"{path}/rounds/1/tables/1/calls", call)
    eventually(lambda: events(judge, timed["match"], type="round_time_called"), 90)
    return path


def imported_league(club):
    path = _set_up(club.judge, "League", PLAYERS, game="final-blast", best_of=3)
    rows = "table,player,opponent,result\n12,Ana,Bo,0-2\n14,Cy,Di,double loss\n,Ed,,\n"
    club.judge.post(f"{path}/rounds/1/import", {"csv": rows})
    club.judge.post(f"{path}/finish")
    return path
