"""`judgecall`."""

import sys
from importlib import metadata
from typing import Annotated

import typer

from cli import (
    asking,
    disputes,
    explaining,
    files,
    fitting,
    games,
    history,
    people,
    proof,
    replay,
    reviewing,
    rounds,
    serving,
    simulate,
)
from cli.output import fail, say
from domain.match.core.errors import Refusal

app = typer.Typer(
    help="Referees trading card games and keeps the evidence.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_MODULES = (
    serving, people, games, asking, simulate, fitting, files, history, replay, explaining,
    reviewing, disputes, proof, rounds,
)  # fmt: skip
for module in _MODULES:
    app.add_typer(module.app)


def _print_version(asked: bool) -> None:
    if asked:
        say(f"judgecall {metadata.version('judgecall')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


def main() -> None:
    """Exits 0 if all is well, 1 if a check fails, and 2 if the input is refused."""
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        if any(argument.encode(errors="replace").decode() != argument for argument in sys.argv):
            raise Refusal("an argument is not valid text")
        # Typer prints a misuse itself, unless it is to be reported as JSON.
        sys.exit(app(prog_name="judgecall", standalone_mode="--json" not in sys.argv) or 0)
    except typer.TyperException as misuse:
        fail(Refusal(misuse.format_message()))
    except Refusal as refusal:
        fail(refusal)
    except OSError as error:
        fail(Refusal(f"{error.filename or 'the system says'}: {error.strerror}"))
