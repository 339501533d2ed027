"""Riftbound's card vocabulary as Markdown. It is large, so its words are grouped by kind, and fields name the kinds.

`python -m tests.riftbound.vocabulary_page docs/games/riftbound-vocabulary.md` brings that page up to date.
"""

import sys
from collections.abc import Hashable
from pathlib import Path

from msgspec import inspect

from domain.games.riftbound.format1.terms import RetiredInstruction, RetiredPassive
from domain.games.riftbound.format1.words import RetiredFact, RetiredSpelling, RetiredTally
from domain.games.riftbound.keywords import KEYWORDS
from domain.games.riftbound.language import abilities, effects, figures, keywords, moments, selectors
from domain.games.riftbound.language.wording.abilities import capital
from domain.games.riftbound.printed import RiftboundCard
from formats.shapes import info_of, members_of
from formats.vocabulary import Vocabulary, choices, table

GENERATED = "<!-- The rest is generated: python -m tests.riftbound.vocabulary_page THIS_FILE -->\n"

# A word is listed under the first kind that has it.
_KINDS: dict[str, object] = {
    "ability": abilities.Ability,
    "instruction": abilities.Effect,
    "payment": effects.Payment,
    "cards": selectors.Objects,
    "subject": selectors.Subject,
    "places": selectors.Places,
    "amount": selectors.Amount,
    "condition": selectors.Condition,
    "location": selectors.Where,
    "player": selectors.Who,
    "reference": selectors.Ref,
    "filter word": selectors.Word,
    "whose doing": selectors.Players,
    "moment": moments.Moment,
    "deed": moments.Deed,
    "duration": effects.Duration,
    "domain": figures.Domain,
    "keyword name": keywords.KeywordName,
    "printed keyword": keywords.Spelling,
}


def _identity(member: inspect.Type) -> Hashable:
    if isinstance(member, inspect.StructType):
        return member.cls
    if isinstance(member, inspect.IntType):
        return member.ge, member.le
    return frozenset(member.values) if isinstance(member, inspect.LiteralType) else type(member)


def _identities(kind: object) -> set[Hashable]:
    return {_identity(member) for member in members_of(info_of(kind))}


_RETIRED = set().union(*map(_identities, (RetiredInstruction, RetiredPassive, RetiredFact, RetiredTally)))


class _ByKind(Vocabulary):
    def __init__(self, card: inspect.StructType) -> None:
        super().__init__(card)
        self.shared = {}
        self.kinds = {name: _identities(kind) - _RETIRED for name, kind in _KINDS.items()}

    def kind(self, name: str, info: inspect.Type) -> str:
        members = {_identity(member): member for member in members_of(info)}
        # A keyword that is given was once written as it is printed.
        retired = _RETIRED | _identities(RetiredSpelling) if effects.Keyword in members else _RETIRED
        left, names = members.keys() - retired, []
        for kind, identities in sorted(self.kinds.items(), key=lambda item: -len(item[1])):
            if identities <= left:
                left -= identities
                names.append(f"*{kind}*")
        for member in [member for identity, member in members.items() if identity in left]:
            names.append(f"`{member.tag}`" if isinstance(member, inspect.StructType) else self.member(name, member))
        return " or ".join(names)

    def blocks(self) -> list[str]:
        words = {term.cls: term for term in self.structs[1:] if term.cls not in _RETIRED}
        meanings = [(name.title(), each.number, capital(each.meaning)) for name, each in KEYWORDS.items()]
        blocks = ["## A card", self.card_fields(), "## Keywords", table(("Keyword", "Rule", "Meaning"), meanings)]
        for name, kind in _KINDS.items():
            blocks += [f"## {name.capitalize()}", *self._section(kind, words)]
        return [*blocks, "## Other words", table(("Word", "Meaning", "Fields"), list(map(self.word, words.values())))]

    def _section(self, kind: object, unlisted: dict[type, inspect.StructType]) -> list[str]:
        plain, rows, tags = [], [], []
        for member in members_of(info_of(kind)):
            if _identity(member) in _RETIRED:
                continue
            if not isinstance(member, inspect.StructType):
                plain.append(self.member("", member))
            elif member.cls in unlisted:
                rows.append(self.word(unlisted.pop(member.cls)))
            else:
                tags.append(member.tag)
        if tags:
            plain.append(choices(tuple(tags)))
        blocks = [f"It can be {'; or '.join(plain)}."] if plain else []
        return [*blocks, table(("Word", "Meaning", "Fields"), rows)] if rows else blocks


def brought_up_to_date(page: str) -> str:
    card = info_of(RiftboundCard)
    assert isinstance(card, inspect.StructType)
    return "\n\n".join([page.partition(GENERATED)[0] + GENERATED.strip(), *_ByKind(card).blocks()]) + "\n"


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        path.write_text(brought_up_to_date(path.read_text(encoding="utf-8")), encoding="utf-8")
