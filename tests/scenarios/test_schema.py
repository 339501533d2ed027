import msgspec
import pytest
import yaml
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from domain.games import GAME_IDS, game_named
from replays.scenarios.library import library_files
from replays.scenarios.schema import scenario_schema

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_ruling_satisfies_its_games_schema(game_id):
    game = game_named(game_id)
    schema = scenario_schema(game)
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    documents = [document for text in library_files(game).values() for document in yaml.load_all(text, LOADER)]
    # JSON has no dates: an editor checks one as its text.
    documents = msgspec.to_builtins(documents)
    errors = [(document["title"], best_match(validator.iter_errors(document))) for document in documents if document]
    assert [f"{title}: {error.json_path}: {error.message[:200]}" for title, error in errors if error] == []


@pytest.mark.parametrize(
    "text",
    [
        "title: No game",
        "{game: bloodless, stepz: []}",
        "{game: bloodless, proves: [BL-99]}",
        "{game: bloodless, options: {attackers: all}}",
        "{game: bloodless, position: {A: {blood: -1}}}",
        "{game: bloodless, position: {A: {battlefield: [{card: Cat, lame: 2}]}}}",
        "{game: bloodless, steps: [{E: end turn}]}",
        "{game: bloodless, cards: [{name: Bat, sigils: [flyng]}]}",
        "{game: bloodless, cards: [{name: Bat, sigils: [{when: {moment: it_arrives}}]}]}",
    ],
)
def test_the_schema_refuses_a_mistake(text):
    assert not Draft202012Validator(scenario_schema(game_named("bloodless"))).is_valid(yaml.safe_load(text))
