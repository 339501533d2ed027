"""Questions in words: which cards they name, and the lines that are played for them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.answers import seeded_pairs
from domain.games import GAME_IDS, game_named
from replays.answers.mentions import mentions_in
from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_scenario
from service.catalogue.answers import answer_in_place
from tests.properties import seeded

RIFTBOUND = game_named("riftbound")


@pytest.mark.parametrize(
    ("question", "cards"),
    [
        ("Does Flash save my unit from Hidden Blade?", ["Flash", "Hidden Blade"]),
        ("does flash save my unit from hidden blade", ["Flash", "Hidden Blade"]),
        ("zhonyas vs falling star", ["Zhonya's Hourglass", "Falling Star"]),
        ("can defy counter hiden blade", ["Defy", "Hidden Blade"]),
        ("Jinx demolitonist attacks", ["Jinx, Demolitionist"]),
        ("two pouty poros and a stalwart poro", ["Pouty Poro", "Stalwart Poro"]),
        ("can I block with a stunned unit?", []),
        ("can a unit block twice", []),
        ("do I have to retreat after a lost combat", []),
        ("Can I play Block on an attacker?", ["Block"]),
        ("does charm work on a hidden unit", ["Charm"]),
        ("what happens when I conquer with a hidden card", []),
        ("how does deflect work", []),
    ],
)
def test_cards_are_found_as_people_write_them(question, cards):
    assert [mention.names[0] for mention in mentions_in(RIFTBOUND, question).cards] == cards


def test_a_champions_first_name_offers_each_of_their_cards():
    [choice] = answer_in_place(RIFTBOUND, "can Kaisa accelerate").choices
    assert sorted(choice.names) == sorted(name for name in RIFTBOUND.cards.by_name if name.startswith("Kai'Sa,"))


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("Does Flash save my unit from Hidden Blade?", "R42"),
        ("what does 359.3.e.5 say", "359.3.e.5"),
        ("explain r07", "R07"),
    ],
)
def test_the_deciding_rule_comes_first(question, rule):
    assert answer_in_place(RIFTBOUND, question).rules[0].id == rule


def test_each_card_answers_the_other_and_an_action_is_refused_with_its_rule():
    saved, refused, *alone = answer_in_place(RIFTBOUND, "Flash and Hidden Blade").lines
    assert saved.legal and "lost a target" in saved.outcome and "draws" not in saved.outcome
    assert not refused.legal and refused.sentences[0].rule_number == "309.1.a"
    assert [line.cards for line in alone] == [["Flash"], ["Hidden Blade"]]


def passes(line):
    return run_scenario(read_scenarios(line.scenario)[0])[0].failure is None


def test_most_pairs_of_tournament_cards_meet_and_every_line_is_a_scenario_that_passes():
    answers = [answer_in_place(RIFTBOUND, f"{one} and {other}") for one, other in seeded_pairs(20)]
    assert sum(any(len(line.cards) == 2 for line in answer.lines) for answer in answers) >= 18
    assert all(passes(line) for answer in answers for line in answer.lines)


@pytest.mark.parametrize("game_id", [each for each in GAME_IDS if each != "riftbound"])
def test_the_small_games_cards_meet_too(game_id):
    game = game_named(game_id)
    names = list(game.cards.by_name)
    answers = [
        answer_in_place(game, f"Does {one} beat {other}?")
        for one, other in zip(names[::3], names[::-3], strict=True)
        if one != other
    ]
    assert sum(any(len(line.cards) == 2 for line in answer.lines) for answer in answers) >= 0.7 * len(answers)
    assert all(passes(line) for answer in answers for line in answer.lines)


@seeded(60)
@given(
    st.text(max_size=400)
    | st.lists(st.sampled_from(["Jinx", "block", "'s", "359.3", "R", "é", "poro", "-", "\u0301"])).map(" ".join)
)
def test_any_words_name_only_real_cards_and_rules(text):
    found = mentions_in(RIFTBOUND, text)
    assert all(name in RIFTBOUND.cards.by_name for mention in found.cards for name in mention.names)
    assert all(RIFTBOUND.rulebook.clause(citation) for citation in found.citations)
