"""What the bot makes of a card's text."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from domain.games.riftbound.language import effects
from domain.games.riftbound.language.abilities import Instead, Way
from domain.games.riftbound.language.scripts import terms_in
from domain.games.riftbound.language.selectors import Amount, Depending, Filter, Pick, Sum, Target
from domain.match.decks.card_sets import Term

_HARMFUL = (
    effects.Deal | effects.Fight | effects.Kill | effects.Stun | effects.Counter | effects.TakeControl
    | effects.Banish | effects.Exhaust | effects.Disempower | effects.Detach | effects.Discard | effects.Recycle
    | effects.Trash | effects.SpendBuff | effects.PutOnDeck
)  # fmt: skip
_DISPLACING = effects.Return | effects.Move | effects.Recall
_TRICKS = effects.Give | effects.Gain | effects.RaiseTo | effects.Stun | effects.Move | effects.Return | Instead
# Doing one of these to the same card twice is no better than doing it once.
FINAL = effects.Kill | effects.Stun | effects.Counter | effects.TakeControl | effects.Banish | effects.Return
_OWN = {"friendly", "your", "owned", "seen"}


class Aim(NamedTuple):
    """Cards that are to be chosen, the instruction that acts on them, and the mode that it belongs to."""

    cards: Target | Pick
    effect: Term
    harmful: bool
    mode: str


def is_own(cards: Filter) -> bool:
    return not _OWN.isdisjoint(cards.words)


def is_trick(terms: object) -> bool:
    """Whether it matters mostly in a combat."""
    return any(isinstance(term, _TRICKS) for term in terms_in(terms))


def usual(amount: Amount) -> int:
    """An amount that depends on the table counts as 1."""
    match amount:
        case int():
            return amount
        case Sum():
            return amount.times * sum(map(usual, amount.parts))
        case Depending():
            return usual(amount.otherwise) or usual(amount.then)
    return 1


def _harms(effect: Term, cards: object) -> bool:
    if isinstance(effect, effects.Give):
        return usual(effect.might) < 0
    if isinstance(effect, _DISPLACING | effects.Fight):
        return not (isinstance(cards, Filter) and is_own(cards))
    return isinstance(effect, _HARMFUL)


def _aims(terms: object, whole: tuple[Term, ...], mode: str) -> Iterator[Aim]:
    if isinstance(terms, tuple):
        for term in terms:
            yield from _aims(term, whole, mode)
    elif isinstance(terms, Way):
        yield from _aims(terms.do, terms.do, terms.name)
    elif isinstance(terms, Term):
        for cards in structs.astuple(terms):
            if not isinstance(cards, Target | Pick):
                yield from _aims(cards, whole, mode)
            elif isinstance(terms, effects.Choose):
                # What becomes of these cards is said by later instructions.
                later = [term for term in terms_in(whole) if _harms(term, cards)]
                harmful = bool(later) and not is_own(cards)
                yield Aim(cards, later[0] if harmful else terms, harmful, mode)
            else:
                yield Aim(cards, terms, _harms(terms, cards), mode)


@lru_cache(maxsize=4096)
def aims_of(terms: tuple[Term, ...]) -> tuple[Aim, ...]:
    """In the order in which they are chosen."""
    return tuple(_aims(terms, terms, ""))


def xp_spent(terms: object) -> int:
    return sum(term.count for term in terms_in(terms) if isinstance(term, effects.SpendXp))
