import re
from pathlib import Path

import pytest

from domain.games import game_named
from domain.match.decks.card_sets import Term
from formats.card_files import read_card_set
from formats.vocabulary import brought_up_to_date, vocabulary
from tests.riftbound import vocabulary_page

PAGE = (Path(__file__).parents[2] / "docs" / "cards.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```(yaml|json|csv) ?([a-z-]*)\n(.*?)```", PAGE, re.DOTALL)


def words_of(game, base=Term):
    for kind in base.__subclasses__():
        if kind.__module__.startswith(game.package) and not kind.__subclasses__():
            yield kind
        yield from words_of(game, kind)


def test_the_page_has_todays_vocabulary():
    assert brought_up_to_date(PAGE) == PAGE, "run: python -m formats.vocabulary docs/cards.md"


@pytest.mark.parametrize("game_id", ["bloodless", "flame-commander", "final-blast"])
def test_every_word_is_explained(game_id):
    game = game_named(game_id)
    text = vocabulary(game)
    assert text in PAGE
    assert [kind for kind in words_of(game) if not kind.__doc__ or kind.__doc__.split("\n")[0] not in text] == []


def test_every_example_on_the_page_loads():
    read = [read_card_set(game_named(game_id or "bloodless"), text, "") for _, game_id, text in EXAMPLES]
    night, moths, bloodless, flame, blast = read
    assert (night.name, night.deck("Belfry").size("creatures"), night["Mirror Moth"].playable) == ("night", 20, False)
    assert (len(moths["Moth"].sigils), len(bloodless["Moth"].sigils), bloodless["Vial"].flask) == (1, 2, True)
    assert (flame["Ember Scout"].keywords, list(flame["Ember Scout"].faces)) == (("rush",), [1, 2, 3, 4])
    assert (flame["Tower Shield"].kind, flame["Tower Shield"].defense) == ("equipment", 3)
    assert (blast["Marsh Newt"].types, blast["Marsh Newt"].element, blast["Marsh Newt"].defense) == (
        ("Beast",),
        "water",
        2,
    )


RIFTBOUND = (Path(__file__).parents[2] / "docs" / "games" / "riftbound-vocabulary.md").read_text(encoding="utf-8")


def test_riftbounds_page_has_todays_vocabulary():
    command = "run: python -m tests.riftbound.vocabulary_page docs/games/riftbound-vocabulary.md"
    assert vocabulary_page.brought_up_to_date(RIFTBOUND) == RIFTBOUND, command
    living = [kind for kind in words_of(game_named("riftbound")) if ".language." in kind.__module__]
    assert [kind for kind in living if " ".join(kind.__doc__.split()).replace("|", "\\|") not in RIFTBOUND] == []


def test_riftbounds_example_loads():
    (text,) = re.findall(r"```yaml\n(.*?)```", RIFTBOUND, re.DOTALL)
    card = read_card_set(game_named("riftbound"), text, "")["Night Watch"]
    assert (card.keyword_values, len(card.abilities)) == ({"shield": 2}, 1)
