"""Words for what has happened this turn."""

from typing import NamedTuple, assert_never

from msgspec.structs import replace

from domain.games.riftbound.language.moments import Deed
from domain.games.riftbound.language.selectors import Every, PlaceOf, ThisTurn
from domain.games.riftbound.language.wording.filters import one, phrase
from domain.games.riftbound.language.wording.grammar import aside, conjugated, does, indefinite, spaced
from domain.games.riftbound.language.wording.voice import Voice, one_of, whose


class _Past(NamedTuple):
    """A deed's participle, the noun for what it befalls, and what its amount measures.

    With no noun it is a player's alone. It is `done_to` a card by a player, or else the card does it.
    """

    verb: str
    noun: str = ""
    done_to: bool = True
    measure: str = "amount"


def _past(deed: Deed) -> _Past:
    match deed:
        case "played":
            return _Past("played", "card", measure="energy spent")
        case "activated":
            return _Past("used an activated ability of", "card")
        case "targeted":
            return _Past("targeted", "card")
        case "drawn" | "discarded":
            return _Past(deed, "card")
        case "attached":
            return _Past("attached", "gear card")
        case "conquered" | "held":
            return _Past(deed, "battlefield")
        case "damaged":
            return _Past("damaged", "unit", measure="damage")
        case "dies":
            return _Past("died", "permanent", done_to=False)
        case "moves":
            return _Past("moved", "unit", done_to=False)
        case "wins":
            return _Past("won a combat", "unit", done_to=False)
        case "conquers":
            return _Past("conquered", "unit", done_to=False)
        case "holds":
            return _Past("held", "unit", done_to=False)
        case "gained_xp":
            return _Past("gained", measure="XP")
        case "spent_power":
            return _Past("spent", measure="power")
        case "points_from_holding":
            return _Past("gained", measure="points from holding")
        case _:
            assert_never(deed)


def _circumstances(voice: Voice, past: ThisTurn) -> str:
    said = []
    if past.through:
        said.append(f"with a spell or ability whose card is {one(voice, past.through)}")
    if past.at:
        said.append("at a battlefield" if past.at == "battlefield" else voice.at(past.at))
    match past.during:
        case "your_beginning":
            said.append("in your Beginning Phase")
        case None:
            pass
        case _:
            assert_never(past.during)
    least = f"{_past(past.deed).measure}: at least {past.least} at a time" if past.least else ""
    return spaced(*said, "this turn") + aside(least, "counting each spell or ability once" if past.separately else "")


def _cards(voice: Voice, of: Every | None, noun: str, how_many: str) -> str:
    plural = how_many not in ("", "no")
    words = phrase(voice, of, plural) if of else noun + ("s" if plural else "")
    return f"{how_many} {words}" if how_many else indefinite(words)


def happened(voice: Voice, past: ThisTurn, how_many: str = "") -> str:
    """That it has happened, with no `how_many`; that it has not, with "no"; or else that often."""
    verb, noun, done_to, measure = _past(past.deed)
    who, times, plural = one_of(past.by), "", False
    if noun == "battlefield" and past.at == PlaceOf("candidate") and not (past.of or how_many):
        return spaced(does(who, f"have {verb}"), voice.ref("candidate"), _circumstances(voice, replace(past, at=None)))
    have = "have not" if how_many == "no" else "have"
    if noun and not isinstance(past.of, str) and not past.separately:
        cards, have, plural = _cards(voice, past.of, noun, how_many), "have", how_many not in ("", "no")
    else:
        cards = one(voice, past.of) if past.of else noun and indefinite(noun)
        times = "" if how_many in ("", "no") else f"{how_many} times"
    if who not in ("you", "that player") and how_many == "no" and (not noun or (done_to and past.by != "anyone")):
        who = who.replace("an ", "each ", 1) if who.startswith("an ") else who.replace("a ", "each ", 1)
    if not noun:
        words = does(who, spaced(have, verb, measure, cards and f"for {cards}"))
    elif not done_to:
        doing = "" if past.by == "anyone" else f"by {whose(who)} doing"
        words = spaced(cards, conjugated(have, plural), verb, doing)
    elif past.by == "anyone" and past.deed == "activated":
        words = spaced(cards, conjugated(have, plural), "had an activated ability used")
    elif past.by == "anyone":
        words = spaced(cards, conjugated(have, plural), "been", verb)
    else:
        words = does(who, spaced(have, verb, cards))
    return spaced(words, times, _circumstances(voice, past))


def tally(voice: Voice, past: ThisTurn) -> str:
    verb, noun, _, measure = _past(past.deed)
    if not past.total:
        return f"the number of times that {happened(voice, past)}"
    if not noun and not past.of:
        return f"the total {measure} that {does(one_of(past.by), f'have {verb}')} {_circumstances(voice, past)}"
    return f"the total {measure} over the times that {happened(voice, past)}"
