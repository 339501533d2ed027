import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness import missing
from tests.web.browsing import PATIENCE, Visitor

expect.set_options(timeout=PATIENCE)


# Playwright's event loop runs until it is stopped, and would be in the way of other folders' `asyncio.run`.
@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if program is None:
        missing("there is no chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, site):
    """`visit(path, user=None, phone=False, dark=False)` gives a page in a browser of its own.

    The test fails if any page logs an error. `refused=[422]` allows the browser's own line about such an answer.
    """
    visitor = Visitor(browser, site)
    yield visitor
    visitor.close()
    assert visitor.errors == []
