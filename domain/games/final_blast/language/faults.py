"""Effects and abilities that are well formed, and still could never work where they stand."""

from collections.abc import Iterator

from domain.games.final_blast.language import effects
from domain.games.final_blast.language.modifiers import Boost
from domain.games.final_blast.language.selectors import IN_BATTLE, Aimed, EquipOrField, FallenMonster, Monster, Target
from domain.match.core.names import snake_case
from domain.match.decks.card_sets import Term

_RETURNS = (effects.ReturnToHand, effects.ReturnToDeck)
_ACTS_ON: dict[type, tuple[type, ...]] = {
    Monster: (Aimed,),
    FallenMonster: (*_RETURNS, effects.Revive),
    EquipOrField: (*_RETURNS, effects.Destroy),
}


def word_of(term: Term) -> str:
    return repr(snake_case(type(term).__name__))


def is_aimed(term: Term) -> bool:
    return isinstance(term, effects.Revive) or (isinstance(term, Aimed) and term.to == "target")


def term_faults(terms: tuple[Term, ...], target: Target | None, *, worn: bool, battle: bool) -> Iterator[str]:
    """`worn` is whether there is a monster for `itself` to mean, and `battle` whether a battle can be on."""
    for term in terms:
        to = "target" if isinstance(term, effects.Revive) else term.to if isinstance(term, Aimed) else None
        if to == "target" and target is None:
            yield f"{word_of(term)} has no target: give one, or say `to` whom it applies"
        elif to == "target" and target and not isinstance(term, _ACTS_ON[type(target)]):
            yield f"{word_of(term)} cannot act on {target}"
        elif to == "itself" and not worn:
            yield f"{word_of(term)} says `itself`, which needs a monster or an Equip"
        if not battle and (
            to in IN_BATTLE or isinstance(term, effects.Block) or getattr(term, "until", None) == "battle_ends"
        ):
            yield f"{word_of(term)} needs a battle, and this card cannot be used in one (FB-21)"
        if isinstance(term, Boost) and not term.changes():
            yield "'boost' needs a stat to change"
