import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.match.core.errors import Unreadable
from formats.rosters import read_roster
from formats.sheets import csv_rows
from tests.properties import seeded


def test_a_cell_is_quoted_and_guarded_for_spreadsheets_that_split_at_semicolons():
    assert (
        csv_rows([["x;=1+1;", "Ana; Bo", 'a "b"', -1, None, "=A1"]]) == '"x;\'=1+1;","Ana; Bo","a ""b""",-1,,\'=A1\r\n'
    )


@seeded(300)
@given(st.lists(st.text('x=+-@;,"\t\r\n ', max_size=6), min_size=2, max_size=4))
def test_no_cell_is_a_formula_whatever_the_separator_and_only_apostrophes_are_added(row):
    sheet = csv_rows([row])
    (read,) = csv.reader(io.StringIO(sheet, newline=""))
    assert [cell.replace("'", "") for cell in read] == row
    for separator in ",;\t":
        cells = [cell for line in csv.reader(io.StringIO(sheet, newline=""), delimiter=separator) for cell in line]
        assert not any(cell.lstrip(" ").startswith(tuple("=+-@")) for cell in cells)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name\n" + "Ana\n" * 400_000, "line 53: the rest was not read"),
        ("name\n" + "".join(f"P{n}\n" for n in range(5_001)), "1 to 5,000 players"),
        ("name\n" + "\n" * 200_000 + "Ana", "more than 100,000 lines"),
        ("name\nAna" + ",ab" * 400_000, "line 2: .* more than 50,000 characters"),
        ("name\nAna" + ',"\n"' * 90_000, "line 2: .* more than 50,000 characters"),
    ],
    ids=["one name", "too many", "blank lines", "one row", "one row of many lines"],
)
def test_a_huge_roster_is_refused_at_its_first_limit(text, cause):
    with pytest.raises(Unreadable, match=cause) as refusal:
        read_roster(text)
    assert len(refusal.value.problems) <= 51


def test_a_full_roster_is_read_above_any_number_of_empty_rows():
    text = "name,deck\n" + "".join(f"P{n},\n" for n in range(5_000)) + ",\r\n" * 300_000
    assert len(read_roster(text)) == 5_000
