"""An analyst at the command line."""

import subprocess
import sys

import pytest

from domain.match.core.errors import Illegal
from formats.datasets import writer_for
from tests.harness import ROOT, judgecall


def test_the_example_answers_three_questions_from_a_simulated_season(data, tmp_path):
    simulated = judgecall(data, "simulate", "final-blast", "--matches", 30, "--bot", "greedy", "--report", "--json")
    first = simulated["report"]["going_first"][0]
    answers = []
    for file_format in ("csv", "parquet"):
        judgecall(data, "dataset", "final-blast", tmp_path / file_format, "--format", file_format)
        example = [sys.executable, ROOT / "examples" / "questions.py", tmp_path / file_format]
        answers.append(subprocess.run(example, capture_output=True, text=True, check=True).stdout)
    assert answers[0] == answers[1] and answers[0].count("?\n") == 3
    assert ["true", "30", str(round(first["wins"] / 30, 3))] in [
        line.replace("│", " ").split() for line in answers[0].splitlines()
    ]


def test_a_report_swaps_the_seats_so_that_each_deck_has_each_seat(data):
    decks = ["--deck", "Plain", "--deck", "Swarm", "--option", "first_player=A"]
    judgecall(data, "simulate", "bloodless", "--matches", 2, *decks, "--report")
    seated = [[seat["deck"] for seat in match["seats"]] for match in judgecall(data, "history", "--json")["items"]]
    assert seated == [["Swarm", "Plain"], ["Plain", "Swarm"]]


def test_parquet_without_pyarrow_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(Illegal, match="pip install pyarrow"):
        writer_for("parquet", {"match": "text"})
