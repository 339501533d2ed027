"""A warrior's ATK, DEF and keywords: what is printed, carried, gained and granted by others."""

from domain.games.flame_commander.abilities import Aura
from domain.games.flame_commander.effects import Keyword, Warriors, changes_in_words, keyword_in_words
from domain.games.flame_commander.events import WarriorAffected
from domain.games.flame_commander.printed import FlameCard
from domain.games.flame_commander.table import FlameTable, Gain, Play
from domain.match.cards import Card, Figure, Part


def texts_of(play: Play, warrior: Card) -> list[FlameCard]:
    """The warrior's own card, then each equip that it carries."""
    cards = play.cards.by_name
    return [cards[card.name] for card in (warrior, *play.table.warriors[warrior.id].equips)]


def has(play: Play, warrior: Card, keyword: Keyword) -> bool:
    cards, state = play.cards.by_name, play.table.warriors[warrior.id]
    if keyword in cards[warrior.name].keywords:
        return True
    if not state.equips and not state.gains:
        return False
    return any(keyword in cards[e.name].keywords for e in state.equips) or any(
        g.keyword == keyword for g in state.gains
    )


def group(table: FlameTable, warriors: Warriors, you: int, itself: int) -> list[Card]:
    """The warriors that these words pick out without targeting. `itself` is an id, and may have left play."""
    if warriors == "itself":
        return [table.cards[itself]] if itself in table.warriors else []
    if warriors == "all_warriors":
        return table.all_warriors()
    if warriors == "attackers":
        return [attack.attacker for attack in table.attacks if attack.attacker.id in table.warriors]
    side = table.zones["warriors"][1 - you if warriors == "enemy_warriors" else you]
    return [card for card in side if warriors != "your_other_warriors" or card.id != itself]


def _figure(printed: Figure, changes: list[Part]) -> Figure:
    changes = [part for part in changes if part.amount]
    if not changes:
        return printed
    value = printed.value + sum([part.amount for part in changes])
    if value < 0:
        changes.append(Part(-value, "the floor of 0"))  # FC-Q27
    return Figure(printed.name, max(0, value), (Part(printed.value, "printed"), *changes))


def refresh(play: Play, rule: str = "FC-Q27") -> None:
    """Records each ATK and DEF that has changed. The rules read them from that record."""
    table, cards = play.table, play.cards.by_name
    first, second = table.zones["warriors"]
    warriors = first + second
    auras = [
        (Gain(atk=aura.atk, defense=aura.defense, source=text.name), group(table, aura.warriors, card.seat, card.id))
        for card in warriors
        for text in texts_of(play, card)
        for aura in text.abilities
        if isinstance(aura, Aura)
    ]
    for card in warriors:
        state, printed = table.warriors[card.id], cards[card.name].figures
        gains = state.gains + [gain for gain, reached in auras if card in reached]
        if not gains and not state.equips:
            play.record(card, printed, rule)
            continue
        atk, defense = ([Part(cards[e.name].figures[n].value, e.name) for e in state.equips] for n in (0, 1))
        atk += [Part(gain.atk, gain.source) for gain in gains]
        defense += [Part(gain.defense, gain.source) for gain in gains]
        play.record(card, (_figure(printed[0], atk), _figure(printed[1], defense)), rule)


def affect(play: Play, warrior: Card, gain: Gain, rule: str) -> None:
    changes = [changes_in_words(gain.atk, gain.defense)] * bool(gain.atk or gain.defense or not gain.keyword)
    if gain.keyword:
        changes.append(keyword_in_words(gain.keyword))
    words = f"{' and '.join(changes)} from {gain.source}" + ("" if gain.lasting else " until the turn ends")
    position = play.emit(WarriorAffected(warrior, gain, words), rule)
    cause, play.cause = play.cause, position
    refresh(play)
    play.cause = cause
