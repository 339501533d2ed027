"""Words for passive abilities."""

from domain.games.riftbound.language.passives import BonusDamage, Boost, Discount, Grant, Rule, RuleName
from domain.games.riftbound.language.selectors import CountOf, Every
from domain.games.riftbound.language.wording.effects import might_change, not_below
from domain.games.riftbound.language.wording.selectors import Voice
from domain.match.names import listed

_RULES: dict[RuleName, str] = {
    "enters_ready": "arrives ready",
    "enters_exhausted": "arrives exhausted",
    "to_open_battlefield": "can be played to a battlefield that nobody occupies or controls",
    "to_enemy_battlefield": "can be played to a battlefield that an opponent controls and occupies",
    "only_to_base": "can be played only to base",
    "unplayable": "cannot be played",
    "hides_for_energy": "can be hidden for 1 energy instead of 1 power",
    "hides_free": "can be hidden for free",
    "extra_facedown": "has room for one more facedown card",
    "any_buffs": "has no limit on buffs",
    "no_damage": "cannot be damaged",
    "no_effect_damage": "cannot be damaged by a spell or ability",
    "no_effect_readying": "cannot be readied by a spell or ability",
    "no_move_to_base": "cannot move to base",
    "double_deathknell": "triggers its Deathknell once more",
    "tie_recalls_all": "takes the defenders along when it is recalled after a tied combat, each to its own base",
    "raises_victory": "raises the victory score by 1",
    "borrows_abilities": "can use, as its own, any friendly legend's, unit's or gear's ability that costs exhausting",
    "copies_text": "gives its wearer a second copy of the wearer's printed abilities",
    "playable_when_seen": "can be banished when seen on top of your deck, and then played for 1 power of any domain",
}


def _predicate(voice: Voice, ability: Boost | Grant | Discount | BonusDamage | Rule) -> str:
    match ability:
        case Boost():
            each = " for each of its buffs" * ability.per_buff
            return f"has {might_change(voice, ability.might)}{each}{not_below(ability.floor)}"
        case Grant():
            return (
                f"has {listed(map(str.title, ability.keywords))}" + ", unless it has that already" * ability.if_lacking
            )
        case Discount(energy=energy):
            floor = not_below(ability.floor or None)
            if isinstance(energy, CountOf):
                return f"is 1 energy cheaper for each {voice.phrase(energy.what)}{floor}"
            if isinstance(energy, int):
                return f"is {energy} energy cheaper{floor}"
            return f"is cheaper by as much energy as {voice.amount(energy)}{floor}"
        case BonusDamage(taken=True):
            return f"takes {ability.amount} more damage from each hit of a spell or ability"
        case BonusDamage():
            return f"deals {ability.amount} more damage with each hit"
    return _RULES[ability.name]


def passive(voice: Voice, ability: Boost | Grant | Discount | BonusDamage | Rule, only_next: bool = False) -> str:
    opening = ""
    if ability.only_if:
        opening = f"{'if' if isinstance(ability.only_if, str) else 'while'} {voice.condition(ability.only_if)}, "
    if not isinstance(ability.of, Every):
        return f"{opening}{voice.ref(ability.of)} {_predicate(voice, ability)}"
    cards, predicate = voice.phrase(ability.of), _predicate(voice, ability)
    if only_next:
        return f"{opening}the next {cards} this turn {predicate}"
    if predicate.startswith("cannot "):
        return f"{opening}no {cards} can {predicate.removeprefix('cannot ')}"
    return f"{opening}each {cards} {predicate}"
