"""Rewinds, reshuffles and corrections in random matches of every game and mode."""

from collections import Counter
from contextlib import suppress
from textwrap import dedent

import pytest

from domain.games import GAME_IDS
from domain.match.core.errors import Conflict, Forbidden, Illegal, Refusal
from domain.match.engine.flow import resume
from domain.match.judging.rewinds import preview
from domain.match.state.commands import Choose, Concede, SetAutoPass
from domain.match.state.match import match_at
from domain.match.state.match_events import DecisionMade
from domain.match.state.remedies import Adjust, GameLoss, Move, Reshuffle, Rewind
from domain.match.table.hidden_information import JUDGE
from domain.match.views import board_view, decision_view
from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_scenario
from tests.desk.records import MODES, Kept


def offered(match):
    decision = decision_view(match, JUDGE)
    return decision.seat, decision.prompt, decision.options, decision.min, decision.max, board_view(match, JUDGE)


def owned(match):
    return Counter((card.owner, card.name) for card in match.table.cards.values() if not card.token)


def finishes_and_verifies(kept):
    verification = kept.play().verification()
    assert kept.match.result.ended_by != "endless"
    assert (verification.consistent.status, verification.rules.status) == ("passed", "passed"), verification


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_rewind_offers_exactly_what_was_offered_then_and_the_match_plays_on(game, mode):
    kept = Kept(game, mode)
    match, rng, then, unresolved = kept.match, kept.rng, {}, []
    for round_ in range(8):
        for _ in range(rng.randint(8, 25)):
            position, offer, quiet = match.position, offered(match), resume(match)[1].quiet
            then[position] = offer, quiet, kept.step()
            if match.result:
                return finishes_and_verifies(kept)
        standing = [p for p in then if p > match.game_began and not match.is_undone(then[p][2].decision)]
        mid_chain = [p for p in standing if not then[p][1]]
        to = rng.choice((mid_chain if round_ % 2 else []) or standing)
        offer, quiet, made_then = then[to]
        prepared, log = Choose(match.asked.seat, match.decision, ()), list(match.log)

        kept.rule(Rewind(to))

        unresolved.append(not quiet)
        assert match.status == "live" and offered(match) == offer
        assert offered(match_at(match, match.position)) == offer
        assert match.log[: len(log)] == log
        for stale in (prepared, made_then):
            with pytest.raises(Conflict, match="not pending"):
                kept.do(stale, f"u{stale.seat}")
    assert any(unresolved) or game == "bloodless"
    return finishes_and_verifies(kept)


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_reshuffle_at_any_decision_keeps_every_card_and_the_match_plays_on(game, mode):
    kept, reordered = Kept(game, mode, "reshuffle"), 0

    def piles():
        table = kept.match.table
        return {(name, n): [c.name for c in pile] for name in table.layout for n, pile in enumerate(table.zones[name])}

    for _ in range(12):
        if kept.play(kept.rng.randint(1, 12)).match.result:
            break
        before = piles()
        kept.rule(Reshuffle())
        changed = [key for key, pile in piles().items() if pile != before[key]]
        assert all(kept.match.table.layout[name].privacy == "secret" for name, _ in changed)
        assert all(sorted(piles()[key]) == sorted(before[key]) for key in changed)
        reordered += len(changed)
    assert reordered
    finishes_and_verifies(kept)


def random_correction(match, rng):
    table, seat = match.table, rng.randrange(len(match.seats))
    card = rng.choice(rng.choice([pile for piles in table.zones.values() for pile in piles if pile]))
    by = rng.choice([-3, -1, 1, 2])
    return rng.choice(
        [
            Move(
                card.id,
                rng.choice(list(table.layout)),
                rng.choice([None, seat]),
                rng.choice([None, None, *table.places()]),
            ),
            Adjust(rng.choice([*table.figures.get(card.id, ["none"])]), by, card=card.id),
            Adjust(rng.choice([*table.seat_figures(seat)]), by, seat),
            Adjust(rng.choice([*table.shared_figures(), "none"]), by),
        ]
    )


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_random_correction_is_made_or_refused_cleanly_and_the_match_plays_on(game, mode):
    kept, made = Kept(game, mode, "corrections"), 0
    match = kept.match
    while made < 15 and not kept.play(kept.rng.randint(1, 6)).match.result:
        if not resume(match)[1].quiet:
            continue
        kept.call()
        cards, board, games = owned(match), board_view(match, JUDGE), len(match.games)
        for _ in range(50):
            with suppress(Refusal):
                kept.rule(random_correction(match, kept.rng))
                break
            assert board_view(match, JUDGE) == board
        made += 1
        assert match.status != "paused"
        assert len(match.games) > games or owned(match) == cards
    assert made
    finishes_and_verifies(kept)


