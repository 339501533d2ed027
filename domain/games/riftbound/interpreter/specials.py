"""The hook for a card that needs code of its own. The code lives in that card's module.

@special("Example")
def _example(play: Play, context: Context) -> None: ...

TEXTS = {"Example": text(when("played", Special("Example", "what it does, in words")))}
"""

from collections.abc import Callable

from domain.games.riftbound.language.effects import Special
from domain.games.riftbound.language.faults import SPECIALS
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.table import Play

Code = Callable[[Play, Context], None]

_CODE: dict[str, Code] = {}


def special(name: str) -> Callable[[Code], Code]:
    """The name is stored with the card, so it can never change."""

    def register(code: Code) -> Code:
        _CODE[name] = code
        SPECIALS.add(name)
        return code

    return register


def carry_out_special(play: Play, context: Context, effect: Special) -> None:
    _CODE[effect.name](play, context)
