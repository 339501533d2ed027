"""Nobody sees what they should not."""

import re
from random import Random

import pytest
from msgspec import structs

from domain.games import GAME_IDS, game_named
from domain.match.state.commands import Join
from domain.match.table.hidden_information import Viewer
from ledger.errors import Unavailable
from tests.api.helpers import hand_of, store, streaming, until_caught_up
from tests.games.playing import Case, played
from tests.games.twins import replayed, twins
from tests.harness import Site, User, choice, play, start

# Times and salted hashes, which twins need not share. The match's id is replaced apart.
_OPAQUE = re.compile(r'\d{4}-\d\d-\d\dT[\d:.]+Z|\b[0-9a-f]{64}\b|"signature":"[^"]*"')


def _twins_of(game, accounts, viewer):
    commands = played(Case(game.id, game.modes[0].id, 0)).commands
    joining = iter(accounts)
    commands = [structs.replace(c, account=next(joining), bot=None) if isinstance(c, Join) else c for c in commands]
    # Stop where seat 0 is asked, so that its options and its refusals are compared too.
    lengths = range(min(60, len(commands) - 1), 0, -1)
    return twins(game, commands[: next(n for n in lengths if replayed(game, commands[:n]).asked.seat == 0)], viewer, "")


def _requests(document, game, match, position, accounts):
    """Every GET route of the API, at a spread of positions, with each filter that could touch a hidden card."""
    cards, positions = list(game.cards.by_name), [0, *Random(0).sample(range(1, position), 5), position, position + 1]
    for path, operations in document["paths"].items():
        if "get" not in operations or path == "/metrics" or path.endswith(("/stream", "/feed")):
            continue
        takes = {parameter["name"] for parameter in operations["get"]["parameters"]}
        queries = [{}]
        if "as" in takes:
            queries += [{"as": seen_as} for seen_as in ("0", "1", "judge")]
        if "card" in takes and path.startswith("/v1/matches"):
            queries += [{"card": card} for card in Random(0).sample(cards, len(cards))[:40]]
        if "deck" in takes:
            queries += [{"deck": deck.name, "player": accounts[1]} for deck in game.cards.decks[:3]]
        subject = accounts[1] if path.startswith("/v1/players") else match
        for n in positions if "{n}" in path else [0]:
            url = re.sub(r"\{\w+\}", subject, path.replace("{game}", game.id).replace("{n}", str(n)))
            yield from ((url, query) for query in (queries if n in (0, position) else [{}]))


def _all_that_is_told(user, game, match, accounts, probes):
    view = user.view(match)
    for url, query in _requests(user.get("/openapi.json"), game, match, view["position"], accounts):
        if url != "/v1/keys" and not url.startswith("/v1/tokens"):
            response = user.send("GET", url, params=query)
            assert response.status_code < 500, url
            yield _OPAQUE.sub("", f"{url} {query} {response.status_code} {response.text}".replace(match, "MATCH"))
    with streaming(user, match) as messages:
        yield until_caught_up(messages)
    for probe in probes:
        refused = user.send("POST", f"/v1/matches/{match}/commands", json=choice(view["decision"], [probe]))
        assert refused.is_client_error
        yield refused.text


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_twins_look_the_same_on_every_route_stream_and_error(tmp_path, monkeypatch, game_id):
    game, told, shown_to_the_other_seat = game_named(game_id), [], []
    accounts = ["u" + "0" * 16, "u" + "1" * 16]
    for number, commands in enumerate(_twins_of(game, accounts, Viewer(0))):
        with Site.running(tmp_path / str(number), games=(game_id,)) as site:
            with monkeypatch.context() as patched:
                # Each twin has a store of its own, with the same two account ids.
                digits = iter("01")
                patched.setattr(
                    "ledger.identity.accounts.secrets.token_hex", lambda _, digits=digits: next(digits) * 16
                )
                alice, bob = site.user("Alice"), site.user("Bob")
            match = store(site, game, commands)
            offered = {option["id"] for option in alice.view(match)["decision"]["options"]}
            verbs = sorted({option.split(":")[0] for option in offered})
            probes = [probe for verb in verbs[:2] for n in range(1, 200, 9) if (probe := f"{verb}:{n}") not in offered]
            told.append(list(_all_that_is_told(alice, game, match, accounts, probes)))
            shown_to_the_other_seat.append(bob.items(f"/v1/matches/{match}/events"))
    assert shown_to_the_other_seat[0] != shown_to_the_other_seat[1]
    assert len(told[0]) > 100
    for one, other in zip(*told, strict=True):
        assert one == other


