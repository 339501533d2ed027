"""Plain English, which knows nothing of cards: articles, verbs, and clauses made into sentences."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from domain.match.core.names import counted

YOU, THEY, BOTH = "you", "that player", "you both"

_IRREGULAR = {"be": "is", "have": "has", "ready": "readies"}
_NTH = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


class Clause(NamedTuple):
    """Something that `who` does. With no verb, `rest` is whole already."""

    verb: str
    rest: str
    who: str = YOU


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def spaced(*parts: str) -> str:
    return " ".join(filter(None, parts))


def aside(*notes: str) -> str:
    """Any notes, in brackets, to follow other words."""
    return f" ({', '.join(filter(None, notes))})" if any(notes) else ""


def indefinite(phrase: str) -> str:
    if phrase.startswith("other "):
        return f"an{phrase}"
    vowel = phrase[:1].lower() in "aeiou" and not phrase.lower().startswith("uni")
    return f"{'an' if vowel else 'a'} {phrase}"


def some(count: int, noun: str) -> str:
    return indefinite(noun) if count == 1 else counted(count, noun)


def nth(number: int) -> str:
    return _NTH[number - 1] if 1 <= number <= len(_NTH) else f"number {number}"


def often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{times} times")


def conjugated(words: str, plural: bool = False) -> str:
    """Words that open with a bare verb, made to agree with their subject. "You" counts as plural."""
    verb, space, rest = words.partition(" ")
    if plural:
        return ("are" if verb == "be" else verb) + space + rest
    return _IRREGULAR.get(verb, verb + ("es" if verb.endswith(("sh", "ch", "o")) else "s")) + space + rest


def does(who: str, words: str) -> str:
    return f"{who} {conjugated(words, who == YOU)}"


def chained(clauses: Sequence[Clause], speaking_of: str = YOU) -> str:
    """One sentence. Whoever it is `speaking_of` already is not named again."""
    words = ""
    for n, (verb, rest, who) in enumerate(clauses):
        if n and not clauses[n - 1].verb:
            # A plain "then" would read as part of the "if" or the "may" before it.
            words += "; after that, "
        elif n:
            words += ", then " if n == len(clauses) - 1 else ", "
        doing = conjugated(f"{verb} {rest}", who in (YOU, BOTH)) if verb else rest
        words += doing if who == speaking_of or not verb else f"{who} {doing}"
        speaking_of = who
    return words or "do nothing"


def sentences(clauses: Sequence[Clause]) -> str:
    """A sentence for each thing that you do, and one for each run of things that somebody else does."""
    said = []
    for who, run in groupby(clauses, key=lambda clause: clause.who):
        together = list(run)
        said += [chained([clause]) for clause in together] if who == YOU else [chained(together)]
    return ". ".join([*said[:1], *map(capital, said[1:])])
