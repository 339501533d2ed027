from datetime import date
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from domain.games.riftbound.decks import deck_notices, deck_problems, random_deck
from domain.games.riftbound.decks.samples import BOXED_DECKS, SAMPLE_DECKS
from domain.games.riftbound.decks.tournament_lists import TOURNAMENT_LISTS
from domain.games.riftbound.editions.history import Change, changes, edition_on, expansions
from domain.games.riftbound.editions.options import CORE_RULES, RiftboundOptions
from domain.games.riftbound.game import GAME
from domain.games.riftbound.language.figures import Figures, load_figures
from domain.match.core.dates import is_date
from domain.match.core.errors import Illegal
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from formats.options import with_dates
from replays.scenarios.library import search
from service.catalogue.library import ruling_view

CARDS = CardSet("riftbound", "figures", [*load_figures(), Figures("Home Brew")], SAMPLE_DECKS)
JINX = CARDS.deck("Jinx")


def options(**given):
    return msgspec.convert(GAME.read_options(given), RiftboundOptions)


def problems(deck, mode="duel", **given):
    return [str(problem) for problem in deck_problems(deck, CARDS, options(**given), GAME.mode(mode))]


def refusals(name, mode="duel", **given):
    """What the date has against one card."""
    found = problems(Deck(sections={"main": {name: 1}}), mode, **given)
    return [problem for problem in found if problem.endswith(("(TR-BANS)", "(TR-DATE)"))]


def test_a_date_selects_the_core_rules_and_any_given_option_overrides_it():
    dated = GAME.read_options({"as_of": "2026-06-20"})
    assert dated.items() >= CORE_RULES.items()
    assert [dated[name] for name in ("float_power", "bans", "exactly_40", "sideboard")] == [True, True, True, 8]

    mixed = GAME.read_options({"as_of": "2026-06-20", "preset": "faq", "bystanders": "take_part", "sideboard": 12})
    assert [mixed[name] for name in ("victory", "bystanders", "bans", "sideboard")] == [
        "at_once",
        "take_part",
        True,
        12,
    ]


def test_with_no_date_only_the_sideboard_is_not_as_released():
    assert options() == replace(RiftboundOptions(), sideboard=10)
    assert not options(preset="core-1.5").float_power


@pytest.mark.parametrize(
    ("name", "last_legal", "first_banned"),
    [
        ("Scrapheap", "2026-03-30", "2026-03-31"),
        ("The Arena's Greatest", "2026-07-23", "2026-07-24"),
        ("Stacked Deck", "2026-09-17", "2026-09-18"),
        ("Zhonya's Hourglass", "2026-11-22", "2026-11-23"),
    ],
)
def test_a_ban_starts_on_its_day(name, last_legal, first_banned):
    assert refusals(name, as_of=last_legal) == refusals(name, as_of=first_banned, bans=False) == []
    assert refusals(name, as_of=first_banned) == [f"{name!r} is banned (TR-BANS)"]


def test_a_ban_may_be_for_one_mode():
    assert refusals("Wuju Bladesman", "2v2", as_of="2026-07-24")
    assert not refusals("Wuju Bladesman", "duel", as_of="2026-07-24")


def test_bans_with_no_date_stay_those_of_the_first_release():
    assert refusals("Stacked Deck", bans=True)
    assert refusals("Zhonya's Hourglass", bans=True) == refusals("Wuju Bladesman", "2v2", bans=True) == []


def test_a_set_is_legal_from_its_release():
    assert refusals("Bilgewater Tracker", as_of="2026-10-22") == [
        "'Bilgewater Tracker' is from Radiance, which is not legal until 2026-10-23 (TR-DATE)"
    ]
    assert refusals("Bilgewater Tracker", as_of="2026-10-23") == []
    assert refusals("Bilgewater Tracker", as_of="2026-10-22", card_pool=None) == []


@pytest.mark.parametrize("name", ["Ahri, Inquisitive", "Home Brew"])
def test_a_later_reprint_or_no_printing_does_not_keep_a_card_out(name):
    assert refusals(name, as_of="2025-10-31") == []


def test_a_match_pins_the_last_change_that_was_known():
    assert options(as_of="2026-10-01").card_pool == "2026-09-18"


def test_a_later_change_can_lift_a_ban_and_rotate_a_set():
    later = edition_on("2026-11-23").after(
        "2028-01-01", Change(rotated=("OGN",), unbanned=("Wuju Bladesman", "Scrapheap"))
    )
    assert later.sets == {"OGS", "SFD", "UNL", "VEN", "RAD"}
    assert later.bans("2v2") == edition_on("2026-11-23").banned - {"Scrapheap"}


