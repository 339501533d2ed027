import json
import os
import sys

import pytest

from cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """As `harness.judgecall`, but in this process, which spares each command its start-up. It runs in `tmp_path`."""
    for name in [name for name in os.environ if name.startswith("JUDGECALL_")]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(*arguments, expect=0):
        monkeypatch.setattr(sys, "argv", ["judgecall", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        printed = capsys.readouterr()
        assert exit.value.code == expect, printed
        return json.loads(printed.out) if "--json" in arguments else printed.out + printed.err

    return run


@pytest.fixture
def write(tmp_path):
    def write(name, text, encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding)
        return name

    return write
