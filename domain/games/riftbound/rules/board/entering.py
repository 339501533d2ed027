"""Permanents and tokens entering the board, and the triggers of a card's having been played."""

from domain.games.riftbound.interpreter.characteristics import kinds_of
from domain.games.riftbound.interpreter.in_force import Active, abilities
from domain.games.riftbound.interpreter.passives import Trying, applying, own_abilities
from domain.games.riftbound.interpreter.references import place_of
from domain.games.riftbound.interpreter.running import Resolve
from domain.games.riftbound.interpreter.selecting import is_subject
from domain.games.riftbound.language.abilities import Meanwhile
from domain.games.riftbound.language.passives import Enter
from domain.games.riftbound.rules.board.layers import refresh
from domain.games.riftbound.rules.chain.triggers import Happening, announce, noticed, use_up
from domain.games.riftbound.rules.plays.extras import extras_taken
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.events.cards import PermanentEntered, TokenPlayed
from domain.games.riftbound.state.events.chain import ItemResolved
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.records import base_of
from domain.games.riftbound.state.table import Play
from domain.match.table.cards import Card
from domain.match.table.decisions import Step


def was_played(play: Play, card: Card, context: Context) -> None:
    """A card's own play triggers know how it was played."""
    terms = context.terms
    announce(play, noticed(play, Happening("played", [card], context.seat, terms.energy_spent, played=context)))
    if terms.origin == "facedown":
        announce(play, noticed(play, Happening("played_from_facedown", [card], context.seat, played=context)))


class FinishEntering(Step, frozen=True):
    """Play triggers see a permanent as its own instructions for entering have left it (CR-369 369.3)."""

    card: Card
    context: Context

    def run(self, play: Play) -> None:
        was_played(play, self.card, self.context)


def _entry(play: Play, item: ChainItem, at: int) -> tuple[int, bool]:
    """Where a permanent enters, and whether exhausted. What makes it enter ready wins over what does not."""
    item = item.with_context(item.context.with_terms(enters_at=at))
    states = [item.context.terms.state]
    with Trying(play, item):
        states += ["ready" for active, _ in extras_taken(play, item) if active.ability.enters_ready]
        entering = applying(play, Enter, item.source, item.seat)
        for active in entering:
            states.append(active.ability.state)
            if active.ability.at and (place := place_of(play, active.context, active.ability.at)) is not None:
                at = place
    for active in entering:
        use_up(play, active.effect)
    if "ready" in states:
        return at, False
    return at, "exhausted" in states or "unit" in kinds_of(play, item.source)


def _as_it_enters(play: Play, card: Card) -> list[Active[Meanwhile]]:
    """Its own instructions for entering, and those of lasting effects, which it uses up."""
    actives = own_abilities(play, Meanwhile, "enters", card)
    for active in list(abilities(play, Meanwhile, "enters")):
        if is_subject(play, active.context, active.ability.of, card):
            actives.append(active.read_as(active.context.about(card.id, card.seat)))
            use_up(play, active.effect)
    return actives


def enter(play: Play, item: ChainItem) -> None:
    table, card, terms = play.table, item.source, item.context.terms
    if not card.token:
        play.lead(ItemResolved(item.seat, card, item.id), "CR-354 359.2")
    at, exhausted = _entry(play, item, base_of(item.seat) if terms.enters_at is None else terms.enters_at)
    place = table.place_name(at)
    if terms.hidden_at is not None and at >= 0 and at != terms.hidden_at:
        # CR-811 811.1.d.3: its play effect keeps to the battlefield that it was played to.
        item = item.with_context(item.context.with_terms(hidden_at=at))
    if card.token:
        arriving = Card(
            id=card.id, name=card.name, owner=card.owner, zone="board", seat=item.seat, seen=card.seen, token=True
        )
        play.lead(
            TokenPlayed(seat=item.seat, card=arriving, at=at, place=place, exhausted=exhausted, link=item.id),
            "CR-179 185.2.a",
        )
    else:
        arriving, is_unit = table.arriving(card, "board", item.seat), "unit" in kinds_of(play, card)
        # Gear keeps its battlefield in mind, as it is recalled from there. A unit is simply there.
        entered = PermanentEntered(
            was=card,
            card=arriving,
            at=at,
            place=place,
            exhausted=exhausted,
            hidden_at=None if is_unit else terms.hidden_at,
        )
        play.lead(entered, "CR-354 359.2.c" if is_unit else "CR-354 359.2.d")
    refresh(play)
    if actives := _as_it_enters(play, arriving):
        steps = [Resolve(active.context, active.line.instructions) for active in actives]
        play.then(*steps, FinishEntering(arriving, item.context))
    else:
        was_played(play, arriving, item.context)
