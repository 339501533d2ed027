"""The branches, notes, links and review of a golden archive."""

from tests.desk.calls import call, events
from tests.harness import eventually, play


def _branch(user, match, decision, **asked):
    position = events(user, match, type="decision_asked")[decision]["position"]
    return user.post(f"/v1/matches/{match}/branches", {"position": position, **asked})["id"]


def study(club, game):
    """Ana studies her finished match. Gives each request that shows some of it, with who makes it."""
    ana, match = club.ana, club.matches[f"{game}/finished"]
    as_it_was, dealt_again = _branch(ana, match, 12), _branch(ana, match, 15, redeal=True, bots={"1": "greedy"})
    play(as_it_was, ana, ana, decisions=6)
    play(dealt_again, ana, decisions=4)
    ana.concede(nested := _branch(ana, as_it_was, -1))
    club.branches |= {f"{game}/as-it-was": as_it_was, f"{game}/dealt-again": dealt_again, f"{game}/nested": nested}

    ana.post(f"/v1/matches/{match}/notes", {"position": 30, "mark": "?", "text": "Too slow. Ça va ✓"})
    link = ana.post(f"/v1/matches/{match}/shares", {"as": 0, "coach": "Cy"})["url"].rpartition("/")[2]
    club.people["Cy"].post(f"/v1/matches/{link}/notes", {"position": 30, "text": "I would have done the same."})

    dispute, cited = call(club.bo, match, 30), _branch(club.judge, match, 10)
    club.judge.post(f"/v1/disputes/{dispute}/rulings", {"reason": "It made no difference.", "branches": [cited]})

    asked = [("Ana", f"/v1/matches/{match}/{part}") for part in ("branches", "notes", "shares")]
    asked += [("Ana", f"/v1/matches/{each}/events?limit=1000") for each in (as_it_was, dealt_again, nested)]
    asked += [("Anyone", f"/v1/matches/{link}{part}") for part in ("", "/notes", "/branches", "/frames/60")]
    return [*asked, ("Anyone", f"/v1/matches/{link}.{dealt_again}"), ("Bo", f"/v1/matches/{cited}")]


def review(club, game):
    path = f"/v1/matches/{club.matches[f'{game}/finished']}/review"
    club.ana.post(path)
    eventually(lambda: club.ana.get(path)["status"] == "done", 300)
    return "Ana", path
