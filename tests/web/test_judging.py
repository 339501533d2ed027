"""The judge's desk, in a browser."""

import json

from playwright.sync_api import expect

from tests.harness import play, start
from tests.web.browsing import MARKUP, check_accessible, press, settled


def test_a_dispute_goes_from_the_call_through_a_rewind_to_an_appeal(visit, alice, bob, judge, head_judge):
    match = start(alice, bob)
    asked = alice.view(match)["decision"]
    drawn = next(event for event in alice.choose(match, "Draw a creature")["events"] if event["type"] == "card_drawn")
    card = drawn["data"]["card"]["name"]

    player = visit(f"/matches/{match}", alice, phone=True)
    press(player, "Call a judge")
    player.get_by_label("What do you think went wrong?").fill(MARKUP)
    press(player, "Call the judge")
    player.get_by_role("link", name="Dispute 1").first.click()
    player.get_by_label("Your statement").fill("I meant to draw a flask.")
    press(player, "Add statement")
    expect(player.locator("#hearing")).to_contain_text("I meant to draw a flask.")

    desk = visit("/disputes", judge, phone=True)
    desk.get_by_role("link", name=MARKUP).click()
    expect(desk.get_by_label("Whose knowledge").locator("option")).to_have_text(["Public view"])
    press(desk, "Claim the case")
    expect(desk.get_by_label("Whose knowledge")).to_have_value("judge")
    desk.get_by_label("Reason").fill("A slip of the thumb.")
    desk.reload()
    expect(desk.get_by_label("Reason")).to_have_value("A slip of the thumb.")
    press(desk, "+ Warning")
    desk.get_by_role("group", name="Warning").get_by_role("combobox").select_option(label="Alice")
    press(desk, "+ Rewind")
    expect(desk.get_by_role("group", name="Rewind")).to_contain_text(f"Alice saw {card}, from the creature deck")
    press(desk, "Add a reshuffle")
    check_accessible(desk)
    press(desk, "Make the ruling")
    expect(desk.locator("#standing")).to_contain_text("Ruled")
    assert alice.view(match)["decision"]["options"] == asked["options"]
    assert judge.get(f"/v1/disputes/{match}-1")["rulings"][0]["remedies"] == ["rewind", "warning", "reshuffle"]

    # The player's page has learnt of the ruling by itself.
    player.get_by_label("Why the ruling is wrong").fill("A slip deserves no warning.")
    press(player, "Appeal the ruling")
    expect(player.locator("#standing")).to_contain_text("On appeal")
    expect(desk.get_by_text("The appeal is waiting for a head judge.")).to_be_visible()

    appeal = visit(f"/disputes/{match}-1", head_judge, refused=[422])
    press(appeal, "Hear the appeal")
    appeal.get_by_label("Reason").fill("Agreed.")
    press(appeal, "+ Rescind penalties")
    appeal.get_by_label("Other clauses").fill("BL-999")
    press(appeal, "Make the ruling")
    expect(appeal.get_by_role("alert")).to_contain_text("BL-999")
    appeal.get_by_label("Other clauses").fill("JC-12")
    press(appeal, "Make the ruling")
    expect(appeal.get_by_text("this ruling is final")).to_be_visible()
    assert judge.items("/v1/penalties") == []


def test_a_judge_corrects_the_table_in_the_boards_own_words(visit, alice, bob, judge):
    match = start(alice, bob, clock={"seconds": 600})
    dispute = alice.post(f"/v1/matches/{match}/disputes", {"position": 20, "claim": "The pool is wrong."})["id"]
    judge.post(f"/v1/disputes/{dispute}/claim")
    held = alice.view(match)["board"]["seats"][0]["zones"]["hand"]["cards"][0]
    page = visit(f"/disputes/{dispute}", judge)

    page.get_by_label("Reason").fill("As the players agree.")
    press(page, "+ Correct a figure")
    page.get_by_role("group", name="Correct a figure").get_by_label("Whose").select_option(label="The table")
    page.get_by_label("Change by").fill("-3")
    press(page, "+ Move a card")
    card, zone, _ = page.get_by_role("group", name="Move a card").get_by_role("combobox").all()
    card.select_option(str(held["id"]))
    zone.select_option("field")
    press(page, "+ Extra time")
    press(page, "Make the ruling")

    expect(page.locator("#standing")).to_contain_text("Ruled")
    view = alice.view(match)
    assert view["board"]["figures"]["pool"] == 17
    assert [card["name"] for card in view["board"]["seats"][0]["zones"]["field"]["cards"]] == [held["name"]]
    assert view["seats"][1]["time_left"] == 780_000


