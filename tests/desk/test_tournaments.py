"""Rosters, links, paper results and standings."""

import csv
import io

import pytest

from domain.match.core.errors import Unreadable
from formats.rosters import read_roster
from formats.sheets import csv_rows
from tests.desk.calls import call, remedy, rule, verified

CUP = "/v1/tournaments/winter-cup"


@pytest.fixture
def organiser(site, judge):
    user = site.user("Organiser")
    judge.post("/v1/tournaments", {"name": "Winter Cup", "organiser": "Organiser"}, 201)
    return user


def enrol(organiser, *names):
    return organiser.post(f"{CUP}/roster", {"csv": csv_rows([["name"], *([name] for name in names)])})["items"]


def record(organiser, players, winners, expect=201, **more):
    body = {"game": "bloodless", "players": players.split(), "winners": winners, **more}
    return organiser.post(f"{CUP}/results", body, expect).get("id")


def standings(user):
    fields = (
        "rank",
        "name",
        "points",
        "wins",
        "losses",
        "draws",
        "opponents_match_win",
        "game_win",
        "opponents_game_win",
    )
    return [tuple(row[field] for field in fields) for row in user.items(f"{CUP}/standings")]


@pytest.mark.parametrize(
    "text",
    [
        "name\nAna Díaz\nBo Li\n",
        "\ufeffWinter Cup\r\n\r\nNo.;Player Name;Deck\r\n1;Ana  Di\u0301az;Ants\r\n;;\r\n2; Bo Li ;Cats\r\n",
        "```csv\nname\nAna Díaz\nBo Li\n```\n",
        "Surname\tFirst name\nDíaz\tAna\nLi\tBo\n",
        "Name,Last name (family)\nAna,Díaz\nBo,Li\nTotal,2\n",
    ],
)
def test_a_roster_is_read_as_spreadsheets_save_it(text):
    assert [name for _, name in read_roster(text)] == ["Ana Díaz", "Bo Li"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Ana,Ants\nBo,Cats\n", "heading row"),
        ("name\n", "1 to 5,000"),
        ("name\nAna\nANA\n", "also on line 2"),
        ("name,deck\n,Ants\n", "no name"),
        ("name,deck\nDíaz, Ana,Ants\n", "quotes"),
    ],
)
def test_a_roster_that_could_be_misread_is_refused_with_the_cause(text, words):
    with pytest.raises(Unreadable, match=words):
        read_roster(text)


def test_a_roster_gives_one_time_links_but_never_to_somebody_elses_account(site, organiser, alice, bob, judge):
    ana, existing, _ = enrol(organiser, "Ana", "alice", "Judge")
    link = {"link": ana["link"].partition("#")[2]}

    assert (existing["player"], existing["link"]) == (alice.id, None)
    assert site.anyone.post("/v1/sessions", link)["name"] == "Ana"
    site.client.cookies.clear()
    site.anyone.post("/v1/sessions", link, 401)
    assert enrol(organiser, "Ana")[0]["link"] not in (None, ana["link"])
    assert organiser.post(f"{CUP}/roster", {"csv": f"name\nCy\n{'x' * 81}"}, 422)["problems"][0]["line"] == 3
    assert [player["name"] for player in bob.get(CUP)["players"]] == ["Alice", "Ana", "Judge"]

    match = organiser.post("/v1/matches", {"game": "bloodless", "tournament": "winter-cup"})["id"]
    deck = {"deck": bob.items("/v1/games/bloodless/decks")[0]["name"]}
    bob.post(f"/v1/matches/{match}/seats", deck, 403)
    alice.post(f"/v1/matches/{match}/seats", deck)
    call(judge, record(organiser, "Ana Alice", [0]), expect=403)


