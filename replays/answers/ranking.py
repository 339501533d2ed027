"""The rulings and rules that bear on a question, the best first."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from math import log

from domain.match.core.catalogue import Clause
from domain.match.core.names import words
from domain.match.state.game import Game
from replays.answers.mentions import COMMON_WORDS
from replays.scenarios.library import Ruling, library

# Words that players use for the same thing.
_SAME = {
    "dead": "kill", "death": "kill", "die": "kill", "dies": "kill", "died": "kill", "destroy": "kill",
    "respond": "response", "react": "reaction", "tap": "exhaust", "untap": "ready", "graveyard": "trash",
    "stack": "chain", "cast": "play", "mana": "energy", "block": "defend", "blocker": "defend",
}  # fmt: skip
# Of the weight of a question's words, a finding must have this share.
_ENOUGH = 0.4


@cache
def _stem(word: str) -> str:
    word = _SAME.get(word, word)
    for ending in ("ing", "ers", "er", "ed", "es", "s", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
            break
    # "stunned" has become "stunn".
    return word[:-1] if word[-1:] == word[-2:-1] else word


def _stems(said: Iterable[str]) -> frozenset[str]:
    return frozenset(_stem(word) for word in said if word not in COMMON_WORDS and not word.isdigit())


class _Texts:
    """Weighs each word by how few of the texts have it."""

    def __init__(self, texts: Sequence[frozenset[str]]) -> None:
        self.texts = texts
        self._having = Counter(stem for text in texts for stem in text)

    def shares(self, asked: frozenset[str]) -> list[float]:
        """For each text, how much of the question's weight it has."""
        weights = {stem: log(1 + len(self.texts) / self._having[stem]) for stem in asked if stem in self._having}
        total = sum(weights.values()) or 1
        return [sum(weights[stem] for stem in text & weights.keys()) / total for text in self.texts]


@cache
def _ruling_texts(game: Game) -> tuple[_Texts, _Texts]:
    """Their titles, and all the words that find them."""
    rulings = library(game)
    return _Texts([_stems(words(each.title)) for each in rulings]), _Texts([_stems(each.weights) for each in rulings])


@cache
def _rule_texts(game: Game) -> tuple[list[Clause], _Texts]:
    rules = [*game.catalogue.values(), *(rule for rule in game.rulebook.numbered.values() if not rule.note)]
    return rules, _Texts([_stems(words(f"{rule.text} {rule.note}")) for rule in rules])


def rank_rulings(
    game: Game, cards: Sequence[Sequence[str]], citations: Sequence[str], said: Sequence[str]
) -> list[Ruling]:
    """Those about the cards together come first, then those about each. `cards` has the choices for each mention."""
    asked, ranked = _stems(said), []
    titles, bodies = (texts.shares(asked) for texts in _ruling_texts(game))
    for ruling, in_title, anywhere in zip(library(game), titles, bodies, strict=True):
        met = [names for names in cards if any(name in ruling.mentions for name in names)]
        cited = any(ruling.is_about(citation) for citation in citations)
        if met or cited or (not cards and anywhere >= _ENOUGH):
            headed = sum(any(name.partition(",")[0] in ruling.title for name in names) for names in met)
            score = 2 * headed + 2 * in_title + anywhere - len(ruling.title) / 1000
            ranked.append(((len(met), cited, score), ruling))
    return [ruling for _, ruling in sorted(ranked, key=lambda entry: entry[0], reverse=True)]


def rank_rules(game: Game, citations: Sequence[str], said: Sequence[str], proved: Sequence[str]) -> list[Clause]:
    """Those that are cited, then those that the best rulings prove or that have the question's words."""
    rules, texts = _rule_texts(game)
    scores = {}
    for rule, text, share in zip(rules, texts.texts, texts.shares(_stems(said)), strict=True):
        bonus = 1 / (1 + proved.index(rule.id)) if rule.id in proved else 0
        if share >= _ENOUGH or bonus:
            scores[rule.id] = share + bonus - len(text) / 200
    best = sorted(scores, key=scores.__getitem__, reverse=True)
    return [rule for rule in map(game.rulebook.clause, dict.fromkeys((*citations, *best))) if rule]
