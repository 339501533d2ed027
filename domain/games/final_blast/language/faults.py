"""What a card's types cannot rule out: parts that are missing, or that could never work where they stand."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from domain.games.final_blast.language import effects
from domain.games.final_blast.language.conditions import Sacrifice
from domain.games.final_blast.language.modifiers import Boost, OnMonsters, OnPlayers
from domain.games.final_blast.language.selectors import IN_BATTLE, Aimed, EquipOrField, FallenMonster, Monster, Target
from domain.match.core.names import listed, snake_case
from domain.match.decks.card_sets import Term

if TYPE_CHECKING:
    from domain.games.final_blast.language.printed import BlastCard

_STYLES = {
    "monster": (("normal",), "a monster has no style"),
    "field": (("normal",), "a Field card has no style"),
    "support": (("normal", "equip", "counter"), ""),
    "battle": (("normal", "counter"), "a Battle card is normal or counter (FB-49)"),
}
_RETURNS = (effects.ReturnToHand, effects.ReturnToDeck)
_ACTS_ON: dict[type, tuple[type, ...]] = {
    Monster: (Aimed,),
    FallenMonster: (*_RETURNS, effects.Revive),
    EquipOrField: (*_RETURNS, effects.Destroy),
}


def _word(term: Term) -> str:
    return repr(snake_case(type(term).__name__))


def _is_aimed(term: Term) -> bool:
    return isinstance(term, effects.Revive) or (isinstance(term, Aimed) and term.to == "target")


def _of_kind(card: "BlastCard") -> Iterator[str]:
    styles, fault = _STYLES[card.kind]
    if card.style not in styles:
        yield fault
    stats = {"rank": card.rank, "element": card.element, **card.stats}
    methods = sum(isinstance(term, Sacrifice) for term in card.conditions)
    if card.kind == "monster":
        if missing := [name for name, value in stats.items() if value is None]:
            yield f"a monster needs {listed(missing)}"
        if card.do or card.target:
            yield "a monster acts through its talent or abilities, and has no do or target of its own"
        if methods > 1:
            yield "a monster has at most one sacrifice among its conditions"
    elif card.talent or methods:
        yield "only a monster has a talent or a sacrifice"
    elif any(card.stats.values()):
        yield "only a monster has stats; to change a monster's, use 'boost'"
    elif card.target and card.style != "equip" and not any(map(_is_aimed, card.do)):
        yield "nothing in `do` acts on its target"
    if card.kind != "monster" and not (card.do or card.abilities):
        yield f"a {card.kind} card needs `do` or `abilities`, or else `playable: false`"
    if card.abilities and card.kind not in ("monster", "field") and card.style != "equip":
        yield "only a monster, an Equip or a Field card stays in play to have abilities"
    if card.style == "equip" and not isinstance(card.target, Monster | None):
        yield "an Equip's target is the monster that it goes on"
    if card.answers and card.style != "counter":
        yield "only a Counter answers"
    elif card.answers:
        allowed = ("battle", "attack") if card.kind == "battle" else ("support", "field")
        if not set(card.answers.what) <= set(allowed):
            yield f"a {card.title} can answer only {listed(allowed, 'or')} (FB-Q20)"


def _of_terms(terms: tuple[Term, ...], target: Target | None, *, worn: bool, battle: bool) -> Iterator[str]:
    """`worn` is whether there is a monster for `itself` to mean, and `battle` whether a battle can be on."""
    for term in terms:
        to = "target" if isinstance(term, effects.Revive) else term.to if isinstance(term, Aimed) else None
        if to == "target" and target is None:
            yield f"{_word(term)} has no target: give one, or say `to` whom it applies"
        elif to == "target" and target and not isinstance(term, _ACTS_ON[type(target)]):
            yield f"{_word(term)} cannot act on {target}"
        elif to == "itself" and not worn:
            yield f"{_word(term)} says `itself`, which needs a monster or an Equip"
        if not battle and (
            to in IN_BATTLE or isinstance(term, effects.Block) or getattr(term, "until", None) == "battle_ends"
        ):
            yield f"{_word(term)} needs a battle, and this card cannot be used in one (FB-21)"
        if isinstance(term, Boost) and not term.changes():
            yield "'boost' needs a stat to change"


def _of_behaviour(card: "BlastCard") -> Iterator[str]:
    worn = card.kind == "monster" or card.style == "equip"
    yield from _of_terms(card.do, card.aim, worn=worn, battle=card.kind == "battle")
    yield from _of_terms(card.modifiers, None, worn=worn, battle=True)
    if any(isinstance(ability, OnMonsters | OnPlayers) and ability.until for ability in card.abilities):
        yield "an ability lasts while its card is in play, so it takes no `until`"
    actions = [action for action in (card.talent, *card.abilities) if isinstance(action, effects.Talent | effects.When)]
    for action in actions:
        yield from _of_terms(action.do, action.target, worn=worn, battle=True)
        gone = isinstance(action, effects.When) and action.moment == "it_is_destroyed"
        if gone and any(getattr(effect, "to", None) == "itself" for effect in action.do):
            yield "a destroyed monster is no longer there to be `itself`; target it as a fallen_monster"
        if not action.do:
            yield f"{_word(action)} needs something to do"
    if not worn and any(moment.startswith("it_") for moment in card.triggers):
        yield "a moment that begins with `it` needs a monster or an Equip"
    negates = effects.Negate() in card.do
    if (negates and card.style != "counter") or any(effects.Negate() in action.do for action in actions):
        yield "only a Counter can negate"


def faults_of(card: "BlastCard") -> list[str]:
    return list(dict.fromkeys([*_of_kind(card), *_of_behaviour(card)]))
