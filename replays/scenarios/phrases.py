"""Finds the options that a player's words mean.

A step is an option's label, loosely: its verb, then its card and targets in the label's order.
Small words may be added or left out. Words left over are for the seat's next decision.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from string import Formatter
from typing import Any

from domain.match.core.ids import CardId, SeatId
from domain.match.core.names import LETTERS, listed, plain, words
from domain.match.decks.card_sets import CardSet
from domain.match.table.cards import FACE_DOWN, Card
from domain.match.table.decisions import Bar, Offer, Option, Target, target_name
from domain.match.table.hidden_information import JUDGE

Words = tuple[str, ...]

_SMALL = frozenset(words("a an the in into on onto to at with from and then for of my by it targeting choosing"))
_NOTHING = (("nothing",), ("none",), ("nobody",))
_ANY_VERB = ("choose",)
_SYNONYMS = {"play": ("cast",)}
_OURS, _THEIRS = frozenset(words("my own friendly")), frozenset(words("their enemy opposing opponent's"))
# A longer step is not searched for cards that act together.
_MOST_WORDS = 40
_RESPONSE = re.compile(r"^in response(?: to .*? (?=(?:play|cast|use|activate)s? )| )| in response(?: to .*)?$")
_RESPOND_WITH = re.compile(r"^(?:respond|react|answer)s? with ")


class Ambiguous(Exception):
    pass


@dataclass
class Reading:
    """What the words came to at one decision. With `bar`, the last pick is blocked."""

    picks: list[Option] = field(default_factory=list)
    rest: Words = ()
    bar: Bar | None = None
    # Each pick whose words fitted a blocked option for another seat's card as well.
    passed_over: list[tuple[Option, Option, Bar]] = field(default_factory=list)


def without_response(text: str) -> tuple[Words, bool]:
    """A step's words less any 'in response', and whether it said so."""
    said = plain(text)
    bare = _RESPONSE.sub("", _RESPOND_WITH.sub("play ", said))
    return tuple(bare.split()), bare != said


def cards_of(option: Option) -> list[Card]:
    return [term for term in (option.card, *option.targets) if isinstance(term, Card)]


def _owners(target: Target, seat: SeatId) -> frozenset[str]:
    """The words by which a seat could say whose card this is. "B's" is compared as 'bs'."""
    if not isinstance(target, Card):
        return frozenset()
    return (_OURS if target.seat == seat else _THEIRS) | {f"{LETTERS[target.seat].lower()}s"}


