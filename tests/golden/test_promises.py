"""Nothing that a release stored or offered is renamed, dropped or narrowed."""

from copy import deepcopy
from typing import Annotated, Literal

import msgspec
import pytest
import typer

from api.routes import ROUTES
from api.schema import openapi
from tests.golden.promises import FOLDER, SHAPES, breaks, commands_shape, present, read_shape, recorded, routes_shape


@pytest.mark.parametrize("name", sorted({*SHAPES, *(file.stem for file in FOLDER.glob("*.json"))}))
def test_no_promise_is_broken_and_each_addition_is_recorded(name):
    assert breaks(recorded(name), present(name)) == []
    assert recorded(name) == present(name), "record the additions: python -m tests.golden.promises"


def event(*fields, tag="card_drawn"):
    return read_shape(msgspec.defstruct("CardDrawn", fields, tag=tag))


SEAT, ZONE = ("seat", int), ("zone", Literal["hand", "deck"], "hand")


@pytest.mark.parametrize(
    ("changed", "found"),
    [
        (event(SEAT, ZONE, ("count", int, 1)), []),
        (event(("seat", int | None), ("zone", Literal["hand", "deck", "trash"], "hand")), []),
        (event(SEAT, ZONE, tag="drew"), ['in CardDrawn > type is no longer "card_drawn"']),
        (event(SEAT), ["in CardDrawn > zone is gone"]),
        (event(("who", int), ZONE), ["in CardDrawn > seat is gone", "in CardDrawn > who is new, and required"]),
        (event(("seat", str), ZONE), ["in CardDrawn > seat is no longer integer"]),
        (event(SEAT, ("zone", Literal["hand"], "hand")), ['in CardDrawn > zone is no longer "deck"']),
        (event(SEAT, (*ZONE[:2], "deck")), ["in CardDrawn > zone has another 'default'"]),
        (event(("seat", Annotated[int, msgspec.Meta(le=1)]), ZONE), ["in CardDrawn > seat has a tighter maximum"]),
    ],
)
def test_the_check_tells_an_addition_to_an_event_from_a_break(changed, found):
    assert breaks(event(SEAT, ZONE), changed) == found


def test_the_check_sees_a_route_break():
    old = openapi(ROUTES, [])
    new = deepcopy(old)
    schemas = new["components"]["schemas"]
    del new["paths"]["/v1/keys"]
    del schemas["Created"]["properties"]["commitment"]
    schemas["Created"]["properties"]["id"] = {"anyOf": [{"type": "string"}, {"type": "null"}]}
    schemas["NewMatch"]["required"].append("mode")
    assert set(breaks(routes_shape(old), routes_shape(new))) >= {
        "in GET /v1/keys is gone",
        "out Created > commitment is gone",
        "out Created > id may now be of another kind",
        "in NewMatch > mode is now required",
    }


def test_the_check_sees_a_command_break():
    def shape(function):
        app = typer.Typer(add_completion=False)
        app.command()(function)
        return commands_shape(typer.main.get_command(app))

    def old(game: str, matches: int = 1): ...

    def renamed_argument_and_new_flag(game_id: str, matches: int = 1, seed: int = 0): ...

    def broken(game: str, mode: str, count: int = 1): ...

    assert breaks(shape(old), shape(renamed_argument_and_new_flag)) == []
    assert breaks(shape(old), shape(broken)) == [
        "in judgecall > --matches is gone",
        "in judgecall > argument 2 is new, and required",
    ]
