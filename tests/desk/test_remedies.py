"""Each remedy, and how a changed result flows through."""

import pytest

from domain.games import game_named
from domain.match.core.errors import Illegal
from domain.match.core.results import GameResult
from domain.match.core.stated_results import StatedResult, stated_result
from tests.api.helpers import all_items
from tests.desk.calls import appeal, call, claim, remedy, rule, status, verified
from tests.harness import Site, start


def test_corrections_change_the_table_in_game_words_and_a_refused_ruling_changes_nothing(alice, bob, judge):
    match = start(alice, bob)
    dispute = call(alice, match)
    claim(judge, dispute)
    before = judge.view(match)
    card = before["board"]["seats"][1]["zones"]["hand"]["cards"][0]
    fixes = [
        remedy("adjust", figure="pool", by=-5),
        remedy("adjust", figure="blood", by=2, seat=0),
        remedy("move", card=card["id"], to="field"),
    ]
    for wrong, expect in (
        (remedy("move", card=9_999, to="hand"), 422),
        (remedy("adjust", figure="luck", by=1, seat=0), 422),
        (remedy("warning", seat=2), 422),
        (remedy("extra_time", seconds=60), 422),
        (remedy("rescind"), 422),
        (remedy("pardon"), 422),
        (remedy("overturn", winners=[0]), 409),
    ):
        rule(judge, dispute, *fixes, wrong, expect=expect)
    assert judge.view(match) == before

    rule(judge, dispute, *fixes, remedy("none"))

    board = alice.view(match)["board"]
    assert (board["figures"]["pool"], board["seats"][0]["figures"]["blood"]) == (15, 2)
    assert [shown["name"] for shown in board["seats"][1]["zones"]["field"]["cards"]] == [card["name"]]
    assert verified(alice, match)


def test_penalties_take_effect_and_are_kept_per_player_and_tournament(alice, bob, judge, head_judge):
    series, casual = start(alice, bob, best_of=3, tournament="league"), start(alice, bob)
    rule(judge, call(judge, series), remedy("game_loss", seat=1))
    assert (status(alice, series), alice.view(series)["board"]["game_number"]) == ("live", 2)
    warned = call(judge, series)
    rule(judge, warned, remedy("warning", seat=0))
    rule(judge, call(judge, casual), remedy("match_loss", seat=1))

    def kept(user, **filters):
        return [(item["name"], item["penalty"]) for item in user.items("/v1/penalties", **filters)]

    result = alice.view(casual)["result"]
    assert (result["winners"], result["ended_by"]) == ([0], "penalty")
    assert kept(judge, player="Bob") == kept(bob) == [("Bob", "match_loss"), ("Bob", "game_loss")]
    assert kept(judge, tournament="league") == [("Alice", "warning"), ("Bob", "game_loss")]
    assert kept(alice, player="Bob") == []
    appeal(alice, warned)
    rule(head_judge, warned, remedy("warning", seat=1), remedy("rescind"))
    assert kept(judge, tournament="league") == [("Bob", "warning"), ("Bob", "game_loss")]
    assert verified(judge, series) and verified(judge, casual)


def test_penalties_are_listed_by_when_they_were_given_and_not_by_match(alice, bob, judge):
    older, newer = start(alice, bob), start(alice, bob)
    given = [newer, older, newer, older]
    for match in given:
        rule(judge, call(judge, match), remedy("warning", seat=0))
    for limit in (1, 50):
        assert [penalty["match"] for penalty in all_items(judge, "/v1/penalties", limit=limit)] == given[::-1]


def test_a_voided_match_ends_and_a_finished_one_never_resumes(alice, bob, head_judge):
    match = start(alice, bob)
    position = alice.view(match)["position"]
    rule(head_judge, call(alice, match), remedy("void"))
    assert alice.view(match)["result"]["outcome"] == "void" and alice.items("/v1/leaderboards/bloodless") == []

    dispute = call(bob, match)
    for live_only in (remedy("rewind", to=position), remedy("reshuffle"), remedy("adjust", figure="pool", by=1)):
        assert rule(head_judge, dispute, live_only, expect=409)["rule"] == "JC-13"
    rule(head_judge, dispute, remedy("overturn", result={"outcome": "draw"}))
    assert [row["draws"] for row in alice.items("/v1/leaderboards/bloodless")] == [1, 1]


