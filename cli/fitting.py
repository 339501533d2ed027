"""`fit-chances`."""

from pathlib import Path
from random import Random
from typing import Annotated

import msgspec
import typer

from cli.context import GameId
from cli.output import AsJson, report, table
from domain.games import game_named

app = typer.Typer()


@app.command("fit-chances")
def fit_chances(
    game: GameId,
    games: Annotated[int, typer.Option(min=8, help="How many to play. A quarter are held out to test on.")] = 1_600,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Where to write the weights.")] = None,
    as_json: AsJson = False,
) -> None:
    """Fit the win-chance estimate on bot play, and test it."""
    # It needs numpy, which is slow to import.
    from replays.fitting import fit, play_sample

    played = [play_sample(game_named(game), number, Random(number)) for number in range(games)]
    usable = [(sample, names) for sample, names in played if names]
    weights, fitted = fit([sample for sample, _ in usable], usable[0][1])
    if output:
        lines = (f'  "{name}": {msgspec.json.encode(three).decode()}' for name, three in weights.items())
        output.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    summary = (
        f"On {fitted.held_out:,} games held out, the Brier score is {fitted.brier:.4f}. That is "
        f"{1 - fitted.brier / fitted.brier_by_score:.1%} below the {fitted.brier_by_score:.4f} of the score and turn "
        "alone."
    )
    rows = [(f"{each.estimated:.1%}", f"{each.won:.1%}", f"{each.positions:,}") for each in fitted.tenths]
    report(as_json, fitted, [summary, *table(("Estimated", "Won", "Positions"), rows)])
