"""Words for single instructions and costs."""

from typing import assert_never

from domain.games.riftbound.language import effects
from domain.games.riftbound.language.effects import Cost, Ignoring, Instruction, Purpose
from domain.games.riftbound.language.selectors import Amount, Filter
from domain.games.riftbound.language.wording import changes
from domain.games.riftbound.language.wording.amounts import rate, so_much
from domain.games.riftbound.language.wording.filters import noun_of, phrase, places
from domain.games.riftbound.language.wording.grammar import YOU, Clause, aside, chained, indefinite, some, spaced
from domain.games.riftbound.language.wording.moments import abilities_for
from domain.games.riftbound.language.wording.objects import cards, choosing, picking
from domain.games.riftbound.language.wording.voice import Voice, own
from domain.match.core.names import counted, listed


def _resource_parts(energy: int, power: tuple[str, ...]) -> list[str]:
    parts = [f"{energy} energy"] if energy else []
    for kind in dict.fromkeys(power):
        parts.append(f"{power.count(kind)} {'power of any domain' if kind == 'any' else f'{kind} power'}")
    return parts


def resources(energy: int, power: tuple[str, ...]) -> str:
    return listed(_resource_parts(energy, power)) or "nothing"


def _things(voice: Voice, count: Amount, noun: str) -> str:
    plain = rate(voice, count)
    return some(plain[0], noun) + plain[1] if plain else f"{noun}s equal to {voice.amount(count)}"


def _top(count: int, who: str, pile: str) -> str:
    return f"the top {'card' if count == 1 else counted(count, 'card')} of {own(who)} {pile}"


def _see(voice: Voice, who: str, count: int, how: str) -> None:
    voice.seen_yours, voice.seen_one = who == YOU, count == 1 and who == YOU
    voice.names["seen"] = f"the {'card' if voice.seen_one else 'cards'} {how}"
    voice.last = ""


def _showing(voice: Voice, reveal: effects.Reveal) -> Clause:
    who, pile = voice.player(reveal.who), reveal.zone.replace("_", " ")
    _see(voice, who, 0 if reveal.until or pile == "hand" else reveal.count, "shown")
    if reveal.until:
        voice.names |= {"picked": f"that {noun_of(reveal.until)}", "seen": "the other cards shown"}
        return Clause("show", f"{own(who)} {pile} down to the first {phrase(voice, reveal.until)}", who)
    match reveal.zone:
        case "hand":
            return Clause("show", f"{own(who)} hand", who)
        case "deck" | "rune_deck":
            return Clause("show", _top(reveal.count, who, pile), who)
        case _:
            assert_never(reveal.zone)


def _predicting(voice: Voice, predict: effects.Predict) -> Clause:
    who, count = voice.player(predict.who), predict.count
    if isinstance(count, int):
        number, seen = str(count), _top(count, who, "deck")
    else:
        number, seen = f"as much as {voice.amount(count)}", f"that many cards from the top of {own(who)} deck"
    return Clause(
        "predict", f"{number} (see {seen}, and recycle or reorder as {'you' if who == YOU else 'they'} like)", who
    )


def _burning(voice: Voice, burn: effects.Burn) -> Clause:
    who = voice.player(burn.who)
    top = _top(burn.count, who, "deck")
    match burn.to:
        case "trash":
            clause, done = (
                Clause("burn", f"{burn.count} ({top} {'goes' if burn.count == 1 else 'go'} to the trash)", who),
                "burned",
            )
        case "banishment":
            clause, done = Clause("banish", top, who), "banished"
        case _:
            assert_never(burn.to)
    voice.names["moved"], voice.last = f"the {done} card" if burn.count == 1 else f"the cards {done}", ""
    return clause


def _purpose(purpose: Purpose) -> str:
    match purpose:
        case "spell":
            return "only to play spells"
        case "gear":
            return "only for gear and their abilities"
        case "unit":
            return "only for units and their abilities"
        case "permanent":
            return "only to play units or gear"
        case "showdown":
            return "only for use in showdowns"
        case _:
            assert_never(purpose)


def _adding(voice: Voice, add: effects.Add) -> Clause:
    parts = [so_much(voice, add.energy, "energy")] if add.energy else []
    parts += _resource_parts(0, add.power)
    if add.any_power:
        parts.append(so_much(voice, add.any_power, "power of any domain"))
    limits = ["for spells only"] if add.spells_only else []
    if add.only_for:
        limits.append(_purpose(add.only_for))
    return Clause("add", ", ".join([listed(parts) or "nothing", *limits]))


