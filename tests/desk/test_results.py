"""A result agrees with its games and with the losses that stand, and a preview tells what a ruling then does."""

from contextlib import suppress

import pytest

from domain.match.core.errors import Illegal, Refusal
from domain.match.core.stated_results import StatedResult
from domain.match.state.commands import Concede
from domain.match.state.remedies import GameLoss, MatchLoss, Overturn, Rescind, Void
from tests.desk.calls import appeal, call, claim, events, previewed, remedy, rule, verified
from tests.desk.records import Kept
from tests.harness import start

A, B = 0, 1


def series(best_of, games):
    """Each game in turn: 'A' or 'B' wins by the other's concession, and 'a' or 'b' by the other's game loss."""
    return play_on(Kept("bloodless", best_of=best_of), games)


def play_on(kept, games):
    for winner in games:
        loser = B if winner in "Aa" else A
        if winner.isupper():
            kept.do(Concede(loser, "game"), f"u{loser}")
        else:
            kept.rule(GameLoss(loser))
    return kept


def told(kept):
    """As 'B: AB-B': the outcome, then each game's winner."""
    result = kept.match.result
    outcome = "ABCD"[result.winners[0]] if result.winners else result.outcome
    assert kept.verification().rules.status == "passed"
    return f"{outcome}: " + "".join("ABCD"[game.winners[0]] if game.winners else "-" for game in result.games)


@pytest.mark.parametrize(
    ("best_of", "games", "remedies", "expected"),
    [
        (3, "AA", [Overturn((B,))], "B: BB"),
        (3, "ABA", [Overturn((B,))], "B: ABB"),
        (5, "AABA", [Overturn((B,))], "B: ABBB"),
        (3, "ABA", [Overturn((A,))], "A: ABA"),
        (3, "ABA", [Overturn(())], "draw: AB-"),
        (3, "AA", [Overturn(())], "draw: --"),
        (3, "AA", [Overturn(result=StatedResult((B,), games=((A,), (B,), (B,))))], "B: ABB"),
        (1, "A", [MatchLoss(A)], "B: B"),
        (1, "A", [MatchLoss(B)], "A: A"),
        (3, "ABA", [MatchLoss(A)], "B: ABB"),
        (1, "A", [MatchLoss(A), MatchLoss(B)], "void: A"),
        (1, "", [MatchLoss(A), MatchLoss(B)], "void: B"),
        (1, "A", [Void(), MatchLoss(A)], "void: A"),
        (1, "A", [GameLoss(A)], "B: B"),
        (1, "A", [GameLoss(B)], "A: A"),
        (1, "A", [GameLoss(B), GameLoss(A)], "draw: -"),
        (1, "", [GameLoss(A), GameLoss(B)], "draw: -"),
        (3, "ABA", [GameLoss(A)], "B: ABB"),
        (3, "AA", [GameLoss(A)], "draw: AB"),
        (3, "AA", [GameLoss(A), Overturn((A,))], "A: AA"),
    ],
)
def test_a_ruling_leaves_the_result_and_its_games_in_agreement(best_of, games, remedies, expected):
    kept = series(best_of, games)
    kept.rule(*remedies)
    assert told(kept) == expected


@pytest.mark.parametrize(
    "remedies",
    [
        [Overturn(result=StatedResult((B,), games=((A,), (A,))))],
        [Overturn(result=StatedResult((), games=((A,), (A,))))],
        [MatchLoss(B), Overturn((B,))],
        [Overturn((B,)), MatchLoss(B)],
    ],
)
def test_a_ruling_that_contradicts_itself_is_refused(remedies):
    with pytest.raises(Illegal):
        series(3, "AA").rule(*remedies)


@pytest.mark.parametrize(
    ("best_of", "games", "further", "expected"),
    [
        (1, "a", [], "void: -"),
        (1, "a", [Overturn((B,))], "B: B"),
        (1, "a", [GameLoss(A)], "B: B"),
        (1, "a", [MatchLoss(B)], "A: A"),
        (3, "aA", [], "void: -A"),
        (3, "ABa", [], "void: AB-"),
        (3, "aBA", [], "draw: -BA"),
        (3, "aBB", [], "B: -BB"),
    ],
)
def test_a_rescinded_game_loss_no_longer_decides_the_match(best_of, games, further, expected):
    kept = series(best_of, games)
    kept.appeal(1)
    kept.rule(Rescind(), *further)
    assert told(kept) == expected


def test_a_series_goes_on_without_a_game_loss_that_is_rescinded():
    kept = series(3, "a")
    kept.appeal(1)
    kept.rule(Rescind())
    assert play_on(kept, "A").match.status == "live"
    assert told(play_on(kept, "A")) == "A: -AA"


def test_a_concession_of_the_match_outlasts_a_rescinded_game_loss():
    kept = series(3, "a")
    kept.do(Concede(B, "match"), "u1")
    kept.appeal(1)
    kept.rule(Rescind())
    assert told(kept) == "A: -A"


@pytest.mark.parametrize("loss", [GameLoss(A), MatchLoss(A)])
def test_rescinding_a_loss_given_after_the_end_restores_the_result_as_played(loss):
    kept = series(3, "ABA")
    played = kept.match.result
    kept.rule(loss)
    kept.appeal(1)
    kept.rule(Rescind())
    assert kept.match.result == played


def test_a_match_loss_in_a_free_for_all_moves_the_others_up():
    kept = Kept("riftbound", "ffa3")
    for seat in (2, 1):
        kept.do(Concede(seat), f"u{seat}")
    kept.rule(MatchLoss(0))
    assert (kept.match.result.winners, kept.match.result.ranks) == ((1,), (3, 1, 2))


