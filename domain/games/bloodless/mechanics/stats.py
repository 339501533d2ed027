"""A card's stats on the Battlefield: what is printed, gained, granted and lost."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from domain.games.bloodless.language.effects import UNTIL_IN_WORDS, Until
from domain.games.bloodless.language.printed import STATS, BloodlessCard
from domain.games.bloodless.language.sigils import Aura, Fixes, KinStrength
from domain.games.bloodless.mechanics.targets import select
from domain.games.bloodless.state.table import Play
from domain.match.core.ids import CardId
from domain.match.table.cards import Card, Figure, Part
from domain.toolkit.figures import summed

Reach = tuple[Card, Aura | Fixes, list[Card]]
# The changes to each stat, as the parts of its sum.
Changes = dict[str, list[Part]]


def _kin_strength(play: Play, printed: BloodlessCard) -> int:
    cards, kin = play.cards.by_name, printed.kin[0]
    return sum([cards[card.name].is_of(kin) for card in play.table.in_order])


@lru_cache(maxsize=4096)
def usual_figures(printed: tuple[int, ...], damage: int, kin: CardId) -> dict[str, Figure]:
    """The figures of a card that has gained nothing and that no other card's sigil reaches."""
    changes = {
        "health": [Part(-damage, "damage")] if damage else [],
        "violence": [Part(kin, "Kin Strength")] if kin else [],
    }
    return {stat: summed(stat, base, changes.get(stat, [])) for stat, base in zip(STATS, printed, strict=True)}


def _figures(play: Play, card: Card, usual: dict[str, Figure], auras: list[Reach]) -> list[Figure]:
    # A stat that the card once had stays listed, so that its return to 0 is recorded.
    changes: Changes = {stat: [] for stat in play.table.figures.get(card.id, ())}
    changes |= {stat: list(figure.parts[1:]) for stat, figure in usual.items()}
    gained: Counter[tuple[str, str, Until]] = Counter()
    for boost in play.table.fighters[card.id].boosts:
        gained[boost.stat, boost.source, boost.until] += boost.amount
    for (stat, source, until), amount in gained.items():
        changes.setdefault(stat, []).append(Part(amount, source, UNTIL_IN_WORDS[until]))
    reaching = [(holder, sigil) for holder, sigil, reached in auras if card in reached]
    for holder, sigil in reaching:
        if isinstance(sigil, Aura):
            changes.setdefault(sigil.stat, []).append(Part(sigil.amount, holder.name))
    printed = dict(zip(STATS, play.cards[card.name].stats, strict=True))
    figures = {stat: summed(stat, printed.get(stat, 0), parts) for stat, parts in changes.items()}
    # BL-37, BL-Q22: the first sigil that fixes a stat wins, so it is applied last.
    for holder, sigil in reversed(reaching):
        if isinstance(sigil, Fixes):
            base, parts = printed[sigil.stat], changes[sigil.stat]
            fixing = Part(sigil.value - summed(sigil.stat, base, parts).value, holder.name, f"fixed at {sigil.value}")
            figures[sigil.stat] = summed(sigil.stat, base, [*parts, fixing])
    return list(figures.values())


def _reached(play: Play, sigil: Aura | Fixes, holder: Card) -> list[Card]:
    cards = select(play, sigil.to, holder.id, holder.seat)
    if isinstance(sigil, Aura) and sigil.kin:
        return [card for card in cards if play.cards[card.name].is_of(sigil.kin)]
    return cards


def entangled(play: Play, cards: Iterable[Card]) -> bool:
    """Whether one of these cards makes a card's stats depend on the other cards."""
    printed = play.cards.by_name
    return not all([printed[card.name].aloof for card in cards])  # noqa: C419 (a list is faster)


def refresh(play: Play, only: Card | None = None) -> None:
    """Records each stat that has changed. The rules read stats from that record."""
    table, cards = play.table, play.cards.by_name
    standing = table.in_order
    auras: list[Reach] = [
        (card, sigil, _reached(play, sigil, card)) for card in standing for sigil in cards[card.name].auras
    ]
    for card in (only,) if only else standing:
        printed, fighter, recorded = cards[card.name], table.fighters[card.id], table.figures.get(card.id, {})
        kin = _kin_strength(play, printed) if KinStrength in printed.kinds else 0
        usual = usual_figures(printed.stats, fighter.damage, kin)
        if auras or fighter.boosts or len(recorded) > len(usual):
            play.record(card, _figures(play, card, usual, auras), "BL-02" if only else "BL-05")
        elif recorded != usual:
            play.record(card, usual.values(), "BL-02" if only or not (recorded or kin) else "BL-05")
