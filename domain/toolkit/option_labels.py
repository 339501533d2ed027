"""Labels that tell one seat's cards of one name apart, by whatever they differ in on the board."""

from domain.match.table.cards import EVERYONE, Card
from domain.match.table.decisions import Option
from domain.match.table.table import CardStatus, Table


class TableOption(Option, frozen=True, gc=False, kw_only=True):
    """An option about cards in play. Its label is worked out only if it is read, from the table as it then stands."""

    table: Table

    @property
    def phrase(self) -> str:
        phrase = self.verb.phrase if self.targets else self.verb.bare or self.verb.phrase
        for key, card in (("card", self.card), *enumerate(self.targets)):
            if type(card) is Card and card.seen & EVERYONE and (note := _note(self.table, card)):
                phrase = phrase.replace(f"{{{key}}}", f"{{{key}}} ({note.replace('{', '{{').replace('}', '}}')})")
        return phrase


def _traits(table: Table, card: Card) -> list[str]:
    status = table.card_status(card) or CardStatus()
    traits = [f"{name} {figure.value}" for name, figure in table.figures.get(card.id, {}).items()] + status.marks
    return [*traits, f"on {table.cards[status.attached_to].name}"] if status.attached_to else traits


def _note(table: Table, card: Card) -> str:
    """Namesakes that differ in nothing stay alike, as either will do."""
    namesakes = [other for other in table.zones[card.zone][card.seat] if other.name == card.name]
    if len(namesakes) < 2:
        return ""
    shared = set.intersection(*(set(_traits(table, other)) for other in namesakes))
    return ", ".join(trait for trait in _traits(table, card) if trait not in shared)
