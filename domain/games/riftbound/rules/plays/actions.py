"""What a player with priority can do: play, activate, hide, move, and use runes."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import Active, abilities, in_force, is_used
from domain.games.riftbound.interpreter.passives import Trying, forbidden, permits
from domain.games.riftbound.interpreter.running import Resolve
from domain.games.riftbound.interpreter.selecting import holds
from domain.games.riftbound.keywords import KEYWORDS
from domain.games.riftbound.language.abilities import Activated
from domain.games.riftbound.language.passives import Discount, Grant, Permit, Surcharge
from domain.games.riftbound.language.scripts import Key
from domain.games.riftbound.language.wording.abilities import cost_in_words
from domain.games.riftbound.printed import MAIN, SPEEDS, RiftboundCard
from domain.games.riftbound.rules.chain.triggers import count_use, fire
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.rules.plays.costs import prices_of
from domain.games.riftbound.rules.plays.entries import TOO_SLOW, entry_bar, locations
from domain.games.riftbound.rules.plays.feasibility import UNPLAYABLE, obstacle
from domain.games.riftbound.rules.plays.hiding import HIDE, hide, offer_hiding
from domain.games.riftbound.rules.plays.paying import USE, Pay, offer_runes, reserved_for, use_rune
from domain.games.riftbound.rules.plays.playing import Finalize, begin_card
from domain.games.riftbound.rules.plays.resources import Means
from domain.games.riftbound.rules.plays.shortcuts import (
    can_activate,
    can_afford,
    has_free_targets,
    influence_on,
    usual_locations,
)
from domain.games.riftbound.rules.plays.standard_moves import MOVE, StandardMove, offer_moves
from domain.games.riftbound.state.context import Context, PlayTerms
from domain.games.riftbound.state.events.chain import AbilityActivated, AddAbilityUsed
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Offer, Option, Verb

PLAY = Verb("play", "Play {card} to {0}", "Play {card}")
PLAY_TO_BASE = Verb("play", "Play {card} to base")
PLAY_FACEDOWN = Verb("play", "Play {card} from facedown")
USE_ONE = Verb("use", "Use {card}: {0}")
# A card's only ability has a verb of its own if it stands for one of these keywords.
_KEYWORD_VERBS = {"Equip": Verb("equip", "Equip {card}"), "Empower": Verb("empower", "Empower {card}")}

_JUST_HIDDEN = Bar("CR-811 811.1.b", "it was hidden this turn")
_GUEST = Bar("CR-491 316.5.b.1", "an invited teammate plays only spells and abilities")
_USED = Bar("CR-399 377.2.b", "it has been used this turn")
_EXHAUSTED = Bar("CR-399 415.4", "it is exhausted")
_ATTACHED = Bar("CR-716 718.2", "attached gear has no abilities of its own")

_QUICKENING: set[Key] = {(Permit, "play_timing"), (Grant, "anywhere")}
_REPRICING: set[Key] = {(Discount, ""), (Surcharge, "")}


def _as_item(card: Card, seat: SeatId, terms: PlayTerms) -> ChainItem:
    return ChainItem(0, "card", Context(seat, card, card.name, terms=terms))


def _permitted_terms(card: Card, permit: Active[Permit], speed: int) -> PlayTerms:
    ability = permit.ability
    return PlayTerms(
        origin=card.zone,
        speed=speed,
        cost=ability.cost,
        ignoring=ability.ignoring,
        keyword=name if (name := (ability.name or "").lower()) in KEYWORDS else "",
        permit=permit.effect.id if permit.effect else 0,
        afterwards="banish" if ability.then_banish else "trash",
    )


def _way_in_words(card: Card, terms: PlayTerms) -> str:
    words = [] if card.zone in ("hand", "champion") else [f"from {'the ' if card.zone == 'trash' else ''}{card.zone}"]
    if terms.keyword:
        words.append(f"with {terms.keyword.title()}")
    if terms.cost is not None:
        words.append(f"({cost_in_words(terms.cost, 'card')})")
    elif terms.ignoring != "nothing":
        words.append(f"ignoring its {terms.ignoring}")
    return " ".join(words)


class Actions:
    """Lists a seat's options. `speed` is the timing that a card or ability needs now."""

    def __init__(self, play: Play, offer: Offer, speed: int) -> None:
        self.play, self.offer, self.speed = play, offer, speed
        self.seat = offer.seat
        self.own_main = speed == MAIN and offer.seat == play.table.active
        self.in_force = in_force(play).keys()
        self.shortcuts = not offer.explaining and (self.own_main or speed > MAIN)
        self._means: Means | None = None

    @property
    def means(self) -> Means:
        if self._means is None:
            self._means = Means(self.play, self.seat)
        return self._means

    def _any_of(self, keys: set[Key], printed: RiftboundCard) -> bool:
        return not (self.in_force.isdisjoint(keys) and keys.isdisjoint(printed.own_keys))

    def list(self) -> None:
        play, zones, seat, explaining = self.play, self.play.table.zones, self.seat, self.offer.explaining
        by_name, from_elsewhere = play.cards.by_name, (Permit, "play_from") in self.in_force
        quickened = explaining or not self.in_force.isdisjoint(_QUICKENING)
        for card in (*zones["hand"][seat], *zones["champion"][seat]):
            printed = by_name[card.name]
            if printed.speed >= self.speed or quickened or printed.influence.quickens:
                self._plays(card, printed)
                if from_elsewhere or (Permit, "play_from") in printed.own_keys:
                    self._permitted_plays(card)
            if (self.own_main and "hidden" in printed.keyword_values) or explaining:
                offer_hiding(play, self.offer, card, self.own_main, self.means)
        for card in (*zones["trash"][seat], *zones["banishment"][seat]) if from_elsewhere else ():
            if by_name[card.name].kind in ("unit", "gear", "spell"):
                self._permitted_plays(card)
        for card in zones["facedown"][seat]:
            self._unhides(card)
        if (Activated, "") in self.in_force:
            self._abilities()
        if self.own_main or explaining:
            offer_moves(play, self.offer, self.own_main)
        if explaining:
            for card in zones["board"][seat]:
                if play.table.status[card.id].attached_to:
                    self.offer.add(Option(_KEYWORD_VERBS["Equip"], card), _ATTACHED)
        tell_apart(play.table, self.offer)
        offer_runes(play, self.offer)

    def _bar(self, item: ChainItem) -> Bar | None:
        if self.speed == MAIN and not self.own_main and self.play.cards[item.source.name].kind != "spell":
            return _GUEST
        return obstacle(self.play, item, self.means, self.offer.explaining)

    def _plays(self, card: Card, printed: RiftboundCard) -> None:
        play, offer = self.play, self.offer
        if self.shortcuts and (options := self._plain_plays(card, printed)) is not None:
            offer.options += options
            return
        terms = PlayTerms(origin=card.zone, speed=self.speed)
        item = _as_item(card, self.seat, terms)
        goes_anywhere = printed.kind == "unit" or (Permit, "play_to") in printed.own_keys
        # A price or a permission may depend on the location, and is then worked out for each.
        by_location = goes_anywhere and (self._any_of(_REPRICING, printed) or "paid" in printed.script.mentions)
        bar = None if by_location else self._bar(item)
        if bar or not goes_anywhere:
            offer.add(Option(PLAY, card, (), terms), bar)
            return
        bars = []
        with Trying(play, item):
            for at in locations(play, self.seat):
                option = self._play_to(card, at)
                bar = self._bar(_as_item(card, self.seat, option.data)) if by_location else entry_bar(play, item, at)
                bars.append((option, bar))
        if all(bar for _, bar in bars):
            offer.add(Option(PLAY, card), bars[0][1])
            return
        for option, bar in bars:
            offer.add(option, bar)

    def _play_to(self, card: Card, at: int) -> Option:
        terms = PlayTerms(origin=card.zone, speed=self.speed, enters_at=at)
        if at < 0:
            return Option(PLAY_TO_BASE, card, (), terms)
        return Option(PLAY, card, (self.play.table.battlefields[at].name,), terms)

    def _plain_plays(self, card: Card, printed: RiftboundCard) -> Sequence[Option] | None:
        """The ways of playing a card, or None if finding them takes a search."""
        play, influence = self.play, influence_on(self.play, self.seat, printed)
        if printed.speed < self.speed and not influence.quickens:
            return ()
        affordable = can_afford(play, printed, influence, self.means)
        if affordable is False:
            return ()
        if affordable is None or influence.hinders:
            return None
        if printed.kind == "unit" and not influence.places and printed.speed >= self.speed:
            return [self._play_to(card, at) for at in usual_locations(play, self.seat)]
        terms, line = PlayTerms(origin=card.zone, speed=self.speed), printed.script.effects
        if printed.kind == "unit" or (Permit, "play_to") in printed.own_keys:
            with Trying(play, item := _as_item(card, self.seat, terms)):
                return [self._play_to(card, at) for at in locations(play, self.seat) if not entry_bar(play, item, at)]
        if influence.places or printed.speed < self.speed:
            return None
        playable = not line.needs_choices or has_free_targets(play, _as_item(card, self.seat, terms), line)
        if playable is None:
            return None
        return [Option(PLAY, card, (), terms)] if playable else ()

    def _permitted_plays(self, card: Card) -> None:
        """A permanent's location is then chosen as it is played."""
        zone = "hand" if card.zone == "champion" else card.zone
        ways = {
            _way_in_words(card, terms): terms
            for permit in permits(self.play, "play_from", card, self.seat)
            if permit.ability.zone == zone and (card.zone != "champion" or permit.ability.of == "me")
            for terms in [_permitted_terms(card, permit, self.speed)]
        }
        for words, terms in ways.items():
            # The way is part of the phrase, so that a scenario's step may use any of its words.
            verb = Verb("play", f"Play {{card}} {words}")
            self.offer.add(Option(verb, card, (words,), terms), self._bar(_as_item(card, self.seat, terms)))

    def _unhides(self, card: Card) -> None:
        at, is_spell = self.play.table.status[card.id].at, self.play.cards[card.name].kind == "spell"
        terms = PlayTerms(origin="facedown", ignoring="cost", hidden_at=at)
        if not is_spell:
            terms = structs.replace(terms, enters_at=at, required=(at,))
        bar: Bar | None
        if self.play.table.status[card.id].fresh:
            bar = _JUST_HIDDEN
        elif forbidding := forbidden(self.play, "play", card, self.seat):
            bar = Bar("CR-002 054.1", f"{forbidding.name} forbids it")
        else:
            # It is face up by the time that anything else is asked of it.
            bar = self._bar(_as_item(structs.replace(card, zone="on_chain"), self.seat, terms))
        self.offer.add(Option(PLAY_FACEDOWN, card, (), terms), bar)

    def _activated(self) -> Iterator[Active[Activated]]:
        seen = set()
        for active in abilities(self.play, Activated):
            context = active.context
            # A second copy of an ability is worth offering only if the first can be used up.
            key = context.source.id, context.text, context.path, context.giver if active.ability.once_a_turn else 0
            if (context.seat == self.seat or active.ability.any_player) and key not in seen:
                seen.add(key)
                yield active if context.seat == self.seat else active.read_as(context.for_seat(self.seat))

    def _ability_bar(self, active: Active[Activated]) -> Bar | None:
        play, ability, context = self.play, active.ability, active.context
        if SPEEDS[ability.timing] < self.speed:
            return TOO_SLOW[self.speed]
        if ability.any_player and ability.timing == "main" and not self.own_main:
            return Bar("CR-399 381.3", "a player uses it only in their own main phase")
        if ability.cost.exhaust and play.table.status[context.source.id].exhausted:
            return _EXHAUSTED
        if ability.once_a_turn and is_used(play, context, active.line, self.seat):
            return _USED
        if not holds(play, context, ability.only_if):
            rules = [each.rule for each in KEYWORDS.values() if each.condition == ability.only_if]
            rules += [each.rule for name, each in KEYWORDS.items() if name.title() == ability.name]
            return Bar(rules[0] if rules else "CR-399 377.2.b", "its condition is not met")
        item = ChainItem(0, "ability", context)
        if self.shortcuts and (possible := can_activate(play, item, active.line, self.means)) is not None:
            return None if possible else UNPLAYABLE
        return obstacle(play, item, self.means, self.offer.explaining)

    def _abilities(self) -> None:
        actives = [*self._activated()]
        cards = [active.context.source.id for active in actives]
        names: list[tuple[int, str]] = []
        for active in actives:
            ability, card = active.ability, active.context.source
            name = ability.name or active.line.card
            names.append((card.id, name))
            if SPEEDS[ability.timing] < self.speed and not self.offer.explaining:
                continue
            if cards.count(card.id) == 1:
                option = Option(_KEYWORD_VERBS.get(name, USE), card, (), active)
            elif ability.name and any(_differ_in_cost(active, other) for other in actives):
                option = Option(USE_ONE, card, (f"{name} ({cost_in_words(ability.cost, active.line.kind)})",), active)
            else:
                number = names.count((card.id, name))
                option = Option(USE_ONE, card, (f"{name} {number}" if number > 1 else name,), active)
            self.offer.add(option, self._ability_bar(active))


