"""Live play over connections that stall, in many tabs, and with a hasty hand."""

import selectors
import socket
import threading
from contextlib import contextmanager
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.harness import start
from tests.web.browsing import press


class Relay:
    """Passes a site's traffic on. A stalled connection stays open and carries nothing, as after a change of network."""

    def __init__(self):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.stalled, self.peers = set(), {}
        self.is_down = self.is_done = False

    def stall(self):
        self.is_down = True
        self.stalled |= set(self.peers)

    def _accept(self, selector, port):
        near, far = self.listener.accept()[0], socket.create_connection(("127.0.0.1", port))
        self.peers |= {near: far, far: near}
        for end in (near, far):
            selector.register(end, selectors.EVENT_READ)
            if self.is_down:
                self.stalled.add(end)

    def _pass_on(self, selector, end):
        try:
            data = end.recv(65_536)
            if end not in self.stalled:
                self.peers[end].sendall(data) if data else self.peers[end].shutdown(socket.SHUT_WR)
        except OSError:
            data = b""
        if not data:
            selector.unregister(end)

    def _run(self, port):
        with selectors.DefaultSelector() as selector:
            selector.register(self.listener, selectors.EVENT_READ)
            while not self.is_done:
                for key, _ in selector.select(0.1):
                    if key.fileobj is self.listener:
                        self._accept(selector, port)
                    else:
                        self._pass_on(selector, key.fileobj)

    @contextmanager
    def to(self, site):
        thread = threading.Thread(target=self._run, args=(urlsplit(site.url).port,))
        thread.start()
        try:
            yield replace(site, url=self.url)
        finally:
            self.is_done = True
            thread.join()
            for end in (self.listener, *self.peers):
                end.close()


def test_a_page_notices_a_stalled_connection_says_so_and_catches_up(visit, site, alice, bob):
    match, relay = start(alice, bob, clock={"seconds": 600}), Relay()
    with relay.to(site) as relayed:
        page = visit(f"/matches/{match}", bob, phone=True, site=relayed)
        expect(page.locator(".prompt")).to_have_text("Waiting for Alice…")
        relay.stall()

        alice.choose(match, "End the turn")

        expect(page.get_by_role("alert")).to_contain_text("The clocks keep running")
        expect(page.get_by_role("alert")).to_be_in_viewport()
        relay.is_down = False
        expect(page.locator(".decision.yours")).to_be_visible()
        expect(page.get_by_role("alert")).to_have_count(0)
        page.context.close()


def test_a_command_that_gets_no_answer_is_reported_sent_again_and_carried_out_once(visit, alice, bob):
    match, held = start(alice, bob), []
    page = visit(f"/matches/{match}", alice)
    page.route("**/commands", lambda route: held.append(route), times=1)

    press(page, "End the turn")

    expect(page.get_by_role("alert")).to_contain_text("not answering")
    expect(page.locator(".prompt")).to_have_text("Waiting for Bob…")
    expect(page.get_by_role("alert")).to_have_count(0)
    first = held[0].request
    late = alice.post(f"/v1/matches/{match}/commands", first.post_data_json, key=first.headers["idempotency-key"])
    assert late["position"] == alice.view(match)["position"]


def test_twenty_tabs_of_one_browser_all_follow_their_matches(visit, alice, bob, judge):
    matches = [start(alice, bob) for _ in range(20)]
    context = visit("/rules", judge).context
    tabs = [context.new_page() for _ in matches]
    for tab, match in zip(tabs, matches, strict=True):
        tab.goto(f"/matches/{match}")
        expect(tab.locator(".prompt")).to_have_text("Waiting for Alice…")

    for match in matches:
        alice.choose(match, "End the turn")

    for tab in tabs:
        expect(tab.locator(".prompt")).to_have_text("Waiting for Bob…")


@pytest.mark.parametrize("second_count", [2, 1], ids=["counted", "as on a screen that does not count taps"])
def test_a_double_click_ends_one_turn_though_the_bot_answers_between_its_halves(visit, alice, second_count):
    match = alice.post("/v1/matches", {"game": "bloodless", "options": {"first_player": "A"}})["id"]
    for seat in ({"deck": "Plain"}, {"bot": "greedy"}):
        alice.post(f"/v1/matches/{match}/seats", seat)
    page, sent = visit("/rules", alice), []
    page.clock.install()
    page.goto(f"/matches/{match}")
    page.on("request", lambda request: request.url.endswith("/commands") and sent.append(request))
    end, asked = page.get_by_role("button", name="End the turn"), alice.view(match)["decision"]["id"]
    end.wait_for()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)

    end.click()
    page.wait_for_selector(f".decision.yours[aria-busy=false]:not([data-decision='{asked}'])")
    page.clock.run_for(800 if second_count == 2 else 300)
    box = end.bounding_box()
    page.mouse.move(box["x"] + 9, box["y"] + 9)
    page.mouse.down(click_count=second_count)
    page.mouse.up(click_count=second_count)

    assert page.locator(".decision").get_attribute("aria-busy") == "false" and len(sent) == 1
    page.clock.resume()
    with page.expect_request("**/commands"):
        end.click()


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_a_player_whose_session_ends_in_mid_match_is_asked_to_sign_in(visit, site, alice, bob, visibility):
    match = start(alice, bob, visibility=visibility)
    page = visit(f"/matches/{match}", alice, refused=[401, 404])
    page.get_by_role("button", name="End the turn").wait_for()
    page.context.clear_cookies()

    press(page, "End the turn")
    expect(page.locator(".toast")).to_have_text("You are not signed in. Sign in")
    alice.choose(match, "End the turn")

    expect(page.get_by_role("alert")).to_contain_text("You have been signed out")
    page.get_by_role("alert").get_by_role("link").click()
    assert match in page.url and "/sign-in" in page.url
