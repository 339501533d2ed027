"""The OpenAPI document, and the page that shows it."""

import shutil
from urllib.parse import urlsplit

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator
from playwright.sync_api import Error, sync_playwright

from domain.games import GAME_IDS
from tests.harness import missing, play, start


@pytest.fixture
def data(tmp_path):
    """The document is the same on either back end, so one is enough."""
    return tmp_path


def test_the_document_is_valid_openapi_3_1(site):
    OpenAPIV31SpecValidator(site.anyone.get("/openapi.json")).validate()


def _misfits(document, path, method, response):
    answers = document["paths"][path][method]["responses"]
    assert str(response.status_code) in answers, (path, response.text)
    answer = answers[str(response.status_code)]
    if "$ref" in answer:
        answer = document["components"]["responses"][answer["$ref"].rpartition("/")[2]]
    schema = answer["content"][response.headers["content-type"].partition(";")[0]]["schema"]
    body = response.json() if "json" in response.headers["content-type"] else response.text
    return [error.message[:300] for error in Draft202012Validator(document | schema).iter_errors(body)]


@pytest.mark.parametrize("game", GAME_IDS)
def test_real_responses_fit_the_document(site, alice, bob, game):
    document, match = alice.get("/openapi.json"), start(alice, bob, game=game)
    middle = play(match, alice, bob, decisions=12)[-1]["position"]
    reply = bob.send("POST", f"/v1/matches/{match}/commands", json={"type": "concede"})
    assert _misfits(document, "/v1/matches/{id}/commands", "post", reply) == []
    ruling, answered = alice.items(f"/v1/games/{game}/rulings", limit=1)[0]["id"], 0
    for path, operations in document["paths"].items():
        if "get" in operations and not path.endswith(("/stream", "/feed")):
            subject = alice.id if "/players/" in path else ruling if "/rulings/" in path else match
            limited = any(parameter["name"] == "limit" for parameter in operations["get"]["parameters"])
            response = alice.send(
                "GET",
                path.format(game=game, id=subject, n=middle, number=1, player=alice.id, table="none"),
                params={"limit": 60} if limited else {},
            )
            assert _misfits(document, path, "get", response) == [], path
            answered += response.is_success
    assert answered > 25


def test_a_board_fits_only_its_own_game(site, alice, bob):
    document, board = alice.get("/openapi.json"), alice.view(start(alice, bob))["board"]
    validator = Draft202012Validator(document | {"$ref": "#/components/schemas/Board"})
    assert validator.is_valid(board) and not validator.is_valid(board | {"game": GAME_IDS[1]})


def test_the_docs_page_renders_with_no_other_host(site):
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        except Error:
            missing("Chromium is not installed")
        page, hosts, errors = browser.new_page(), set(), []
        page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(f"{site.url}/docs")
        page.get_by_text("Create a match.").click()
        page.get_by_text("Idempotency-Key").first.wait_for()
        browser.close()
    assert (hosts - {""}, errors) == ({urlsplit(site.url).netloc}, [])