def test_the_changes_are_dated_and_name_real_cards_modes_and_sets():
    assert all(map(is_date, changes()))
    for change in changes().values():
        in_mode = [name for names in change.banned_in_mode.values() for name in names]
        assert CARDS.by_name.keys() >= {*change.banned, *change.unbanned, *in_mode}
        assert {mode.id for mode in GAME.modes} >= change.banned_in_mode.keys()
        assert expansions().keys() >= set(change.rotated)
    assert {printing[:3] for card in load_figures() for printing in card.printings} == expansions().keys()


@pytest.mark.parametrize("deck", BOXED_DECKS, ids=lambda deck: deck.name)
def test_every_boxed_deck_plays_a_casual_duel(deck):
    assert problems(deck, as_of="2026-12-25") == []


def test_a_boxed_deck_loses_its_banned_cards_to_a_change_a_sideboard_or_a_competition():
    main = dict(JINX.sections["main"])
    main["Cleave"] = main.pop("Magma Wurm")
    for deck in (
        Deck(sections=JINX.sections | {"main": main}),
        Deck(sections=JINX.sections | {"sideboard": {"Flash": 1}}),
    ):
        assert "'Scrapheap' is banned (TR-BANS)" in problems(deck, as_of="2026-12-25")
    assert "'Scrapheap' is banned (TR-BANS)" in problems(JINX, as_of="2026-12-25", casual=False)
    assert "1 battlefield" in problems(CARDS.deck("Annie"), as_of="2026-12-25", casual=False)[0]
    [notice] = deck_notices(JINX, CARDS, options(as_of="2026-12-25"), GAME.mode("duel"))
    assert "casual play only" in notice.message


@pytest.mark.parametrize("value", ["2026-02-30", "2026-2-3", "25/12/2026", "today", "2026-12-25\n", 20261225, True])
def test_what_is_not_a_date_is_refused(value):
    with pytest.raises(Illegal, match="must be a date such as"):
        GAME.read_options({"as_of": value})


@pytest.mark.parametrize("name", ["as_of", "card_pool"])
def test_a_date_before_the_game_is_refused(name):
    with pytest.raises(Illegal, match="first set came out on 2025-10-31"):
        GAME.read_options({name: "2024-02-29"})


def test_dates_are_resolved_above_the_domain():
    given = {"as_of": date(2026, 6, 20), "card_pool": "None", "preset": "today"}
    assert with_dates(GAME, given) == {"as_of": "2026-06-20", "card_pool": None, "preset": "today"}


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ({}, "the community FAQ's readings"),
        ({"preset": "core-1.5", "victory": "at_once"}, "Core Rules 1.5, but with victory=at_once"),
        ({"as_of": "2026-12-25"}, "the rules of 2026-12-25: Core Rules 1.5, with the sets and bans of 2026-11-23"),
    ],
)
def test_the_rules_are_named(given, name):
    assert GAME.edition_name(GAME.read_options(given)) == name


def test_an_earlier_date_says_which_rules_stood_in():
    assert "newest errata were used" in GAME.edition_name(GAME.read_options({"as_of": "2026-10-15"}))
    assert "newest errata" not in GAME.edition_name(GAME.read_options({"as_of": "2026-10-16"}))


def test_a_ruling_points_to_todays_answer_only_where_it_differs():
    todays = [ruling_view(ruling).today for ruling in search(GAME, "R18")]
    assert [today.title for today in todays if today] == ["Under Core Rules 1.5 it stays exhausted"]
    assert not any(ruling_view(ruling).today for ruling in search(GAME, "R45"))


@pytest.mark.parametrize(("as_of", "mode"), [("2025-10-31", "duel"), ("2026-06-20", "match"), ("2026-12-25", "2v2")])
def test_random_decks_are_legal_on_their_date(as_of, mode):
    decks = [random_deck(Random(seed), CARDS, options(as_of=as_of), GAME.mode(mode)) for seed in range(40)]
    assert [problem for deck in decks for problem in problems(deck, mode, as_of=as_of)] == []


def test_the_tournament_lists_are_legal_and_have_different_legends():
    assert [problem for deck in TOURNAMENT_LISTS for problem in problems(deck, "match", as_of="2026-12-25")] == []
    assert len({deck.names("legend")[0] for deck in TOURNAMENT_LISTS}) == len(TOURNAMENT_LISTS) >= 8
    assert all(deck in GAME.cards.decks for deck in TOURNAMENT_LISTS)
