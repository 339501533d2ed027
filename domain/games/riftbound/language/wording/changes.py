"""Words for instructions that move cards between zones or change them."""

from typing import assert_never

from domain.games.riftbound.language import effects
from domain.games.riftbound.language.effects import Duration
from domain.games.riftbound.language.selectors import CountOf, Destination, Filter, Objects, Pick, Target, Word
from domain.games.riftbound.language.wording.amounts import keyword, might_change, not_below, so_much
from domain.games.riftbound.language.wording.filters import destination
from domain.games.riftbound.language.wording.grammar import THEY, YOU, Clause
from domain.games.riftbound.language.wording.objects import cards, each_of, goes_round, picker
from domain.games.riftbound.language.wording.voice import Voice, mentions
from domain.games.riftbound.language.wording.words import PILES
from domain.match.core.names import listed


def words_of(what: Objects) -> tuple[Word, ...]:
    return what.words if isinstance(what, Filter) else ()


def _span(voice: Voice, until: Duration) -> str:
    match until:
        case "turn" | "combat":
            return f" for the {until}"
        case "ever":
            return ""
        case "source_leaves":
            return f" until {voice.name('me')} leaves the board"
        case "detached":
            return f" until {voice.name('this')} is detached"
        case "chooses_another":
            return f" until {voice.name('me')} targets another"
        case "released":
            return f" until {voice.name('me')} releases it"
        case _:
            assert_never(until)


def killing(voice: Voice, kill: effects.Kill) -> Clause:
    what, voice.deed = kill.what, "killed"
    match kill.by:
        case "you":
            return Clause("kill", cards(voice, what))
        case "its_controller":
            if not isinstance(what, Pick) or what.by == "you" or "their" not in what.words:
                return Clause("kill", f"{cards(voice, what)} (its controller is the killer)")
            if goes_round(what):
                return Clause("kill", "it" if what.most == 1 else "them", picker(what))
            return Clause("kill", cards(voice, what, THEY), THEY)
        case _:
            assert_never(kill.by)


def _moved(voice: Voice, verb: str, what: Objects, who: str, more: str = "") -> Clause:
    words = cards(voice, what, who)
    if verb == "discard":
        words = words.removesuffix(" from your hand")
    voice.names["moved"], voice.last = f"the {verb}ed card", "moved" if voice.last else ""
    return Clause(verb, words + more, who)


def banishing(voice: Voice, banish: effects.Banish) -> Clause:
    who = THEY if isinstance(banish.what, Pick) and banish.what.by == "they" else YOU
    return _moved(
        voice, verb="banish", what=banish.what, who=who, more=f" with {voice.name('this')}" if banish.linked else ""
    )


def discarding(voice: Voice, discard: effects.Discard) -> Clause:
    what = discard.what
    theirs = "their" in words_of(what) or ("seen" in words_of(what) and not voice.seen_yours)
    return _moved(voice, "discard", what, THEY if theirs and not (isinstance(what, Pick) and goes_round(what)) else YOU)


def _owners(voice: Voice, what: Objects, zone: str) -> str:
    """The zone of whoever owns the cards that have just been named."""
    words = words_of(what)
    in_your_pile = "your" in words and any(word in PILES for word in words)
    if in_your_pile or "owned" in words or ("seen" in words and voice.seen_yours):
        return f"your {zone}"
    return f"its owner's {zone}" if voice.last else f"their owners' {zone}s"


def returning(voice: Voice, back: effects.Return) -> Clause:
    words = cards(voice, back.what)
    match back.to:
        case "hand":
            return Clause("send", f"{words} to {_owners(voice, back.what, 'hand')}")
        case "champion":
            return Clause("send", f"{words} to {_owners(voice, back.what, 'champion zone')}")
        case _:
            assert_never(back.to)


