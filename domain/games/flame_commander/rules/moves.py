"""What the active player's decisions have in common."""

from collections.abc import Sequence

from domain.games.flame_commander.rules.blocked_plays import explain
from domain.games.flame_commander.rules.chain import Window, offer_face_down, turn_face_up
from domain.games.flame_commander.state.table import Play
from domain.match.table.cards import FACE_DOWN
from domain.match.table.decisions import Offer, Option, Question


class Move(Question, frozen=True):
    """A decision of the turn with nothing left to resolve. A face-down card can be activated at any (FC-24)."""

    def moves(self, play: Play) -> Offer:
        raise NotImplementedError

    def make(self, play: Play, pick: Option) -> None:
        raise NotImplementedError

    def ask(self, play: Play) -> Offer | None:
        offer = self.moves(play)
        offer.quiet = True
        offer_face_down(play, offer)
        return explain(play, offer)

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        (pick,) = picks
        if pick.card is not None and pick.card.seen & FACE_DOWN:
            play.then(Window(), self)
            turn_face_up(play, pick)
        else:
            self.make(play, pick)
