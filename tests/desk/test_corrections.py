"""What the desk offers to correct is what the engine accepts."""

import pytest

from domain.match.core.errors import Refusal
from domain.match.decide import decide
from domain.match.engine.flow import resume
from domain.match.judging.corrections import correctable
from domain.match.state.commands import MakeRuling
from domain.match.state.match import match_at
from domain.match.state.remedies import Adjust, Move
from tests.desk.calls import call, claim, remedy, rule
from tests.desk.records import MODES, Kept
from tests.harness import start

# Figures that some engine takes though no board shows them, and that some board shows though no engine takes them.
UNSEEN = {"exhausted", "damage", "buffs", "attacks", "fury", "spell power", "roll", "lanes", "victory", "power"}


def ruled(match, *remedies):
    """A copy of the match after a ruling on its last dispute, or None if that is refused."""
    copy, dispute = match_at(match, match.position), match.disputes[-1]
    try:
        decide(copy, MakeRuling(dispute.number, dispute.judge, "reason", (), remedies, head_judge=True))
    except Refusal:
        return None
    return copy


def under_dispute(game, mode):
    kept = Kept(game, mode, "offers").play(45)
    while not resume(kept.match)[1].quiet:
        kept.step()
    kept.call()
    return kept.match, kept.rng


def some_cards(table, rng):
    """One from each pile."""
    return [rng.choice(pile) for piles in table.zones.values() for pile in piles[:2] if pile]


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_figure_is_offered_if_and_only_if_it_can_be_corrected(game, mode):
    match, rng = under_dispute(game, mode)
    table = match.table
    offered = {(each.figure, each.seat, each.card): each for each in correctable(ruled(match)).figures}
    names = UNSEEN | {*table.shared_figures(), *table.seat_figures(0), *(name for name, _, _ in offered)}
    subjects = [(None, None), (0, None), *((None, card.id) for card in some_cards(table, rng))]

    for name, seat, card in sorted({(name, *subject) for name in names for subject in subjects}, key=str):
        if (each := offered.get((name, seat, card))) is None:
            assert ruled(match, Adjust(name, 1, seat, card)) is None, (name, seat, card)
            continue
        by = -1 if each.value == each.most else 1
        now = correctable(ruled(match, Adjust(name, by, seat, card))).figures
        values = [one.value for one in now if (one.figure, one.seat, one.card) == (name, seat, card)]
        # A unit may die of its damage.
        assert values == [each.value + by] or (name, values) == ("damage", []), each
        for limit in {each.least, each.most} - {None, each.value}:
            assert ruled(match, Adjust(name, limit - each.value, seat, card)), each


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_move_is_offered_if_and_only_if_it_is_accepted(game, mode):
    match, rng = under_dispute(game, mode)
    after = ruled(match)
    position, moves = after.position, correctable(after).moves
    assert after.position == position
    offered = {Move(one.card, to.to, to.seat, to.place) for one in moves for to in one.destinations}
    zones = {(move.card, move.to, move.seat) for move in offered}
    places = sorted({None, *match.table.places(), *(move.place for move in offered)}, key=str)

    for card in some_cards(match.table, rng):
        own = sorted((move for move in offered if move.card == card.id), key=str)
        for move in rng.sample(own, min(6, len(own))):
            assert ruled(match, move), move
        for zone in match.table.layout:
            if (card.id, zone, seat := rng.randrange(len(match.seats))) not in zones:
                assert ruled(match, Move(card.id, zone, seat, rng.choice(places))) is None, (card, zone, seat)


def test_after_a_rewind_the_corrections_are_those_of_the_board_that_it_goes_back_to(alice, bob, judge):
    match = start(alice, bob)
    before = alice.view(match)["position"]
    drawn = next(event for event in alice.choose(match, "Draw a creature")["events"] if event["type"] == "card_drawn")
    dispute, rewind = call(bob, match), remedy("rewind", to=before)
    claim(judge, dispute)

    def offered(*remedies):
        return judge.post(f"/v1/disputes/{dispute}/corrections", {"remedies": remedies})

    def movable(*remedies):
        return {each["card"] for each in offered(*remedies)["moves"]}

    in_hand, then = drawn["data"]["card"]["id"], judge.get(f"/v1/matches/{match}/frames/{before}")["board"]
    in_deck = then["seats"][0]["zones"]["creature_deck"]["cards"][-1]["id"]
    assert offered(rewind)["board"] == then
    assert movable() & {in_hand, in_deck} == {in_hand} and movable(rewind) & {in_hand, in_deck} == {in_deck}
    assert in_deck not in movable(rewind, remedy("reshuffle"))
    rule(judge, dispute, rewind, remedy("move", card=in_deck, to="field"))