def test_only_the_organiser_runs_a_tournament(organiser, alice, judge):
    enrol(organiser, "Ana", "Bo")
    alice.post("/v1/tournaments", {"name": "Mine"}, 403)
    judge.post("/v1/tournaments", {"name": "Winter cup", "id": "winter-cup"}, 409)
    judge.post("/v1/tournaments", {"name": "Spring Cup", "organiser": "Nobody"}, 422)
    for user in (alice, judge):
        user.post(f"{CUP}/roster", {"csv": "name\nCy"}, 403)
        user.post("/v1/matches", {"game": "bloodless", "tournament": "winter-cup"}, 403)
        record(user, "Ana Bo", [0], 403)
    for players, winners, expect in (
        ("Ana Ana", [0], 422),
        ("Ana", [0], 422),
        ("Ana Bo", [2], 422),
        ("Ana Alice", [0], 403),
    ):
        record(organiser, players, winners, expect)
    record(organiser, "Ana Bo", [0], 403, rated=True)
    assert alice.items("/v1/matches") == []


def test_a_player_cannot_win_points_by_seating_a_bot_in_the_opponents_place(organiser, alice, bob):
    enrol(organiser, "Alice", "Bob")
    match = organiser.post("/v1/matches", {"game": "bloodless", "tournament": "winter-cup", "invite": ["Alice", "Bob"]})
    seats = f"/v1/matches/{match['id']}/seats"
    alice.post(seats, {"deck": alice.items("/v1/games/bloodless/decks")[0]["name"]})

    alice.post(seats, {"bot": "random"}, 403)
    organiser.post(seats, {"bot": "random"})


def test_a_judge_who_plays_records_no_rated_result(judge):
    judge.post("/v1/tournaments", {"name": "Winter Cup"})
    enrol(judge, "Ana", "Bo")
    record(judge, "Ana Bo", [0], rated=True)
    enrol(judge, "Judge")
    record(judge, "Ana Bo", [0], 403, rated=True)


def test_a_player_struck_off_the_roster_is_paired_no_more_and_keeps_their_results(organiser, alice):
    enrol(organiser, "Ana", "Bo", "Tpyo")
    record(organiser, "Ana Bo", [1])
    assert alice.send("DELETE", f"{CUP}/roster/Bo").status_code == 403

    assert [organiser.send("DELETE", f"{CUP}/roster/{name}").status_code for name in ("Tpyo", "Bo", "Bo")] == [
        200,
        200,
        404,
    ]

    assert [row[1:3] for row in standings(alice)] == [("Bo", 3), ("Ana", 0)]
    organiser.post("/v1/matches", {"game": "bloodless", "tournament": "winter-cup", "invite": ["Ana", "Bo"]}, 403)


def test_a_roster_saved_again_with_curly_apostrophes_names_the_same_people(organiser):
    assert enrol(organiser, "Zoë O'Neil")[0]["player"] == enrol(organiser, "Zoë O\u2019Neil")[0]["player"]


def test_a_paper_series_is_as_long_as_its_games_need(organiser):
    enrol(organiser, "Ana", "Bo")
    record(organiser, "Ana Bo", [0], 422, best_of=1, games=[[0], [0]])
    assert organiser.view(record(organiser, "Ana Bo", [0], games=[[0], [1], [], [0]]))["best_of"] == 5


def test_standings_break_ties_and_follow_an_overturned_result(organiser, judge):
    """
    Match-win shares: Ana 6/6, Bo 3/6, Cy 1/6 and Di 1/6, which count as 1/3.
    Game-win shares: Ana 4/5, Bo 3/5, Cy 1/4 (counts as 1/3), Di 1/4 (likewise).
    Cy met Di and Ana: (1/3 + 1) / 2. Di met Cy and Bo: (1/3 + 1/2) / 2.
    """
    enrol(organiser, "Ana", "Bo", "Cy", "Di", "Ed")
    first = record(organiser, "Ana Bo", [0], games=[[0], [1], [0]])
    record(organiser, "Cy Di", [], games=[[0], [1]])
    record(organiser, "Ana Cy", [0], games=[[0], [0]])
    last = record(organiser, "Di Bo", [1], games=[[1], [1]])
    view = judge.view(first)
    assert (view["best_of"], view["rated"], view["result"]["ended_by"]) == (3, False, "paper") and verified(
        judge, first
    )
    assert standings(judge) == [
        (1, "Ana", 6, 2, 0, 0, 0.4167, 0.8, 0.4667),
        (2, "Bo", 3, 1, 1, 0, 0.6667, 0.6, 0.5667),
        (3, "Cy", 1, 0, 1, 1, 0.6667, 0.3333, 0.5667),
        (4, "Di", 1, 0, 1, 1, 0.4167, 0.3333, 0.4667),
        (5, "Ed", 0, 0, 0, 0, 0, 0, 0),
    ]

    rule(judge, call(judge, first), remedy("overturn", result={"winners": [1], "games": [[1], [1]]}))
    assert [row[:3] for row in standings(judge)] == [
        (1, "Bo", 6),
        (2, "Ana", 3),
        (3, "Di", 1),
        (4, "Cy", 1),
        (5, "Ed", 0),
    ]
    for match in (first, last):
        rule(judge, call(judge, match), remedy("void"))
    assert [row[:3] for row in standings(judge)] == [
        (1, "Ana", 3),
        (2, "Cy", 1),
        (3, "Di", 1),
        (4, "Bo", 0),
        (4, "Ed", 0),
    ]


