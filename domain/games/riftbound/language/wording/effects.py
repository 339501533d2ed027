"""Words for single instructions and costs."""

from typing import NamedTuple

from domain.games.riftbound.language import effects
from domain.games.riftbound.language.effects import Cost, Instruction, Where, Who
from domain.games.riftbound.language.selectors import (
    AllBut,
    Amount,
    CountOf,
    Destination,
    Filter,
    Objects,
    Pick,
    Target,
)
from domain.games.riftbound.language.wording.selectors import Voice, indefinite, noun_of
from domain.match.names import counted, listed

YOU, THEY = "you", "that player"

_PICKERS = {"each": "each player", "each_from_next": "each player, with you last,", "each_other": "each other player"}
_PLACES = {"base": "to base", "here": "here", "there": "there", "with_that": "to the same place"}
_ROUTES = {
    "anywhere": "to a place of your choice",
    "battlefield": "to a battlefield of your choice",
    "to_or_from_base": "to its base, or from there to a battlefield",
}


class Clause(NamedTuple):
    """Something that `who` does. With no verb, `rest` is whole already."""

    verb: str
    rest: str
    who: str = YOU


def third_person(verb: str) -> str:
    if verb in ("have", "ready"):
        return "has" if verb == "have" else "readies"
    return verb + ("es" if verb.endswith("sh") else "s")


def resources(energy: int, power: tuple[str, ...]) -> str:
    kinds = [
        f"{power.count(kind)} {'power of any domain' if kind == 'any' else f'{kind} power'}"
        for kind in dict.fromkeys(power)
    ]
    return listed([f"{energy} energy"] * bool(energy) + kinds) or "nothing"


def not_below(floor: int | None) -> str:
    return "" if floor is None else f" (not below {floor})"


def might_change(voice: Voice, might: Amount) -> str:
    if isinstance(might, CountOf):
        return f"+1 might for each {voice.phrase(might.what)}"
    return f"{might:+} might" if isinstance(might, int) else f"extra might equal to {voice.amount(might)}"


def player(voice: Voice, who: Who) -> str:
    if who in ("you", "they"):
        return YOU if who == "you" else THEY
    return f"{voice.possessive('it')} {who.removeprefix('its_')}"


def _some(count: int, noun: str) -> str:
    return indefinite(noun) if count == 1 else counted(count, noun)


def _top(count: int, who: Who, pile: str) -> str:
    return f"the top {'card' if count == 1 else counted(count, 'card')} of {'your' if who == 'you' else 'their'} {pile}"


def _place(where: Where | Destination) -> str:
    return _PLACES.get(where, "to the destination") if isinstance(where, str) else _ROUTES[where.route]


def _picked(voice: Voice, pick: Pick) -> str:
    words = voice.counted(pick, pick.least, pick.most).replace(" in your ", " from your ")
    voice.names["picked"] = f"those {noun_of(pick, True)}" if pick.most > 1 else f"that {noun_of(pick)}"
    voice.last = "picked" * (pick.most == 1)
    if "seen" in pick.words:
        voice.names["seen"] = "the others"
        return words.replace(" among them", " from among them" + ", at your choice" * (not voice.seen_yours))
    return words


def _cards(voice: Voice, what: Objects) -> str:
    """Of a pick that goes round the table, `_picking` has said the rest."""
    if isinstance(what, str):
        return voice.ref(what)
    if isinstance(what, Target):
        return voice.target(what).replace(" in your trash", " from your trash")
    if isinstance(what, AllBut):
        return "all that nobody kept"
    if isinstance(what, Pick):
        return "all that were picked" if what.by in _PICKERS else _picked(voice, what)
    return f"each {voice.phrase(what)}"


def _each_of(voice: Voice, what: Objects) -> str:
    return "each of " * (getattr(what, "most", 1) > 1) + _cards(voice, what)


def _picking(voice: Voice, what: Objects | None) -> list[Clause]:
    if isinstance(what, AllBut):
        kept = listed(voice.counted(pick, pick.least, pick.most) for pick in what.picks).replace(" of theirs", "")
        return [Clause("keep", kept, _PICKERS["each"])]
    if isinstance(what, Pick) and what.by in _PICKERS:
        return [Clause("pick", voice.counted(what, what.least, what.most), _PICKERS[what.by])]
    return []


