"""Generated requests, valid and invalid, get no 5xx and no answer outside the schema."""

import pytest
import schemathesis
from hypothesis import Phase, given
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.harness import play, start
from tests.properties import seeded

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]


def exercise(operation, site, user, known, tried):
    """Most requests name something that exists, so that they get past the 404."""

    @seeded(5, phases=[Phase.generate])
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode]), st.integers(0, 4))
    def check(case, luck):
        if known and luck < 4 and "id" in (case.path_parameters or {}):
            case.path_parameters["id"] = known
        response = case.call(base_url=site.url, headers={"Authorization": f"Bearer {user.token}"})
        case.validate_response(response, checks=CHECKS)
        tried.add((case.method.lower(), case.path))

    check()


@pytest.mark.hypothesis
def test_no_request_breaks_the_server_or_its_schema(site, alice, bob):
    admin = site.user("Admin", "admin")
    tournament = admin.post("/v1/tournaments", {"name": "Open"})["id"]
    finished, live = start(alice, bob, visibility="open"), start(alice, bob)
    play(finished, alice, bob, decisions=30)
    alice.send("POST", f"/v1/matches/{finished}/commands", json={"type": "concede"})
    dispute = alice.post(f"/v1/matches/{finished}/disputes", {"position": 30, "claim": "Why?"})["id"]
    real = {
        "matches": finished,
        "disputes": dispute,
        "tournaments": tournament,
        "players": alice.id,
        "accounts": site.user("Spare").id,
    }

    schema, tried = schemathesis.openapi.from_dict(site.anyone.get("/openapi.json")), set()
    for operation in (result.ok() for result in schema.get_all_operations()):
        if operation.path == "/v1/feed":
            # It never ends. tests/faults/test_client.py follows it.
            tried.add(("get", operation.path))
            continue
        known = live if operation.path.endswith("/commands") else real.get(f"{operation.path}/".split("/")[2])
        user = alice if operation.path.endswith(("/commands", "/statements", "/appeal")) else admin
        exercise(operation, site, user, known, tried)
    assert len(tried) == sum(map(len, site.anyone.get("/openapi.json")["paths"].values()))
