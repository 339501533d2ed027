"""Single key presses from a terminal."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer

# An escape sequence, a Windows console's two-part key, or one character.
_KEY = re.compile(r"\x1b[\[O][0-9;]*[@-~]|[\x00\xe0].|.", re.DOTALL)
_ENDS = ("\x03", "\x04")


@contextmanager
def _reader() -> Iterator[Callable[[], str]]:
    if sys.platform == "win32":
        yield typer.getchar
    else:
        import termios
        import tty

        # The mode is set once, as setting it for each key would drop those pressed while a frame is drawn.
        before = termios.tcgetattr(sys.stdin)
        tty.setcbreak(sys.stdin, termios.TCSANOW)
        try:
            yield lambda: os.read(sys.stdin.fileno(), 1024).decode(errors="replace")
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSADRAIN, before)


@contextmanager
def key_presses() -> Iterator[Iterator[str]]:
    """The keys as they are pressed, until Ctrl-D."""

    def keys(read: Callable[[], str]) -> Iterator[str]:
        while typed := read():
            for key in _KEY.findall(typed):
                if key in _ENDS:
                    return
                yield key

    with _reader() as read:
        yield keys(read)
