"""The desk on the command line, and the manual's commands as they stand on the page."""

import json
import re
import shlex

import pytest

from tests.harness import ROOT


@pytest.mark.parametrize("name", ["judging", "tournaments-without-rounds"])
def test_the_commands_of_the_page_print_what_it_shows(command, tmp_path, name):
    page, match = (ROOT / f"docs/{name}.md").read_text(), "$MATCH"
    file, content = re.search(r"`(\S+)`:\n\n```\w+\n(.*?)```", page, re.S).groups()
    (tmp_path / file).write_text(content)
    steps = "".join(re.findall(r"```console\n(.*?)```", page, re.S)).split("$ judgecall ")[1:]
    assert len(steps) > 5
    for step in steps:
        line, *shown = step.splitlines()
        printed = command(*shlex.split(line.replace("$MATCH", match)))
        if stored := re.search(r"Stored as match (\w+)", printed):
            match = stored[1]
        lines = iter(printed.replace(match, "$MATCH").splitlines())
        for wanted in shown:
            pattern = ".*".join(map(re.escape, wanted.split("...")))
            assert any(re.fullmatch(pattern, one) for one in lines), (line, wanted, printed)


def test_a_judge_previews_rewinds_and_corrects_a_live_match(command, tmp_path):
    for name, role in (("Ana", "player"), ("Bo", "player"), ("Jo", "judge")):
        command("user", "add", name, "--role", role)
    scenario = "game: bloodless\nposition: {A: {hand: [Cat]}}\nsteps:\n  - A: draw creature\n"
    (tmp_path / "legal.yaml").write_text(scenario)
    (tmp_path / "illegal.yaml").write_text(scenario + "  - A: draw creature\n")
    assert "BL-16" in command("dispute", "submit", "illegal.yaml", "-u", "Jo", expect=1)
    match = json.loads(command("dispute", "submit", "legal.yaml", "Ana", "Bo", "-u", "Jo", "--json"))["match"]
    (drawn,) = json.loads(command("events", match, "--type", "card_drawn", "--json"))["items"]
    dispute = f"{match}-1"
    assert "paused" in command("dispute", "open", match, drawn["position"], "A slip.\x1b[2J", "-u", "Ana")
    command("user", "add", "Kim", "--role", "judge")
    assert "Cat" not in command("dispute", "cards", dispute, "-u", "Kim")
    command("dispute", "claim", dispute, "-u", "Jo")

    ahead = command("dispute", "preview", dispute, "-u", "Jo")
    assert "for any judge" in ahead and "add --remedy reshuffle" in ahead
    to, cat = (
        re.search(r"rewind to (\d+)", ahead)[1],
        re.search(r"(\d+) +Cat", command("dispute", "cards", dispute, "-u", "Jo"))[1],
    )
    assert "rewind to=57" in command(
        "dispute", "rule", dispute, "No.", "--remedy", f"rewind {to}", "-u", "Jo", expect=2
    )
    remedies = f"rewind to={to}", "reshuffle", f"move card={cat} to=battlefield place=lane 2", "Warning seat=ana"
    for wrong, words in (
        ("warning", "warning seat=..."),
        ("warning seat=Cy", "Ana or Bo"),
        ("move card=Elk to=hand", "0 cards"),
    ):
        assert words in command("dispute", "rule", dispute, "No.", "--remedy", wrong, "-u", "Jo", expect=2)
    command("dispute", "rule", dispute, "Yes.", *(f"--remedy={one}" for one in remedies), "-u", "Jo")

    report = command("dispute", "show", dispute, "-u", "Bo")
    assert "Cat stands in lane 2" in command("events", match) and "Ana is given a warning." in report
    command("dispute", "open", match, 1, "Again.", "-u", "Bo")
    command("dispute", "claim", f"{match}-2", "-u", "Jo")
    assert "moves Cat" in command(
        "dispute", "rule", f"{match}-2", "Yes.", "--remedy", "move card=cat to=hand", "-u", "Jo"
    )
    assert "\x1b" not in report + command("dispute", "list", "status=ruled")
    assert re.search(r"Ana +warning", command("dispute", "penalties", "player=Ana"))


def test_a_case_is_referred_and_a_card_is_named_on_the_rewound_board(command, tmp_path):
    for name, role in (("Ana", "player"), ("Bo", "player"), ("Jo", "judge"), ("Hana", "head_judge")):
        command("user", "add", name, "--role", role)
    scenario = "game: bloodless\nposition: {A: {blood: 9, hand: [Cat]}}\nsteps: [A: play Cat in lane 1]\n"
    (tmp_path / "table.yaml").write_text(scenario)
    match = json.loads(command("dispute", "submit", "table.yaml", "Ana", "Bo", "-u", "Jo", "--json"))["match"]
    last = json.loads(command("events", match, "--card", "Cat", "--json"))["items"][-1]
    dispute = f"{match}-1"
    command("dispute", "open", match, last["position"], "A slip.", "-u", "Ana")
    command("dispute", "claim", dispute, "-u", "Jo")
    assert "Jo holds the case." in command("dispute", "show", dispute, "-u", "Bo")
    assert "back on the docket" in command("dispute", "release", dispute, "-u", "Jo")
    command("dispute", "refer", dispute, "-u", "Jo")
    assert "open, referred" in command("dispute", "list", "referred=true")
    command("dispute", "claim", dispute, "-u", "Hana")

    to = re.search(r"began at (\d+)", command("dispute", "rewinds", dispute, "-u", "Hana"))[1]
    rewind = f"--remedy=rewind to={to}"
    assert re.search(r"Cat +battlefield of seat 0 +health", command("dispute", "corrections", dispute, "-u", "Hana"))
    assert re.search(r"Cat +hand of seat 0", command("dispute", "corrections", dispute, rewind, "-u", "Hana"))
    ruled = command("dispute", "rule", dispute, "Yes.", rewind, "--remedy=move card=Cat to=field", "-u", "Hana")
    assert "moves Cat from the hand" in ruled
