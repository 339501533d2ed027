import pytest
from playwright.sync_api import expect

from tests.web.browsing import check_accessible, press, settled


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


def test_a_write_whose_answer_is_lost_is_repeated_and_happens_once(visit, judge):
    page = visit("/tournaments", judge, refused=["ERR_FAILED"])
    lost = []

    def lose_the_answer(route):
        lost.append(route.fetch().status)
        route.abort()

    settled(page).route("**/v1/tournaments", lose_the_answer, times=1)
    page.get_by_label("Name", exact=True).fill("Winter Cup")
    press(page, "Create tournament")
    expect(page.get_by_role("heading", name="Winter Cup")).to_be_visible()
    assert lost == [201] and len(judge.items("/v1/tournaments")) == 1


def test_a_list_that_cannot_load_says_so_and_can_be_tried_again(visit):
    page = settled(visit("/matches", refused=["ERR_FAILED"]))
    page.route("**/v1/matches?*", lambda route: route.abort())
    page.get_by_label("Rated").select_option("true")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/v1/matches?*")
    press(page, "Try again")
    expect(page.get_by_text("No match fits these filters")).to_be_visible()
