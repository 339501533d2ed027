"""Points: holding, conquering, the final point, burning out, and winning."""

from collections.abc import Sequence

from domain.games.riftbound.events import battle
from domain.games.riftbound.events.cards import CardRecycled
from domain.games.riftbound.events.turn import BurnedOut, PointsGained
from domain.games.riftbound.might import refresh
from domain.games.riftbound.table import Play
from domain.games.riftbound.triggers import announce, fire, noticed
from domain.match.decisions import Offer, Option, Player, Question, Step, Verb
from domain.match.table_events import CardDrawn, CardsRevealed

GIVE = Verb("give", "Give the point to {0}")


def win(play: Play, seat: int, ended_by: str, rule: str) -> None:
    if play.ending is None:
        for holder, pile in enumerate(play.table.zones["facedown"]):
            if pile:
                play.emit(CardsRevealed(holder, tuple(card.revealed() for card in pile)), "CR-811")
        play.finish(play.match.mode.team_of(seat), ended_by, rule)


def check_victory(play: Play) -> None:
    table = play.table
    if max(table.points) < table.victory:
        return
    for seat in table.order_from(0):
        points = table.points[seat]
        if points >= table.victory and all(points > table.points[other] for other in table.opponents(seat)):
            win(play, seat, "points", "CR-194")


def gain_points(play: Play, seat: int, amount: int, rule: str, at_once: bool = False) -> None:
    cause = play.cause
    play.lead(PointsGained(seat, amount, play.table.points[seat] + amount), rule)
    if at_once or play.options.victory == "at_once":
        check_victory(play)
    play.cause = cause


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


def score(play: Play, seat: int, at: int, conquering: bool) -> None:
    """A battlefield is scored once a turn by each side, whether or not that gives a point."""
    table, cause = play.table, play.cause
    battlefield, team = table.battlefields[at], table.teams[seat]
    if team in battlefield.scored or play.ending:
        return
    kind = battle.BattlefieldConquered if conquering else battle.BattlefieldHeld
    play.lead(kind(seat, at, battlefield.name), "CR-471")
    final = conquering and table.points[seat] >= table.victory - 1
    if final and not all(team in other.scored for other in table.battlefields):
        denied = play.emit(battle.FinalPointDenied(seat, at, battlefield.name), "CR-473")
        play.then(DrawCards(seat, 1, "CR-473", cause=denied))
    else:
        gain_points(play, seat, 1, "CR-473" if final else "CR-471")
    if not play.ending:
        refresh(play)
        fire(play, "conquered" if conquering else "held", [battlefield.card], seat)
        fire(play, "conquers" if conquering else "holds", [u for u in table.units_at(at) if u.seat == seat], seat)
    play.cause = cause


def take_control(play: Play, seat: int, at: int) -> None:
    battlefield = play.table.battlefields[at]
    if battlefield.controller != seat:
        play.lead(battle.BattlefieldTaken(seat, at, battlefield.name), "CR-190")
        score(play, seat, at, conquering=True)