def _differ_in_cost(one: Active[Activated], other: Active[Activated]) -> bool:
    """Whether two abilities of one card have the same name, so that their costs have to tell them apart."""
    alike = (one.context.source.id, one.ability.name) == (other.context.source.id, other.ability.name)
    return alike and one.ability.cost != other.ability.cost


def _use_add_ability(play: Play, active: Active[Activated]) -> None:
    line, context = active.line, active.context
    item = ChainItem(0, "ability", context)
    with Trying(play, item):
        price = prices_of(play, item)[0]
    play.lead(AddAbilityUsed(context.seat, context.source), "CR-430 430.2")
    if active.ability.once_a_turn:
        count_use(play, context, line, seat=context.seat, rule="CR-399 377.2.b")
    fire(play, "activated", [context.source], context.seat, amount=line.cost.energy)
    paying = Pay(context.seat, price, context.text, reserved=reserved_for(play, context, line.cost))
    play.then(paying, Resolve(context, line.payments + line.instructions))


def _activate(play: Play, active: Active[Activated]) -> None:
    if active.line.adds:
        _use_add_ability(play, active)
        return
    item = ChainItem(play.table.next_item, "ability", active.context, pending=True)
    play.lead(AbilityActivated(item.seat, item.source, active.line.words, chain_item=item), "CR-399 377.3")
    play.then(Finalize(item.id))


def act(play: Play, seat: SeatId, pick: Option) -> None:
    """Carries out an option that `Actions` listed."""
    verb, card = pick.verb, pick.card
    if card is None or use_rune(play, pick):
        return
    if verb is MOVE:
        play.then(StandardMove(seat, card.id, pick.data))
    elif verb is HIDE:
        hide(play, card, pick.data)
    elif isinstance(pick.data, PlayTerms):
        keyword = KEYWORDS.get("hidden" if verb is PLAY_FACEDOWN else pick.data.keyword)
        item = begin_card(play, card, seat, terms=pick.data, rule=keyword.rule if keyword else "CR-354 354")
        play.then(Finalize(item.id, offered=card.zone == "hand" and not play.cards[card.name].influence.hinders))
    else:
        _activate(play, pick.data)
