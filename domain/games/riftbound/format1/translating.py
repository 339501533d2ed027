"""Saying the retired terms in today's vocabulary. Each becomes one term, so every path in a card stays as it was."""

from typing import Any, TypeVar, assert_never, cast

from msgspec import structs

from domain.games.riftbound.format1.terms import Rule, TriggerConquer
from domain.games.riftbound.keywords.legion import LEGION
from domain.games.riftbound.language.abilities import Ability, Worn
from domain.games.riftbound.language.effects import Cost, Keyword, Trigger
from domain.games.riftbound.language.keywords import read_spelling
from domain.games.riftbound.language.passives import CopyAbilities, Enter, Forbid, Modify, Permit, Prevent
from domain.games.riftbound.language.selectors import ANY_NUMBER, AtLeast, AtMost, Compare, PlayerStat, ThisTurn
from domain.games.riftbound.language.shorthand import OPPONENT_NEAR_VICTORY, at_least, cost, every
from domain.match.decks.card_sets import Term

T = TypeVar("T")

_WORDS: dict[str, Term] = {
    "legion": LEGION,
    "you_discarded": AtLeast(ThisTurn("discarded", by="you")),
    "enemy_died": AtLeast(ThisTurn("dies", every("enemy", "unit"))),
    "no_friendly_death": AtMost(ThisTurn("dies", every("friendly", "unit"))),
    "opponent_near_victory": OPPONENT_NEAR_VICTORY,
    "opponent_has_battlefield": at_least(1, "enemy", "battlefield"),
    "their_first_turn": Compare(PlayerStat("turns", "they"), "equal", 1),
    "my_moves": ThisTurn("moves", "me"),
}
# The fields that hold free text, which may happen to spell a retired word.
_TEXT_FIELDS = (
    "name",
    "tag",
    "without_tag",
    "any_tag",
    "tags",
    "token",
    "among",
    "words",
    "keyword",
    "without_keyword",
)


def _rule(rule: Rule) -> Ability:
    scope: dict[str, Any] = {"of": rule.of, "only_if": rule.only_if}
    match rule.name:
        case "enters_ready":
            return Enter(**scope)
        case "enters_exhausted":
            return Enter("exhausted", **scope)
        case "to_open_battlefield":
            return Permit("play", to=every("open", "battlefield"), **scope)
        case "to_enemy_battlefield":
            return Permit("play", to=every("occupied", "enemy", "battlefield"), **scope)
        case "only_to_base":
            return Forbid("play", to="battlefield", **scope)
        case "unplayable":
            return Forbid("play", **scope)
        case "hides_for_energy":
            return Permit("hide", cost=cost(energy=1), **scope)
        case "hides_free":
            return Permit("hide", cost=Cost(), **scope)
        case "extra_facedown":
            return Modify("facedown_limit", 1, **scope)
        case "any_buffs":
            return Modify("buff_limit", becomes=ANY_NUMBER, **scope)
        case "no_damage":
            return Forbid("damage", **scope)
        case "no_effect_damage":
            return Prevent(effects_only=True, **scope)
        case "no_effect_readying":
            return Forbid("ready", through="effects", **scope)
        case "no_move_to_base":
            return Forbid("move", to="base", **scope)
        case "double_deathknell":
            return Modify("triggers", 1, moments=("deathknell",), **scope)
        case "tie_recalls_all":
            tying = at_least(1, "unit", "in_combat", among="me") if isinstance(rule.of, str) else None
            if not isinstance(rule.of, str):
                tying = at_least(1, *rule.of.words, where=rule.only_if)
            return Forbid("stay_after_tie", of=every("unit"), only_if=tying)
        case "raises_victory":
            return Modify("victory_score", 1)
        case "borrows_abilities":
            return CopyAbilities(every("friendly", "anything"), exhausting_only=True, **scope)
        case "copies_text":
            return Worn(CopyAbilities("me"))
        case "playable_when_seen":
            return Permit("play", zone="deck", cost=cost(power="any"), **scope)
        case _:
            assert_never(rule.name)


def _translated(value: object, field: str = "") -> object:
    if field in _TEXT_FIELDS:
        return value
    if isinstance(value, str):
        return Keyword(*read_spelling(value)) if field == "keywords" else _WORDS.get(value, value)
    if isinstance(value, tuple):
        return tuple(_translated(part, field) for part in value)
    if not isinstance(value, Term):
        return value
    term = type(value)(**{name: _translated(part, name) for name, part in structs.asdict(value).items()})
    if isinstance(term, TriggerConquer):
        return Trigger(term.what, "conquers")
    return _rule(term) if isinstance(term, Rule) else term


def translated(terms: T) -> T:
    return cast("T", _translated(terms))