def test_a_match_that_never_filled_cannot_be_given_a_winner(alice, judge):
    match = start(alice)
    alice.concede(match)
    call(judge, match, expect=409)


@pytest.mark.parametrize(
    ("mode", "stated"),
    [
        ("duel", StatedResult((0, 1))),
        ("duel", StatedResult((2,))),
        ("duel", StatedResult((0,), outcome="draw")),
        ("duel", StatedResult((0,), ranks=(2, 1))),
        ("duel", StatedResult((), ranks=(1, 2))),
        ("duel", StatedResult((0,), games=((1,), (0,), (1,)))),
        ("duel", StatedResult((), games=((1,), ()))),
        ("2v2", StatedResult((0,), ranks=(1, 3, 1, 4))),
        ("ffa3", StatedResult((0,), ranks=(1, 2))),
    ],
)
def test_a_result_that_contradicts_itself_is_refused(mode, stated):
    with pytest.raises(Illegal):
        stated_result(game_named("riftbound").mode(mode), stated, (), "ruling")


def test_an_overturn_in_a_free_for_all_keeps_the_order_of_the_other_seats():
    played = (GameResult((3,), (3, 2, 4, 1), "points"),)
    assert stated_result(game_named("riftbound").mode("ffa4"), StatedResult((2,)), played, "ruling").ranks == (
        4,
        3,
        1,
        2,
    )


def test_a_whole_result_is_stated_in_the_shape_that_the_match_shows(alice, bob, judge):
    match = start(alice, bob, best_of=3)
    alice.concede(match, scope="game")
    shown = alice.concede(match)["result"]
    turned = {"winners": [0], "ranks": [1, 2]}

    rule(judge, call(judge, match), remedy("overturn", result=shown | turned))
    ruled = turned | {"ended_by": "ruling"}
    assert alice.view(match)["result"] == shown | ruled | {"games": [ruled, ruled]}

    games = [shown["games"][0], *(game | turned for game in shown["games"])]
    rule(judge, call(judge, match), remedy("overturn", result=shown | turned | {"games": games}))
    assert [game["winners"] for game in alice.view(match)["result"]["games"]] == [[1], [0], [0]]
    assert verified(judge, match)


PAIRS = [(0, 1), (1, 2), (0, 2), (2, 1), (0, 1), (2, 0)]


def season(site, losers):
    """Each pair's match is conceded by the seat given, or not played. Gives the matches."""
    players, matches = [site.user(name) for name in ("Ana", "Bo", "Cy")], []
    for pair, loser in zip(PAIRS, losers, strict=True):
        if loser is not None:
            matches.append(start(*(players[n] for n in pair), tournament="league", visibility="open"))
            players[pair[loser]].concede(matches[-1])
    return matches


def tables(site):
    """All that results feed, without ids and times."""
    anyone = site.anyone

    def rows(path):
        return [row | {"player": None} for row in anyone.items(path)]

    people = [anyone.get(f"/v1/players/{name}") for name in ("Ana", "Bo", "Cy")]
    history = [match for match in anyone.items("/v1/matches") if match["result"]["outcome"] != "void"]
    return {
        "leaders": rows("/v1/leaderboards/bloodless"),
        "standings": rows("/v1/tournaments/league/standings"),
        "decks": rows("/v1/stats/bloodless/decks"),
        "records": [(one["matches"], one["wins"], one["losses"]) for one in people],
        "ratings": [[point["rating"] for point in one["ratings"][0]["history"]] for one in people],
        "history": [([seat["name"] for seat in one["seats"]], one["result"]["ranks"]) for one in history],
        "won": [len(anyone.items("/v1/matches", winner=one["id"])) for one in people],
    }


def test_an_overturned_and_a_voided_result_read_as_if_they_had_always_been_so(site, judge, tmp_path):
    matches = season(site, [1, 1, 1, 0, 0, 1])
    as_played = tables(site)

    rule(judge, call(judge, matches[2]), remedy("void"))
    tables(site)
    rule(judge, call(judge, matches[0]), remedy("overturn", winners=[1]))

    live = tables(site)
    with Site.running(tmp_path / "always") as other:
        season(other, [0, 1, None, 0, 0, 1])
        assert live == tables(other)
    assert all(live[name] != as_played[name] for name in live)
    site.service.rebuild()
    assert tables(site) == live
