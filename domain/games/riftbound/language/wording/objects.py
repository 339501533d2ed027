"""Words for the cards that an instruction acts on, and for who picks them."""

from typing import assert_never

from msgspec import structs

from domain.games.riftbound.language.effects import Choose, Instruction
from domain.games.riftbound.language.selectors import AllBut, Every, Objects, Pick, Target
from domain.games.riftbound.language.wording.filters import counted, noun_of, phrase, targeted
from domain.games.riftbound.language.wording.grammar import THEY, YOU, Clause, aside, indefinite
from domain.games.riftbound.language.wording.voice import Voice, whose
from domain.match.core.names import listed


def picker(pick: Pick) -> str:
    match pick.by:
        case "you":
            return YOU
        case "they":
            return THEY
        case "each":
            return "each player"
        case "each_from_next":
            return "each player, with you last,"
        case "each_other":
            return "each other player"
        case "each_opponent":
            return "each opponent"
        case _:
            assert_never(pick.by)


def goes_round(pick: Pick) -> bool:
    return pick.by not in ("you", "they")


def _picked(voice: Voice, pick: Pick, actor: str) -> str:
    words = counted(voice, pick, pick.least, pick.most).replace(" in your ", " from your ", 1)
    voice.names["picked"] = f"those {noun_of(pick, True)}" if pick.most > 1 else f"that {noun_of(pick)}"
    voice.last = "picked" if pick.most == 1 else ""
    among_theirs = "seen" in pick.words and not voice.seen_yours
    if "seen" in pick.words:
        voice.names["seen"] = "the others"
        words = words.replace(" among them", " from among them")
    if picker(pick) != actor or (among_theirs and pick.by == "you"):
        return f"{words}, at {whose(picker(pick))} choice"
    return words


def _only_names(cards: Every) -> bool:
    """Whether a filter only joins references to units, so that one instruction acts on them together."""
    plain = cards == Every(("unit",), among=cards.among, or_else=cards.or_else)
    return plain and (cards.or_else is None or _only_names(cards.or_else))


def cards(voice: Voice, what: Objects, actor: str = YOU) -> str:
    """Of a pick that goes round the table, `picking` has said the rest."""
    match what:
        case str():
            return voice.ref(what)
        case Target():
            return targeted(voice, what).replace(" in your trash", " from your trash", 1)
        case Pick():
            if not goes_round(what):
                return _picked(voice, what, actor)
            voice.names["picked"], voice.last = "all that were picked", ""
            return voice.name("picked")
        case AllBut():
            voice.names["picked"], voice.last = "all that nobody kept", ""
            return voice.name("picked")
        case Every(among=str(one), or_else=Every(among=str(other))) if _only_names(what):
            voice.last = ""
            return f"{voice.name(one)} and {voice.name(other)}"
        case Every() if "seen" in what.words and voice.seen_one:
            shown, kind = voice.name("seen"), indefinite(phrase(voice, what).replace(" among them", ""))
            voice.names["seen"] = f"{shown} (if it is still there)"
            return f"{shown} (if it is {kind})"
        case Every(or_else=Every() as others):
            return f"{cards(voice, structs.replace(what, or_else=None))} and {cards(voice, others)}"
        case Every():
            words = f"each {phrase(voice, what)}"
            if "seen" in what.words and not voice.seen_one:
                voice.names["seen"] = "the others"
            return words
        case _:
            assert_never(what)


def each_of(voice: Voice, what: Objects) -> str:
    several = isinstance(what, Target | Pick) and what.most > 1
    return ("each of " if several else "") + cards(voice, what)


def picking(voice: Voice, effect: Instruction) -> list[Clause]:
    """The picks that go round the table before an instruction is carried out."""
    clauses = []
    for what in structs.astuple(effect):
        if isinstance(what, AllBut):
            kept = listed(counted(voice, kind, what.keep, what.keep) for kind in what.kinds)
            side = aside("on the board, they may be anybody's" if what.any_side else "")
            clauses.append(Clause("keep", kept.replace("in any hand", "in their hand") + side, "each player"))
        elif isinstance(what, Pick) and goes_round(what) and not isinstance(effect, Choose):
            clauses.append(Clause("pick", counted(voice, what, what.least, what.most), picker(what)))
    return clauses


def choosing(voice: Voice, choose: Choose) -> Clause:
    what = choose.what
    notes = aside(
        "as well as the earlier pick" if choose.adds else "",
        "leaving the targets out if others will do" if choose.spares_targets else "",
        "what follows is about those not picked" if choose.the_rest else "",
    )
    if isinstance(what, Target):
        return Clause("target", targeted(voice, what, mark="") + notes)
    words = _picked(voice, what, picker(what))
    if choose.the_rest or choose.adds or goes_round(what):
        voice.names["picked"], voice.last = "all that nobody picked" if choose.the_rest else "all that were picked", ""
    return Clause("pick", words + notes, picker(what))