def test_a_draw_that_could_not_be_stored_is_shown_to_nobody(site, alice, bob, monkeypatch):
    match = start(alice, bob)
    while not any(option["verb"] == "draw" for option in alice.view(match)["decision"].get("options", ())):
        play(match, alice, bob, decisions=1)
    before = alice.view(match)

    def fail(rows):
        raise Unavailable("the disk is full")

    with streaming(alice, match, last=before["position"]) as messages:
        until_caught_up(messages)
        with monkeypatch.context() as patched:
            patched.setattr(site.service.ledger.store, "append", fail)
            refusal = alice.choose(match, "Draw", expect=503)
        assert refusal == {
            "type": "about:blank",
            "title": "Service Unavailable",
            "status": 503,
            "detail": "the disk is full",
        }
        assert alice.view(match) == before
        reply = alice.post(f"/v1/matches/{match}/commands", {"type": "auto_pass", "setting": "own"})
        assert until_caught_up(messages)[0] == reply["events"]
        assert [event["type"] for event in reply["events"]] == ["auto_pass_set"]


def _sight(user: User, match):
    """Whose hands the user is shown; None if not even the match."""
    response, listed = user.send("GET", f"/v1/matches/{match}"), [found["id"] for found in user.items("/v1/matches")]
    assert (match in listed) == response.is_success
    if response.is_success:
        return [seat for seat in (0, 1) if hand_of(response.json()["board"], seat)]
    for route in ("", "/events", "/stream", "/frames/1", "/cards", "/export"):
        assert user.get(f"/v1/matches/{match}{route}", 404) == user.get(f"/v1/matches/missing{route}", 404)
    return None


@pytest.mark.parametrize(
    ("visibility", "stranger_during", "stranger_after"),
    [("private", None, None), ("public", [], []), ("open", [], [0, 1])],
)
def test_visibility_decides_what_a_stranger_sees(site, alice, bob, judge, visibility, stranger_during, stranger_after):
    match, users = start(alice, bob, visibility=visibility, best_of=3), (alice, bob, judge, site.user("C"), site.anyone)
    during = [[0], [1], [], stranger_during, stranger_during]
    assert [_sight(user, match) for user in users] == during
    bob.concede(match, scope="game")
    assert [_sight(user, match) for user in users] == during
    bob.concede(match)
    assert [_sight(user, match) for user in users] == [[0, 1]] * 3 + [stranger_after] * 2


def test_a_stranger_cannot_tell_a_private_match_from_none_by_writing_to_it(site, alice, bob):
    match, stranger = start(alice, bob, visibility="private"), site.user("Stranger")
    for route, body in (("seats", {"deck": "Plain"}), ("commands", {"type": "concede"})):
        hidden, missing = (stranger.post(f"/v1/matches/{name}/{route}", body, 404) for name in (match, "missing"))
        assert hidden == missing


def test_as_only_narrows(site, alice, bob, judge):
    match = start(alice, bob)
    last = alice.view(match)["position"]
    for route in ("", "/events", f"/frames/{last}"):
        path = f"/v1/matches/{match}{route}"
        assert alice.get(path, **{"as": 0}) == alice.get(path) != site.anyone.get(path)
        assert alice.get(path, **{"as": "public"}) == site.anyone.get(path)
    for route in ("", "/events", "/stream", f"/frames/{last}"):
        for user, seen_as in ((alice, 1), (alice, "judge"), (judge, "judge"), (judge, 0), (site.anyone, 0)):
            user.get(f"/v1/matches/{match}{route}", 403, **{"as": seen_as})


@pytest.mark.parametrize("ending", ["concede", "cancel", "expiry"])
def test_a_match_that_never_started_shows_nobody_but_judges_the_decks(site, alice, bob, judge, monkeypatch, ending):
    match = alice.post("/v1/matches", {"game": "riftbound", "mode": "ffa4", "visibility": "open"})["id"]
    secret, own = alice.items("/v1/games/riftbound/decks")[:2]
    alice.post(f"/v1/matches/{match}/seats", {"deck": secret["name"]})
    bob.post(f"/v1/matches/{match}/seats", {"deck": own["name"]})
    if ending == "expiry":
        monkeypatch.setattr("domain.match.judging.time_limits.WAITING_EXPIRES", 0)
    bob.send("POST", f"/v1/matches/{match}/commands", json={"type": "cancel" if ending == "cancel" else "concede"})
    assert alice.view(match)["result"]["outcome"] == "void"

    def is_told(user):
        routes = "", "/events", "/film", "/stream", "/export", "/chance", "/frames/3/scenario"
        told = [user.send("GET", f"/v1/matches/{match}{route}").text for route in routes]
        told.append(user.send("GET", "/v1/matches").text)
        card = next(card for card in secret["cards"] if card not in own["cards"] and card.isascii())
        found = user.items("/v1/matches", deck=secret["name"])
        return [secret["name"] in "".join(told), card in "".join(told), bool(found)]

    assert is_told(bob) == is_told(site.anyone) == [False] * 3
    assert is_told(alice) == is_told(judge) == [True] * 3
