"""A bot's files may have the names of the server's packages."""

import sys

import pytest

FIRST = "def first(view): return [option.id for option in view.options[: view.min]]\n"


def simulate(run, bot, expect=0):
    return run("simulate", "bloodless", "--bot", bot, "--option", "pool=5", "--json", expect=expect)


@pytest.mark.parametrize("name", ["service", "api", "ledger", "cli"])
def test_a_bot_may_be_named_like_one_of_our_packages(run, write, name):
    write(f"{name}.py", f"from domain.match.bots import SeatView\n{FIRST}")
    ours = sys.modules.get(name)
    assert simulate(run, f"{name}:first")["finished"] == 1
    assert sys.modules.get(name) is ours
    assert len(run("history", "--json")["items"]) == 1


def test_a_bot_imports_its_own_modules_as_it_loads_and_as_it_plays(run, write, tmp_path):
    (tmp_path / "api").mkdir()
    write("api/__init__.py", "")
    write("api/routes.py", FIRST)
    write("service.py", "")
    write(
        "late_importer.py",
        "import service\n"
        "def choose(view):\n"
        "    import service as again\n"
        "    from api.routes import first\n"
        "    assert again is service and not hasattr(service, '__path__')\n"
        "    return first(view)\n",
    )
    assert simulate(run, "late_importer:choose")["finished"] == 1


def test_our_packages_are_back_after_a_bot_fails_to_load(run, write):
    write("service.py", "raise ValueError('no weights')")
    ours = sys.modules["service"]
    assert "no weights" in simulate(run, "service:choose", expect=2)["error"]
    assert sys.modules["service"] is ours
