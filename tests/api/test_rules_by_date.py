"""The option as_of, through the routes and the commands."""

from datetime import date

from domain.games import game_named
from tests.harness import judgecall, play, start

GAME = game_named("riftbound")
KAISA = GAME.write_deck(GAME.cards.deck("Kai'Sa"), GAME.cards)["text"]


def test_today_is_stored_as_the_date(alice, bob):
    before = date.today().isoformat()
    match = start(alice, bob, game="riftbound", decks=["Jinx", "Lux"], options={"as_of": "today"})
    view = alice.view(match)
    assert before <= view["options"]["as_of"] <= date.today().isoformat()
    assert view["edition"].startswith(f"the rules of {view['options']['as_of']}: Core Rules 1.5")
    assert view["short_edition"] == f"rules of {view['options']['as_of']}"
    play(match, alice, bob, decisions=20)
    alice.concede(match)
    verification = alice.get(f"/v1/matches/{match}/verification")
    assert (verification["rules"]["status"], verification["edition"]) == ("passed", view["edition"])


def test_a_deck_check_follows_the_date_and_counts_each_section(site):
    def check(**options):
        return site.anyone.post("/v1/games/riftbound/deck-checks", {"decklist": KAISA, "options": options})

    assert [check()["legal"], check(as_of="2026-03-30")["legal"], check(as_of="today")["legal"]] == [True, True, False]
    sizes = {"legend": 1, "champion": 1, "main": 39, "battlefields": 3, "runes": 12, "sideboard": 8}
    assert check()["section_sizes"] == sizes
    legal = {deck["name"]: deck["legal_today"] for deck in site.anyone.items("/v1/games/riftbound/decks")}
    assert (legal["Jinx"], legal["Kai'Sa"]) == (True, False)


def test_what_if_with_a_preset_or_a_date_is_the_same_as_with_its_readings_spelled_out(alice, bob):
    match = start(alice, bob, game="riftbound", decks=["Jinx", "Lux"], options={"preset": "core-1.5"})
    alice.concede(match)

    def under(**options):
        return alice.post(f"/v1/matches/{match}/what-if", {"options": options})

    assert under(preset="faq")["options"] == GAME.read_options({})
    assert under(preset="faq")["edition"] == "the community FAQ's readings"
    assert under(preset="faq", victory="at_cleanup")["options"] == GAME.read_options({"victory": "at_cleanup"})
    assert under(as_of="2026-06-20")["options"] == GAME.read_options({"as_of": "2026-06-20"})


def test_what_if_under_the_faq_parts_from_a_ruling_played_under_the_core_rules(judge):
    [ruling] = [found for found in judge.items("/v1/games/riftbound/rulings", q="R18") if found["today"]]
    text = ruling["source"].partition("\nexpect:")[0] + "\noptions: {as_of: today}\n"
    match = judge.post("/v1/scenarios", {"text": text, "store": True})["match"]
    answers = [
        judge.post(f"/v1/matches/{match}/what-if", {"options": options})
        for options in ({"equipment_returns": "ready"}, {"preset": "faq"})
    ]
    assert answers[0]["diverges_at"] is not None
    assert answers[1]["diverges_at"] == answers[0]["diverges_at"]


def test_the_commands_take_a_date(tmp_path):
    (deck := tmp_path / "deck.txt").write_text(KAISA, encoding="utf-8")
    printed = judgecall(tmp_path, "deck", "check", "riftbound", deck, "--option", "as_of=2026-06-20", expect=1)
    assert "'The Dreaming Tree' is banned" in printed
    assert "main 39, battlefields 3, runes 12, sideboard 8" in printed
    assert "newest errata were used" in printed
    played = judgecall(tmp_path, "simulate", "riftbound", "--option", "as_of=today", "--no-store", "--json")
    assert played["matches"] == 1
