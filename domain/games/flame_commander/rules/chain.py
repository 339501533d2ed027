"""Activating cards, answering them, and resolving the chain (FC-Q19)."""

from collections.abc import Sequence

from domain.games.flame_commander.interpreter.effects import Act
from domain.games.flame_commander.interpreter.resolution import Perform
from domain.games.flame_commander.mechanics.balefire import burn
from domain.games.flame_commander.mechanics.equips import overflows
from domain.games.flame_commander.mechanics.stats import refresh
from domain.games.flame_commander.mechanics.targets import offer_aimed
from domain.games.flame_commander.mechanics.verbs import ACTIVATE_FACE_DOWN, PASS
from domain.games.flame_commander.rules.blocked_plays import explain
from domain.games.flame_commander.state import events
from domain.games.flame_commander.state.table import MOST_EQUIPS, Play
from domain.match.core.ids import SeatId, opponent_of
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Offer, Option, Question, Step
from domain.match.table.events import CardReturned
from domain.toolkit.chain import ChainLink, added_at, passes_after

_OWN_TURN_ONLY = {
    "spell": Bar("FC-27", "a Spell can be used only in your own turn"),
    "equipment": Bar("FC-25", "in your opponent's turn you can activate only Ambushes"),
}


def offer_face_down(play: Play, offer: Offer) -> None:
    own_turn = offer.seat == play.table.active
    for card in play.table.face_down(offer.seat):
        printed = play.cards[card.name]
        if own_turn or printed.kind == "ambush":
            offer_aimed(play, offer, ACTIVATE_FACE_DOWN, card, printed.aims)
        elif offer.explaining:
            offer.add(Option(ACTIVATE_FACE_DOWN, card), _OWN_TURN_ONLY[printed.kind])


def activate(play: Play, pick: Option, rule: str) -> None:
    """Puts a card on the chain. The other player may answer first."""
    table, card = play.table, pick.card
    assert card is not None
    on_chain = table.arriving(card, "chain", card.seat)
    play.lead(events.CardActivated(card, on_chain), rule)
    targets = tuple([target for target in pick.targets if isinstance(target, Card)])
    play.lead(events.ChainLinkAdded(card.seat, on_chain, len(table.chain) + 1, targets), "FC-Q19")
    play.then(Respond(opponent_of(card.seat)))


def turn_face_up(play: Play, pick: Option) -> None:
    assert pick.card is not None
    activate(play, pick, "FC-24" if pick.card.seat == play.table.active else "FC-26")


def _window(play: Play, seat: SeatId, prompt: str) -> Offer | None:
    """A seat is asked whenever it has a face-down card that could, for all its opponent knows, be activated."""
    table = play.table
    if not (table.face_down(seat) if seat == table.active else table.zones["spell_zone"][seat]):
        return None
    offer = play.offer(seat, prompt)
    offer_face_down(play, offer)
    offer.add_pass(PASS, own=bool(table.chain) and table.chain[-1].seat == seat)
    return explain(play, offer)


class Window(Question, frozen=True):
    """A chance to start a chain. The other player has it first, and then the active one.

    Most windows lead straight to a decision of the active player's, at which they can activate
    a face-down card anyway. Only a `closing` window, which does not, asks them as well.
    """

    closing: bool = False
    second: bool = False

    def seat(self, play: Play) -> SeatId:
        return play.table.active if self.second else opponent_of(play.table.active)

    def ask(self, play: Play) -> Offer | None:
        return _window(play, self.seat(play), "Activate a face-down card, or pass.")

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks[0] is PASS:
            play.emit(events.Passed(self.seat(play), 1 + self.second), "FC-Q19")
            play.cause = self.cause
            self.run(play)
        else:
            play.then(Window(self.closing))
            turn_face_up(play, picks[0])

    def run(self, play: Play) -> None:
        if self.closing and not self.second:
            play.then(Window(closing=True, second=True))


class Respond(Question, frozen=True):
    seat: SeatId

    def ask(self, play: Play) -> Offer | None:
        return _window(play, self.seat, f"Answer {play.table.chain[-1].card.name} with a face-down card, or pass.")

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks[0] is PASS:
            self.run(play)
        else:
            turn_face_up(play, picks[0])

    def run(self, play: Play) -> None:
        play.emit(events.Passed(self.seat, passes_after(play.table)), "FC-Q19")
        play.then(ResolveLink() if play.table.both_passed else Respond(opponent_of(self.seat)))


def _failure(play: Play, link: ChainLink) -> Bar | None:
    table = play.table
    if link.negated:
        return Bar("FC-Q20", "it was negated")
    if link.targets and not any(target.id in table.cards for target in link.targets):
        return Bar("FC-Q20", "its target is gone")
    equipping = play.cards[link.card.name].kind == "equipment"
    if equipping and len(table.warriors[link.targets[0].id].equips) >= MOST_EQUIPS:
        return Bar("FC-46", "its target already carries three equips")
    return None


class ResolveLink(Step, frozen=True):
    """The top link, and then each one beneath it."""

    def run(self, play: Play) -> None:
        table = play.table
        link = table.chain[-1]
        card, equipping = link.card, play.cards[link.card.name].kind == "equipment"
        cause = (link.negated and play.latest(card, events.ChainLinkNegated)) or added_at(play, link)
        if link.number > 1:
            play.then(ResolveLink())
        if failure := _failure(play, link):
            play.lead(events.ChainLinkFailed(link.seat, card, link.number, failure.reason), failure.rule, cause)
            if equipping and not link.negated:
                play.move(kind=CardReturned, card=card, zone="equip_zone", rule="FC-Q25", seat=link.seat)
                play.then(*overflows(play))
            else:
                play.then(Spend(card))
            return
        play.lead(events.ChainLinkResolved(link.seat, card, link.number), "FC-Q19", cause)
        if equipping:
            play.lead(events.EquipAttached(card, table.arriving(card, "attached", link.seat), link.targets[0]), "FC-45")
            refresh(play, "FC-45")
        else:
            play.then(Perform(Act(card, card.name, targets=tuple([target.id for target in link.targets]))), Spend(card))


class Spend(Step, frozen=True):
    card: Card

    def run(self, play: Play) -> None:
        burn(play, events.CardSpent, self.card, "FC-Q20")
