"""Imports a bot from its author's folder, where a file such as `service.py` may have the name of a package of ours."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

# `domain` is always ours, as a bot imports its view from there.
_OUR_PACKAGES = ("api", "cli", "formats", "ledger", "projections", "replays", "service")
_OUR_FOLDER = Path(__file__).resolve().parents[1]


class BotImports:
    """While a bot's code runs, each name that both have means the bot's module. At all other times it means ours."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._shared_names: set[str] = set()
        if Path(folder).resolve() != _OUR_FOLDER:
            self._shared_names = {name for name in _OUR_PACKAGES if PathFinder.find_spec(name, [folder])}
        self._theirs: dict[str, ModuleType] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """For `sys.meta_path`."""
        return PathFinder.find_spec(name, [self._folder]) if name in self._shared_names else None

    def _swap_in(self, modules: dict[str, ModuleType]) -> dict[str, ModuleType]:
        """Returns the modules that these replaced."""
        loaded = [name for name in list(sys.modules) if name.partition(".")[0] in self._shared_names]
        replaced = {name: sys.modules.pop(name) for name in loaded}
        sys.modules.update(modules)
        return replaced

    @contextmanager
    def active(self) -> Iterator[None]:
        if not self._shared_names:
            yield
            return
        ours = self._swap_in(self._theirs)
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            self._theirs = self._swap_in(ours)


@cache
def imports_from(folder: str) -> BotImports:
    """One for each folder, so that two bots share their modules as they would in any other program."""
    return BotImports(folder)
