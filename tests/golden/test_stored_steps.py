"""Riftbound matches that release 1.0 left in the middle of a step that has since been retired.

For each such step, `format-1-steps.json.xz` holds that release's events, the position at which the step was waiting,
the options that it offered there, and the command that led to the remaining events. It is never made again.
"""

import json
import lzma

import msgspec
import pytest

from domain.games.riftbound.game import GAME
from domain.match.decide import decide
from domain.match.engine.flow import resume
from domain.match.state.commands import Choose
from domain.match.state.match import Match, evolve
from tests.golden.archive import FOLDER

STOPPED = json.loads(lzma.decompress((FOLDER / "format-1-steps.json.xz").read_bytes()))


def folded(events):
    match, decoder = Match(GAME, GAME.cards), msgspec.json.Decoder(GAME.event_union)
    for event in events:
        evolve(match, decoder.decode(event))
    return match


def facts(match):
    table = match.table
    states = {card_id: (status.at, status.damage, status.exhausted) for card_id, status in table.status.items()}
    zones = {name: piles for name, piles in table.zones.items() if name != "on_chain"}
    cards = {name: [[(card.name, states.get(card.id)) for card in pile] for pile in zones[name]] for name in zones}
    return table.points, cards


@pytest.mark.parametrize("step", STOPPED)
def test_a_match_goes_on_from_a_retired_step_as_it_did_then(step):
    stopped = STOPPED[step]
    match = folded(stopped["events"][: stopped["stopped_at"]])
    assert f'"{step}"'.encode() in bytes(match.asked.work)
    assert [option.id for option in resume(match)[1].options] == stopped["options"]
    decide(match, msgspec.json.decode(stopped["command"], type=Choose))
    assert facts(match) == facts(folded(stopped["events"]))
