"""Every card of every set. Those whose behaviour is written here are playable, and no other is."""

from msgspec import structs

from domain.games.riftbound.cards import tokens
from domain.games.riftbound.cards.origins import battlefields, body, calm, chaos, fury, legends, mind, order, signatures
from domain.games.riftbound.decks import playable_samples
from domain.games.riftbound.language.figures import Figures, load_figures
from domain.games.riftbound.printed import RiftboundCard
from domain.match.card_sets import CardSet

_TEXTS = {
    name: text
    for module in (fury, calm, mind, body, chaos, order, signatures, legends, battlefields, tokens)
    for name, text in module.TEXTS.items()
}


def _card(figures: Figures) -> RiftboundCard:
    return RiftboundCard(**structs.asdict(figures) | _TEXTS.get(figures.name, {"playable": False}))


_CARDS = [*map(_card, load_figures()), *tokens.BLANK_BATTLEFIELDS]
CARDS = CardSet("riftbound", "standard", _CARDS, playable_samples(_CARDS))
