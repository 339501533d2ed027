"""A warrior's ATK, DEF and keywords: what is printed, carried, gained and granted by others."""

from domain.games.flame_commander.language.abilities import Aura
from domain.games.flame_commander.language.effects import Keyword, Warriors
from domain.games.flame_commander.language.printed import FlameCard
from domain.games.flame_commander.state.events import BoostGained
from domain.games.flame_commander.state.table import Boost, FlameTable, Play
from domain.match.core.ids import CardId, SeatId, opponent_of
from domain.match.table.cards import Card, Figure, Part
from domain.toolkit.figures import summed


def texts_of(play: Play, warrior: Card) -> list[FlameCard]:
    """The warrior's own card, then each equip that it carries."""
    cards = play.cards.by_name
    return [cards[card.name] for card in (warrior, *play.table.warriors[warrior.id].equips)]


def has(play: Play, warrior: Card, keyword: Keyword) -> bool:
    cards, state = play.cards.by_name, play.table.warriors[warrior.id]
    if keyword in cards[warrior.name].keywords:
        return True
    if not state.equips and not state.boosts:
        return False
    return any(keyword in cards[e.name].keywords for e in state.equips) or any(
        boost.keyword == keyword for boost in state.boosts
    )


def group(table: FlameTable, warriors: Warriors, you: SeatId, itself: CardId) -> list[Card]:
    """The warriors that these words pick out without targeting. `itself` is an id, and may have left play."""
    if warriors == "itself":
        return [table.cards[itself]] if itself in table.warriors else []
    if warriors == "all_warriors":
        return table.all_warriors()
    if warriors == "attackers":
        return [attack.attacker for attack in table.attacks if attack.attacker.id in table.warriors]
    side = table.zones["warriors"][opponent_of(you) if warriors == "opposing_warriors" else you]
    return [card for card in side if warriors != "your_other_warriors" or card.id != itself]


def _reached(play: Play, aura: Aura, holder: Card) -> list[Card]:
    warriors = group(play.table, aura.to, holder.seat, holder.id)
    return [card for card in warriors if aura.kin is None or play.cards[card.name].is_of(aura.kin)]


def _figure(printed: Figure, changes: list[Part]) -> Figure:
    return summed(printed.name, printed.value, [part for part in changes if part.amount], floored=True)


def refresh(play: Play, rule: str = "FC-Q27") -> None:
    """Records each ATK and DEF that has changed. The rules read them from that record."""
    table, cards = play.table, play.cards.by_name
    first, second = table.zones["warriors"]
    warriors = first + second
    auras = [
        (Boost(atk=aura.atk, defense=aura.defense, source=text.name), _reached(play, aura, card))
        for card in warriors
        for text in texts_of(play, card)
        for aura in text.abilities
        if isinstance(aura, Aura)
    ]
    for card in warriors:
        state, printed = table.warriors[card.id], cards[card.name].figures
        boosts = [*state.boosts, *[boost for boost, reached in auras if card in reached]]
        if not boosts and not state.equips:
            play.record(card, printed, rule)
            continue
        atk, defense = ([Part(cards[e.name].figures[n].value, e.name) for e in state.equips] for n in (0, 1))
        atk += [Part(boost.atk, boost.source) for boost in boosts]
        defense += [Part(boost.defense, boost.source) for boost in boosts]
        play.record(card, (_figure(printed[0], atk), _figure(printed[1], defense)), rule)


def affect(play: Play, warrior: Card, boost: Boost, rule: str) -> None:
    position = play.emit(BoostGained(warrior, boost), rule)
    cause, play.cause = play.cause, position
    refresh(play)
    play.cause = cause
