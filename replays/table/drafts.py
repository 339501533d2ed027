"""A scenario as plain data that taps can change, and that is written out again as text."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import msgspec
import yaml
from msgspec import Struct

from domain.match.core.ids import with_seats
from domain.match.core.names import LETTERS
from domain.match.state.game import Game
from domain.match.table.chance import DieRolled
from domain.match.table.positions import Piece
from formats.dumping import dump
from replays.scenarios.model import ANY_RULE, UNTITLED, Check, Move
from replays.scenarios.running import Run
from replays.scenarios.writing import definition
from replays.table.playing import RESOLVE

# Where a card is written in a position, such as ("A", "hand", 0).
Path = tuple[str | int, ...]


def pieces_in(value: Any, path: Path = ()) -> Iterator[tuple[Path, Piece]]:
    """Every card of a typed position."""
    if isinstance(value, Piece):
        yield path, value
    if isinstance(value, Struct):
        for name, written in zip(value.__struct_fields__, value.__struct_encode_fields__, strict=True):
            yield from pieces_in(getattr(value, name), (*path, written))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from pieces_in(item, (*path, index))


def plain_position(game: Game, position: Any) -> dict[str, Any]:
    """With each card as a mapping, each list as a list, and nothing that is as by default."""
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(msgspec.convert(position, game.position_type)))
    return plain


def at(position: dict[str, Any], path: Path) -> Any:
    value: Any = position
    for key in path:
        value = value[key]
    return value


def _compact(value: Any) -> Any:
    if isinstance(value, dict):
        fields = {key: _compact(item) for key, item in value.items() if item != [] or key == "runes"}
        return fields["card"] if list(fields) == ["card"] else fields
    return [_compact(item) for item in value] if isinstance(value, list) else value


def _written(step: Move | Check) -> Any:
    if isinstance(step, Check):
        return RESOLVE
    written: dict[str, Any] = {LETTERS[step.seat]: step.text}
    if step.refused:
        written["refused"] = step.refused == ANY_RULE or step.refused.split()[-1]
    return written | {"picks": list(step.picks)} if step.picks else written


@dataclass
class Draft:
    """`position` is None for a scenario that is dealt from decks, which `rest` then holds."""

    game: Game
    options: dict[str, Any]
    position: dict[str, Any] | None
    steps: list[Any]
    cards: list[dict[str, Any]]
    # The other fields that bear on play.
    rest: dict[str, Any]

    @classmethod
    def of(cls, run: Run) -> "Draft":
        """A ruling's title and expectations are left out, since they may not hold once the table is changed."""
        scenario, take, game = run.scenario, run.take, run.scenario.game
        rest: dict[str, Any] = {} if take.terms.mode == game.modes[0].id else {"mode": take.terms.mode}
        if take.terms.best_of != game.mode(take.terms.mode).best_of:
            rest["best_of"] = take.terms.best_of
        # Dice that are not listed follow from the title, so they are listed before that is left out.
        fallen = [each.value for each in run.match.log if isinstance(each, DieRolled) and scenario.title != UNTITLED]
        if rolls := max(fallen, list(take.script.rolls), key=len):
            rest["rolls"] = rolls
        position = take.script.position
        if position is None or any(deck.sections for deck in take.decks):
            # Its shuffles follow from its title.
            rest["title"] = scenario.title
            rest["decks"] = {
                LETTERS[seat]: game.write_deck(deck, scenario.cards)["text"] for seat, deck in with_seats(take.decks)
            }
            for stack in take.script.stacks:
                rest.setdefault("draws", {}).setdefault(LETTERS[stack.seat], []).extend(stack.top)
        own = [card for name, card in scenario.cards.by_name.items() if game.cards.by_name.get(name) is not card]
        return cls(
            game=game,
            options=dict(take.stated),
            position=None if position is None else plain_position(game, position),
            steps=[_written(step) for step in cls.steps_of(take.steps)],
            cards=[definition(game, card) for card in own],
            rest=rest,
        )

    @staticmethod
    def steps_of(steps: tuple[Move | Check, ...]) -> list[Move | Check]:
        """Those that move play on."""
        return [step for step in steps if not (isinstance(step, Check) and step.now)]

    def document(self) -> dict[str, Any]:
        """All but its steps."""
        document: dict[str, Any] = {"game": self.game.id, **self.rest}
        if self.options:
            document["options"] = self.options
        if self.cards:
            document["cards"] = self.cards
        if self.position is not None:
            document["position"] = _compact(self.position)
        return document

    def text(self) -> str:
        lines = [f"- {step}\n" if isinstance(step, str) else f"- {_one_line(step)}" for step in self.steps]
        return dump(self.document()) + ("steps:\n" + "".join(lines) if lines else "steps: []\n")


def _one_line(step: dict[str, Any]) -> str:
    if len(step) > 1:
        return yaml.safe_dump(step, sort_keys=False, allow_unicode=True, default_flow_style=True, width=10_000)
    return yaml.safe_dump(step, allow_unicode=True, width=10_000)