def putting_on_deck(voice: Voice, put: effects.PutOnDeck) -> Clause:
    who = THEY if isinstance(put.what, Pick) and put.what.by == "they" else YOU
    words = cards(voice, put.what, who)
    match put.end:
        case "top" | "bottom":
            return Clause("put", f"{words} on the {put.end} of {_owners(voice, put.what, 'deck')}", who)
        case _:
            assert_never(put.end)


def countering(voice: Voice, counter: effects.Counter) -> Clause:
    match counter.to:
        case "trash":
            return Clause("counter", cards(voice, counter.what))
        case "hand":
            return Clause("counter", f"{cards(voice, counter.what)}, sending it to its owner's hand and not the trash")
        case _:
            assert_never(counter.to)


def spending_buffs(voice: Voice, spend: effects.SpendBuff) -> Clause:
    if isinstance(spend.what, str):
        return Clause("spend", voice.possessive(spend.what, "buff"))
    return Clause("spend", f"a buff from {each_of(voice, spend.what).replace('buffed ', '', 1)}")


def taking_control(voice: Voice, take: effects.TakeControl) -> Clause:
    is_spell = "spell" in words_of(take.what) or (take.what == "it" and voice.targets[:1] == ["spell"])
    afresh = ", and make its choices anew if you like" if is_spell else ""
    return Clause("gain", f"control of {cards(voice, take.what)}{_span(voice, take.until)}{afresh}")


def attaching(voice: Voice, attach: effects.Attach) -> Clause:
    if isinstance(attach.what, Target) and isinstance(attach.gear, Target):
        # The unit is the earlier target, so it is named first.
        return Clause("fit", f"{cards(voice, attach.what)} with {cards(voice, attach.gear)}, attaching it")
    return Clause("attach", f"{cards(voice, attach.gear)} to {cards(voice, attach.what)}")


def dealing(voice: Voice, deal: effects.Deal) -> Clause:
    who = voice.ref(deal.by) if deal.by else YOU
    if isinstance(deal.amount, CountOf):
        damage = f"damage equal to {voice.amount(deal.amount)}"
    else:
        damage = so_much(voice, deal.amount, "damage")
    words = f"{damage} among {cards(voice, deal.to)}" if deal.split else f"{damage} to {each_of(voice, deal.to)}"
    if deal.bonus:
        words += f", with {so_much(voice, deal.bonus, 'bonus damage')}"
    return Clause("divide" if deal.split else "deal", words, who)


def giving(voice: Voice, give: effects.Give) -> Clause:
    what = give.what
    units = each_of(voice, what)
    if mentions(give.might, "candidate"):
        with voice.testing(voice.name(what) if isinstance(what, str) else voice.such("unit")):
            change = might_change(voice, give.might)
    else:
        change = might_change(voice, give.might)
    return Clause("give", f"{units} {change}{_span(voice, give.until)}{not_below(give.floor)}")


def gaining(voice: Voice, gain: effects.Gain) -> Clause:
    gained = [keyword(voice, given) for given in gain.keywords]
    if gain.keywords_of:
        gained.append(voice.possessive(gain.keywords_of, "present keywords"))
    return Clause("grant", f"{listed(gained) or 'nothing'} to {cards(voice, gain.what)}{_span(voice, gain.until)}")


def becoming(voice: Voice, become: effects.Become) -> Clause:
    changed, changes = cards(voice, become.what), []
    if become.copy_of:
        changes.append(f"become a copy of {cards(voice, become.copy_of)}")
    if become.unit:
        changes.append("become a unit as well")
    if become.named_tag:
        changes.append("gain the named tag")
    if become.base_might is not None:
        changes.append(f"have a base might of {voice.amount(become.base_might)}")
    return Clause("make", f"{changed} {listed(changes) or 'stay as it is'}{_span(voice, become.until)}")


def moving(voice: Voice, move: effects.Move) -> Clause:
    moved, last = cards(voice, move.what), voice.last
    if isinstance(move.to, Destination):
        place = destination(voice, move.to)
        voice.last = last
    else:
        place = "to this place" if move.to == "here" else voice.to(move.to)
    return Clause("move", f"{moved} {place}")
