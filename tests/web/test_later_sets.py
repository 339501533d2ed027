"""What the sets after Origins add to a Riftbound board, and to its decisions."""

from playwright.sync_api import expect

from replays.table.addresses import table_address
from tests.web.browsing import check_accessible

CROWDED = """
game: riftbound
options: {as_of: today}
position:
  A:
    xp: 6
    legend: Loose Cannon
    more_legends: [Blind Monk]
    hand: [Baron Nashor, Fallen Feline]
    runes: [6x Chaos Rune, 6x Order Rune]
    pool: {energy: 9, chaos: 4}
    board:
      - {card: Steel Paws, empowered: true, at: West}
      - {card: Banner of Conquest, at: West}
      - Scorchclaw
      - {card: Shady Spectacles}
  B: {board: [{card: Pouty Poro, at: East}]}
steps:
  - A: equip Shady Spectacles to Scorchclaw
  - A: choose Steel Paws
  - resolve
  - A: play Baron Nashor to base
  - resolve
"""


def test_a_phone_shows_xp_empowerment_deployed_gear_a_copy_and_a_third_battlefield(visit):
    page = visit(table_address(CROWDED), phone=True)
    expect(page.locator(".battlefield")).to_have_count(3)
    expect(page.locator(".near")).to_contain_text("XP")
    expect(page.locator(".near .leader")).to_have_count(2)
    west = page.get_by_role("group", name="West")
    expect(west.get_by_role("button", name="Steel Paws")).to_contain_text("empowered")
    expect(west.get_by_role("button", name="Banner of Conquest")).to_be_visible()
    expect(page.locator(".board").get_by_role("button", name="Scorchclaw")).to_contain_text("copy of Steel Paws")
    check_accessible(page)


def test_a_seat_finds_a_spell_to_name_by_a_few_letters(visit, judge, alice, bob):
    text = CROWDED + "  - A: play Fallen Feline to base\n"
    match = judge.post("/v1/scenarios", {"text": text, "store": True, "players": [alice.id, bob.id]})["match"]
    page = visit(f"/matches/{match}?play=1&at={alice.view(match)['position']}", alice, phone=True)
    page.get_by_label("Search by name").fill("hidden bl")
    expect(page.locator(".option")).to_have_count(1)
    page.locator(".option").tap()
    expect(page.locator(".board").get_by_role("button", name="Fallen Feline")).to_contain_text("Hidden Blade")
