"""The desk's routes, in a judge's words."""

E8 = """
game: bloodless
options: {attackers: both}
position:
  pool: 2
  A: {battlefield: [1/0/2]}
  B: {battlefield: [{card: 1/0/1, lane: 3}]}
steps: [A: end turn]
"""


def call(user, match, position=None, claim="Please look at this.", expect=201):
    body = {"position": position or user.view(match)["position"], "claim": claim}
    return user.post(f"/v1/matches/{match}/disputes", body, expect).get("id")


def claim(judge, dispute, expect=200):
    return judge.post(f"/v1/disputes/{dispute}/claim", expect=expect)


def rule(judge, dispute, *remedies, reason="So ordered.", rules=(), expect=200):
    return judge.post(
        f"/v1/disputes/{dispute}/rulings", {"reason": reason, "rules": rules, "remedies": remedies}, expect
    )


def previewed(judge, dispute, *remedies, expect=200):
    return judge.post(f"/v1/disputes/{dispute}/ruling-preview", {"remedies": remedies}, expect)


def appeal(player, dispute, reason="I disagree.", expect=200):
    return player.post(f"/v1/disputes/{dispute}/appeal", {"reason": reason}, expect)


def remedy(kind, **details):
    return {"type": kind, **details}


def stored(judge, scenario, *players):
    answer = judge.post(
        "/v1/scenarios", {"text": scenario, "store": True, "players": [player.id for player in players]}
    )
    assert answer["passed"], answer["failure"]
    return answer["match"]


def events(user, match, **filters):
    return user.items(f"/v1/matches/{match}/events", **filters)


def status(user, match):
    return user.view(match)["status"]


def verified(user, match):
    verification = user.get(f"/v1/matches/{match}/verification")
    return verification["consistent"]["status"] == verification["rules"]["status"] == "passed"
