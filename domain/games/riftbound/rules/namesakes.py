"""Labels that tell permanents of one name apart, by whatever they differ in."""

from collections.abc import Collection

from domain.games.riftbound.language.keywords import in_print
from domain.games.riftbound.state.table import RiftboundTable
from domain.match.core.names import LETTERS
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option


class Qualified(Option, frozen=True, gc=False):
    """An option whose label says which of several namesakes its card is."""

    note: str = ""

    @property
    def phrase(self) -> str:
        note = self.note.replace("{", "{{").replace("}", "}}")
        return super().phrase.replace("{card}", f"{{card}} ({note})")


def _traits(table: RiftboundTable, card: Card) -> tuple[str, ...]:
    status = table.status[card.id]
    worn = sorted(table.cards[gear].name for gear, other in table.status.items() if other.attached_to == card.id)
    wearer, traits = table.cards.get(status.attached_to), table.traits.get(card.id)
    return (
        f"{LETTERS[card.seat]}'s",
        f"owned by {LETTERS[card.owner]}" if card.owner != card.seat else "",
        f"at {table.place_name(status.at)}",
        f"{table.might(card)} might" if card.id in table.figures else "",
        f"{status.damage} damage" if status.damage else "",
        "exhausted" if status.exhausted else "ready",
        "stunned" if status.stunned else "",
        "buffed" if status.buffs else "",
        ", ".join(sorted(in_print(*keyword) for keyword in status.keywords.items())),
        f"on {wearer.name}" if wearer else f"wearing {' and '.join(worn)}" if worn else "",
        " and ".join(
            sorted({f"under {each.context.text}" for each in table.lasting if each.context.subject == card.id})
        ),
        "empowered" if status.empowered else "",
        f"a copy of {traits.name}" if traits and traits.name != card.name else "",
    )


def _notes(table: RiftboundTable, namesakes: list[Card]) -> dict[int, str]:
    traits = {card.id: _traits(table, card) for card in namesakes}
    telling = [n for n, column in enumerate(zip(*traits.values(), strict=True)) if len(set(column)) > 1]
    return {card_id: ", ".join([own[n] for n in telling if own[n]]) for card_id, own in traits.items()}


def qualify(table: RiftboundTable, offer: Offer, cards: Collection[Card]) -> Offer:
    """Qualifies the options for those of the permanents that are namesakes. Any that differ in nothing stay alike."""
    named: dict[str, list[Card]] = {}
    for card in cards:
        named.setdefault(card.name, []).append(card)
    if len(named) == len(cards):
        return offer
    notes = {key: note for group in named.values() if group[1:] for key, note in _notes(table, group).items()}
    for index, option in enumerate(offer.options):
        if option.card and (note := notes.get(option.card.id)):
            offer.options[index] = Qualified(option.verb, option.card, option.targets, option.data, note)
    return offer


def _is_on_the_board(table: RiftboundTable, card: Card) -> bool:
    """An option may name a permanent that has since left, as the source of a trigger."""
    return card.zone == "board" and card.id in table.status


def tell_apart(table: RiftboundTable, offer: Offer) -> Offer:
    """Qualifies the namesakes among the permanents that are on offer."""
    cards = {card.id: card for option in offer.options if (card := option.card) and _is_on_the_board(table, card)}
    return qualify(table, offer, cards.values()) if len(cards) > 1 else offer
