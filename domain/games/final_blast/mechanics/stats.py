"""Stats and allowances as cards make them. The rules read both from what `refresh` records."""

from functools import lru_cache

from domain.games.final_blast.language.modifiers import STATS, USUAL, Modifier, OnMonsters
from domain.games.final_blast.mechanics.targets import holds, reached
from domain.games.final_blast.state.events import AllowanceChanged
from domain.games.final_blast.state.table import Boost, Holder, Play, part_of
from domain.match.core.ids import CardId, SeatId, with_seats
from domain.match.table.cards import Card, Figure, Part
from domain.toolkit.boosts import StatBoost
from domain.toolkit.figures import summed
from domain.toolkit.players import seats_of

Boosts = tuple[Boost, ...]


@lru_cache(maxsize=4096)
def _boosts_of(ability: Modifier, source: str) -> Boosts:
    return tuple(StatBoost(stat, amount, source, "always") for stat, amount in ability.changes().items())


@lru_cache(maxsize=4096)
def _figure(name: str, printed: int, changes: tuple[Part, ...]) -> Figure:
    """Equal figures are then one object, which is quick to compare with the record."""
    return summed(name, printed, changes, floored=True)


@lru_cache(maxsize=4096)
def _figures(printed: tuple[int, ...], boosts: Boosts, damage: int) -> dict[str, Figure]:
    changes = {name: tuple(part_of(boost) for boost in boosts if boost.stat == name) for name in ("rank", *STATS)}
    if damage:
        changes["hp"] += (Part(-damage, "damage"),)
    return {name: _figure(name, base, changes[name]) for name, base in zip(changes, printed, strict=True)}


@lru_cache(maxsize=4096)
def _allowances(boosts: Boosts) -> dict[str, int]:
    return {name: max(0, usual + sum(b.amount for b in boosts if b.stat == name)) for name, usual in USUAL.items()}


def _abilities(play: Play) -> tuple[dict[CardId, Boosts], list[Boosts]]:
    """What the cards in play do to each monster, by id, and to each seat."""
    table, printed = play.table, play.cards.by_name
    monsters: dict[CardId, Boosts] = {}
    seats: list[Boosts] = [(), ()]
    for card in table.in_play:
        for ability in printed[card.name].modifiers:
            if ability.only_if and not holds(play, ability.only_if, card.seat):
                continue
            boosts = _boosts_of(ability, card.name)
            if isinstance(ability, OnMonsters):
                for monster in reached(play, ability, card.seat, table.worn_by.get(card.id, card.id)):
                    monsters[monster.id] = monsters.get(monster.id, ()) + boosts
            else:
                for seat in seats_of(ability.who, card.seat):
                    seats[seat] += boosts
    return monsters, seats


def _record_allowances(play: Play, seat: SeatId, card: Card | None, holder: Holder, boosts: Boosts) -> None:
    for name, value in _allowances(boosts).items():
        if value != holder.allowances[name]:
            sources = tuple(boost.source for boost in boosts if boost.stat == name)
            play.emit(AllowanceChanged(seat, card, name, value, sources), "FB-Q25")


def refresh(play: Play) -> list[Card]:
    """Records whatever has changed, and returns the monsters that have no HP."""
    table, printed, fallen = play.table, play.cards.by_name, []
    monsters, seats = _abilities(play)
    for card in table.both("monsters"):
        fighter = table.fighters[card.id]
        boosts = monsters.get(card.id, ()) + fighter.boosts
        if (_allowances(boosts) if boosts else USUAL) != fighter.allowances:
            _record_allowances(play, card.seat, card, fighter, boosts)
        figures = _figures(printed[card.name].figures, boosts, fighter.damage)
        if figures != table.figures.get(card.id):
            play.record(card, figures.values(), "FB-Q22")
        if not figures["hp"].value:
            fallen.append(card)
    for seat, player in with_seats(table.players):
        boosts = seats[seat] + player.boosts
        if (_allowances(boosts) if boosts else USUAL) != player.allowances:
            _record_allowances(play, seat, card=None, holder=player, boosts=boosts)
    return fallen
