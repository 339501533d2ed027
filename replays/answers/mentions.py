"""Finds the cards and rules that a sentence names, as people write them."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cache

from domain.match.core.names import words
from domain.match.state.game import Game

MOST_WORDS = 60
MOST_CHOICES = 12
_LONGEST_NAME = 7
# A misspelling is looked for from this many letters, and must be this like the name, from 0 to 1.
_FEWEST_TO_MISSPELL, _LIKENESS = 5, 0.82

_TOKEN = re.compile(r"[^\W_]+(?:['\u2019][^\W_]+)*")
_OWNER = re.compile(r"\w+'s(?= )")
_CITATION = re.compile(r"\b(?:[A-Za-z]{1,2}-?[Qq]?\d{1,3}\b ?)?(?:\d{3}(?:\.\w{1,2})*)?")

# Words that say nothing of what a question is about.
COMMON_WORDS = frozenset(
    words(
        """a about after again against all also am an and any anything are as at be been before being both but by can
        cannot cant could did do does doesnt dont during each for from get gets go goes had happen happens has have he
        her him his how i if im in into is isnt it its just me mean means mine much must my no not now of on one or
        other our out over own really rule rules ruling same says she should so some still than that the their them
        then there these they this those to two up us versus vs want was way we were what whats when where whether
        which while who why will with without won work works would yes yet you your"""
    )
)
# After one of these, a word in lower case is taken as a verb or a common noun.
_NO_NAME_FOLLOWS = frozenset(words("i you we they he she it to not cant cannot dont doesnt may must unit units the"))
# After one of these, a card's name is expected.
_A_NAME_FOLLOWS = frozenset(words("does did play plays played cast casts use uses with from against by vs versus and"))


@dataclass
class Mention:
    """Some words of a question, and the cards that they could mean, the likeliest first."""

    said: str
    names: list[str]


@dataclass
class Mentions:
    """`doubtful` holds words that are a card's name, and were read as ordinary words. `rest` is what was no card."""

    cards: list[Mention] = field(default_factory=list)
    doubtful: list[Mention] = field(default_factory=list)
    citations: list[str] = field(default_factory=list)
    rest: list[str] = field(default_factory=list)


class _Index:
    def __init__(self, game: Game) -> None:
        cards = game.cards.by_name.values()
        # Keys are written without spaces, so that "kai sa" finds Kai'Sa.
        self.whole = {"".join(words(text)): card.name for card in cards for text in (*card.aliases, card.name)}
        self.champions: dict[str, list[str]] = defaultdict(list)
        self.owners: dict[str, list[str]] = defaultdict(list)
        self.parts: dict[str, list[str]] = defaultdict(list)
        sampled = {name for deck in game.cards.decks for name in deck.counts()}
        for card in sorted(cards, key=lambda card: card.name not in sampled):
            if "," in card.name:
                self.champions["".join(words(card.name.partition(",")[0]))].append(card.name)
            elif owner := _OWNER.match(card.name):
                self.owners["".join(words(owner[0]))].append(card.name)
            said = words(card.name)
            for part in dict.fromkeys(("".join(said[:2]), *said) if len(said) > 2 else said):
                self.parts[part].append(card.name)
        rules = [*game.catalogue.values(), *game.rulebook.numbered.values()]
        lower = (word for rule in rules for word in _TOKEN.findall(rule.text) if word.islower())
        self.ordinary = COMMON_WORDS | {form for word in set(lower) for form in words(f"{word} {word}s")}
        self.keywords = {word for rule in rules for word in words(rule.text)}
        self.by_initial: dict[str, list[tuple[str, list[str]]]] = defaultdict(list)
        for key, names in (self.owners | self.champions | {key: [name] for key, name in self.whole.items()}).items():
            self.by_initial[key[:1]].append((key, names))

    def misspelt(self, typed: str) -> tuple[float, list[str]]:
        matcher, best = SequenceMatcher(b=typed, autojunk=False), (0.0, list[str]())
        for key, names in self.by_initial.get(typed[0], ()):
            if abs(len(key) - len(typed)) <= 2:
                matcher.set_seq1(key)
                if matcher.quick_ratio() >= _LIKENESS and matcher.ratio() >= max(_LIKENESS, best[0]):
                    best = matcher.ratio(), names
        return best


