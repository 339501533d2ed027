"""Whatever a file holds, its reader and the engine raise nothing but a refusal."""

from contextlib import suppress
from functools import cache
from random import Random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from domain.games import GAME_IDS, game_named
from domain.match.bots import bot_command, random_bot
from domain.match.core.errors import Refusal
from domain.match.decide import decide
from formats.card_files import read_card_set, write_card_set
from formats.text import decode
from replays.scenarios.library import library
from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_scenario
from tests.properties import seeded

every_game = pytest.mark.parametrize("game", [game_named(game_id) for game_id in GAME_IDS], ids=GAME_IDS)

ODD = [None, True, -1, 0, 1, 2, 9, 500, 10**14, 10**30, "", "A", "B", "C", "none", "{0}", "é", "9/9/9", [], {}, [[]]]
LOADER, DUMPER = getattr(yaml, "CSafeLoader", yaml.SafeLoader), getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def slots(value):
    """Each (container, key) within a document."""
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if type(value) is list else ():
        yield value, key
        yield from slots(item)


@cache
def parts_of(texts):
    """What the sample files hold under each key, so that a swap often still reads."""
    parts = {}
    for text in texts:
        for holder, key in slots(yaml.load(text, LOADER)):
            parts.setdefault(key if isinstance(key, str) else "", []).append(yaml.dump([holder[key]], Dumper=DUMPER))
    return parts


def mangled(texts, seed):
    rng, parts = Random(seed), parts_of(texts)
    document = yaml.load(rng.choice(texts), LOADER)
    for _ in range(rng.randint(1, 3)):
        holder, key = rng.choice(list(slots(document)) or [([0], 0)])
        way = rng.random()
        if way < 0.15:
            del holder[key]
        elif way < 0.45:
            holder[key] = yaml.load(yaml.dump([rng.choice(ODD)]), LOADER)[0]
        else:
            key = rng.choice(list(parts)) if way < 0.6 and isinstance(holder, dict) else key
            holder[key] = yaml.load(rng.choice(parts.get(key, parts[""])), LOADER)[0]
    return yaml.dump(document, Dumper=DUMPER, sort_keys=False)


def typed(*words):
    marks = st.sampled_from([*words, *' \t\n\n,;:"#()[]{}-x*&|/', "3", "0", "18", "9" * 12, "\u0663", ": "])
    return st.lists(marks | st.text(max_size=3), max_size=30).map("".join)


@cache
def sample_sets(game):
    """Each card with those that it mentions, and some with the decks."""
    cards = [card for card in game.cards.by_name.values() if card.playable][:60]
    few = [type(game.cards)(game.id, "few", cards[n : n + 3], game.cards.decks[: n % 2]) for n in range(len(cards))]
    return tuple(write_card_set(some) + "extends: true\n" for some in few)


@every_game
@seeded(100)
@given(st.data())
def test_any_decklist_is_read_or_refused(game, data):
    text = data.draw(typed(*list(game.cards.by_name)[:5], *game.deck_sections))
    with suppress(Refusal):
        assert set(game.read_deck(text, game.cards).counts()) <= set(game.cards.by_name)


@seeded(100)
@given(st.binary(max_size=40) | typed("name", "cards", "game: bloodless\n", "steps").map(str.encode))
def test_any_bytes_are_read_or_refused(data):
    for read in (read_scenarios, lambda text: read_card_set(game_named("bloodless"), text, "any")):
        with suppress(Refusal):
            assert read(decode(data))


@every_game
@seeded(100)
@given(st.data())
def test_any_table_is_read_or_refused(game, data):
    fields = game.card_type.__struct_encode_fields__
    header = ["name", *data.draw(st.lists(st.sampled_from(fields), max_size=5))]
    with suppress(Refusal):
        assert read_card_set(game, ",".join(header) + "\n" + data.draw(typed("no", *fields)), "any", "csv").by_name


@every_game
@seeded(100)
@given(st.integers(0, 2**32))
def test_any_card_file_is_refused_or_describes_itself_and_reads_back(game, seed):
    try:
        cards = read_card_set(game, mangled(sample_sets(game), seed), "any")
    except Refusal:
        return
    assert all(isinstance(card.describe(), str) for card in cards.by_name.values())
    if len(cards.by_name) < 100:
        assert read_card_set(game, write_card_set(cards), "any").by_name == cards.by_name


@every_game
@seeded(100)
@given(st.integers(0, 2**32))
def test_any_scenario_is_refused_or_runs_and_can_be_played_on(game, seed):
    bare = f"{{game: {game.id}, position: {{turn: 3, A: {{}}}}, steps: [resolve]}}"
    try:
        scenarios = read_scenarios(mangled((bare, *(ruling.scenario.source for ruling in library(game))), seed))
    except Refusal:
        return
    for run in run_scenario(scenarios[0]):
        assert run.failure is None or str(run.failure)
        rng = Random(seed)
        with suppress(Refusal):
            for _ in range(25):
                if run.match.asked:
                    decide(run.match, bot_command(run.match, random_bot, rng))
