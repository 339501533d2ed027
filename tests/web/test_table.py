"""Rulings at a paper table, on a phone, by taps alone and with no account."""

import pytest
from playwright.sync_api import expect

from replays.table.addresses import table_address
from tests.harness import start
from tests.web.browsing import MARKUP, check_accessible


class Judge:
    """Counts its taps and its searches."""

    def __init__(self, page):
        self.page, self.taps, self.searches = page, 0, 0
        self.sheet, self.verdict = page.get_by_role("dialog"), page.get_by_role("region", name="The verdict")
        self.decision = page.get_by_role("region", name="The pending decision")

    def tap(self, name, within=None, exact=True):
        (within or self.page).get_by_role("button", name=name, exact=exact).first.tap()
        expect(self.page.locator("#table[aria-busy]")).to_have_count(0)
        self.taps += 1

    def add(self, seat, letters, name, spot):
        self.tap(f"Add a card for {seat}")
        self.page.keyboard.type(letters)
        self.searches += 1
        self.tap(spot, self.sheet.get_by_role("group", name=name, exact=True))

    def add_plain(self, seat, spot, *facts):
        self.tap(f"Add a card for {seat}")
        for fact in (*facts, spot):
            self.tap(fact, self.sheet)

    def choose(self, *labels):
        for label in labels:
            self.tap(label, self.decision, exact=False)


@pytest.fixture
def at_table(visit):
    return lambda game="riftbound", **details: Judge(visit(f"/table?game={game}", phone=True, **details))


def test_an_attack_on_two_defenders_must_go_to_the_tank_first(at_table):
    judge = at_table()
    judge.add_plain("A", "Base", "Might: more")
    judge.add_plain("B", "East", "Might: less")
    judge.add_plain("B", "East", "Tank")
    judge.choose("Move Unit 1 to East")
    # 4 damage: 3 is lethal to the Tank, and the 1 left over does not kill a unit with 2 might. The attacker takes 5.
    expect(judge.verdict).to_contain_text("Unit 3 dies")
    expect(judge.verdict).to_contain_text("Unit 1 dies")
    expect(judge.verdict).not_to_contain_text("Unit 2 dies")
    check_accessible(judge.page)
    judge.tap("Why: Unit 3 dies", exact=False)
    expect(judge.page.get_by_role("region", name="The replay")).to_contain_text("Unit 3")


def test_a_spell_is_answered_by_a_reaction_within_fifteen_taps_and_four_searches(at_table, visit):
    judge = at_table()
    judge.add("A", "hidden bl", "Hidden Blade", "Hand")
    judge.add("B", "stalw", "Stalwart Poro", "East")
    judge.add("B", "flsah", "Flash", "Hand")
    judge.choose("Play Hidden Blade", "Play Flash", "Stalwart Poro")
    expect(judge.verdict).to_contain_text("Hidden Blade has lost a target")
    assert judge.taps <= 15 and judge.searches <= 4

    elsewhere = Judge(visit(judge.page.url))
    expect(elsewhere.verdict).to_contain_text("Stalwart Poro moves to base")
    judge.tap("Undo")
    expect(judge.verdict).to_contain_text("Play is not over")
    judge.tap("Share")
    expect(judge.sheet.get_by_role("img", name="QR code")).to_be_visible()


def test_an_action_in_response_is_shown_as_blocked_with_its_rule(at_table):
    judge = at_table()
    judge.add("A", "hidden bl", "Hidden Blade", "Hand")
    judge.add_plain("B", "East")
    judge.tap("Add a card for B")
    judge.page.keyboard.type("cleave")
    judge.sheet.get_by_role("group", name="Cleave").wait_for()
    judge.tap("Hand", judge.sheet.get_by_role("group", name="Cleave"))
    judge.choose("Play Hidden Blade")
    judge.decision.get_by_text("Play Cleave").tap()
    expect(judge.decision.get_by_role("link", name="309.1.a")).to_be_visible()
    judge.choose("Let it resolve")
    expect(judge.verdict).to_contain_text("Unit 1 dies")


@pytest.mark.parametrize(
    ("game", "spot", "stronger", "plays", "outcome"),
    [
        # 2 Violence against 2 Health; 4 ATK against 3 DEF; 3 ATK less 1 DEF against 5 HP.
        ("bloodless", "Lane 1", (), ["End the turn"], "B's Creature 2 is killed"),
        ("flame-commander", "In play", ("ATK: more",), ["Attack Warrior 2"], "Warrior 2 is destroyed"),
        ("final-blast", "In play", (), ["Attack Monster 2 physically"], "its HP goes from 5 to 3"),
    ],
)
def test_a_combat_in_each_small_game(at_table, game, spot, stronger, plays, outcome):
    judge = at_table(game)
    judge.add_plain("A", spot, *stronger)
    judge.add_plain("B", spot)
    judge.choose(*plays)
    expect(judge.verdict).to_contain_text(outcome)


