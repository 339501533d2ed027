"""A fork plays on as a refold would, leaves its original alone, and as one seat knows it uses nothing else."""

import copy
import pickle
from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec import Struct, structs

from domain.match.bots import random_bot
from domain.match.bots.simulation import bot_commands, seed_from
from domain.match.decide import decide
from domain.match.engine.flow import resume
from domain.match.forks import Sampler, as_known_to, with_fresh_chance
from domain.match.state.commands import Concede
from domain.match.state.match import Match, fold, match_at
from domain.match.table.hidden_information import JUDGE, PUBLIC, Viewer
from domain.match.views import board_view, decision_view
from tests.games.playing import CASES, played, sampled, stepping
from tests.games.twins import replayed, twins

# The defaults with random play, and mixed readings with greedy play, in every mode.
pytestmark = pytest.mark.parametrize("case", [case for case in CASES if case.number in (0, 2)], ids=str)


def play_on(match, decisions, label):
    for _, command in zip(range(decisions), bot_commands(match, [random_bot] * 4, Random(label)), strict=False):
        decide(match, command)
    return match


def changeable_parts(value):
    """The id of each list, dict, set and unfrozen struct in a value."""
    if isinstance(value, Struct):
        parts = () if value.__struct_config__.frozen else structs.astuple(value)
    elif isinstance(value, dict | list | set):
        parts = value.values() if isinstance(value, dict) else value
    else:
        return set()
    own = set() if isinstance(value, Struct) and value.__struct_config__.frozen else {id(value)}
    return own.union(*map(changeable_parts, parts))


def test_a_chain_of_forks_plays_the_whole_match_again(case):
    """Each fork's original goes another way first, which the fork must not notice."""
    record, match = played(case), Match(case.game, case.game.cards)
    for number, command in enumerate(record.commands):
        original, match = match, match.fork()
        if number % 7 == 0:
            play_on(original, 3, number)
        decide(match, command)
    assert (match.log, match.tables, match.result) == (record.match.log, record.match.tables, record.match.result)


def test_a_fork_plays_on_like_a_refold_and_leaves_its_original_alone(case):
    for match, _ in sampled(case, 5):
        before = match_at(match, match.position)
        fork, refold = play_on(match.fork(), 25, "on"), play_on(match_at(match, match.position), 25, "on")
        assert (fork.log, fork.tables) == (refold.log, refold.tables)
        if not fork.result:
            decide(fork, Concede(fork.asked.seat))
        assert (match.log, match.tables, match.games) == (before.log, before.tables, before.games)
        assert decision_view(match, JUDGE) == decision_view(before, JUDGE)
    assert match.log == played(case).match.log


def test_a_fork_shares_nothing_that_can_change(case):
    for match, _ in sampled(case, 4):
        ours, theirs = (vars(each) | {"tables": each.tables[-1:]} for each in (match, match.fork()))
        assert not changeable_parts(ours) & changeable_parts(theirs)


def test_the_usual_ways_of_copying_keep_every_card(case):
    match, command = next(entry for number, entry in enumerate(stepping(case)) if number == 20)
    table, board = match.table, board_view(match, JUDGE)
    decoded = msgspec.msgpack.decode(msgspec.msgpack.encode(table), type=type(table))
    for copied in (copy.deepcopy(table), pickle.loads(pickle.dumps(table)), structs.replace(table), decoded):
        assert copied == table and copied.cards
        assert all(copied.zones[name][0] is copied.zones[name][1] for name, zone in table.layout.items() if zone.shared)
    assert board_view(match, JUDGE) == board
    for copied in (copy.deepcopy(match), pickle.loads(pickle.dumps(match))):
        assert decide(copied, command) == decide(match.fork(), command)


def test_fresh_chance_moves_no_card_and_follows_its_seed(case):
    match, _ = next(sampled(case, 1))
    one, again, other = (with_fresh_chance(match, seed_from(label)) for label in (1, 1, 2))
    assert one.table == match.table
    assert one.chance_key() == again.chance_key() not in (other.chance_key(), match.chance_key())


def owned(match, seat):
    return Counter(card.name for card in match.table.cards.values() if card.owner == seat and not card.token)


def test_a_fork_as_a_seat_knows_it_looks_the_same_to_that_seat(case):
    changed = 0
    for match, _ in sampled(case, 5):
        seat = match.asked.seat
        before, viewer = match.table.copy(), Viewer(seat)
        fork = as_known_to(match, viewer, Random(match.position))
        assert match.table == before
        assert board_view(fork, viewer) == board_view(match, viewer)
        assert decision_view(fork, viewer).options == decision_view(match, viewer).options
        assert owned(fork, seat) == owned(match, seat)
        for taken in fork.seats:
            # A boxed deck may keep its banned cards, and those that were seen stay in the deck.
            problems = match.game.deck_problems(taken.deck, match.cards, match.options, match.mode)
            true_cards = match.seats[taken.seat].deck.counts()
            assert all(each.rule == "TR-BANS" and each.message.split("'")[1] in true_cards for each in problems)
            assert taken.seat == seat or owned(fork, taken.seat) <= Counter(taken.deck.counts())
        changed += board_view(fork, JUDGE) != board_view(match, JUDGE)
        stored = msgspec.json.decode(msgspec.json.encode(fork.log), type=list[match.game.event_union])
        refold = fold(Match(match.game, match.cards), stored)
        assert play_on(fork, 15, "on").tables == play_on(refold, 15, "on").tables
    assert changed


def test_a_known_list_supplies_the_unseen_cards(case):
    for match, _ in sampled(case, 3):
        if len(match.tables) == 1:
            lists = {taken.seat: taken.deck for taken in match.seats}
            fork = as_known_to(match, PUBLIC, Random(match.position), lists)
            assert all(owned(fork, seat) == owned(match, seat) for seat in lists)
            assert fork.asked.seat == match.asked.seat


def test_twins_give_the_same_fork_from_the_same_random_numbers(case):
    commands, pairs = played(case).commands, 0
    for viewer, length in ((Viewer(0), 25), (Viewer(1), 70)):
        if pair := twins(case.game, commands[: min(length, len(commands) - 1)], viewer, str(case)):
            one, other = (Sampler(replayed(case.game, twin), viewer).sample(Random(1)) for twin in pair)
            start = len(replayed(case.game, pair[0]).log)
            assert board_view(one, JUDGE) == board_view(other, JUDGE)
            assert resume(one)[0] == resume(other)[0]
            assert play_on(one, 30, "on").log[start:] == play_on(other, 30, "on").log[start:]
            pairs += 1
    assert pairs