@dataclass
class Phrases:
    cards: CardSet[Any]
    aliases: Mapping[CardId, str]

    def _spellings(self, target: Target) -> list[Words]:
        name = target_name(target, JUDGE)
        texts = [name]
        if printed := self.cards.by_name.get(name):
            texts += [*printed.aliases, name.partition(",")[0]]
        if isinstance(target, Card):
            texts += [self.aliases.get(target.id, ""), "face-down card" if target.seen & FACE_DOWN else ""]
        return sorted(filter(None, map(words, texts)), key=len, reverse=True)

    def _fit(self, seat: SeatId, option: Option, said: Words, needs_verb: bool) -> tuple[tuple[int, ...], Words] | None:
        """How badly the words fit an option, and the words left over. None if they do not fit."""
        parts = list(Formatter().parse(option.phrase))
        literal = words(" ".join(text for text, *_ in parts))
        terms = [option.card if key == "card" else option.targets[int(key)] for _, key, *_ in parts if key]
        verbs = (words(option.verb.name), words(parts[0][0])[:1], _SYNONYMS.get(option.verb.name, ()), _ANY_VERB)
        # "A: plays Cat" is "A: play Cat".
        openings = (said, (said[0].removesuffix("s"), *said[1:])) if said else ()
        at = next((len(verb) for verb in verbs for opening in openings if verb and opening[: len(verb)] == verb), 0)
        if needs_verb and not at:
            return None
        skippable, missing = _SMALL.union(literal, verbs[0]), 0
        # An option that is blocked whatever its target has none, but the words may name one before the card.
        before = (
            skippable.union(said) if not option.targets and "{0}" in option.verb.phrase.split("{card}")[0] else None
        )
        for term in terms:
            if term is None:
                continue
            between = skippable - _OURS if isinstance(term, Card) and term.seat != seat else skippable
            end = _seek(said, at, self._spellings(term), before or between | _owners(term, seat))
            at, missing = (at, missing + 1) if end is None else (end, missing)
        for index in range(at, len(said)):
            if said[index] in literal and said[index] not in _SMALL:
                at = index + 1
            elif said[index] not in skippable:
                break
        # A last "A" is the seat, not the article.
        rest = said[at:] if any(word not in skippable for word in said[at:]) or said[at:][-1:] == ("a",) else ()
        if (
            (missing and rest)
            or not at
            or (said[:at] == _ANY_VERB and not (rest == () and option.verb.name == "choose"))
        ):
            return None
        unsaid = sum(word not in said[:at] for word in literal if word not in _SMALL)
        return (len(rest), missing, unsaid), rest

    def _best(
        self, seat: SeatId, entries: list[tuple[Option, Bar | None]], said: Words, needs_verb: bool
    ) -> Reading | None:
        fits = [(fit, option, bar) for option, bar in entries if (fit := self._fit(seat, option, said, needs_verb))]
        if not fits:
            return None
        # Of equally good fits, a legal option beats a blocked one, and the first copy of a card serves.
        (score, rest), option, bar = min(fits, key=lambda entry: (entry[0][0][0], entry[2] is not None, entry[0][0]))
        rivals = dict.fromkeys(other.label(JUDGE) for fit, other, barred in fits if fit[0] == score and not barred)
        if bar is None and len(rivals) > 1:
            raise Ambiguous(f"it could mean {listed(map(repr, list(rivals)[:8]), 'or')}")
        passed_over = [
            (option, other, barred)
            for fit, other, barred in fits
            if barred and not bar and fit[1] == rest and other.verb == option.verb and _are_namesakes(option, other)
        ]
        return Reading([option], rest, bar, passed_over[:1])

    def read(self, offer: Offer, said: Words, needs_verb: bool) -> Reading | None:
        """None if the words are not about this decision."""
        if offer.min == 0 and said[-1:] in _NOTHING:
            verbs = {words(option.verb.name) for option in (*offer.options, *(option for option, _ in offer.blocked))}
            if said[:-1] in ((), _ANY_VERB, *verbs):
                return Reading()
        if reading := self._picks(offer, said, needs_verb):
            return reading
        for reordered, others in _one_card_first(said) if needs_verb else ():
            reading = self._picks(offer, reordered, needs_verb)
            if reading and reading.rest == others:
                return reading
        return None

    def _picks(self, offer: Offer, said: Words, needs_verb: bool) -> Reading | None:
        reading = Reading(rest=said)
        while reading.rest and not reading.bar and len(reading.picks) < max(offer.max, 1):
            legal = [(option, None) for option in offer.options if not any(option is pick for pick in reading.picks)]
            best = self._best(offer.seat, [*legal, *offer.blocked], reading.rest, needs_verb and not reading.picks)
            if best is None:
                break
            reading = Reading(reading.picks + best.picks, best.rest, best.bar, reading.passed_over + best.passed_over)
        return reading if reading.picks else None


def _are_namesakes(option: Option, other: Option) -> bool:
    """Whether two options name the same cards, of which one is another seat's."""
    ours, theirs = cards_of(option), cards_of(other)
    same_names = [card.name for card in ours] == [card.name for card in theirs]
    return same_names and [card.seat for card in ours] != [card.seat for card in theirs]


def _one_card_first(said: Words) -> Iterator[tuple[Words, Words]]:
    """'move X and Y to Z' as 'move X to Z and Y', for each place where X could end, with the words put last."""
    if len(said) > _MOST_WORDS or "and" not in said:
        return
    for end in [index for index, word in enumerate(said) if word == "to" and "and" in said[:index]][-2:]:
        for start in range(2, end):
            yield (*said[:start], *said[end:], *said[start:end]), said[start:end]


def _seek(said: Words, start: int, spellings: list[Words], skippable: frozenset[str]) -> int | None:
    """Where a name ends, if only skippable words lie between `start` and it."""
    for index in range(start, len(said)):
        for spelling in spellings:
            if said[index : index + len(spelling)] == spelling:
                return index + len(spelling)
        if said[index] not in skippable:
            break
    return None