def test_a_tapped_card_takes_its_facts_and_an_impossible_change_keeps_the_table(at_table):
    judge = at_table(refused=[422])
    judge.add("A", "pouty", "Pouty Poro", "Base")
    judge.tap("Pouty Poro", judge.page.locator(".board"), exact=False)
    judge.tap("Exhausted", judge.sheet)
    judge.tap("Buffs: more", judge.sheet)
    judge.tap("Done", judge.sheet)
    expect(judge.page.locator(".board .tile.exhausted")).to_contain_text("3")

    judge.tap("Add a card for B")
    judge.page.keyboard.type("block")
    judge.tap("Elsewhere…", judge.sheet.get_by_role("group", name="Block", exact=True))
    judge.tap("Hidden at West", judge.sheet)
    expect(judge.sheet.get_by_role("alert")).to_be_visible()
    expect(judge.page.locator(".board .tile")).to_have_count(1)


def test_the_text_keeps_in_step_and_a_mistake_in_it_loses_nothing(at_table):
    judge = at_table("bloodless", refused=[422])
    judge.add("A", "cat", "Cat", "Hand")
    judge.tap("Text")
    box = judge.page.get_by_label("Scenario")
    assert "hand: [Cat]" in box.input_value()
    box.fill(box.input_value().replace("[Cat]", "[Catt]"))
    judge.tap("Put it on the table")
    expect(judge.page.get_by_role("alert")).to_contain_text("did you mean 'Cat'")
    box.fill(box.input_value().replace("[Catt]", f"[Crow, {{as: '{MARKUP}'}}]"))
    judge.tap("Board")
    expect(judge.decision).to_contain_text("Play Crow")
    expect(judge.decision).to_contain_text(MARKUP)


def test_a_damaged_link_says_so(visit):
    page = visit(table_address("game: bloodless\nposition: {}\n")[:-6], phone=True, refused=[422])
    expect(page.get_by_role("alert")).to_contain_text("This link is damaged")
    Judge(page).tap("Start an empty table")
    expect(page.get_by_role("button", name="Add a card for A")).to_be_visible()


def test_a_question_from_the_home_page_is_played_out_and_opens_on_the_table(visit):
    page = visit("/", phone=True)
    page.get_by_label("A rules question").fill("Does Flash save my unit from Hidden Blade?")
    page.keyboard.press("Enter")
    first = page.get_by_role("article").first
    expect(first).to_contain_text("Hidden Blade has lost a target")
    expect(page.locator(".clause .rule-id").first).to_have_text("R42")
    check_accessible(page)
    first.get_by_role("link", name="Replay").tap()
    judge = Judge(page)
    judge.tap("Step forward")
    expect(page.get_by_role("region", name="The replay")).to_contain_text("2 of")
    judge.tap("Back to the verdict")
    expect(judge.verdict).to_contain_text("Sentry moves to base")


def test_a_question_finds_its_game_by_its_cards(visit):
    page = visit("/ask?q=Can+Crow+hit+past+a+Cult+Initiate")
    expect(page.get_by_role("article").first).to_contain_text("flies over")
    expect(page.get_by_role("button", name="Bloodless")).to_have_attribute("aria-pressed", "true")


def test_a_judge_attaches_a_table_to_a_dispute_and_stores_it_as_a_record(visit, alice, bob, judge):
    match = start(alice, bob)
    dispute = alice.post(f"/v1/matches/{match}/disputes", {"position": 5, "claim": "Wrong"})["id"]
    judge.post(f"/v1/disputes/{dispute}/claim")
    address = table_address("game: bloodless\nposition: {A: {battlefield: [Crow]}}\n")
    at = Judge(visit(address, judge, phone=True))
    at.tap("Share")
    at.sheet.get_by_text("Attach it to a dispute").tap()
    at.tap("Attach it")
    at.page.get_by_role("link", name="open it on the table").tap()

    at.tap("Share")
    at.sheet.get_by_text("Store it as a record").tap()
    at.sheet.get_by_label("Players, one").fill("alice\nbob")
    at.tap("Store it")
    at.page.wait_for_url("**/matches/*")
    stored = at.page.url.partition("?")[0].rpartition("/")[2]
    assert judge.post(f"/v1/matches/{stored}/what-if", {"options": {"attackers": "both"}})["options"]
    assert stored not in [each["id"] for each in alice.items("/v1/matches", my_turn=True)]
    page = visit(f"/matches/{stored}", alice, phone=True)
    expect(page.get_by_text("Record of a paper game")).to_be_visible()
    expect(page.get_by_role("region", name="The pending decision")).to_be_hidden()