_index = cache(_Index)


class _Sentence:
    def __init__(self, game: Game, text: str) -> None:
        self.index = _index(game)
        self.tokens = _TOKEN.findall(text)[:MOST_WORDS]
        self.words = ["".join(words(token)) for token in self.tokens]
        # Capitals tell nothing in a sentence that has them all over.
        self.shouted = sum(token[0].isupper() for token in self.tokens) == len(self.tokens) > 3

    def is_capital(self, at: int) -> bool:
        return at > 0 and self.tokens[at][0].isupper() and not self.shouted

    def reads_as_name(self, at: int) -> bool:
        """For a card's name that is a single word, and so may be an ordinary one."""
        before = self.words[at - 1] if at else ""
        if self.is_capital(at) or len(self.words) <= 2:
            return True
        if before in _NO_NAME_FOLLOWS:
            return False
        return before in _A_NAME_FOLLOWS or self.words[at] not in self.index.ordinary

    def exact(self, at: int) -> tuple[int, list[str]] | None:
        """How many words from this one are a name, and the cards that have it."""
        for length in range(min(_LONGEST_NAME, len(self.words) - at), 0, -1):
            typed = "".join(self.words[at : at + length])
            for form in dict.fromkeys((typed, typed.removesuffix("s"))):
                if form in self.index.whole:
                    return length, [self.index.whole[form]]
                if form in self.index.champions and (length > 1 or form not in self.index.ordinary):
                    return length, self.index.champions[form]
            if length == 1 and typed not in self.index.ordinary:
                names = self.index.owners.get(typed) or self.index.owners.get(f"{typed}s")
                return (1, names) if names else None
        return None

    def nearly(self, at: int) -> tuple[int, list[str]] | None:
        """The same for a misspelt name, or for a telling part of one."""
        index, found = self.index, []
        for length in range(1, min(4, len(self.words) - at) + 1):
            said = self.words[at : at + length]
            unknown = any(word not in index.keywords and word not in index.ordinary for word in said)
            if unknown and COMMON_WORDS.isdisjoint((said[0], said[-1])) and len("".join(said)) >= _FEWEST_TO_MISSPELL:
                likeness, names = index.misspelt("".join(said))
                found += [(length, likeness, names)] if names else []
        if found:
            length, _, names = max(found, key=lambda entry: (entry[0] > 1, entry[1]))
            return length, names
        word = self.words[at]
        if word in index.keywords or word in index.ordinary or len(word) < 4:
            return None
        if at + 1 < len(self.words) and (names := index.parts.get(word + self.words[at + 1], [])):
            return 2, names
        names = index.parts.get(word, [])
        begins = [name for name in names if words(name)[0] == word]
        if self.is_capital(at) or len(self.words) <= 2:
            return (1, begins or names) if 0 < len(begins or names) <= MOST_CHOICES else None
        return (1, begins) if len(begins) == 1 and len(word) >= 6 else None


def _citations(game: Game, text: str) -> list[str]:
    found = (game.rulebook.find(cited.strip()) for cited in _CITATION.findall(text) if cited.strip())
    return list(dict.fromkeys(citation.split()[-1] for citation in found if citation))


def mentions_in(game: Game, text: str) -> Mentions:
    sentence, found, at = _Sentence(game, text), Mentions(citations=_citations(game, text)), 0
    while at < len(sentence.words):
        exact = sentence.exact(at)
        # "Jinx Demolitonist" is more than its first word, which is a name too.
        longer = sentence.nearly(at) if exact is None or (exact[0] == 1 and len(words(exact[1][0])) > 1) else None
        length, names = (longer if longer and (exact is None or longer[0] > 1) else exact) or (1, [])
        mention = Mention(" ".join(sentence.tokens[at : at + length]), names[:MOST_CHOICES])
        if names and length == 1 and exact and len(words(names[0])) == 1 and not sentence.reads_as_name(at):
            found.doubtful.append(mention)
            found.rest.append(sentence.words[at])
        elif not names:
            found.rest.append(sentence.words[at])
        elif all(mention.names != other.names for other in found.cards):
            found.cards.append(mention)
        at += length
    return found
