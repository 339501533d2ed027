"""Why, why not and what if. The expected values are those of the games' worked examples."""

import msgspec
import pytest

from domain.games import GAME_IDS
from domain.match.core.catalogue import settings_of
from domain.match.state.remedies import Adjust, Reshuffle, Rewind
from domain.match.table.hidden_information import JUDGE, PUBLIC
from replays import what_if as replaying
from replays.log import Log
from replays.printing import why_lines
from replays.why import why, why_not
from tests.desk.calls import E8, call, claim, events, stored
from tests.desk.records import Kept
from tests.harness import start

SMOKE = """
game: riftbound
position:
  A: {board: [{might: 2, as: scout}], hand: [Smoke Screen]}
steps: [A: play Smoke Screen on scout, resolve, A: end turn]
"""
FC_E2 = """
game: flame-commander
position: {A: {warriors: [Pyre Berserker]}, B: {warriors: [Kiln Sentry]}}
steps: [A: attack Kiln Sentry with Pyre Berserker, resolve]
"""
FB_E1 = """
game: final-blast
decks: {A: Fang and Furnace, B: Tide and Tempest}
rolls: [1]
draws: {A: [Cinder Cub]}
steps: [A: summon Cinder Cub, A: attack B directly with Cinder Cub, resolve]
"""


@pytest.fixture
def data(tmp_path):
    """Nothing here depends on the database, so the embedded one will do."""
    return tmp_path / "data"


def what_if(user, match, expect=None, **options):
    return user.post(f"/v1/matches/{match}/what-if", {"options": options}, expect)


def test_why_gives_the_rule_the_pinned_card_and_the_arithmetic(judge):
    """R37: Smoke Screen cannot take a unit below 1, so on a 2-might unit it is -1."""
    match = stored(judge, SMOKE)
    (reduced,) = events(judge, match, q="gets might")

    answer = judge.get(f"/v1/matches/{match}/events/{reduced['position']}/why")

    causes = answer["causes"]
    assert causes[0]["position"] == reduced["position"] and causes[-1]["type"] == "decision_made"
    assert "might 1 = 2 printed, -1 from Smoke Screen" in " ".join(causes[0]["arithmetic"])
    assert "Smoke Screen" in [card["name"] for cause in causes for card in cause["printed"]]
    assert {clause["id"] for clause in answer["rules"]} == {cause["rule"] for cause in causes}


@pytest.mark.parametrize(
    ("might", "steps", "sums"),
    [
        (3, "", ["as it left: might 3 and damage 3"]),
        (7, "A: play Smoke Screen on target, resolve,", ["might 3 = 7 printed, -4", "might 3 and damage 3"]),
    ],
)
def test_why_for_a_death_by_a_spell_gives_the_might_that_the_damage_reached(judge, might, steps, sums):
    """Hextech Ray deals 3, and Smoke Screen gives -4 might."""
    position = f"{{A: {{hand: [Hextech Ray, Smoke Screen]}}, B: {{board: [{{might: {might}, as: target, at: West}}]}}}}"
    match = stored(
        judge, f"game: riftbound\nposition: {position}\nsteps: [{steps} A: play Hextech Ray on target, resolve]"
    )
    (death,) = events(judge, match, type="card_killed")

    arithmetic = judge.get(f"/v1/matches/{match}/events/{death['position']}/why")["causes"][0]["arithmetic"]

    assert len(arithmetic) == len(sums) and all(part in line for part, line in zip(sums, arithmetic, strict=True))


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_why_ends_at_a_command_and_names_no_card_that_the_viewer_was_not_shown(game):
    kept = Kept(game).play(30)
    match, hidden = kept.match, 0
    commands = {1, *(end + 1 for end in kept.record.ends)}
    for position in kept.rng.sample(range(1, match.position + 1), 60):
        public, whole = (why(Log(match, viewer), position) for viewer in (PUBLIC, JUDGE))
        assert public.causes[-1].position in commands
        assert all(cause.rule_text == match.game.catalogue[cause.rule].text for cause in public.causes)
        for told, known in zip(public.causes, whole.causes, strict=True):
            shown = {card.name for card in told.cards()}
            assert {card.name for card in told.printed} <= shown
            hidden += len({card.name for card in known.printed} - shown)
    assert hidden


def test_why_not_cites_the_blocking_rule_and_answers_only_the_deciding_seat(site, alice, bob, judge):
    """BL-E6: one draw from each deck, and no third."""
    match = start(alice, bob)
    position = alice.choose(match, "Draw a creature")["position"]
    path = f"/v1/matches/{match}/frames/{position}/why-not"

    answer = alice.get(path)

    assert answer["legal"] == alice.view(match)["decision"]["options"]
    assert [one["rule"] for one in answer["blocked"] if one["label"] == "Draw a creature"] == ["BL-16"]
    for user in (bob, judge, site.anyone):
        user.get(path, 403)
        what_if(user, match, 403, attackers="both")
        user.get(f"/v1/matches/{match}/frames/{position}/scenario", 403)
    alice.get(f"/v1/matches/{match}/frames/1/why-not", 409)
    claim(judge, call(bob, match))
    assert judge.get(path) == answer and what_if(judge, match, attackers="both")["diverges_at"] is None
    alice.concede(match)
    assert bob.get(path) == answer