def test_teammates_share_a_result_and_are_not_each_others_opponents(organiser):
    enrol(organiser, "Ana", "Bo", "Cy", "Di")
    record(organiser, "Ana Bo Cy Di", [0], game="riftbound", mode="2v2")
    assert [(*row[:3], row[6]) for row in standings(organiser)] == [
        (1, "Ana", 3, 0.3333), (1, "Cy", 3, 0.3333), (3, "Bo", 0, 1), (3, "Di", 0, 1),
    ]  # fmt: skip


def test_names_stay_text_in_a_spreadsheet(organiser):
    enrol(organiser, "=1+1", "@home", 'Díaz, "Ana"')

    sheet = organiser.send("GET", f"{CUP}/standings", {"accept": "text/csv"}).content.decode("utf-8-sig")

    assert [row["name"] for row in csv.DictReader(io.StringIO(sheet))] == ["'=1+1", "'@home", 'Díaz, "Ana"']


def upload(organiser, text, saved_in, **parameters):
    return organiser.send("POST", f"{CUP}/roster", content=text.encode(saved_in), params=parameters).json()


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("José", "mac-roman"), ("Müller", "mac-roman"), ("Muñoz", "mac-roman"), ("Michał", "windows-1250")],
)
def test_a_roster_that_is_plainly_garbled_is_refused_until_its_encoding_is_given(organiser, name, encoding):
    (problem,) = upload(organiser, f"name\nAna\n{name}\n", encoding)["problems"]
    assert problem["line"] == 3 and "CSV UTF-8" in problem["message"]
    assert organiser.get(CUP)["players"] == []
    loaded = upload(organiser, f"name\nAna\n{name}\n", encoding, encoding=encoding)
    assert [(entrant["name"], entrant["warning"]) for entrant in loaded["items"]] == [("Ana", None), (name, None)]


def test_a_roster_whose_encoding_was_guessed_comes_with_a_warning(site, organiser, tmp_path):
    western = "name\nZoë O\u2019Neil\nÉMILE NÚÑEZ\nJean-Étienne\nBo\n"
    loaded = upload(organiser, western, "windows-1252")
    assert [entrant["name"] for entrant in loaded["items"]] == western.splitlines()[1:]
    assert ["Windows-1252" in (entrant["warning"] or "") for entrant in loaded["items"]] == [True, True, True, False]
    assert upload(organiser, western, "utf-8", encoding="mac-roman")["items"][0]["warning"] is None

    (file := tmp_path / "roster.csv").write_bytes("name\nDvořák\n".encode("windows-1250"))
    assert "check Dvoøák" in site.cli("tournament", "roster", "winter-cup", file)
    assert (
        site.cli("tournament", "roster", "winter-cup", file, "--encoding", "windows-1250", "--json")[0]["name"]
        == "Dvořák"
    )


def test_a_tournaments_id_cannot_end_in_a_line_end(judge):
    judge.post("/v1/tournaments", {"name": "Cup", "id": "abc\n"}, 422)
    judge.post("/v1/matches", {"game": "bloodless", "tournament": "abc\n"}, 422)
