"""What import-linter cannot say."""

import ast
import re
import sys

from domain.games import GAME_IDS
from tests.harness import ROOT

ABOVE = ("api", "cli", "formats", "ledger", "projections", "replays", "service")


def _imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _code_of(path):
    return re.sub(r"(?m)^\s*(#|//) .*", "", path.read_text("utf-8"))


def test_the_domain_imports_only_msgspec_and_the_standard_library_and_no_global_randomness():
    imported = {name for path in (ROOT / "domain").rglob("*.py") for name in _imports(path)}
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"domain", "msgspec"}
    assert {name for name in imported if name.partition(".")[0] == "random"} <= {"random.Random"}


def test_nothing_above_the_domain_names_a_game_but_the_board_layouts():
    names = re.compile("|".join(game.replace("-", "[-_ ]?") for game in GAME_IDS), re.IGNORECASE)
    sources = [
        path for top in ABOVE for path in (ROOT / top).rglob("*") if path.suffix in (".py", ".js", ".html", ".css")
    ]
    naming = [str(path) for path in sources if "boards" not in path.parts and names.search(_code_of(path))]
    assert sources and naming == []
