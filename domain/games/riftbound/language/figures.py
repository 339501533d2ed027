"""The printed facts of every card and token from Origins to Radiance.

Names and figures belong to Riot Games. `figures.csv` takes them from Riftcodex, a fan mirror of Riot's
card gallery (2026-08-16, by way of GitHub's Zaious/riftbound-chronicle), and from the gallery itself
(2026-03-28, by way of ZanderH-code/riftboundoc). Fan projects read the might bonuses off the cards.
Radiance is model-transcribed from a fan's table of the gallery (2026-10-25), with domains that fan
projects read off the cards. Five tokens have no printing, and come from Core Rules 187.
"""

import csv
from functools import cache
from importlib.resources import files
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from domain.match.decks.card_sets import Printed

Kind = Literal["unit", "spell", "gear", "rune", "legend", "battlefield"]
Supertype = Literal["champion", "signature", "token", "basic"]
Domain = Literal["fury", "calm", "mind", "body", "chaos", "order"]
Number = Annotated[int, Meta(ge=0, le=999)]
ANY_COPIES = 999

_LISTS = {"domains", "tags", "printed_keywords", "printings", "aliases"}


class Figures(Printed, frozen=True, kw_only=True):
    """A figure that a card does not print is 0.

    `power` counts the power symbols in the cost, each paid in one of the card's `domains`.
    `printed_keywords` are those that open a line of the card, such as 'Assault 2': a record, not behaviour.
    `printings` are collector codes, the first regular one first.
    `also_kind` is the second type of a card that has two, such as a unit that is gear too.
    `most_copies` is how many a deck may hold; 999 stands for any number.
    `extra_legends` is how many more legends a deck with this card may bring.
    """

    kind: Kind = "unit"
    supertype: Supertype | None = None
    domains: tuple[Domain, ...] = ()
    energy: Number = 0
    power: Number = 0
    might: Number = 0
    might_bonus: Number = 0
    tags: tuple[str, ...] = ()
    printed_keywords: tuple[str, ...] = ()
    printings: tuple[str, ...] = ()
    also_kind: Kind | None = None
    most_copies: Number = 3
    extra_legends: Number = 0

    @property
    def champion_tag(self) -> str | None:
        """The champion whom a legend stands for. Any other tag, such as Yordle, is printed before it."""
        return self.tags[-1] if self.kind == "legend" and self.tags else None


@cache
def load_figures() -> tuple[Figures, ...]:
    """Every card, by name."""
    lines = files("domain.games.riftbound").joinpath("cards/figures.csv").read_text(encoding="utf-8").splitlines()
    rows = [
        {column: cell.split(";") if column in _LISTS else cell for column, cell in row.items() if cell}
        for row in csv.DictReader(lines, delimiter="|")
    ]
    return msgspec.convert(rows, tuple[Figures, ...], strict=False)
