"""A game's card vocabulary as Markdown, from its types and their docstrings.

`python -m formats.vocabulary docs/cards.md` brings that page up to date.
"""

import re
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import NODEFAULT, inspect, json

from domain.games import game_named
from domain.match.core.names import listed
from domain.match.decks.card_sets import CardBase
from domain.match.state.game import Game
from formats.dumping import written
from formats.shapes import info_of, members_of

_BLOCK = re.compile(r"(<!-- vocabulary: ([a-z-]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def _leaves(info: inspect.Type) -> list[inspect.Type]:
    """The types of the single values that a field can hold."""
    return [
        leaf
        for member in members_of(info)
        for leaf in (_leaves(member.item_type) if isinstance(member, inspect.CollectionType) else [member])
    ]


def _prose(cls: type) -> str:
    return " ".join((cls.__doc__ or "").split()).replace("|", "\\|")


def table(headings: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ("---",) * len(headings), *rows))


def choices(values: tuple[object, ...]) -> str:
    return listed((f"`{value}`" for value in values), "or")


class Vocabulary:
    def __init__(self, card: inspect.StructType) -> None:
        self.structs = [card]
        # The fields in which each word may stand.
        self.used_in: dict[type, dict[str, None]] = {}
        uses: Counter[tuple[str, tuple[object, ...]]] = Counter()
        for struct in self.structs:
            for field in struct.fields:
                for leaf in _leaves(field.type):
                    if isinstance(leaf, inspect.LiteralType):
                        uses[field.encode_name, leaf.values] += 1
                    elif isinstance(leaf, inspect.StructType):
                        if leaf.cls not in self.used_in:
                            self.structs.append(leaf)
                        self.used_in.setdefault(leaf.cls, {})[field.encode_name] = None
        # A long list of values that several words share is given once, under its field's name.
        self.shared = {name: values for (name, values), n in uses.most_common()[::-1] if n > 1 and len(values) > 3}

    def kind(self, name: str, info: inspect.Type) -> str:
        return " or ".join(dict.fromkeys(self.member(name, member) for member in members_of(info)))

    def member(self, name: str, info: inspect.Type) -> str:
        if isinstance(info, inspect.CollectionType):
            return f"list of {self.kind(name, info.item_type)}".replace("of a word", "of words")
        if isinstance(info, inspect.LiteralType):
            return "shared values" if self.shared.get(name) == info.values else choices(info.values)
        if isinstance(info, inspect.IntType):
            return (
                "number" if info.ge is None else f"{info.ge} or more" if info.le is None else f"{info.ge} to {info.le}"
            )
        if isinstance(info, inspect.StructType):
            return "a word" if info.tag else "its fields"
        return "true or false" if isinstance(info, inspect.BoolType) else "text"

    def field(self, field: inspect.Field) -> tuple[str, str]:
        name, kind = field.encode_name, self.kind(field.encode_name, field.type)
        if not any(field.default is blank for blank in (NODEFAULT, None, False)) and field.default not in ((), ""):
            default = json.encode(written(field.default)).decode().replace('"', "").replace(",", ", ")
            kind += f"; default `{default}`"
        return f"**`{name}`**" if field.required else f"`{name}`", kind

    def word(self, term: inspect.StructType) -> tuple[str, ...]:
        fields = ", ".join("{} ({})".format(*self.field(field)) for field in term.fields)
        return f"`{term.tag}`" if term.tag else "(no word)", _prose(term.cls), fields.replace(" (shared values)", "")

    def card_fields(self) -> str:
        own = [field for field in self.structs[0].fields if field.name not in ("name", *CardBase.__struct_fields__)]
        return table(("Field", "Value"), [self.field(field) for field in own])

    def blocks(self) -> list[str]:
        card, *terms = self.structs
        blocks = [_prose(card.cls), self.card_fields()]
        groups: dict[str, list[tuple[str, ...]]] = {}
        for term in terms:
            groups.setdefault(choices(tuple(self.used_in[term.cls])), []).append(self.word(term))
        blocks += [table((f"Word in {homes}", "Meaning", "Fields"), rows) for homes, rows in groups.items()]
        shared: list[tuple[str, ...]] = [(f"`{name}`", choices(values)) for name, values in sorted(self.shared.items())]
        if shared:
            blocks.append(table(("Field", "Shared values"), shared))
        return blocks


def vocabulary(game: Game) -> str:
    card = info_of(game.card_type)
    assert isinstance(card, inspect.StructType)
    return "\n\n".join(Vocabulary(card).blocks()) + "\n"


def brought_up_to_date(page: str) -> str:
    """The page with each block between `<!-- vocabulary: GAME -->` and `<!-- end -->` written afresh."""
    return _BLOCK.sub(lambda block: f"{block[1]}\n{vocabulary(game_named(block[2]))}\n{block[3]}", page)


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        path.write_text(brought_up_to_date(path.read_text(encoding="utf-8")), encoding="utf-8")
