"""Which of Riftbound's triggered, activated and replacing abilities a match has fired."""

from collections.abc import Iterable, Iterator

from domain.games.riftbound.language.abilities import Activated, Instead, When
from domain.games.riftbound.language.scripts import Line
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.state.events.cards import DeathReplaced
from domain.games.riftbound.state.events.chain import AbilityActivated, AbilityTriggered, AddAbilityUsed
from domain.games.riftbound.state.events.turn import EventReplaced
from domain.match.core.events import Event


def _label(line: Line) -> str:
    """The events name only the card of a replacement, or of an ability that adds resources."""
    if isinstance(line.ability, Instead):
        return f"{line.card}: its replacement"
    if isinstance(line.ability, Activated) and line.adds:
        return f"{line.card}: its Add ability"
    return f"{line.card}: {line.path}"


def abilities_of(cards: Iterable[RiftboundCard]) -> dict[str, str]:
    """The words of each ability that can fire, by its label."""
    lines = [line for card in cards for line in card.script.by_path.values()]
    return {_label(line): line.words for line in lines if isinstance(line.ability, When | Activated | Instead)}


def fired_in(log: Iterable[Event]) -> Iterator[str]:
    for event in log:
        if isinstance(event, AbilityTriggered | AbilityActivated) and event.chain_item:
            yield f"{event.chain_item.context.text}: {event.chain_item.context.path}"
        elif isinstance(event, AddAbilityUsed):
            yield f"{event.card.name}: its Add ability"
        elif isinstance(event, DeathReplaced | EventReplaced):
            yield f"{event.by}: its replacement"
