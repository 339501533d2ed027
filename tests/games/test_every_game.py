"""What a game must get right by being registered."""

from collections import Counter
from random import Random

import msgspec
import pytest

from domain.match.bots import BOTS
from domain.match.bots.simulation import bot_commands
from domain.match.core.errors import Illegal
from domain.match.decide import decide
from domain.match.decks.deck import Deck
from domain.match.engine.flow import resume
from domain.match.state.commands import Choose, Concede, Create, Join
from domain.match.state.match import Match, fold, match_at
from domain.match.table.cards import cards_in
from domain.match.table.chance import Script
from domain.match.table.events import Moved
from domain.match.table.hidden_information import JUDGE, PUBLIC, Viewer, redact
from domain.match.views import board_view, decision_view
from domain.match.views.narration import narrate
from tests.games.playing import CASES, played, sampled, stepping
from tests.games.twins import replayed, twins

pytestmark = pytest.mark.parametrize("case", CASES, ids=str)


def stored(match):
    """The match as another process would load it."""
    events = msgspec.json.decode(msgspec.json.encode(match.log), type=list[match.game.event_union])
    return fold(Match(match.game, match.cards), events)


def test_bots_finish_the_match_without_a_cut_off(case):
    match = played(case).match
    assert match.status == "finished"
    assert "endless" not in [game.ended_by for game in match.games]


def test_cards_are_conserved(case):
    first = {}
    for match, _ in stepping(case):
        table = match.table
        piles = {id(pile): pile for piles in table.zones.values() for pile in piles}.values()
        lying = [card for pile in piles for card in pile]
        assert sorted(card.id for card in lying) == sorted(table.cards)
        if table.turn:
            owned = Counter((card.owner, card.name) for card in lying if not card.token)
            assert owned == first.setdefault(len(match.tables), owned)
    assert first


def test_folding_the_stored_events_gives_the_live_state(case):
    match = played(case).match
    again = stored(match)
    assert (again.log, again.tables, again.result) == (match.log, match.tables, match.result)


def test_every_event_has_a_known_rule_an_earlier_cause_and_a_sentence(case):
    match = played(case).match
    for position, event in enumerate(match.log, 1):
        assert event.rule in match.game.catalogue and match.game.rulebook.clause(event.rule_number or event.rule), event
        assert event.cause < position
        assert event.cause or not event.on_table, event
        for viewer in (PUBLIC, Viewer(0), JUDGE):
            line = narrate(event, data := redact(event, viewer))
            assert not list(cards_in(tuple(data.values()))), event
            assert line.endswith(".") and "None" not in line and "{" not in line, line


def test_a_restart_at_any_decision_carries_on(case):
    record, restarts = played(case), 0
    for match, command in sampled(case, 25):
        cold = stored(match)
        assert decision_view(cold, JUDGE) == decision_view(match, JUDGE)
        decide(cold, command)
        assert cold.log[match.position :] == record.match.log[match.position : cold.position]
        restarts += 1
    assert restarts


def test_every_offered_selection_is_accepted(case):
    rng = Random(str(case))
    for match, _ in sampled(case, 12):
        offer = resume(match)[1]
        ids = [option.id for option in offer.options]
        assert len(set(ids)) == len(ids)
        assert 0 <= offer.min <= offer.max <= len(ids)
        selections = [rng.sample(ids, offer.min), rng.sample(ids, offer.max)]
        if offer.min <= 1 <= offer.max:
            selections += [[option_id] for option_id in rng.sample(ids, min(len(ids), 8))]
        if offer.default is not None:
            selections.append([option.id for option in offer.default])
        for selection in selections:
            assert decide(match_at(match, match.position), Choose(offer.seat, match.decision, tuple(selection)))