def test_rulings_stored_under_the_first_revision_of_judging_still_verify():
    kept = series(3, "AA")
    kept.rule(MatchLoss(A), revision=1)
    assert told(kept) == "A: AA"
    kept.rule(Overturn((B,)), revision=1)
    assert told(kept) == "B: AA"


@pytest.mark.parametrize("seed", range(30))
def test_no_run_of_rulings_leaves_a_winner_behind_on_games_or_with_a_new_match_loss(seed):
    kept = Kept("bloodless", label=seed, best_of=3)
    rng, match = kept.rng, kept.match
    for _ in range(8):
        if not match.result and rng.random() < 0.5:
            play_on(kept, rng.choice("AB"))
        if ruled := [dispute.number for dispute in match.disputes if dispute.status == "ruled" and rng.random() < 0.4]:
            with suppress(Refusal):
                kept.appeal(ruled[0])
        seat = rng.choice([A, B])
        last = rng.choice([GameLoss(seat), GameLoss(seat), MatchLoss(seat), Rescind(), Rescind(), Overturn((seat,))])
        try:
            kept.rule(last)
        except Refusal:
            kept.rule()
            continue
        if result := match.result:
            wins = [sum(game.winners == (side,) for game in result.games) for side in (A, B)]
            assert result.outcome != "win" or wins[result.winners[0]] == max(wins), result
            assert result.outcome != "draw" or wins[A] == wins[B], result
            assert not (isinstance(last, MatchLoss) and seat in result.winners), result
    assert kept.verification().rules.status == "passed"


def test_an_overturned_series_gives_its_games_to_the_new_winner_in_the_standings(alice, bob, judge):
    match = start(alice, bob, best_of=3, tournament="league")
    bob.concede(match, scope="game")
    bob.concede(match, scope="game")

    reply = rule(judge, call(judge, match), remedy("overturn", winners=[B]))

    assert reply["outcome"] == "The result is now: won by Bob, 2\N{EN DASH}0. It was: won by Alice, 2\N{EN DASH}0."
    standings = alice.items("/v1/tournaments/league/standings")
    assert [(row["name"], row["points"], row["game_win"]) for row in standings] == [("Bob", 3, 1), ("Alice", 0, 0.3333)]


def test_a_seat_placed_behind_a_draw_has_lost_in_every_table(site, alice, bob, judge):
    judge.post("/v1/tournaments", {"name": "League", "id": "league"})
    players = [alice.id, bob.id, site.user("Cy").id]
    paper = {"game": "riftbound", "mode": "ffa3", "players": players, "winners": [A], "rated": True}
    match = judge.post("/v1/tournaments/league/results", paper)["id"]

    rule(judge, call(judge, match), remedy("match_loss", seat=A))

    expected = {"Alice": (0, 0, 1), "Bob": (0, 1, 0), "Cy": (0, 1, 0)}
    for rows in (
        judge.items("/v1/tournaments/league/standings"),
        judge.items("/v1/leaderboards/riftbound", mode="ffa3"),
        [judge.get(f"/v1/players/{player}") for player in players],
    ):
        assert {row["name"]: (row["wins"], row["draws"], row["losses"]) for row in rows} == expected


def test_a_preview_tells_what_the_ruling_then_does_and_changes_nothing(site, alice, bob, judge, head_judge):
    match = start(alice, bob)
    bob.concede(match)
    dispute, loss, rows = call(bob, match), remedy("match_loss", seat=A), site.rows()

    ahead = previewed(judge, dispute, loss)
    assert previewed(judge, dispute, remedy("rescind"), expect=422)["rule"] == "JC-12"
    assert site.rows() == rows and alice.view(match)["result"]["winners"] == [A]

    made = rule(judge, dispute, loss)
    assert ahead["effects"] == ["Alice is given a match loss.", "The result is overturned: the match is won by Bob."]
    assert ahead["effects"] == [event["text"] for event in made["events"][-2:]]
    assert (ahead["outcome"], ahead["result"]) == (made["outcome"], alice.view(match)["result"])
    assert [row["name"] for row in alice.items("/v1/leaderboards/bloodless")] == ["Bob", "Alice"]

    appeal(alice, dispute)
    rule(head_judge, dispute)
    denied = "The appeal is denied, and the first ruling stands. The result stays as it was: won by Bob."
    assert alice.get(f"/v1/disputes/{dispute}")["rulings"][1]["outcome"] == denied
    assert denied in alice.send("GET", f"/v1/disputes/{dispute}/report").text
    assert verified(alice, match)


def test_a_preview_of_a_live_match_is_for_its_judge_and_tells_nothing_of_chance(alice, bob, judge, head_judge):
    match = start(alice, bob, best_of=3, options={"first_player": "random"})
    dispute = call(alice, match)
    for asker in (alice, judge):
        for step in ("ruling-preview", "corrections"):
            asker.post(f"/v1/disputes/{dispute}/{step}", {}, expect=403)
        asker.get(f"/v1/disputes/{dispute}/rewind-points", expect=403)
    claim(judge, dispute)
    previewed(head_judge, dispute, expect=403)

    assert previewed(judge, dispute, remedy("game_loss", seat=A))["effects"] == [
        "Alice is given a game loss.",
        "Game 1 is won by Bob (penalty).",
        "Game 2 begins.",
    ]
    judge.post(f"/v1/disputes/{dispute}/corrections", {"remedies": [remedy("game_loss", seat=A)]}, expect=409)

    ending = str(previewed(judge, dispute, remedy("void")))
    rule(judge, dispute, remedy("void"))
    assert events(alice, match, type="seed_revealed")[0]["data"]["seed"] not in ending
