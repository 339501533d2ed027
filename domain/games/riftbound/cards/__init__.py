"""Every card of every set. Those whose behaviour is written here are playable, and no other is.

Each set is a subpackage, and each of its modules has `TEXTS`: the behaviour of some cards, by name.
"""

from collections.abc import Collection, Iterable, Iterator
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from msgspec import structs

from domain.games.riftbound.blanks import BLANK_BATTLEFIELDS
from domain.games.riftbound.cards import tokens
from domain.games.riftbound.decks import SAMPLE_DECKS
from domain.games.riftbound.language.figures import Figures, load_figures
from domain.games.riftbound.language.shorthand import Text
from domain.games.riftbound.printed import RiftboundCard
from domain.match.decks.card_sets import CardSet


def _modules() -> Iterator[ModuleType]:
    """The tokens, and then each set's modules in alphabetical order."""
    yield tokens
    for set_name in sorted(found.name for found in iter_modules(__path__) if found.ispkg):
        package = import_module(f"{__name__}.{set_name}")
        for name in sorted(found.name for found in iter_modules(package.__path__)):
            yield import_module(f"{package.__name__}.{name}")


def gather_texts(modules: Iterable[ModuleType], known: Collection[str]) -> dict[str, Text]:
    texts: dict[str, Text] = {}
    written_in: dict[str, str] = {}
    for module in modules:
        for name, text in module.TEXTS.items():
            if name not in known:
                raise ValueError(f"{module.__name__} writes {name!r}, which is not in figures.csv")
            if name in texts:
                raise ValueError(f"{name!r} is written in both {written_in[name]} and {module.__name__}")
            texts[name], written_in[name] = text, module.__name__
    return texts


TEXTS = gather_texts(_modules(), {figures.name for figures in load_figures()})


def _card(figures: Figures) -> RiftboundCard:
    return RiftboundCard(**structs.asdict(figures) | TEXTS.get(figures.name, {"playable": False}))


_CARDS = [*map(_card, load_figures()), *BLANK_BATTLEFIELDS]
CARDS = CardSet("riftbound", "standard", _CARDS, SAMPLE_DECKS)