def _naming(voice: Voice, name: effects.Name) -> Clause:
    among = aside(listed(name.among, "or"))
    match name.what:
        case "spell" | "tag":
            return Clause("name", f"a {name.what}{among}", voice.player(name.who))
        case "type":
            return Clause("name", f"a card type{among}", voice.player(name.who))
        case _:
            assert_never(name.what)


def ignoring(ignored: Ignoring) -> str:
    """To follow the words for a play."""
    match ignored:
        case "nothing":
            return ""
        case "energy":
            return ", paying no energy"
        case "cost":
            return " for free"
        case "all":
            return " for free, without even extra costs or increases"
        case _:
            assert_never(ignored)


def _player_of(voice: Voice, play: effects.PlayCard) -> tuple[str, str]:
    """Who plays the cards, and the words for them."""
    match play.by:
        case "you":
            return YOU, cards(voice, play.what)
        case "owner":
            if isinstance(play.what, str):
                return voice.possessive(play.what, "owner"), cards(voice, play.what)
            return YOU, cards(voice, play.what)
        case _:
            assert_never(play.by)


def _playing(voice: Voice, play: effects.PlayCard) -> Clause:
    who, words = _player_of(voice, play)
    where = [voice.to(play.to)] if play.to else []
    if play.within:
        where.append(f"to {places(voice, play.within)}")
    if play.or_to:
        where.append(voice.to(play.or_to) if where else f"to a usual place or {voice.to(play.or_to)}")
    place, unit = " or ".join(where), not isinstance(play.what, Filter) or "unit" in play.what.words
    if unit:
        words = spaced(words, place)
    if play.cost is None:
        words += ignoring(play.ignoring)
    else:
        # The default, to ignore the printed cost, is what another cost means anyway.
        words += f" {instead_of_cost(voice, play.cost)}"
        words += {"cost": "", "nothing": ", ignoring no cost"}.get(play.ignoring, ignoring(play.ignoring))
    if play.energy_off:
        words += f" for {less(voice, play.energy_off, 'energy')}"
    if place and not unit:
        words += f" (a unit goes {place})"
    if play.bonus:
        words += f", with {so_much(voice, play.bonus, 'bonus damage')}"
    for verb, then in (("recycle", play.then_recycle), ("banish", play.then_banish)):
        if then:
            words += f", and {verb} it afterwards"
    if play.by == "owner" and who == YOU:
        words += " (its owner is the one who plays it)"
    voice.names["made"] = "the card just played"
    return Clause("play", words, who)


def less(voice: Voice, amount: Amount, stuff: str) -> str:
    plain = rate(voice, amount)
    return f"{plain[0]} {stuff} less{plain[1]}" if plain else f"less {stuff} by {voice.amount(amount)}"


def _making(voice: Voice, play: effects.PlayToken) -> Clause:
    state = spaced("ready" if play.ready else "", "exhausted" if play.exhausted else "")
    tokens = _things(voice, play.count, spaced(state, play.token or "identical", "token"))
    place = voice.to(play.to) if play.to else ""
    voice.names["made"], voice.last = "the new token" if play.count == 1 else "those tokens", ""
    return Clause("play", spaced(tokens, place))