def test_why_not_gives_the_options_as_they_were_asked_even_in_the_middle_of_a_correction():
    kept = Kept("bloodless")
    log, asked = Log(kept.match, JUDGE), kept.match.position
    offered = why_not(log, asked)

    kept.rule(Adjust("blood", 9, offered.seat))

    assert all(why_not(log, position) == offered for position in range(asked, kept.match.decision))
    assert len(why_not(log, kept.match.decision).legal) > len(offered.legal)


def test_an_explanation_gives_the_reading_in_force_and_prints_each_card_once():
    log = Log(Kept("bloodless", options={"pool": 7, "first_player": "B"}).play().match, JUDGE)
    explained = [why(log, position) for position in range(1, log.match.position + 1)]

    readings = {cause.rule: cause.readings for one in explained for cause in one.causes}
    assert readings["BL-14"] == {"first_player": "B"} and readings["JC-02"] == {}
    for lines in (list(why_lines(one)) for one in explained):
        assert len(set(lines)) == len(lines)


def test_checking_the_pool_after_combat_reverses_the_winner(site, judge):
    """BL-E8: A empties the pool first, and B's card strikes last."""
    match = stored(judge, E8)
    before, rows = judge.view(match), site.rows()

    answer = what_if(judge, match, lethal_check="after_combat")

    assert answer["diverges_at"] == events(judge, match, type="game_ended")[0]["position"]
    outcomes = [
        (answer[name]["result"]["winners"], answer[name]["board"]["figures"]["pool"])
        for name in ("original", "alternative")
    ]
    assert outcomes == [([0], 0), ([1], -1)]
    assert what_if(judge, match, attackers="active")["diverges_at"] is None
    assert "lethal_check" in what_if(judge, match, 422, lethal_chek="after_combat")["detail"]
    assert "immediate" in what_if(judge, match, 422, lethal_check="never")["detail"]
    assert (judge.view(match), site.rows()) == (before, rows)


def test_what_if_shows_both_boards_or_the_refusal(judge):
    """FC-E2: under `lowest_def` the 5/1 dies, and B stays on 30. FB-E1: the first turn's attack can be forbidden."""
    battle = what_if(judge, stored(judge, FC_E2), combat="lowest_def")
    assert [battle[name]["board"]["seats"][1]["figures"]["hp"] for name in ("original", "alternative")] == [28, 30]
    assert battle["alternative"]["result"] is None

    attack = what_if(judge, stored(judge, FB_E1), first_turn_attack="forbidden")
    assert attack["alternative"]["rule"] == "FB-Q4" and "refused" in attack["reason"]


@pytest.mark.parametrize("game", GAME_IDS)
def test_what_if_follows_a_random_match_through_its_rulings_under_every_reading(game):
    kept = Kept(game).play(10)
    to = kept.match.position
    kept.play(3).rule(Rewind(to), Reshuffle())
    match, parted = kept.play(150).match, 0
    entries = kept.entries()
    assert replaying.what_if(match, entries, match.terms.options, "AB").diverges_at is None
    for setting in settings_of(match.game.options_type):
        for value in set(setting.values or ()) - {setting.default}:
            answer = replaying.what_if(match, entries, {setting.name: value}, "AB")
            if answer.diverges_at:
                parted += 1
                assert answer.diverges_at in [event.position for event in answer.original.events]
                assert answer.original != answer.alternative
    assert parted


def with_an_empty_deck(best_of):
    """A live match of Flame Commander in which a last card has just been drawn, which loses under the default."""
    for label in range(50):
        kept = Kept("flame-commander", label=label, best_of=best_of, options={"deck_out": "failed_draw"})
        while not kept.play(1).match.games:
            if not all(kept.match.table.zones["deck"]):
                return kept
    return pytest.fail("no deck ran out")


@pytest.mark.parametrize("best_of", [1, 3])
def test_what_if_in_a_live_match_gives_away_neither_the_seed_nor_the_next_games_shuffles(best_of):
    kept = with_an_empty_deck(best_of)

    answer = replaying.what_if(kept.match, kept.entries(), {"deck_out": "last_card"}, "AB")

    assert answer.alternative.game.ended_by == "deck_out" and answer.alternative.cut_short
    assert kept.match.created.seed.encode() not in msgspec.json.encode(answer)
    assert not {event.type for event in answer.alternative.events} & {"deck_shuffled", "die_rolled"}