def at_second_turn():
    """Bloodless, after A has drawn and ended the turn. Gives the positions of those two decisions."""
    kept, positions = Kept("bloodless", options={"first_player": "A"}, best_of=3), []
    for label in ("Draw a creature", "End the turn"):
        positions.append(kept.match.position)
        option = next(option for option in decision_view(kept.match, JUDGE).options if option.label == label)
        kept.do(Choose(0, kept.match.decision, (option.id,)), "u0")
    return kept, *positions


def test_a_judge_cannot_go_deep_by_rewinding_one_action_at_a_time():
    kept, draw, end = at_second_turn()
    with pytest.raises(Illegal, match="one rewind"):
        kept.rule(Rewind(end), Rewind(draw), head_judge=False)
    kept.rule(Rewind(end), head_judge=False)

    with pytest.raises(Forbidden, match="head judge"):
        kept.rule(Rewind(draw), head_judge=False)
    kept.rule(Rewind(draw))


def test_going_back_into_the_action_before_the_latest_takes_a_head_judge():
    text = """
    game: riftbound
    position: {A: {board: [{might: 9, as: ogre}], hand: [Smoke Screen]}}
    steps: [A: play Smoke Screen on ogre, resolve, A: end turn]
    """
    (run,) = run_scenario(*read_scenarios(dedent(text)))
    made = [(event.choice, place) for place, event in enumerate(run.match.log) if isinstance(event, DecisionMade)]
    (passed, last_pass), (_, end) = made[-2:]
    assert passed == "Pass"

    assert not preview(run.match, end).needs_head_judge
    assert preview(run.match, last_pass).needs_head_judge


def test_only_a_head_judge_can_undo_a_correction_and_no_ruling_undoes_its_own():
    kept, _, end = at_second_turn()
    with pytest.raises(Illegal, match="before any reshuffle"):
        kept.rule(Reshuffle(), Rewind(end))
    kept.rule(Adjust("blood", 2, 0))

    assert preview(kept.match, end).undoes_correction
    with pytest.raises(Forbidden, match="head judge"):
        kept.rule(Rewind(end), head_judge=False)


def test_a_correction_never_falls_on_the_card_to_which_the_rulings_reshuffle_gave_an_undone_id():
    kept, draw, _ = at_second_turn()
    drawn = kept.match.table.zones["hand"][0][-1]
    with pytest.raises(Illegal, match="another card"):
        kept.rule(Rewind(draw), Reshuffle(), Move(drawn.id, "hand"))


def test_a_rewind_goes_only_to_a_standing_decision_of_the_current_game():
    kept, draw, end = at_second_turn()
    kept.rule(Rewind(draw))
    for position, why in ((end, "already been undone"), (draw + 1, "no decision was pending"), (9999, "current game")):
        with pytest.raises(Illegal, match=why):
            kept.rule(Rewind(position))
    kept.rule(GameLoss(0))
    with pytest.raises(Illegal, match="current game"):
        kept.rule(Rewind(draw))


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_rewind_disarms_auto_pass(game):
    kept = Kept(game).play(6)
    to = kept.match.position
    kept.do(SetAutoPass(0, "always"), "u0")
    kept.rule(Rewind(to))
    assert kept.match.auto_pass == {}


def test_a_reshuffle_leaves_a_known_card_where_it_was_put():
    kept, *_ = at_second_turn()
    held = kept.match.table.zones["hand"][0][-1]
    kept.rule(Move(held.id, "creature_deck"))
    top = kept.match.table.zones["creature_deck"][0][-1]

    kept.rule(Reshuffle(0))

    assert top.name == held.name and kept.match.table.zones["creature_deck"][0][-1] == top


def test_a_loss_in_a_free_for_all_removes_one_seat_for_good():
    kept = Kept("riftbound", "ffa4").play(30)
    before = kept.match.position
    kept.rule(GameLoss(2))
    assert (kept.match.status, kept.match.table.out) == ("live", [2])
    with pytest.raises(Illegal, match="has left"):
        kept.rule(Rewind(before))
    kept.rule()
    kept.do(Concede(0), "u0")

    finishes_and_verifies(kept)
    assert (kept.match.result.ranks[0], kept.match.result.ranks[2]) == (3, 4)
