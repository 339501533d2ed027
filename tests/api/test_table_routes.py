"""Questions and tables over HTTP and on the command line, for a visitor."""


def test_a_visitor_asks_and_each_line_is_a_scenario(site):
    answer = site.anyone.get("/v1/games/riftbound/answers", q="Does Flash save my unit from Hidden Blade?")
    assert [card["name"] for card in answer["cards"]] == ["Flash", "Hidden Blade"]
    assert site.anyone.post("/v1/scenarios", {"text": answer["lines"][0]["scenario"]})["passed"]
    assert site.anyone.post("/v1/tables", {"address": answer["lines"][0]["address"]})["verdict"]["question"] is None
    assert "at most 400" in site.anyone.get("/v1/games/riftbound/answers", 422, q="x" * 401)["detail"]


def test_the_command_prints_lines_with_their_rules_and_a_scenario_on_request(site):
    assert (
        "flies over Cat" in (printed := site.cli("ask", "bloodless", "Can Crow hit past a Cat?")) and "BL-35" in printed
    )
    assert site.cli("ask", "bloodless", "Crow", "--scenario", 1).startswith("game: bloodless")


def test_a_wrong_request_for_a_table_says_what_is_wrong(site):
    def refusal(body, status=422):
        return site.anyone.post("/v1/tables", body, status)["detail"]

    assert "give one of" in refusal({})
    assert "unknown game" in refusal({"game": "chess"}, 404)
    assert "did you mean 'Cat'" in refusal(
        {"game": "bloodless", "change": {"type": "add_card", "card": "Catt", "spot": 0}}
    )
    assert "no spot 900" in refusal({"game": "bloodless", "change": {"type": "add_card", "card": "Cat", "spot": 900}})
    assert "not an option" in refusal({"game": "bloodless", "change": {"type": "pick_options", "options": ["win"]}})
    assert "at most 200 steps" in refusal({"text": "game: bloodless\nsteps: [{repeat: 201, steps: [resolve]}]"})


def test_a_library_ruling_has_what_if(site):
    [ruling] = site.anyone.items("/v1/games/bloodless/rulings", rule="BL-27", limit=1)
    assert site.anyone.post(f"/v1/matches/{ruling['match']}/what-if", {"options": {"pool": 7}})["diverges_at"]
