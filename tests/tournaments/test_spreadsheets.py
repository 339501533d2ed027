"""Rosters and rounds, as other software writes them."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.match.core.errors import Unreadable
from domain.tournament.terms import Score
from formats.pairings import MOST_ROWS, read_pairings
from formats.rosters import read_roster
from tests.properties import seeded

PRINTED = (
    "Organiser 2.0     01/02/2026, 19:00\nReport: Players\n\n"
    "Player         Table\n--------------------\nMo Ito         4\nZoë O'Neil\n\nPrinted today\n"
)


@pytest.mark.parametrize(
    "text",
    [
        PRINTED,
        PRINTED.replace("\n", "\r\n"),
        "Mo Ito\n\nZoë O'Neil\n",
        "TeamPlayers1ID,TeamPlayers1Username,TeamPlayers1Name,TeamName\n1,mo,Mo Ito,\n2,zo,Zoë O'Neil,\n",
    ],
)
def test_a_roster_may_be_a_printed_report_a_bare_list_or_a_team_export(text):
    assert [name for _, name in read_roster(text)] == ["Mo Ito", "Zoë O'Neil"]


@pytest.mark.parametrize("text", ["Spieler;Deck\nMo;Ants\n", "email\nmo@example.org\n", "id\n1\n2\n"])
def test_a_table_with_unknown_headings_is_not_taken_for_a_list_of_names(text):
    with pytest.raises(Unreadable, match="heading"):
        read_roster(text)


@pytest.mark.parametrize(
    "text",
    [
        "Table,Player 1,Player 2,Result\n7,Mo,Zo,1-2\n,Al,BYE,\n",
        "Round 2\n\nTable;Player;Opponent;Result\n7;Mo;Zo;Zo won 2-1-0\n;Al;*** Bye ***;\n7;Zo;Mo;2:1\n",
        "Player\tOpponent\tWins\tLosses\tTable #\nMo\tZo\t1\t2\t7\nAl\t\t\t\t\n",
    ],
)
def test_a_round_is_read_in_each_usual_layout(text):
    rows = [(row.table, row.names, row.score) for row in read_pairings(text)]
    assert rows == [(7, ("Mo", "Zo"), Score((1, 2))), (None, ("Al",), None)]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("1,Mo,Zo,02-Jan", "formatted as text"),
        ("1,Mo,Zo,Al won 2-0", "does not fit"),
        ("1,Mo,Zo,2-0\n2,Mo,Al,2-0", "also on line 2"),
        ("1,Mo,Zo,2-0\n1,Zo,Mo,2-0", "also on line 2"),
        ("one,Mo,Zo,", "table's number"),
        ("".join(f"{n + 1},a{n},b{n},\n" for n in range(MOST_ROWS + 1)), "at most"),
    ],
    ids=range(6),
)
def test_a_faulty_round_is_refused_with_its_cause(rows, words):
    with pytest.raises(Unreadable, match=words):
        read_pairings("table,player,opponent,result\n" + rows)


@seeded(200)
@given(
    st.lists(
        st.lists(
            st.sampled_from(["1", "²", "Mo", "Zo", "bye", "2-1", "draw", '"', ""]) | st.text(max_size=6), max_size=5
        ),
        max_size=5,
    )
)
def test_any_round_is_refused_or_seats_nobody_at_two_tables(rows):
    with suppress(Unreadable):
        read = read_pairings("table,player,opponent,result\n" + "\n".join(map(",".join, rows)))
        seated = [name for row in read for name in set(row.names)]
        assert len(seated) == len(set(seated))


def test_whole_numbers_that_were_saved_with_a_point_are_read():
    table, bye = read_pairings("table,player,opponent,wins,losses\n3.0,Ana,Bo,2.0,1.0\n,Cy,,,\n")
    assert (table.table, table.score.wins, bye.names) == (3, (2, 1), ("Cy",))
