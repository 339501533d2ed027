"""What the vocabulary's types allow, but the engine could not run."""

from collections.abc import Iterator

from domain.games.riftbound.language.abilities import Instead, May, Meanwhile, Modes
from domain.games.riftbound.language.effects import Cost, Deal, PlayToken, Special, Upon
from domain.games.riftbound.language.scripts import Line, Script, terms_in
from domain.games.riftbound.language.selectors import ORDINALS, AllBut, Filter, Pick, Target
from domain.match.decks.card_sets import Term

# The name of each `special` instruction that has code.
SPECIALS: set[str] = set()


def is_private(cards: Filter) -> bool:
    """Whether a filter looks at cards that not everybody can see."""
    return "in_hand" in cards.words or "seen" in cards.words or bool(cards.or_else and is_private(cards.or_else))


def _line_faults(line: Line) -> Iterator[str]:
    if len(line.targets) > len(ORDINALS):
        yield f"an ability has {len(ORDINALS)} targets at most"
    if any(what in ORDINALS[len(line.targets) :] for _, what in line.destinations):
        yield "a destination is for a target that the ability has, or for cards that are known as it is played"
    if line.targets and line.targets[0].joins:
        yield "the first target has none before it to join"
    if sum(isinstance(term, Deal) and term.split for term in terms_in(line.instructions)) > 1:
        yield "an ability splits damage once at most"
    if sum(isinstance(term, Modes) for term in terms_in(line.instructions)) > 1:
        yield "an ability has one set of modes at most"
    if isinstance(line.ability, Instead | Meanwhile) and (line.targets or line.modes or line.destinations):
        yield "a replacement has no targets, modes or destinations"
    if isinstance(line.ability, Meanwhile) and line.ability.of != "me" and line.ability.moment != "enters":
        yield "instructions are carried out for another card only as it enters"
    if line.payer and (line.payer.least != 1 or line.payer.most != 1 or is_private(line.payer)):
        yield "a card that speaks of what was 'paid' pays with exactly one card that everybody can see"
    if not (isinstance(line.ability, Instead) and line.ability.event == "token_played") and any(
        isinstance(term, PlayToken) and not term.token for term in terms_in(line.do)
    ):
        yield "only the replacement of a token's play can leave the token unnamed"


def _term_faults(term: Term) -> Iterator[str]:
    if isinstance(term, Target | Pick) and (term.least > term.most or not term.most):
        yield "'most' must be at least 1, and no less than 'least'"
    if isinstance(term, Target) and is_private(term):
        yield "a card in hand, or among those seen, is picked and not targeted"
    if isinstance(term, Pick) and "in_hand" in term.words and not {"your", "their"} & set(term.words):
        yield "a pick from hand must say whose hand"
    if isinstance(term, Cost) and any(
        isinstance(payment, Upon) and isinstance(payment.what, Target | AllBut) for payment in term.also
    ):
        yield "a cost picks what pays it, and has no targets"
    if isinstance(term, May) and term.again and not term.cost:
        yield "what may be done again needs a cost"
    if isinstance(term, Modes) and term.count > len(term.ways):
        yield "there are fewer modes than are to be chosen"
    if isinstance(term, Special) and term.name not in SPECIALS:
        yield f"no card has code under the name {term.name!r}"


def script_faults(script: Script) -> Iterator[str]:
    for line in script.by_path.values():
        yield from _line_faults(line)
        for term in terms_in((line.ability, line.do, line.cost)):
            yield from _term_faults(term)
