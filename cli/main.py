"""`judgecall`."""

import os
import sys

import typer

from cli import disputes, explaining, files, history, people, proof, replay, serving, simulate, tournaments
from cli.output import fail
from domain.match.errors import Refusal

app = typer.Typer(
    help="Referees trading card games and keeps the evidence.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for module in (serving, people, simulate, files, history, replay, explaining, disputes, proof, tournaments):
    app.add_typer(module.app)


def main() -> None:
    """Exits 0 if all is well, 1 if a check fails, and 2 if the input is refused."""
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        if any(argument.encode(errors="replace").decode() != argument for argument in sys.argv):
            raise Refusal("an argument is not valid text")
        app(prog_name="judgecall")
    except Refusal as refusal:
        fail(refusal)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        fail(Refusal(f"{error.filename or 'the system says'}: {error.strerror}"))
