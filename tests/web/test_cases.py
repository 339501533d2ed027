"""The case page keeps what is typed, offers only what is accepted, and says what will happen."""

from playwright.sync_api import expect

from tests.desk.calls import appeal, call, claim, remedy, rule, stored
from tests.harness import play, start
from tests.web.browsing import check_accessible, press, settled

SPELL_CAST = """
game: riftbound
position:
  A: {hand: [Hextech Ray], board: [{card: Daring Poro, exhausted: true}]}
  B: {board: [{card: Pouty Poro, at: West}, {card: Daring Poro, at: West}]}
steps: [A: play Hextech Ray on Pouty Poro]
"""


def test_a_statement_outlasts_the_claim_and_the_ruling_and_the_player_is_sent_back_to_play(visit, alice, bob, judge):
    match = start(alice, bob, clock={"seconds": 600})
    dispute = call(alice, match)
    page = visit(f"/disputes/{dispute}", alice, phone=True)
    statement = page.get_by_label("Your statement")
    statement.fill("I was about to")

    claim(judge, dispute)
    expect(page.locator("#standing")).to_contain_text("Held by Judge")
    page.keyboard.type(" draw.")
    expect(statement).to_have_value("I was about to draw.")

    rule(judge, dispute)
    expect(page.locator("#other-steps")).to_contain_text("I was about to draw.")
    expect(page.get_by_text("It is your move, and your clock is running.")).to_be_in_viewport()
    check_accessible(settled(page))
    page.get_by_role("link", name="Back to the game").click()
    page.wait_for_url(f"**/matches/{match}")


def test_a_half_written_ruling_outlasts_a_visit_to_what_if_and_corrects_the_rewound_board(visit, alice, bob, judge):
    match = stored(judge, SPELL_CAST, alice, bob)
    dispute = call(bob, match)
    claim(judge, dispute)
    page = visit(f"/disputes/{dispute}", judge, phone=True)
    rewind, moving = (page.get_by_role("group", name=name, exact=True) for name in ("Rewind", "Move a card"))
    ahead = page.get_by_role("region", name="What this ruling will do")

    page.get_by_label("Reason").fill("The spell had no such target.")
    page.get_by_label("Other clauses").fill("JC-11")
    press(page, "+ Move a card")
    expect(moving.locator('optgroup[label="Bob · trash"]')).to_contain_text("Pouty Poro")
    press(page, "+ Rewind")
    expect(rewind.locator("select option")).to_have_count(1)
    expect(rewind.locator("select option")).to_contain_text("Alice: Play Hextech Ray")
    expect(moving.locator('optgroup[label="Bob · trash"]')).to_have_count(0)
    card, zone, _ = moving.get_by_role("combobox").all()
    card.select_option(moving.locator("option", has_text="Hextech Ray").get_attribute("value"))
    expect(zone.locator("option")).to_have_text(["Choose…", "Hand", "Deck", "Trash", "Banishment"])
    zone.select_option("trash")
    press(page, "+ Correct a figure")
    whose, figure = page.get_by_role("group", name="Correct a figure", exact=True).get_by_role("combobox").all()
    whose.select_option(label="Alice")
    expect(figure).not_to_contain_text("Ready runes")
    whose.select_option(whose.locator("option", has_text="exhausted").get_attribute("value"))
    expect(figure.locator("option")).to_have_text(
        ["Might (now 2)", "Damage (now 0)", "Buffs (now 0)", "Ready it", "Empower it"]
    )
    figure.select_option(label="Ready it")
    expect(ahead).to_contain_text("The judge corrects 'exhausted' by -1 for Daring Poro.")
    told = ahead.inner_text()

    page.get_by_role("link", name="Try another reading of the rules").click()
    page.wait_for_url("**/what-if")
    page.go_back()
    page.reload()
    expect(ahead).to_have_text(told, use_inner_text=True)
    check_accessible(settled(page))
    press(page, "Make the ruling")

    expect(page.locator("#standing")).to_contain_text("Ruled")
    (ruling,) = judge.get(f"/v1/disputes/{dispute}")["rulings"]
    assert (ruling["text"], ruling["rules"][-1]) == ("The spell had no such target.", "JC-11")
    own, other = (seat["zones"] for seat in alice.view(match)["board"]["seats"])
    assert [card["name"] for card in own["trash"]["cards"]] == ["Hextech Ray"] and other["board"]["count"] == 2
    assert "exhausted" not in own["board"]["cards"][0].get("marks", [])


