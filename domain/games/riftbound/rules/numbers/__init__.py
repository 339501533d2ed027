"""Every numbered rule of Core Rules 1.5, in order, with a sentence of our own. The rulebook is Riot Games'.

A rule whose sentence is empty shows that of its nearest parent. Play never imports this package.
"""

from domain.games.riftbound.rules.numbers import (
    abilities,
    actions,
    additional,
    battle,
    concepts,
    keywords,
    layers,
    modes,
    objects,
    playing,
    turns,
)

SOURCE = "Core Rules 1.5"

_PARTS = (concepts, objects, turns, playing, abilities, actions, battle, layers, modes, additional, keywords)
RULES = {number: sentence for part in _PARTS for number, sentence in part.RULES.items()}
