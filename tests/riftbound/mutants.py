"""Cards with one thing wrong, to show that their scenarios would notice.

`python -m tests.riftbound.mutants` tries them all. It can be given sets (SFD), card files (spiritforged/fury) or names.
"""

import sys
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path

import yaml
from msgspec import NODEFAULT, structs

from domain.games.riftbound.cards.vocabulary import EMPOWERED, LEGION, OPPONENT_NEAR_VICTORY, SHOWED_OFF
from domain.games.riftbound.game import GAME
from domain.match.decks.card_sets import CardSet, Term
from replays.scenarios.library import library
from replays.scenarios.running import run_take

# Without one of these a selector means nothing, or looks in another zone.
NEEDED = {
    "unit", "gear", "permanent", "spell", "card", "rune", "battlefield", "facedown", "anything", "spell_or_ability",
    "in_hand", "in_trash", "in_champion_zone", "in_banishment", "seen", "legend", "ability",
}  # fmt: skip


# What a keyword stands for is proved once, by the keyword's own rulings. Only these parts are each card's.
OF_KEYWORDS = {"Equip": ("cost",), "Empower": ("cost", "energy_off"), "Repeat": ("cost", "only_if"), "Flow": ("cost",)}
SHARED = (LEGION, EMPOWERED, SHOWED_OFF, OPPONENT_NEAR_VICTORY)
_fields = cache(structs.fields)


def _name(part):
    return type(part).__name__ if isinstance(part, Term) else part


def _without_a_part(parts, field):
    for n, part in enumerate(parts):
        needed = field in ("ways", "among") or (
            field in ("words", "moments", "parts", "conditions") and (len(parts) == 1 or part in NEEDED)
        )
        if not needed:
            yield f"without {_name(part)}", parts[:n] + parts[n + 1 :]
        for fault, wrong in _faulty(part, field):
            yield f"{_name(part)} {fault}", (*parts[:n], wrong, *parts[n + 1 :])


def _faulty(value, field):
    if isinstance(value, tuple):
        yield from _without_a_part(value, field)
    elif isinstance(value, Term) and value not in SHARED:
        own = OF_KEYWORDS.get(getattr(value, "name", None)) if hasattr(value, "cost") else None
        for info in [info for info in _fields(type(value)) if own is None or info.name in (*own, "of")]:
            given = getattr(value, info.name)
            faults = list(_faulty(given, info.name))
            if info.default is NODEFAULT and type(given) is int:
                faults.append(("1 less", given - 1))
            elif info.default is not NODEFAULT and given != info.default and info.name not in ("name", "of"):
                faults.append(("left out", info.default))
            for fault, wrong in faults:
                yield f"{info.name} {fault}", structs.replace(value, **{info.name: wrong})


def mutants(card):
    """Each with what is wrong with it: a missing ability, instruction, word or field, or a smaller number."""
    for field in ("effects", "abilities"):
        for fault, wrong in _without_a_part(getattr(card, field), field):
            mutant = type(card)(**structs.asdict(card) | {field: wrong})
            if not mutant.faults():
                yield fault, mutant


def is_caught(mutant, scenarios):
    for scenario in scenarios:
        # The set's digest and its index of names are slow to make, so the copy shares them.
        cards = CardSet(scenario.cards.game, scenario.cards.name, (), scenario.cards.decks)
        cards.digest, cards.names = scenario.cards.digest, scenario.cards.names
        cards.by_name = scenario.cards.by_name | {mutant.name: mutant}
        if any(run_take(replace(scenario, cards=cards), take, strict=True).failure for take in scenario.takes):
            return True
    return False


CARDS = GAME.cards.by_name.values()
ACTIVE = [card for card in CARDS if card.playable and (card.keywords or card.effects or card.abilities)]


@cache
def harmless():
    """Faults that change nothing among the playable cards, each under its reason. The data follows the card anyway."""
    files = sorted((Path(__file__).parent / "harmless").glob("*.yaml"))
    return {name: faults for file in files for name, faults in yaml.safe_load(file.read_text("utf-8")).items()}


def subject_of(ruling):
    """The card that its title begins with."""
    return max((name for name in GAME.cards.by_name if ruling.title.startswith(name)), key=len, default=None)


@cache
def rulings_by_card():
    found = {}
    for ruling in library(GAME):
        if ruling.file.startswith("cards/"):
            found.setdefault(subject_of(ruling), []).append(ruling)
    return found


def scenarios_of(card):
    """Those that are about a card, and really use it."""
    scenarios = [ruling.scenario for ruling in rulings_by_card().get(card.name, ())]
    return [each for each in scenarios if card.name in each.named_cards or f"at: {card.name}" in each.source]


def complaints(card, tries=lambda fault: True):
    if not (scenarios := scenarios_of(card)):
        return ["it has no scenario of its own"]
    if is_caught(card, scenarios):
        return ["it fails as it is"]
    faults, excused = [(fault, mutant) for fault, mutant in mutants(card)], harmless().get(card.name, [])
    unnoticed = [fault for fault, mutant in faults if tries(fault) and not is_caught(mutant, scenarios)]
    wrong = [f"unnoticed: {fault}" for fault in unnoticed if fault not in excused]
    return wrong + [f"not harmless: {fault}" for fault in excused if tries(fault) and fault not in unnoticed]


def _named(word):
    if "/" in word:
        return set(import_module(f"domain.games.riftbound.cards.{word.replace('/', '.')}").TEXTS)
    return {card.name for card in CARDS if card.name == word or (card.printings[:1] and card.printings[0][:3] == word)}


def main(words):
    names = {name for word in words for name in _named(word)}
    cards, failed = [card for card in ACTIVE if not words or card.name in names], 0
    for card in cards:
        for complaint in complaints(card):
            failed += 1
            print(f"{card.name}: {complaint}", flush=True)
    print(f"{len(cards)} cards, {sum(len(list(mutants(card))) for card in cards)} mutants, {failed} complaints")
    return 1 if failed or not cards else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
