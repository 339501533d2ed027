"""A card's stats on the Battlefield: what is printed, gained, granted and lost."""

from domain.games.bloodless.effects import Cards, Condition, Controls, OnlyCreature
from domain.games.bloodless.sigils import Fixes, Grants, KinStrength
from domain.games.bloodless.table import Play
from domain.match.cards import Card, Figure, Part


def creatures(play: Play, seat: int) -> list[Card]:
    return [card for card in play.table.in_order() if card.seat == seat and not play.cards[card.name].flask]


def select(play: Play, cards: Cards, source: int, you: int, chosen: int = 0) -> list[Card]:
    """The cards that a sigil's words pick out. `source` and `chosen` are ids, and may have left play."""
    table = play.table
    if cards in ("itself", "chosen"):
        card_id = source if cards == "itself" else chosen
        return [table.cards[card_id]] if card_id in table.fighters else []
    if cards in ("facing", "beside_facing"):
        if source not in table.fighters:
            return []
        card = table.cards[source]
        lanes = [table.beside(card, offset) for offset in ((0,) if cards == "facing" else (-1, 1))]
        return [table.rows[1 - card.seat][lane] for lane in lanes if lane and lane in table.rows[1 - card.seat]]
    if cards == "your_hand":
        return list(table.zones["hand"][you])
    if cards == "your_cards":
        return [card for card in table.in_order() if card.seat == you]
    found = creatures(play, 1 - you if cards == "enemy_creatures" else you)
    return [card for card in found if cards != "your_other_creatures" or card.id != source]


def holds(play: Play, condition: Condition | None, card: Card, you: int) -> bool:
    table = play.table
    if condition is None:
        return True
    if isinstance(condition, OnlyCreature):
        return creatures(play, card.seat) == [card]
    if isinstance(condition, Controls):
        return sum(condition.kin in play.cards[own.name].kin for own in table.rows[you].values()) >= condition.count
    if condition.holder == "you":
        return table.seat_figures(you).get(condition.stat, 0) >= condition.amount
    return card.id in table.fighters and table.stat(card, condition.stat) >= condition.amount


Aura = tuple[Card, Grants | Fixes, list[Card]]


def _changes(play: Play, card: Card, auras: list[Aura]) -> dict[str, list[Part]]:
    table, printed = play.table, play.cards[card.name]
    fighter = table.fighters[card.id]
    # A stat that the card once had stays listed, so that its return to 0 is recorded.
    changes: dict[str, list[Part]] = {
        stat: [] for stat in (*("health", "defense", "violence"), *table.figures.get(card.id, ()))
    }
    if printed.has(KinStrength):
        kin = sum(printed.kin[0] in play.cards[table.cards[other].name].kin for other in table.fighters)
        changes["violence"].append(Part(kin, "Kin Strength"))
    gained: dict[tuple[str, str, bool], int] = {}
    for boost in fighter.boosts:
        key = boost.stat, boost.source, boost.next_strike
        gained[key] = gained.get(key, 0) + boost.amount
    for (stat, source, next_strike), amount in gained.items():
        changes.setdefault(stat, []).append(Part(amount, source, "for its next strike" if next_strike else ""))
    for holder, sigil, reached in auras:
        if isinstance(sigil, Grants) and card in reached:
            changes.setdefault(sigil.stat, []).append(Part(sigil.amount, holder.name))
    if fighter.damage:
        changes["health"].append(Part(-fighter.damage, "damage"))
    return changes


def _figures(play: Play, card: Card, auras: list[Aura]) -> list[Figure]:
    figures = []
    for stat, changes in _changes(play, card, auras).items():
        base = play.cards[card.name].base(stat)
        value = base.amount + sum([part.amount for part in changes])
        for holder, sigil, reached in auras:
            # BL-37, BL-Q22: the first sigil that fixes a stat wins.
            if isinstance(sigil, Fixes) and sigil.stat == stat and card in reached:
                changes.append(Part(sigil.value - value, holder.name, f"fixed at {sigil.value}"))
                value = sigil.value
                break
        figures.append(Figure(stat, value, (base, *changes) if changes else ()))
    return figures


def refresh(play: Play, only: Card | None = None) -> None:
    """Records each stat that has changed. The rules read stats from that record."""
    table, cards = play.table, play.cards.by_name
    standing = table.in_order()
    auras: list[Aura] = [
        (card, sigil, select(play, sigil.cards, card.id, card.seat))
        for card in standing
        for sigil in cards[card.name].in_force.values()
        if isinstance(sigil, Grants | Fixes)
    ]
    for card in (only,) if only else standing:
        printed, fighter = cards[card.name], table.fighters[card.id]
        as_printed = not (auras or fighter.damage or fighter.boosts or printed.has(KinStrength))
        if as_printed and len(table.figures.get(card.id, ())) <= len(printed.figures):
            play.record(card, printed.figures, "BL-02")
        else:
            play.record(card, _figures(play, card, auras), "BL-02" if only else "BL-05")
