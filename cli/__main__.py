"""The process of `judgecall` and of `python -m cli`."""

import gc
import sys


def start() -> None:
    """Modules last as long as the process, and searching them for garbage took a third of a short command's time."""
    try:
        gc.disable()
        from cli.main import main

        gc.freeze()
        gc.enable()
        main()
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        gc.freeze()


if __name__ == "__main__":
    start()
