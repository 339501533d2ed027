"""Which cards a card's words point at, and whether its conditions hold."""

from functools import lru_cache

from domain.games.final_blast.language.conditions import (
    Condition,
    Controls,
    ControlsNo,
    FieldInPlay,
    InOtherworld,
    LifeAtMost,
)
from domain.games.final_blast.language.selectors import Aimed, FallenMonster, Monster, Sorted, Target, Whom, sides_of
from domain.games.final_blast.state.table import BlastTable, Play
from domain.match.core.ids import NO_CARD, CardId, SeatId, opponent_of
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar
from domain.toolkit.players import seats_of


def _narrowed(play: Play, cards: list[Card], sort: Sorted) -> list[Card]:
    if not (sort.rank or sort.element or sort.of_type or sort.named):
        return list(cards)
    printed = play.cards.by_name
    return [card for card in cards if printed[card.name].fits(sort)]


def monsters_in(play: Play, zone: str, seat: SeatId, sort: Sorted) -> list[Card]:
    printed, pile = play.cards.by_name, play.table.zones[zone][seat]
    return _narrowed(play, pile if zone == "monsters" else [c for c in pile if printed[c.name].kind == "monster"], sort)


def targets_for(play: Play, target: Target, you: SeatId) -> list[Card]:
    if isinstance(target, FallenMonster):
        return monsters_in(play, "otherworld", you, target)
    seats = sides_of(target.whose, you)
    if isinstance(target, Monster):
        return _narrowed(play, [card for seat in seats for card in play.table.zones["monsters"][seat]], target)
    zones = ("supports", "field") if target.only is None else ("field" if target.only == "field" else "supports",)
    return [card for seat in seats for zone in zones for card in play.table.zones[zone][seat]]


def fighter(table: BlastTable, whom: Whom, you: SeatId) -> Card | None:
    """A monster of the battle, if it is still in play."""
    if (battle := table.battle) is None:
        return None
    attacking = whom == "attacker" or whom == ("your_fighter" if you == table.active else "opposing_fighter")
    card = battle.attacker if attacking else battle.defender
    return card if card and card.id in table.cards else None


def reached(play: Play, term: Aimed, you: SeatId, itself: CardId, target: CardId = NO_CARD) -> list[Card]:
    """`itself` and `target` are ids, of cards that may have gone."""
    table, to = play.table, term.to
    if to in ("itself", "target"):
        card = table.cards.get(itself if to == "itself" else target)
        cards = [card] if card else []
    elif to == "all_monsters":
        cards = table.both("monsters")
    elif to.endswith("monsters"):
        cards = table.zones["monsters"][opponent_of(you) if to == "opposing_monsters" else you]
        if to == "your_other_monsters":
            cards = [card for card in cards if card.id != itself]
    else:
        card = fighter(table, to, you)
        cards = [card] if card else []
    return _narrowed(play, cards, term)


def holds(play: Play, condition: Condition | None, you: SeatId) -> bool:
    if condition is None:
        return True
    table = play.table
    if isinstance(condition, Controls | ControlsNo):
        count = len(monsters_in(play, "monsters", seats_of(condition.who, you)[0], condition))
        return count >= condition.count if isinstance(condition, Controls) else not count
    if isinstance(condition, InOtherworld):
        return len(monsters_in(play, "otherworld", you, condition)) >= condition.count
    if isinstance(condition, LifeAtMost):
        return table.life[seats_of(condition.who, you)[0]] <= condition.amount
    if isinstance(condition, FieldInPlay):
        return any(condition.named in (None, card.name) for card in table.both("field"))
    return (
        table.battle is not None
        and condition.manner in (None, table.battle.manner)
        and is_by(condition.by, table.active, you)
    )


def is_by(by: str, seat: SeatId, you: SeatId) -> bool:
    return by == "either" or (by == "you") == (seat == you)


def unmet(play: Play, conditions: tuple[Condition, ...], you: SeatId) -> Condition | None:
    for condition in conditions:
        if not holds(play, condition, you):
            return condition
    return None


@lru_cache(maxsize=256)
def unmet_bar(rule: str, played: str, condition: Condition) -> Bar:
    return Bar(rule, f"it can be {played} only if {condition}")
