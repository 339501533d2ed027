"""Drawing cards, and burning out (CR-432)."""

from collections.abc import Sequence

from domain.games.riftbound.rules.chain.triggers import announce, noticed
from domain.games.riftbound.rules.turn.points import gain_points
from domain.games.riftbound.state.events.cards import CardRecycled
from domain.games.riftbound.state.events.turn import BurnedOut
from domain.games.riftbound.state.table import Play
from domain.match.decisions import Offer, Option, Player, Question, Step, Verb
from domain.match.table_events import CardDrawn

GIVE = Verb("give", "Give the point to {0}")


class DrawCards(Step, frozen=True):
    """`burns` counts the burn outs of this draw."""

    seat: int
    count: int
    rule: str
    burns: int = 0

    def run(self, play: Play) -> None:
        table, seat = play.table, self.seat
        deck = table.zones["deck"][seat]
        drawn = deck[: -self.count - 1 : -1]
        for card in drawn:
            play.move(CardDrawn, card, "hand", self.rule)
        if len(drawn) == self.count:
            return
        play.lead(BurnedOut(seat), "CR-432")
        if trash := list(table.zones["trash"][seat]):
            for card in trash:
                play.move(CardRecycled, card, "deck", "CR-432")
            play.shuffle(seat, "deck", "CR-432")
            announce(play, noticed(play, "recycled", (), seat))
        play.then(GivePoint(seat, self.burns > 0), DrawCards(seat, self.count - len(drawn), self.rule, self.burns + 1))


class GivePoint(Question, frozen=True):
    seat: int
    again: bool = False

    def ask(self, play: Play) -> Offer | None:
        opponents = play.table.opponents(self.seat)
        if len({play.table.teams[other] for other in opponents}) < 2:
            return None
        offer = play.offer(self.seat, "You have burned out. Which opponent gains the point?")
        for other in opponents:
            offer.add(Option(GIVE, None, (Player(other),), other))
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        gain_points(play, picks[0].data, 1, "CR-432", self.again)

    def run(self, play: Play) -> None:
        gain_points(play, play.table.opponents(self.seat)[0], 1, "CR-432", self.again)
