"""Drives the pages in a real Chromium."""

import os
import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from api.calls import COOKIE

# What a mischievous person might give as a name or a claim.
MARKUP = "<img src=x onerror=alert(1)>"

# In milliseconds. Only a failing test waits this long, however busy the machine. `PATIENCE=5000` fails sooner.
PATIENCE = int(os.environ.get("PATIENCE", 45_000))

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


class Visitor:
    def __init__(self, browser, site):
        self.browser, self.site = browser, site
        self.contexts, self.errors = [], []

    def __call__(self, path, user=None, *, phone=False, dark=False, refused=(), site=None):
        site = site or self.site
        context = self.browser.new_context(
            base_url=site.url, color_scheme="dark" if dark else "light", **(PHONE if phone else DESKTOP)
        )
        context.set_default_timeout(PATIENCE)
        self.contexts.append(context)
        if user:
            session = site.service.ledger.accounts.issue(user.id, "session")
            context.add_cookies([{"name": COOKIE, "value": session, "url": site.url}])

        def logged(message):
            answer = re.match(r"Failed to load resource: (?:.* status of (\d+)|net::(\w+))", message.text)
            if message.type == "error" and not (answer and (answer[2] or int(answer[1])) in refused):
                self.errors.append(f"{message.text} ({message.location['url']})")

        page = context.new_page()
        page.on("console", logged)
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        page.goto(path)
        return page

    def close(self):
        errors = list(self.errors)
        for context in self.contexts:
            context.close()
        # Closing cuts off the requests that are under way, which is no fault of the page.
        self.errors = errors


def check_accessible(page):
    """Fails on a serious or critical finding of axe-core, and on a page wider than its screen."""
    findings = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    serious = [
        (finding["id"], node["html"], node["failureSummary"])
        for finding in findings
        if finding["impact"] in ("serious", "critical")
        for node in finding["nodes"]
    ]
    assert serious == [], (page.url, serious[:5])
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url


def settled(page):
    """Waits until every part of the page has loaded, and fails if one could not."""
    page.wait_for_load_state()
    expect(page.locator("[aria-busy], .loading")).to_have_count(0)
    expect(page.get_by_role("alert")).to_have_count(0)
    return page


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def saved(page, button):
    """The text of the file that a button downloads."""
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_text(encoding="utf-8")