def _see(voice: Voice, who: Who, count: int, how: str) -> None:
    voice.seen_yours, voice.seen_one = who == "you", count == 1 and who == "you"
    voice.names["seen"] = f"the card{'s' * (not voice.seen_one)} {how}"
    voice.last = ""


def _moved(voice: Voice, verb: str, what: Objects, who: str) -> Clause:
    clause = Clause(verb, _cards(voice, what).removesuffix(" from your hand"), who)
    voice.names["moved"], voice.last = f"the {verb}ed card", "moved" * bool(voice.last)
    return clause


def _dealing(voice: Voice, deal: effects.Deal) -> Clause:
    who = voice.ref(deal.by) if deal.by else YOU
    damage = f"{deal.amount} damage" if isinstance(deal.amount, int) else f"damage equal to {voice.amount(deal.amount)}"
    if deal.split:
        return Clause("divide", f"{damage} among {_cards(voice, deal.to)}", who)
    return Clause("deal", f"{damage} to {_each_of(voice, deal.to)}", who)


def _playing(voice: Voice, play: effects.PlayCard) -> Clause:
    who = f"{voice.possessive(play.what)} owner" if play.by == "owner" and isinstance(play.what, str) else YOU
    cards, unit = _cards(voice, play.what), not (isinstance(play.what, Filter) and "unit" not in play.what.words)
    terms = [
        " as its owner's" * (play.by == "owner" and who == YOU),
        f" {_place(play.to)}" if play.to and unit else "",
        {"nothing": "", "energy": ", paying no energy", "cost": " for free"}[play.ignoring],
        f" for {play.energy_off} energy less" * bool(play.energy_off),
        f" (a unit goes {_place(play.to)})" if play.to and not unit else "",
        ", and recycle it afterwards" * play.then_recycle,
    ]
    return Clause("play", cards + "".join(terms), who)


def _showing(voice: Voice, reveal: effects.Reveal) -> Clause:
    who, pile = player(voice, reveal.who), reveal.zone.replace("_", " ")
    whole = f"{'your' if who == YOU else 'their'} {pile}"
    _see(voice, reveal.who, 0 if reveal.until or pile == "hand" else reveal.count, "shown")
    if reveal.until:
        voice.names |= {"picked": f"that {noun_of(reveal.until)}", "seen": "the other cards shown"}
        return Clause("show", f"{whole} down to the first {voice.phrase(reveal.until)}", who)
    return Clause("show", whole if pile == "hand" else _top(reveal.count, reveal.who, pile), who)


