"""A turn: its draw, the player's moves, and its end."""

from collections.abc import Sequence

from domain.games.final_blast.interpreter.resolution import settle, triggers
from domain.games.final_blast.mechanics.damage import end_boosts, heal
from domain.games.final_blast.mechanics.hands import draw
from domain.games.final_blast.mechanics.verbs import END, SUMMON
from domain.games.final_blast.rules.chain import use_card
from domain.games.final_blast.rules.combat import declare, offer_attacks
from domain.games.final_blast.rules.summoning import begin_summon, offer_summons
from domain.games.final_blast.rules.timing import offer_uses
from domain.games.final_blast.state.events import DeckRanOut, TurnEnded
from domain.games.final_blast.state.table import Play
from domain.match.core.ids import SeatId, opponent_of
from domain.match.table.decisions import Offer, Option, Question, Step
from domain.match.table.events import TurnStarted

STARTING_LIFE = 10
OPENING_HAND = 4
# FB-Q26
LAST_TURN = 200


class StartTurn(Step, frozen=True):
    seat: SeatId

    def run(self, play: Play) -> None:
        table, seat = play.table, self.seat
        play.lead(TurnStarted(table.turn + 1, seat), "FB-19" if table.turn else "FB-Q6")
        if table.zones["deck"][seat]:
            draw(play, seat, 1, "FB-08")
            play.then(*triggers(play, table.cards_of(seat), "your_turn_starts"), Moves())
        else:
            play.lead(DeckRanOut(seat), "FB-06")
            play.finish((opponent_of(seat),), "deck_out", "FB-06")


class Moves(Question, frozen=True):
    """Ending the turn is always a move of its own: ending it unasked would tell of the hand."""

    def ask(self, play: Play) -> Offer:
        offer = play.offer(play.table.active, "Your turn: summon, use a card, attack or end the turn.")
        offer.quiet = True
        offer_summons(play, offer)
        offer_uses(play, offer)
        offer_attacks(play, offer)
        offer.add(END)
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        (pick,) = picks
        if pick.card is None:
            seat = play.table.active
            play.lead(TurnEnded(seat), "FB-19")
            play.then(*triggers(play, play.table.cards_of(seat), "your_turn_ends"), ClearTurn())
            return
        play.then(self)
        if pick.verb is SUMMON:
            begin_summon(play, pick.card, pick.data)
        elif pick.card.zone == "hand":
            use_card(play, pick.card, pick.data)
        else:
            declare(play, pick)


class ClearTurn(Step, frozen=True):
    """Boosts end and damage resets at one moment, and only then do monsters fall."""

    def run(self, play: Play) -> None:
        table, start = play.table, play.match.position
        end_boosts(play, table.turn)
        if play.options.monster_hp == "resets":
            for card in table.both("monsters"):
                if damage := table.fighters[card.id].damage:
                    heal(play, card, damage, "FB-Q8")
        if play.match.position > start:
            # The Ability of a monster that falls now may leave more to clear.
            play.then(ClearTurn())
            settle(play)
        elif table.turn >= table.last_turn:
            play.finish((), "turn_limit", "FB-Q26")
        else:
            play.then(StartTurn(opponent_of(table.active)))
