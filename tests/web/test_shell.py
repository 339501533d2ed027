import pytest
from playwright.sync_api import expect

from tests.web.browsing import check_accessible


def test_a_person_gets_an_error_page_where_a_program_gets_a_problem_document(site, visit):
    page = visit("/matches/none", refused=[404])
    expect(page.get_by_role("heading", name="Not found")).to_be_visible()
    check_accessible(page)

    assert page.goto("/nowhere").status == 404
    expect(page.get_by_text("There is no page at this address.")).to_be_visible()
    assert site.client.get("/nowhere").headers["content-type"] == "application/problem+json"


def test_the_browser_refuses_markup_made_from_a_string(visit):
    page = visit("/")
    with pytest.raises(Exception, match="TrustedHTML"):
        page.evaluate("document.body.innerHTML = '<b>bold</b>'")
    page.evaluate("0")
    assert visit.errors
    visit.errors.clear()


def test_the_accessibility_check_notices_a_button_without_a_name(visit):
    page = visit("/")
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        check_accessible(page)