def _about_cards(voice: Voice, effect: effects.Upon) -> Clause:
    what = effect.what
    words = what.words if isinstance(what, Filter) else ()
    match effect:
        case effects.Choose(what=Target() as target):
            return Clause("target", voice.target(target, mark=""))
        case effects.Kill():
            voice.deed = "killed"
            if effect.by == "you":
                return Clause("kill", _cards(voice, what))
            if isinstance(what, Pick) and what.by in _PICKERS and "their" in words:
                return Clause("kill", "it" if what.most == 1 else "them", _PICKERS[what.by])
            return Clause("kill", f"{_cards(voice, what)} (its controller is the killer)")
        case effects.Banish():
            theirs = isinstance(what, Pick) and what.by == "they"
            voice.seen_yours |= theirs
            return _moved(voice, "banish", what, THEY if theirs else YOU)
        case effects.Discard():
            theirs = "their" in words or ("seen" in words and not voice.seen_yours)
            return _moved(voice, "discard", what, THEY if theirs else YOU)
        case effects.Recycle():
            who = player(voice, effect.by)
            return Clause("recycle", _cards(voice, what), who)
        case effects.Return():
            yours = "your" in words or ("seen" in words and voice.seen_yours) or "owned" in words
            zone = "hand" if effect.to == "hand" else "champion zone"
            cards = _cards(voice, what)
            whose = f"your {zone}" if yours else f"its owner's {zone}" if voice.last else f"their owners' {zone}s"
            return Clause("send", f"{cards} to {whose}")
        case effects.SpendBuff():
            if isinstance(what, str):
                return Clause("spend", f"{voice.possessive(what)} buff")
            return Clause("spend", f"a buff from {_each_of(voice, what).replace('buffed ', '')}")
        case effects.TakeControl():
            afresh = ", and make its choices anew if you like" * ("spell" in words)
            return Clause("gain", f"control of {_cards(voice, what)}{afresh}")
        case effects.Swap():
            return Clause("swap", f"{voice.ref('me')} with {_cards(voice, what)}")
        case effects.Attach():
            return Clause("attach", f"{voice.ref('me')} to {_cards(voice, what)}")
        case effects.EquipForLess():
            return Clause("equip", f"{_cards(voice, what)} to {voice.ref('me')} for one power less")
        case effects.TriggerConquer():
            return Clause("trigger", f"the conquer abilities of {_cards(voice, what)}")
        case effects.Give():
            cards = _each_of(voice, what)
            return Clause("give", f"{cards} {might_change(voice, effect.might)} for the turn{not_below(effect.floor)}")
        case effects.RaiseTo():
            return Clause("raise", f"the might of {_cards(voice, what)} to {voice.amount(effect.might)} for the turn")
        case effects.Gain():
            span = "" if effect.until == "ever" else f" for the {effect.until}"
            return Clause("grant", f"{listed(map(str.title, effect.keywords))} to {_cards(voice, what)}{span}")
        case effects.Move():
            place = "to this place" if effect.to == "here" else _place(effect.to)
            return Clause("move", f"{_cards(voice, what)} {place}")
        case effects.PlayCard():
            return _playing(voice, effect)
    return Clause(type(effect).__name__.lower(), _cards(voice, what))


def _clause(voice: Voice, effect: Instruction) -> Clause:
    match effect:
        case effects.Deal():
            return _dealing(voice, effect)
        case effects.Fight():
            pair = f"{_cards(voice, effect.one)} and {_cards(voice, effect.other)}"
            return Clause("", f"{pair} hit each other with their might")
        case effects.Draw(count=CountOf() as count):
            return Clause("draw", f"a card for each {voice.phrase(count.what)}", player(voice, effect.who))
        case effects.Draw(count=count):
            cards = _some(count, "card") if isinstance(count, int) else f"cards equal to {voice.amount(count)}"
            return Clause("draw", cards, player(voice, effect.who))
        case effects.Channel():
            voice.deed, rune = "channeled", "exhausted rune" if effect.exhausted else "ready rune"
            return Clause("channel", _some(effect.count, rune), player(voice, effect.who))
        case effects.Add():
            return Clause("add", resources(effect.energy, effect.power) + ", for spells only" * effect.spells_only)
        case effects.PayAnyPower():
            voice.deed = "paid"
            return Clause("pay", "as much power as you like")
        case effects.GainPoints():
            return Clause("gain", _some(effect.count, "point"), player(voice, effect.who))
        case effects.Win():
            return Clause("win", "the game")
        case effects.ExtraTurn():
            return Clause("take", "an extra turn next")
        case effects.Look():
            _see(voice, effect.who, effect.count, "seen")
            return Clause("look", f"at {_top(effect.count, effect.who, 'deck')}", player(voice, effect.who))
        case effects.Reveal():
            return _showing(voice, effect)
        case effects.Predict(count=count):
            return Clause("predict", f"{count} (see {_top(count, 'you', 'deck')}, and recycle or reorder as you like)")
        case effects.ChooseOpponent():
            return Clause("target", "an opponent")
        case effects.PlayToken():
            tokens = _some(effect.count, f"{'ready ' * effect.ready}{effect.token} token")
            return Clause("play", tokens + (f" {_place(effect.to)}" if effect.to else ""))
    return _about_cards(voice, effect)


def instruction(voice: Voice, effect: Instruction) -> list[Clause]:
    return [*_picking(voice, getattr(effect, "what", getattr(effect, "to", None))), _clause(voice, effect)]


def cost(voice: Voice, cost: Cost) -> str:
    paid = [f"pay {resources(cost.energy, cost.power)}"] * bool(cost.energy or cost.power)
    paid += [f"{verb} {rest}" for payment in cost.payments for verb, rest, _ in instruction(voice, payment)]
    return listed(paid) or "pay nothing"
