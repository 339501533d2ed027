"""Penalties, from Tournament Rules 701 to 704."""

import pytest

from domain.games import game_named
from domain.match.core.errors import Conflict, Forbidden, Illegal
from domain.tournament import commands
from tests.tournaments.running import Event


def paired(**terms):
    event = Event(4, level=terms.pop("level", "competitive"), **terms)
    event.pair()
    return event, event.tables[0]


def test_every_infraction_of_the_policy_is_offered():
    numbered = {
        ".".join(each.id.split(".")[:2]) for each in game_named("riftbound").infractions if each.group != "question"
    }
    assert numbered == {f"{part}.{n}" for part, last in ((702, 17), (703, 10), (704, 8)) for n in range(2, last + 1)}


@pytest.mark.parametrize(
    ("infraction", "penalties"),
    [
        ("702.12", ["warning", "warning", "game_loss"]),
        ("Slow Play", ["warning", "warning", "game_loss"]),
        ("704.2", ["warning", "game_loss"]),
        ("702.17", ["warning"] * 4),
        ("702.3", ["none"] * 4),
    ],
)
def test_repeated_warnings_are_upgraded(infraction, penalties):
    event, table = paired()
    assert [event.call(table, infraction).penalty for _ in penalties] == penalties


def test_a_game_loss_counts_in_the_match_and_two_decide_it():
    event, table = paired()
    event.call(table, "703.3")
    with pytest.raises(Illegal, match="a penalty cost"):
        event.result(table, 2, 0)
    event.call(table, "703.3")
    assert event.state.score(table).wins == (0, 2)


def test_game_losses_for_both_players_at_once_change_no_score():
    event, table = paired(best_of=1)
    event.call(table, "703.3", *table.players)
    assert event.state.score(table) is None and len(event.state.calls) == 2


def test_a_loss_that_is_given_after_the_match_is_served_in_the_next():
    event, table = paired()
    event.finish_round()
    result, player = table.recorded, table.players[0]
    event.call(table, "703.9")
    event.pair()
    following = event.state.rounds[1].by_player[player]
    assert event.state.score(table) == result
    assert following.players[event.state.score(following).winner] != player


def test_a_disqualified_player_loses_and_leaves_the_standings_until_an_appeal_lifts_it():
    event, table = paired()
    cheat = table.players[0]
    call = event.call(table, "704.8")
    assert event.state.score(table).winner == 1 and cheat not in event.order() + event.state.still_in
    event.do(commands.AppealCall(call.number), by="Floor")
    with pytest.raises(Forbidden, match="head judge"):
        event.do(commands.DecideAppeal(call.number, "warning"), by="Floor")
    event.do(commands.DecideAppeal(call.number, "warning"))
    assert (call.first_penalty, call.penalty) == ("disqualification", "warning")
    assert event.state.score(table) is None and cheat in event.order()
    with pytest.raises(Conflict, match="no further appeal"):
        event.do(commands.DecideAppeal(call.number))


def test_only_the_head_judge_departs_from_the_policy():
    event, table = paired()
    with pytest.raises(Forbidden, match="only the head judge"):
        event.call(table, "702.12", penalty="match_loss")
    assert event.call(table, "702.12", penalty="match_loss", by="TO").penalty == "match_loss"


def test_a_no_show_loses_and_is_paired_no_more():
    event, table = paired()
    event.call(table, "703.8.d")
    event.finish_round()
    assert table.players[0] not in [player for pair in event.pair() for player in pair]
