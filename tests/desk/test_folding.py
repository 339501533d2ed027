"""A match with rewinds is folded in one pass, and comes out as it does event by event."""

import asyncio

import pytest

from domain.games import GAME_IDS
from domain.match.state.commands import Concede
from domain.match.state.dispute_events import Rewound
from domain.match.state.match import Match, evolve, fold, match_at
from domain.match.state.match_events import DecisionAsked
from domain.match.state.remedies import Rewind
from domain.match.table.events import TurnStarted
from tests.desk.records import Kept
from tests.harness import play, start


def much_rewound(game, rewinds=8):
    """Two games. Some rewinds go back past earlier ones."""
    kept = Kept(game, best_of=3)
    match = kept.match
    for number in range(rewinds):
        if number == rewinds // 2:
            kept.do(Concede(0, "game"), "u0")
        kept.play(12)
        asked = [place for place, event in enumerate(match.log, 1) if isinstance(event, DecisionAsked)]
        standing = [place for place in asked if place > match.game_began and not match.is_undone(place)]
        if standing and not match.result:
            kept.rule(Rewind(kept.rng.choice(standing[-16:])))
    return kept.play(5).match


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_fold_gives_the_state_that_the_events_give_one_by_one(game):
    match = much_rewound(game)
    rewinds = [(event.to, place) for place, event in enumerate(match.log, 1) if isinstance(event, Rewound)]
    assert len(rewinds) >= 6 and len(match.tables) > 1

    walk = Match(match.game, match.cards)
    for position, event in enumerate(match.log, 1):
        evolve(walk, event)
        undone = any(to < position < place for to, place in rewinds) and event.rewinds
        assert match.is_undone(position) == undone
        if position % 7 == 0 or isinstance(event, Rewound) or position == match.position:
            assert vars(match_at(match, position)) == vars(walk)


def test_a_fold_applies_no_event_more_than_twice(monkeypatch):
    match, applied, apply = much_rewound("bloodless", 16), [], TurnStarted.apply
    monkeypatch.setattr(TurnStarted, "apply", lambda event, table: (applied.append(id(event)), apply(event, table)))
    fold(Match(match.game, match.cards), match.log)
    assert max(map(applied.count, applied)) == 2


def test_a_rewound_match_is_replayed_off_the_event_loop(site, alice, bob, head_judge, monkeypatch):
    match = start(alice, bob)
    to = play(match, alice, bob, decisions=4)[0]["position"]
    dispute = head_judge.post(f"/v1/matches/{match}/disputes", {"position": to, "claim": "Too hasty."})["id"]
    ruling = {"reason": "Again.", "remedies": [{"type": "rewind", "to": to}]}
    before = alice.get(f"/v1/matches/{match}/frames/{to}")
    head_judge.post(f"/v1/disputes/{dispute}/rulings", ruling)
    loops, refold = [], Match.refold_table
    monkeypatch.setattr(Match, "refold_table", lambda it: (loops.append(asyncio._get_running_loop()), refold(it)))

    view = alice.view(match)
    last, deciding = view["position"], (alice, bob)[view["decision"]["seat"]]
    assert alice.get(f"/v1/matches/{match}/frames/{last - 1}")["board"] == before["board"]
    for path in (f"events/{last}/why", f"frames/{last}/why-not", "film"):
        deciding.get(f"/v1/matches/{match}/{path}")
    later = head_judge.post(f"/v1/matches/{match}/disputes", {"position": last, "claim": "Once more."})["id"]
    head_judge.post(f"/v1/disputes/{later}/claim")
    for path in (dispute, later, f"{later}/rewind-preview"):
        head_judge.get(f"/v1/disputes/{path}")
    assert set(loops) == {None}
