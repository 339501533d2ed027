"""What a worker does with requests that are too large, too slow or too many, or that come through a proxy."""

import json
import mimetypes
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from http.client import HTTPResponse
from pathlib import Path

import pytest

from api import bodies, connections
from tests.faults.crowd import service_on
from tests.harness import Site, User, environment, eventually, server_process, start

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


def sent(port, data):
    connection = socket.create_connection(("127.0.0.1", port), timeout=20)
    connection.sendall(data)
    return connection


def answer(connection):
    response = HTTPResponse(connection)
    response.begin()
    return response


def uploading(site, length, part, token=None):
    signed = f"Authorization: Bearer {token}\r\n" if token else ""
    head = f"POST /v1/verifications HTTP/1.1\r\nHost: x\r\n{signed}Content-Length: {length}\r\n\r\n"
    return sent(site.client.base_url.port, head.encode() + b"x" * part)


def held(site):
    return sum(site.app.state.server.bodies._held.values())


def test_a_worker_holds_only_so_much_of_large_bodies_and_less_for_one_caller(site, alice, bob, monkeypatch):
    monkeypatch.setattr(bodies, "MOST_HELD", 800_000)
    monkeypatch.setattr(bodies, "MOST_HELD_EACH", 500_000)

    def upload(user):
        return user.send("POST", "/v1/verifications", content=b"x" * 300_000).status_code

    assert [upload(site.anyone), upload(site.anyone)] == [422, 422]
    with uploading(site, 400_000, 300_000):
        eventually(lambda: held(site) == 300_000)
        assert (upload(site.anyone), upload(alice)) == (429, 422)
        with uploading(site, 400_000, 300_000, bob.token):
            eventually(lambda: held(site) == 600_000)
            assert upload(alice) == 429
            alice.post("/v1/matches", {"game": "bloodless"})
    eventually(lambda: upload(site.anyone) == 422)


@pytest.mark.parametrize("drips", [False, True])
def test_an_upload_that_stalls_or_drips_gets_408_and_leaves_nothing(site, monkeypatch, tmp_path, drips):
    monkeypatch.setattr(bodies, "GRACE_SECONDS", 0.5)
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    with uploading(site, 2_000_000, 1_000_000) as stalled:
        eventually(lambda: held(site) and list(folder.iterdir()))
        if drips:
            eventually(lambda: not held(site) or not stalled.send(b"x"))
        assert answer(stalled).status == 408
    assert (held(site), list(folder.iterdir())) == (0, [])


@pytest.mark.parametrize(
    ("start", "part", "end"),
    [("{", '"k":0,', '"k":0}'), ('{"bundle":"","receipts":[', "{},", "{}]}"), ('{"format":[', "[],", "[]]}")],
)
def test_json_of_a_great_many_values_is_refused_undecoded(site, start, part, end):
    refusal = site.anyone.send("POST", "/v1/verifications", content=start + part * 500_001 + end)
    assert (refusal.status_code, refusal.json()["detail"][:32]) == (422, "the JSON has more than 1,000,000")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bundle_is_read_bare_or_wrapped_however_it_was_saved(site, alice, bob, encoding):
    alice.concede(match := start(alice, bob))
    bundle = alice.send("GET", f"/v1/matches/{match}/export").text
    for body in (bundle, json.dumps({"bundle": bundle})):
        assert site.anyone.send("POST", "/v1/verifications", content=body.encode(encoding)).json()["ok"]


@pytest.mark.parametrize(
    "head",
    [
        b"GET /health HTTP/1.1\r\nX: " + b"x" * 2_000_000,
        b"GET /health HTTP/1.1\r\nX: " + b"x" * 70_000 + b"\r\n\r\n",
        b"GET /health HTTP/1.1\r\n" + b"X: x\r\n" * 50_000,
        b"GET /" + b"x" * 200_000,
    ],
    ids=["endless", "whole", "many", "address"],
)
def test_headers_past_the_limit_get_431(site, head):
    with sent(site.client.base_url.port, head) as connection:
        response = answer(connection)
        assert (response.status, json.load(response)["status"]) == (431, 431)
    assert site.client.get("/health", headers={"x": "x" * 60_000}).status_code == 200


def test_a_connection_that_never_finishes_its_headers_is_closed_but_a_stream_is_not(site, alice, bob, monkeypatch):
    match, port = start(alice, bob), site.client.base_url.port
    monkeypatch.setattr(connections, "HEADERS_SECONDS", 0.5)
    with sent(port, f"GET /v1/matches/{match}/stream HTTP/1.1\r\n\r\n".encode()) as stream:
        with sent(port, b"") as silent, sent(port, b"GET /health HTTP/1.1\r\n\r\n") as slow:
            assert answer(slow).read()
            slow.sendall(b"GET /health HTTP/1.1\r\nX")
            assert silent.recv(1) == slow.recv(1) == b""
        alice.concede(match)
        assert b"seed_revealed" in answer(stream).read()