def test_a_case_steps_round_its_moment_and_a_result_is_overturned(visit, alice, bob, judge):
    match = start(alice, bob)
    drawn = next(event for event in alice.choose(match, "Draw a creature")["events"] if event["type"] == "card_drawn")
    bob.concede(match)
    dispute = bob.post(f"/v1/matches/{match}/disputes", {"position": drawn["position"], "claim": "Too many cards."})
    page = visit(f"/disputes/{dispute['id']}", judge)
    moment = page.get_by_role("region", name="The disputed moment")

    expect(moment).to_contain_text(drawn["text"])
    after = moment.locator(".tile").count()
    press(moment, "Before")
    expect(moment.locator(".tile")).to_have_count(after - 1)
    press(moment, "Step forward")
    moment.get_by_label("Whose knowledge").select_option(label="As Bob knew it")
    expect(moment.locator(".caption")).to_contain_text("Alice draws a card")
    link = moment.get_by_role("link", name="Open the full replay")
    expect(link).to_have_attribute("href", f"/matches/{match}?at={drawn['position']}&as=1")

    press(page, "Claim the case")
    page.get_by_label("Reason").fill("Bob conceded under a false belief.")
    press(page, "+ Overturn the result")
    page.get_by_label("The winner is").select_option(label="Bob")
    press(page, "Make the ruling")
    expect(page.locator("#standing")).to_contain_text("Won by Bob")


def test_the_editor_completes_names_shows_the_illegal_step_and_stores_a_match(visit, judge):
    page = visit("/scenarios", judge)
    text = page.get_by_label("Scenario", exact=True)
    expect(page.get_by_label("Start from a library ruling").locator("option").nth(1)).to_be_attached()

    text.fill("game: bloodless\nposition:\n  A: {blood: 0, hand: [Centipede]}\nsteps:\n  - A: play cent")
    text.press("Tab")
    page.keyboard.type(" in lane 1")
    text.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("Step 1 fails: A: play Centipede in lane 1")
    expect(page.get_by_role("alert").get_by_role("link")).to_have_text("BL-17")
    expect(page.get_by_text("End the turn", exact=True)).to_be_visible()
    check_accessible(page)

    page.reload()
    text.fill(text.input_value().replace("blood: 0", "blood: 2"))
    page.get_by_text("Keep it as a match").click()
    press(page, "Store and open the replay")
    page.wait_for_url("**/matches/m*")
    assert [match["origin"] for match in judge.items("/v1/matches")] == ["scenario"]


def test_the_editor_opens_a_library_ruling_and_a_position_of_a_match(visit, alice, bob):
    ruling = alice.items("/v1/games/final-blast/rulings")[0]
    page = visit(f"/scenarios?game=final-blast&ruling={ruling['id']}", alice)
    expect(page.get_by_label("Scenario", exact=True)).to_have_value(ruling["source"])
    expect(page.get_by_text("Every step is legal")).to_be_visible()

    match = start(alice, bob)
    position = alice.view(match)["position"]
    bob.concede(match)
    page.goto(f"/scenarios?match={match}&at={position}")
    expect(page.get_by_text("Every step is legal")).to_be_visible()
    expect(page.locator(".board")).to_have_attribute("data-game", "bloodless")


def test_a_dropped_bundle_is_verified_and_a_changed_one_fails(visit, site, alice, bob):
    match = start(alice, bob)
    receipts = [reply["receipt"] for reply in play(match, alice, bob, decisions=3)]
    bob.concede(match)
    bundle = alice.get(f"/v1/matches/{match}/export")
    page = settled(visit("/verify", refused=[422]))

    def drop(text):
        script = "text => { const data = new DataTransfer(); data.items.add(new File([text], 'a.json')); return data }"
        page.dispatch_event("#drop", "drop", {"dataTransfer": page.evaluate_handle(script, text)})

    page.get_by_label("The signer's fingerprint").fill(alice.items("/v1/keys")[0]["id"])
    file = {"name": "receipts.json", "mimeType": "application/json", "buffer": json.dumps(receipts).encode()}
    page.get_by_label("A player's receipts").set_input_files(file)
    drop(json.dumps(bundle))
    expect(page.locator("#verdicts .badge")).to_have_text(["Passed"] * 4)

    page.get_by_label("The signer's fingerprint").fill("0" * 32)
    expect(page.locator("#verdicts")).to_be_empty()
    page.get_by_label("The signer's fingerprint").clear()
    later = alice.post(f"/v1/matches/{match}/disputes", {"position": 1, "claim": "After the export."})
    page.get_by_label("A player's receipts").set_input_files(file | {"name": "b", "buffer": json.dumps(later).encode()})
    expect(page.get_by_text("The receipts are newer than this bundle.")).to_be_visible()
    expect(page.get_by_role("heading", name="No fault found")).to_be_visible()

    del bundle["entries"][3]
    drop(json.dumps(bundle))
    expect(page.get_by_role("heading", name="This record fails")).to_be_visible()
    expect(page.locator("#verdicts")).to_contain_text("Entry 4")
    drop("a shopping list")
    expect(page.get_by_role("alert")).to_contain_text("bundle")