def test_a_referred_series_is_overturned_game_by_game_and_its_appeal_denied(visit, site, alice, bob, judge, head_judge):
    match = start(alice, bob, best_of=3)
    for _ in range(2):
        bob.concede(match, scope="game")
    dispute = call(bob, match)
    desk = visit(f"/disputes/{dispute}", judge, phone=True)
    press(desk, "Claim the case")
    press(desk, "Release the case")
    expect(desk.locator("#standing")).to_contain_text("Needs a judge")
    press(desk, "Refer to a head judge")
    expect(desk.get_by_text("The dispute has been referred to a head judge.")).to_be_visible()

    page = visit("/disputes?referred=true", head_judge, phone=True, refused=[422])
    expect(page.get_by_text("Needs a head judge")).to_be_visible()
    page.get_by_role("link", name="Please look at this.").click()
    press(page, "Claim the case")
    page.get_by_label("Reason").fill("The results were entered the wrong way round.")
    press(page, "+ Overturn the result")
    ahead = page.get_by_role("region", name="What this ruling will do")
    for label, name in (("The winner is", "Bob"), ("Game 1", "Alice"), ("Game 2", "Alice")):
        page.get_by_label(label).select_option(label=name)
    expect(ahead).to_contain_text("The games do not fit the winners")
    for label in ("Game 2", "Game 3"):
        page.get_by_label(label).select_option(label="Bob")
    expect(ahead).to_contain_text("won by Bob, 2\N{EN DASH}1")
    press(page, "Make the ruling")
    expect(page.locator("#standing")).to_contain_text("Won by Bob")

    appeal(alice, dispute)
    expect(page.get_by_text("Nobody hears the appeal of their own ruling.")).to_be_visible()
    expect(page.get_by_role("button", name="Hear the appeal")).to_have_count(0)
    rule(site.user("Second", "head_judge"), dispute)
    expect(page.locator("#hearing")).to_contain_text("The appeal is denied, and the first ruling stands.")
    page.goto("/disputes")
    expect(page.locator("#results")).to_contain_text("Ruled by Second")


def test_a_finished_match_shows_each_positions_clocks_and_any_event_can_be_disputed(visit, alice, bob, judge):
    match = start(alice, bob, clock={"seconds": 600})
    rule(judge, call(judge, match), remedy("extra_time", seconds=300, seat=1))
    extended = alice.view(match)["position"]
    play(match, alice, bob, decisions=12)
    rule(judge, call(judge, match), remedy("extra_time", seconds=3000))
    bob.concede(match)

    page = visit(f"/matches/{match}?at={extended}", bob, phone=True)
    expect(page.get_by_role("timer", name="Bob's clock")).to_have_text("15:00")
    page.goto(f"/matches/{match}")
    expect(page.get_by_role("timer")).to_have_text(["10:00", "10:00"])

    press(page, "Call a judge")
    expect(page.get_by_label("About which event?").locator("option:checked")).to_contain_text("Game 1 is won by Alice")
    page.get_by_label("In which turn?").select_option("Turn 2")
    page.get_by_label("What do you think went wrong?").fill("This turn.")
    press(page, "Call the judge")
    expect(page.get_by_text("A judge has been called.")).to_be_visible()
    assert bob.get(f"/v1/disputes/{match}-3")["event"]["turn"] == 2
