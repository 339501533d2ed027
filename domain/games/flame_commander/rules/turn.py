"""A turn's seven steps, with the draw that opens it and the sacrifice that closes it."""

from domain.games.flame_commander.interpreter.resolution import triggers
from domain.games.flame_commander.mechanics.balefire import burn
from domain.games.flame_commander.mechanics.damage import check_hp, draw, lose_hp
from domain.games.flame_commander.mechanics.hands import Discarding
from domain.games.flame_commander.mechanics.stats import refresh
from domain.games.flame_commander.mechanics.verbs import DRAW, END, SACRIFICE
from domain.games.flame_commander.rules.chain import Window
from domain.games.flame_commander.rules.combat import DeclareAttack
from domain.games.flame_commander.rules.moves import Move
from domain.games.flame_commander.rules.rolls import RollDie
from domain.games.flame_commander.state import events
from domain.games.flame_commander.state.table import BALEFIRE_DAMAGE, CARD_TEXT, FULL_HAND, Play, TurnStep
from domain.match.core.ids import SeatId, opponent_of
from domain.match.table.decisions import Offer, Option, Step
from domain.match.table.events import TurnStarted
from domain.toolkit.hands import DISCARD

LAST_TURN = 200  # FC-Q30


def _fed_the_balefire(play: Play) -> bool:
    return play.table.sacrificed or (play.table.discarded and play.options.sacrifice == "any_discard")


class Refill(Move, frozen=True):
    def moves(self, play: Play) -> Offer:
        offer = play.offer(play.table.active, "Discard any cards that you do not want, then draw up to seven.")
        offer.options += [Option(DISCARD, card) for card in play.table.zones["hand"][offer.seat]]
        offer.add(DRAW)
        return offer

    def make(self, play: Play, pick: Option) -> None:
        seat = play.table.active
        if pick.card is not None:
            burn(play, events.HandCardDiscarded, pick.card, "FC-10", seat)
            play.then(self)
        else:
            draw(play, (seat,), max(0, FULL_HAND - len(play.table.zones["hand"][seat])), "FC-11")
            play.then(Window())


class Sacrifice(Move, frozen=True):
    def moves(self, play: Play) -> Offer:
        fed = _fed_the_balefire(play)
        prompt = "The balefire is fed: end the turn, or sacrifice more." if fed else "Sacrifice a card, or lose 3 HP."
        offer = play.offer(play.table.active, prompt)
        offer.options += [Option(SACRIFICE, card) for card in play.table.zones["hand"][offer.seat]]
        offer.add(END)
        return offer

    def make(self, play: Play, pick: Option) -> None:
        if pick.card is not None:
            burn(play, events.CardSacrificed, pick.card, "FC-17", play.table.active)
            play.then(self)
        else:
            # The last window comes before the hand limit, so that no card drawn in it is kept.
            play.then(Window(closing=True), LastAbilities(), HandLimit(), EndTurn())


# The steps that open with a decision: the decision, its clause, and the step that follows.
STEPS: dict[TurnStep, tuple[type[Move], str, TurnStep | None]] = {
    "draw": (Refill, "FC-11", "first_roll"),
    "first_roll": (RollDie, "FC-13", "second_roll"),
    "second_roll": (RollDie, "FC-14", "attack"),
    "attack": (DeclareAttack, "FC-15", "sacrifice"),
    "sacrifice": (Sacrifice, "FC-17", None),
}


def go_on(play: Play, move: Move | None = None) -> None:
    """Pushes the rest of the turn, from the current step's first decision or else from `move`."""
    first, _, following = STEPS[play.table.step]
    if following:
        play.then(BeginStep(following))
    play.then(move or first())


class BeginStep(Step, frozen=True):
    step: TurnStep

    def run(self, play: Play) -> None:
        # Each step is caused by the turn's start, which keeps a chain of causes short.
        play.emit(events.StepBegan(self.step), STEPS[self.step][1])
        go_on(play)


class StartTurn(Step, frozen=True):
    seat: SeatId

    def run(self, play: Play) -> None:
        table = play.table
        play.lead(TurnStarted(table.turn + 1, self.seat), "FC-18" if table.turn else "FC-05")
        go_on(play)
        play.then(*triggers(play, table.zones["warriors"][self.seat], "your_turn_starts"))


class LastAbilities(Step, frozen=True):
    def run(self, play: Play) -> None:
        play.lead(events.StepBegan("end"), "FC-18")
        play.then(*triggers(play, play.table.zones["warriors"][play.table.active], "your_turn_ends"))


class HandLimit(Step, frozen=True):
    def run(self, play: Play) -> None:
        seat = play.table.active
        if (excess := len(play.table.zones["hand"][seat]) - FULL_HAND) > 0:
            play.then(Discarding(seat, excess, "FC-18"))


class EndTurn(Step, frozen=True):
    def run(self, play: Play) -> None:
        table, seat = play.table, play.table.active
        if not _fed_the_balefire(play):
            check_hp(play, lose_hp(play, seat, amount=BALEFIRE_DAMAGE, reason="for making no sacrifice", rule="FC-53"))
            if play.ending:
                return
        play.lead(events.TurnEnded(seat), "FC-18")
        ending = [
            events.BoostEnded(table.cards[card_id], boost)
            for card_id, warrior in table.warriors.items()
            for boost in warrior.lasting_until("turn_ends")
        ]
        for event in ending:
            play.emit(event, CARD_TEXT)
        if ending:
            refresh(play)
        if table.turn >= LAST_TURN:
            play.finish((), "turn_limit", "FC-Q30")
        else:
            play.then(StartTurn(opponent_of(seat)))