def test_every_blocked_option_is_refused_with_its_rule(case):
    refused = 0
    for match, _ in sampled(case, 30):
        offer, before = resume(match, explaining=True)[1], match.position
        assert offer.options == resume(match)[1].options
        for option, bar in offer.blocked[:25]:
            assert match.game.rulebook.find(bar.rule) == bar.rule
            assert option.label(Viewer(offer.seat))
            with pytest.raises(Illegal) as refusal:
                decide(match, Choose(offer.seat, match.decision, (option.id,)))
            assert (refusal.value.citation, match.position) == (bar.rule, before)
            refused += 1
    assert refused


def test_every_frame_equals_that_frame_opened_cold(case):
    whole = stored(played(case).match)
    for match, _ in sampled(case, 20):
        cold = match_at(whole, match.position)
        for viewer in (PUBLIC, Viewer(1), JUDGE):
            assert board_view(cold, viewer) == board_view(match, viewer)


def test_there_is_a_frame_after_every_event(case):
    walking = Match(case.game, case.game.cards)
    for event in played(case).match.log[:1500]:
        assert board_view(fold(walking, [event]), JUDGE).game == case.game_id


def told(game, commands, viewer):
    """All that the viewer is shown as the commands are carried out."""
    match = Match(game, game.cards)
    for command in commands:
        for event in decide(match, command):
            data = redact(event, viewer)
            yield event.type, event.cause, event.citation, data, narrate(event, data)
        yield board_view(match, viewer), decision_view(match, viewer)
        if match.asked and match.asked.seat == viewer.seat:
            yield [(option.id, option.label(viewer), bar) for option, bar in resume(match, explaining=True)[1].blocked]


def test_twins_look_the_same(case):
    commands, pairs = played(case).commands, 0
    for viewer, length in ((PUBLIC, 25), (Viewer(0), 60), (Viewer(1), 140)):
        if pair := twins(case.game, commands[: min(length, len(commands) - 1)], viewer, str(case)):
            assert replayed(case.game, pair[0]).log[1:] != replayed(case.game, pair[1]).log[1:]
            for one, other in zip(*(told(case.game, twin, viewer) for twin in pair), strict=True):
                assert one == other
            pairs += 1
    assert pairs


def test_no_id_leads_through_a_hidden_zone(case):
    moves = [event for event in played(case).match.log if isinstance(event, Moved)]
    hidden = [move for move in moves if not (PUBLIC.knows(move.was) and PUBLIC.knows(move.card))]
    assert hidden
    for move in hidden:
        data = redact(move, PUBLIC)
        assert move.was.id != move.card.id
        assert all(data[side].id is None for side in ("was", "card") if data[side].zone == "hand")


def test_any_seat_can_concede_at_any_decision(case):
    rng = Random(str(case))
    for live, _ in sampled(case, 4):
        match = match_at(live, live.position)
        seat = rng.randrange(match.mode.seats)
        decide(match, Concede(seat))
        for command in bot_commands(match, [BOTS["random"]] * match.mode.seats, rng):
            decide(match, command)
        assert match.status == "finished"
        assert seat not in match.result.winners


def _alike(match):
    """A board and its options, without the ids and the history that a written position does not keep."""

    def zones(views):
        return {
            name: sorted(
                (
                    c.name,
                    c.seat,
                    c.face_down,
                    c.place or "",
                    sorted(f for f in c.figures.items() if f[1]),
                    sorted(c.marks),
                )
                for c in zone.cards
            )
            for name, zone in views.items()
        }

    board = board_view(match, JUDGE)
    seats = [(seat.figures, zones(seat.zones)) for seat in board.seats]
    labels = sorted(option.label(JUDGE) for option in resume(match)[1].options)
    return board.turn, board.active, board.figures, zones(board.zones), seats, labels


def test_a_quiet_position_can_be_written_down_and_set_up_again(case):
    quiet = 0
    for match, _ in sampled(case, 60):
        if resume(match)[1].quiet:
            position = msgspec.json.decode(msgspec.json.encode(match.game.sketch(match.table)))
            joins = [Join(f"scenario:{seat}", Deck()) for seat in range(match.mode.seats)]
            again = replayed(match.game, [Create(match.terms, match.created.seed, Script(position)), *joins])
            assert _alike(again) == _alike(match)
            quiet += 1
    assert quiet
