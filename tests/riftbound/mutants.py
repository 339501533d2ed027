"""Cards with one thing wrong, to show that their scenarios would notice."""

from dataclasses import replace
from functools import cache

from msgspec import NODEFAULT, structs

from domain.match.card_sets import CardSet, Term
from replays.scenarios.running import run_take

# Without one of these a selector means nothing, or looks in another zone.
NEEDED = {
    "unit", "gear", "permanent", "spell", "card", "rune", "battlefield", "facedown", "anything", "spell_or_ability",
    "in_hand", "in_trash", "in_champion_zone", "seen",
}  # fmt: skip


_fields = cache(structs.fields)


def _name(part):
    return type(part).__name__ if isinstance(part, Term) else part


def _without_a_part(parts, field):
    for n, part in enumerate(parts):
        needed = field == "ways" or (field in ("words", "moments") and (len(parts) == 1 or part in NEEDED))
        if not needed:
            yield f"without {_name(part)}", parts[:n] + parts[n + 1 :]
        for fault, wrong in _faulty(part, field):
            yield f"{_name(part)} {fault}", (*parts[:n], wrong, *parts[n + 1 :])


def _faulty(value, field):
    if isinstance(value, tuple):
        yield from _without_a_part(value, field)
    elif isinstance(value, Term):
        for info in _fields(type(value)):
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
        if any(run_take(replace(scenario, cards=cards), take).failure for take in scenario.takes):
            return True
    return False
