"""Every request passes through FastAPI's router, dependencies and middleware."""

from typing import Annotated

import pytest
from fastapi import APIRouter, Depends, Header

from api.calls import COOKIE, Call
from api.routes import ROUTES
from api.routing import MsgspecRoute, RouteOptions, admit
from api.schema import openapi
from domain.match.core.errors import Illegal
from ledger.settings import Settings
from tests.harness import Site, start

TOOLS = "https://tools.example.org"


@pytest.fixture
def site(tmp_path):
    with Site.running(tmp_path, cors_origins=(TOOLS,)) as site:
        yield site


def test_middleware_sees_every_route_of_the_api(site, alice):
    seen, stack = [], site.app.build_middleware_stack

    def noting(app):
        async def middleware(scope, receive, send):
            seen.append(scope["path"])
            await app(scope, receive, send)

        return middleware

    # A running application takes no more middleware, until its stack is built anew.
    alice.get("/v1/me")
    site.app.middleware_stack = None
    site.app.add_middleware(noting)
    site.app.middleware_stack = stack()
    paths = [route.path.format_map(dict.fromkeys(route.path_types, "1")) for route in ROUTES]
    for route, path in zip(ROUTES, paths, strict=True):
        # The feed never ends, so only the head of each answer is waited for.
        with site.client.stream(route.method, path):
            pass
    assert seen == paths and "/v1/matches/1/commands" in seen


def test_a_handler_takes_fastapis_dependencies_beside_its_own_parameters(site, alice):
    router = APIRouter(route_class=MsgspecRoute)

    async def greeting(call: Annotated[Call, Depends(admit)], accept_language: Annotated[str, Header()] = "en") -> str:
        return f"{accept_language}:{call.who.name}"

    @router.get("/v1/greetings/{n}")
    def greet(call: Call, n: int, words: Annotated[str, Depends(greeting)]) -> list[str]:
        return [words] * n

    site.app.include_router(router)
    assert alice.send("GET", "/v1/greetings/2", {"accept-language": "fr"}).json() == ["fr:Alice"] * 2
    site.app.dependency_overrides[greeting] = lambda: "overridden"
    assert alice.get("/v1/greetings/1") == ["overridden"]
    described = openapi([*ROUTES, *router.routes], [])["paths"]["/v1/greetings/{n}"]["get"]
    assert [parameter["name"] for parameter in described["parameters"]] == ["n", "accept-language"]


def test_options_above_the_routers_decorator_are_refused_rather_than_ignored():
    router = APIRouter(route_class=MsgspecRoute)
    with pytest.raises(TypeError, match="beneath the router's decorator"):

        @RouteOptions(cost=100)
        @router.get("/v1/slow")
        def slow(call: Call) -> None: ...


def test_a_wrong_method_is_told_every_method_of_the_path(alice):
    response = alice.send("PUT", "/v1/matches")
    assert (response.status_code, response.headers["allow"]) == (405, "GET, HEAD, POST")


def test_a_large_answer_is_compressed_only_for_a_client_that_asks(alice):
    plain, packed = (alice.send("GET", "/v1/games", {"accept-encoding": way}) for way in ("identity", "gzip"))
    assert ("content-encoding" in plain.headers, packed.headers["content-encoding"]) == (False, "gzip")
    assert packed.content == plain.content and packed.num_bytes_downloaded < plain.num_bytes_downloaded / 2
    assert "content-encoding" not in alice.send("GET", "/v1/me", {"accept-encoding": "gzip"}).headers


def test_a_live_stream_is_never_compressed_and_another_site_may_follow_it(site, alice, bob):
    headers = {"accept-encoding": "gzip", "origin": TOOLS}
    with site.client.stream("GET", f"/v1/matches/{start(alice, bob)}/stream", headers=headers) as response:
        assert next(response.iter_raw()).startswith(b"retry: 1000\nid: 1\n")
        assert "content-encoding" not in response.headers
        assert response.headers["access-control-allow-origin"] == TOOLS


def _preflight(site, origin):
    asked = {"access-control-request-method": "POST", "access-control-request-headers": "authorization,idempotency-key"}
    return site.anyone.send("OPTIONS", "/v1/matches", {"origin": origin, **asked})


def test_a_listed_site_may_write_with_a_token(site, alice):
    asked = _preflight(site, TOOLS)
    made = alice.send("POST", "/v1/matches", {"origin": TOOLS}, json={"game": "bloodless"})
    assert (asked.status_code, made.status_code) == (200, 201)
    for response in (asked, made):
        assert response.headers["access-control-allow-origin"] == TOOLS
        assert "access-control-allow-credentials" not in response.headers


def test_a_listed_site_cannot_write_with_the_cookie(site, alice):
    cookie = f"{COOKIE}={site.service.ledger.accounts.issue(alice.id, 'session')}"
    for origin, status in ((TOOLS, 403), (site.url, 201)):
        headers = {"origin": origin, "cookie": cookie}
        assert site.anyone.send("POST", "/v1/matches", headers, json={"game": "bloodless"}).status_code == status


def test_other_sites_and_the_pages_get_no_leave(site, tmp_path):
    answers = [
        _preflight(site, "https://other.example.org"),
        site.anyone.send("GET", "/v1/games", {"origin": "https://other.example.org"}),
        *(site.anyone.send("GET", path, {"origin": TOOLS}) for path in ("/", "/metrics")),
    ]
    with Site.running(tmp_path / "unlisted") as unlisted:
        answers.append(unlisted.anyone.send("GET", "/v1/games", {"origin": TOOLS}))
    assert not any("access-control-allow-origin" in response.headers for response in answers)


def test_a_listed_site_can_read_a_refusal_and_a_failure(site, alice, monkeypatch):
    monkeypatch.setattr(site.service.ledger, "public_keys", lambda: 1 / 0)
    for path, status in (("/v1/matches/none", 404), ("/v1/nowhere", 404), ("/v1/keys", 500)):
        response = alice.send("GET", path, {"origin": TOOLS})
        assert (response.json()["status"], response.headers["access-control-allow-origin"]) == (status, TOOLS)


def test_origins_are_read_as_a_browser_writes_them():
    given = "HTTPS://Tools.Example.org:443/, http://localhost:5173"
    assert Settings.from_env({"JUDGECALL_CORS_ORIGINS": given}).cors_origins == (TOOLS, "http://localhost:5173")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("*", "wildcard"),
        ("https://*.example.org", "wildcard"),
        ("tools.example.org", "must start with https://"),
        ("null", "must start with https://"),
        (f"{TOOLS}/app", "cannot have a path"),
        ("https://me:secret@example.org", "user name or a password"),
        ("https://example.org:99999", "out of range"),
    ],
)
def test_a_bad_origin_is_refused_with_its_cause(given, cause):
    with pytest.raises(Illegal, match=f"JUDGECALL_CORS_ORIGINS .* number 2 .*{cause}") as refused:
        Settings.from_env({"JUDGECALL_CORS_ORIGINS": f"{TOOLS},{given}"})
    assert "secret" not in str(refused.value)