def test_head_on_a_live_stream_ends_and_frees_its_place(site, alice, bob):
    match = start(alice, bob)
    requests = f"HEAD /v1/matches/{match}/stream HTTP/1.1\r\n\r\nGET /health HTTP/1.1\r\nConnection: close\r\n\r\n"
    with sent(site.client.base_url.port, requests.encode()) as connection, connection.makefile("rb") as file:
        first, second, body = file.read().split(b"\r\n\r\n")
    assert b"text/event-stream" in first and second.startswith(b"HTTP/1.1 200") and body == b'{"status":"ok"}'
    assert site.app.state.server.watchers._total == 0


def token_in(data):
    with service_on(data) as service:
        return service.ledger.accounts.issue(service.ledger.accounts.add("Alice").id)


def opened_stream(port, match, token):
    return sent(port, f"GET /v1/matches/{match}/stream HTTP/1.1\r\nAuthorization: Bearer {token}\r\n\r\n".encode())


@on_linux
@pytest.mark.parametrize(("flag", "streams"), [("-n", 72), ("-Sn", 300)])
def test_a_low_limit_on_open_files_is_raised_or_else_told(data, flag, streams):
    token = token_in(data)
    line = ["sh", "-c", f'ulimit {flag} 256; exec "$0" -m cli serve --port 0', sys.executable]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(line, env=environment(data), **pipes) as process, ExitStack() as stack:
        stack.callback(process.terminate)
        port = int(re.search(r":(\d+);", process.stdout.readline())[1])
        head = f"POST /v1/matches HTTP/1.1\r\nAuthorization: Bearer {token}\r\nContent-Length: 20\r\n\r\n"
        with sent(port, head.encode() + b'{"game":"bloodless"}') as creating:
            match = json.load(answer(creating))["id"]
        # The refused ones stay connected too, and so have to make way.
        statuses = [answer(stack.enter_context(opened_stream(port, match, token))).status for _ in range(300)]
        assert statuses == [200] * streams + [429] * (300 - streams)
        if flag == "-n":
            silent = [stack.enter_context(sent(port, b"")) for _ in range(80)]
            assert answer(silent[-1]).status == 503
        stack.close()
        logged = process.stderr.read()
    assert logged.count("ulimit -n") == (2 if flag == "-n" else 0)


@on_linux
@pytest.mark.parametrize("back_end", ["postgres"])
def test_a_dead_workers_streams_are_no_longer_counted(data):
    with server_process(data, "serve", "--workers", "2") as (supervisor, client, _):
        token = token_in(data)
        match = User(client, token=token).post("/v1/matches", {"game": "bloodless"})["id"]

        def streams():
            text = client.get("/metrics", headers={"connection": "close"}).text
            return float(re.search(r"^judgecall_streams (\S+)", text, re.MULTILINE)[1])

        with opened_stream(client.base_url.port, match, token) as stream:
            assert (answer(stream).status, streams()) == (200, 1)
            for child in Path(f"/proc/{supervisor.pid}/task/{supervisor.pid}/children").read_text().split():
                if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes():
                    os.kill(int(child), signal.SIGKILL)
            eventually(lambda: streams() == 0, 60)


def test_a_proxys_own_password_is_ignored(site, alice):
    basic = {"authorization": "Basic am86c2VjcmV0"}
    cookie = {"cookie": f"judgecall_session={site.service.ledger.accounts.issue(alice.id, 'session')}"}
    assert [site.client.get(path, headers=basic).status_code for path in ("/", "/v1/games", "/v1/me")] == [
        200,
        200,
        401,
    ]
    assert site.client.get("/v1/me", headers=basic | cookie).json()["name"] == "Alice"
    assert site.client.get("/v1/games", headers={"authorization": alice.token}).status_code == 401


def test_scripts_keep_their_media_type_whatever_the_system_says(data):
    for suffix in (".js", ".css"):
        mimetypes.add_type("text/plain", suffix)
    with Site.running(data) as site:
        paths = "/static/api.js", "/docs/assets/swagger-ui-bundle.js", "/static/site.css"
        kinds = [site.client.head(path).headers["content-type"].partition(";")[0] for path in paths]
    assert kinds == ["text/javascript", "text/javascript", "text/css"]


def test_a_scenario_may_be_as_long_as_its_route_allows(site):
    def status(size):
        return site.anyone.send("POST", "/v1/scenarios", content="game: bloodless\n".ljust(size, "#")).status_code

    assert (status(512 * 1024), status(512 * 1024 + 1)) == (200, 413)


def test_headers_that_no_body_follows_are_not_held_back(site):
    port, head = site.client.base_url.port, "POST /v1/sessions HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n"
    with sent(port, f"{head}Expect: 100-continue\r\n\r\n".encode()) as connection:
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        connection.sendall(b"{}")
        assert answer(connection).status == 422
    twice = b"HEAD /health HTTP/1.1\r\nHost: x\r\n\r\nHEAD /v1/nothing HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"
    with sent(port, twice) as connection:
        assert re.findall(rb"HTTP/1.1 (\d+)", connection.makefile("rb").read()) == [b"200", b"404"]
