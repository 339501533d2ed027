"""`ask`: a rules question in words."""

from collections.abc import Iterator
from textwrap import fill
from typing import Annotated

import typer

from cli.context import GameId, checked
from cli.output import AsJson, report
from domain.games import game_named
from domain.match.core.citations import cited
from domain.match.core.names import listed
from replays.answers.lines import Line
from service.catalogue.answers import Answer, Question, answer_in_place

app = typer.Typer()


def _wrapped(text: str, indent: int = 2) -> str:
    return fill(text, 100, initial_indent=" " * indent, subsequent_indent=" " * (indent + 2))


def _line(number: int, line: Line) -> Iterator[str]:
    yield _wrapped(f"{number}. {line.title}", 0)
    for sentence in line.sentences:
        yield _wrapped(f"{sentence.text} ({cited(sentence.rule or '', sentence.rule_number)})", 3)
    if line.question:
        yield _wrapped(f"Play is not over. {line.question}", 3)


def _lines(found: Answer) -> Iterator[str]:
    for choice in found.choices:
        taken = f"was taken as {choice.taken}" if choice.taken else "was not taken as a card"
        yield _wrapped(f"{choice.said!r} {taken}. It could mean {listed(choice.names, 'or')}.", 0)
    for number, line in enumerate(found.lines, 1):
        yield from _line(number, line)
    if found.lines:
        assumed = dict.fromkeys(text for line in found.lines for text in line.assumed)
        edition = f" Played under {found.lines[0].edition}." if found.lines[0].edition else ""
        yield from ("", _wrapped(f"Assumed: {' '.join(assumed)}{edition} --scenario N prints a line's scenario.", 0))
    sections = {
        "Cards": [f"{card.name}: {card.description or 'It has no text.'}" for card in found.cards],
        "Rulings": [ruling.title for ruling in found.rulings],
        "Rules": [f"{rule.id}: {rule.text} {rule.note}" for rule in found.rules],
    }
    for heading, entries in sections.items():
        if entries:
            yield from ("", heading, *map(_wrapped, entries))
    if not any(sections.values()):
        yield "No card or rule fits those words."


@app.command()
def ask(
    game: GameId,
    question: Annotated[list[str], typer.Argument(help="The question, in words.")],
    scenario: Annotated[int | None, typer.Option(metavar="N", min=1, help="Print line N's scenario instead.")] = None,
    as_json: AsJson = False,
) -> None:
    """Answer a rules question: its cards played out by the engine, with the rulings and rules about them."""
    found = answer_in_place(game_named(game), checked(Question, q=" ".join(question)).q)
    if scenario is None:
        return report(as_json, found, _lines(found))
    if scenario > len(found.lines):
        raise typer.BadParameter(f"the answer has {len(found.lines)} lines", param_hint="--scenario")
    line = found.lines[scenario - 1]
    return report(as_json, line, [line.scenario.rstrip()])
