"""Stats and allowances as cards make them. The rules read both from what `refresh` records."""

from domain.games.final_blast.events import AllowanceChanged
from domain.games.final_blast.modifiers import STATS, USUAL, OnMonsters
from domain.games.final_blast.table import Holder, Play
from domain.games.final_blast.targets import holds, reached
from domain.match.cards import Card, Part
from domain.match.players import seats_of
from domain.match.sums import summed

Parts = dict[str, list[Part]]


def _abilities(play: Play) -> tuple[dict[int, Parts], dict[int, Parts]]:
    """What the cards in play do to each monster, by id, and to each seat."""
    table, printed = play.table, play.cards.by_name
    monsters: dict[int, Parts] = {}
    seats: dict[int, Parts] = {}
    # In seat order, so that the parts of a figure do not change places with each turn.
    for card in table.cards_of(0) + table.cards_of(1):
        for modifier in printed[card.name].modifiers:
            if not holds(play, modifier.only_if, card.seat):
                continue
            if isinstance(modifier, OnMonsters):
                found = reached(play, modifier, card.seat, table.worn_by.get(card.id, card.id))
                affected = [monsters.setdefault(monster.id, {}) for monster in found]
            else:
                affected = [seats.setdefault(seat, {}) for seat in seats_of(modifier.who, card.seat)]
            for parts in affected:
                for stat, amount in modifier.changes().items():
                    parts.setdefault(stat, []).append(Part(amount, card.name))
    return monsters, seats


def _with_changes(parts: Parts, holder: Holder) -> Parts:
    for change in holder.boosts:
        parts.setdefault(change.stat, []).append(change.part)
    return parts


def _record_allowances(play: Play, seat: int, card: Card | None, holder: Holder, parts: Parts) -> None:
    for name in sorted({*parts, *holder.allowances}.difference(STATS)):
        changes = parts.get(name, ())
        value = max(0, USUAL.get(name, 0) + sum([part.amount for part in changes]))
        if value != holder.allowed(name):
            play.emit(AllowanceChanged(seat, card, name, value, tuple(part.source for part in changes)), "FB-Q25")


def refresh(play: Play) -> None:
    table, printed = play.table, play.cards.by_name
    monsters, seats = _abilities(play)
    for card in table.both("monsters"):
        fighter, figures = table.fighters[card.id], printed[card.name].figures
        parts = _with_changes(monsters.get(card.id, {}), fighter)
        if parts or fighter.allowances:
            _record_allowances(play, card.seat, card, fighter, parts)
        if fighter.damage:
            parts.setdefault("hp", []).append(Part(-fighter.damage, "damage"))
        if parts:
            figures = tuple(
                [summed(f.name, f.value, parts[f.name], floored=True) if f.name in parts else f for f in figures]
            )
        recorded = table.figures.get(card.id)
        if recorded is None or tuple(recorded.values()) != figures:
            play.record(card, figures, "FB-Q22")
    for seat, player in enumerate(table.players):
        if seat in seats or player.boosts or player.allowances:
            _record_allowances(play, seat, None, player, _with_changes(seats.get(seat, {}), player))
