import os
import sys

import pytest

from cli.main import main


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs `judgecall` in this process, in an empty folder and on an empty store. Gives what it printed."""
    for name in [name for name in os.environ if name.startswith("JUDGECALL_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("JUDGECALL_DATA", str(tmp_path / "store"))
    monkeypatch.chdir(tmp_path)

    def run(*arguments, expect=0):
        monkeypatch.setattr(sys, "argv", ["judgecall", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        printed = "".join(capsys.readouterr())
        assert (ended.value.code or 0) == expect, printed
        return printed

    return run