def _clause(voice: Voice, effect: Instruction) -> Clause:
    match effect:
        case effects.Stun() | effects.Ready() | effects.Exhaust() | effects.Heal() | effects.Buff() | effects.Recall():
            return Clause(type(effect).__name__.lower(), cards(voice, effect.what))
        case effects.Empower() | effects.Disempower() | effects.Detach():
            return Clause(type(effect).__name__.lower(), cards(voice, effect.what))
        case effects.Choose():
            return choosing(voice, effect)
        case effects.Kill():
            return changes.killing(voice, effect)
        case effects.Banish():
            return changes.banishing(voice, effect)
        case effects.Discard():
            return changes.discarding(voice, effect)
        case effects.Trash():
            return Clause("put", f"{cards(voice, effect.what)} into the trash")
        case effects.Recycle():
            who = voice.player(effect.by)
            return Clause("recycle", cards(voice, effect.what, who), who)
        case effects.PutOnDeck():
            return changes.putting_on_deck(voice, effect)
        case effects.DrawThese():
            return Clause("draw", cards(voice, effect.what))
        case effects.Show():
            return Clause("show", f"everyone {cards(voice, effect.what)}")
        case effects.Counter():
            return changes.countering(voice, effect)
        case effects.Return():
            return changes.returning(voice, effect)
        case effects.SpendBuff():
            return changes.spending_buffs(voice, effect)
        case effects.TakeControl():
            return changes.taking_control(voice, effect)
        case effects.Release():
            return Clause(
                "release", f"{cards(voice, effect.what)} from the changes and control that {voice.name('me')} gave"
            )
        case effects.Swap():
            return Clause("swap", f"{voice.ref(effect.other)} with {cards(voice, effect.what)}")
        case effects.Attach():
            return changes.attaching(voice, effect)
        case effects.EquipForLess():
            return Clause("equip", f"{cards(voice, effect.what)} to {voice.ref('me')} for one power less")
        case effects.Trigger():
            return Clause("trigger", f"the {abilities_for(effect.moment)} of {cards(voice, effect.what)}")
        case effects.Deal():
            return changes.dealing(voice, effect)
        case effects.Fight():
            pair = f"{cards(voice, effect.one)} and {cards(voice, effect.other)}"
            return Clause("", f"{pair} hit each other with their might")
        case effects.Give():
            return changes.giving(voice, effect)
        case effects.RaiseTo():
            raised = cards(voice, effect.what)
            return Clause("raise", f"the might of {raised} to {voice.amount(effect.might)} for the turn")
        case effects.SwapMight():
            return Clause("exchange", f"the mights of {cards(voice, effect.what)} for the turn")
        case effects.Gain():
            return changes.gaining(voice, effect)
        case effects.Become():
            return changes.becoming(voice, effect)
        case effects.Move():
            return changes.moving(voice, effect)
        case effects.Draw():
            who = voice.player(effect.who)
            return Clause("draw", _things(voice, effect.count, "card"), who)
        case effects.Burn():
            return _burning(voice, effect)
        case effects.Channel():
            voice.deed, rune = "channeled", "exhausted rune" if effect.exhausted else "ready rune"
            return Clause("channel", some(effect.count, rune), voice.player(effect.who))
        case effects.Add():
            return _adding(voice, effect)
        case effects.PayAnyPower() | effects.PayAnyEnergy():
            voice.deed, stuff = "paid", "power" if isinstance(effect, effects.PayAnyPower) else "energy"
            return Clause("pay", f"as much {stuff} as you like")
        case effects.GainXp():
            return Clause("gain", so_much(voice, effect.count, "XP"))
        case effects.SpendXp():
            return Clause("spend", f"{effect.count} XP")
        case effects.GainPoints():
            return Clause("gain", some(effect.count, "point"), voice.player(effect.who))
        case effects.Win():
            return Clause("win", "the game")
        case effects.ExtraTurn():
            return Clause("take", "an extra turn next")
        case effects.Look():
            who = voice.player(effect.who)
            _see(voice, who, effect.count, "seen")
            return Clause("look", f"at {_top(effect.count, who, 'deck')}", who)
        case effects.Reveal():
            return _showing(voice, effect)
        case effects.Predict():
            return _predicting(voice, effect)
        case effects.ChooseOpponent():
            voice.last = ""
            return Clause("target", "a player" if effect.or_anyone else "an opponent")
        case effects.Name():
            return _naming(voice, effect)
        case effects.Note():
            return Clause("note", voice.amount(effect.amount))
        case effects.PlayCard():
            return _playing(voice, effect)
        case effects.PlayToken():
            return _making(voice, effect)
        case effects.AddBattlefield():
            voice.names["made"], voice.last = "the new battlefield", ""
            return Clause("add", f"{indefinite(effect.token)} battlefield token to the board")
        case effects.ReplaceBattlefield():
            other = f"{indefinite(effect.token)} token" if effect.token else "the battlefield that it replaced"
            return Clause("replace", f"{cards(voice, effect.what)} with {other}")
        case effects.Special():
            return Clause("", effect.words.removesuffix("."))
        case _:
            assert_never(effect)


def instruction(voice: Voice, effect: Instruction) -> list[Clause]:
    return [*picking(voice, effect), _clause(voice, effect)]


def _due(price: Cost) -> str:
    parts = ["the printed cost"] if price.printed else []
    parts += _resource_parts(price.energy, price.power)
    if price.own_power:
        parts.append(f"{price.own_power} power of the played card's domain")
    return listed(parts)


def payment(voice: Voice, price: Cost) -> str:
    paid = [f"pay {_due(price)}"] if _due(price) else []
    paid += [chained([clause]) for step in price.payments for clause in instruction(voice, step)]
    return listed(paid) or "pay nothing"


def instead_of_cost(voice: Voice, price: Cost) -> str:
    """To follow the words for a play that has this cost in place of its own."""
    return f"for another cost ({payment(voice, price)})" if price.payments else f"for {_due(price) or 'free'}"
