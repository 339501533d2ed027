"""Summons, and the sacrifices that pay for them."""

from collections.abc import Sequence

from domain.games.final_blast.interpreter.resolution import settle, triggers
from domain.games.final_blast.language.printed import BlastCard
from domain.games.final_blast.mechanics.damage import send
from domain.games.final_blast.mechanics.targets import monsters_in, unmet, unmet_bar
from domain.games.final_blast.mechanics.verbs import SACRIFICE, SUMMON
from domain.games.final_blast.state.events import AttackForfeited, CardSacrificed, CardSummoned, SummonUsed
from domain.games.final_blast.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Offer, Option, Question
from domain.match.table.events import CardsRevealed
from domain.toolkit.option_labels import TableOption

_RULES = {1: "FB-10", 2: "FB-11", 3: "FB-Q1"}
_NO_SUMMON = Bar("FB-09", "you have no summon left this turn")
_NO_METHOD = Bar("FB-Q1", "in this match a Rank 3 monster needs a way to be summoned printed on it")


def _rule(printed: BlastCard) -> str:
    return "FB-38" if printed.method else _RULES[printed.rank or 1]


def _bar(play: Play, printed: BlastCard, seat: SeatId) -> Bar | None:
    if printed.rank == 3 and not printed.method and play.options.rank3_summon == "conditions_only":
        return _NO_METHOD
    if printed.requirements and (condition := unmet(play, printed.requirements, seat)):
        return unmet_bar("FB-38", "summoned", condition)
    return None


def _offer_summon(play: Play, offer: Offer, card: Card, printed: BlastCard) -> None:
    seat, cost = offer.seat, printed.sacrifice
    if (bar := _bar(play, printed, seat)) or not cost.count:
        offer.add(Option(SUMMON, card), bar)
        return
    fitting = monsters_in(play, "monsters", seat, cost)
    if len(fitting) < cost.count:
        if offer.explaining:
            offer.add(Option(SUMMON, card), Bar(_rule(printed), f"it is summoned by {cost} of yours"))
    elif cost.count > 1:
        offer.add(Option(SUMMON, card))
    else:
        for victim in fitting:
            offer.add(TableOption(SUMMON, card, (victim,), victim, table=play.table))
        if offer.explaining:
            bar = Bar("FB-38" if printed.method else "FB-Q3", f"it is summoned by {cost} of yours")
            for other in play.table.both("monsters"):
                if other not in fitting:
                    offer.add(Option(SUMMON, card, (other,)), bar)


def offer_summons(play: Play, offer: Offer) -> None:
    """Each monster in the seat's hand."""
    cards, left = play.cards.by_name, play.table.summons_left(offer.seat)
    for card in play.table.zones["hand"][offer.seat] if left or offer.explaining else ():
        if cards[card.name].kind != "monster":
            continue
        if left:
            _offer_summon(play, offer, card, cards[card.name])
        else:
            offer.add(Option(SUMMON, card), _NO_SUMMON)


def begin_summon(play: Play, card: Card, victim: Card | None) -> None:
    if play.cards[card.name].sacrifice.count > 1:
        play.lead(CardsRevealed(card.seat, (card.revealed(),)), "FB-38")
        play.then(Sacrificing(card))
    else:
        _summon(play, card, [victim] if victim else [])


class Sacrificing(Question, frozen=True):
    """The choice of several sacrifices, which is a decision of its own."""

    card: Card

    def ask(self, play: Play) -> Offer:
        card, cost = self.card, play.cards[self.card.name].sacrifice
        offer = play.offer(card.seat, f"{card.name} is summoned by {cost}.", cost.count, cost.count)
        fitting = monsters_in(play, "monsters", card.seat, cost)
        unfit = Bar("FB-38", f"it is not {cost.some(1)} of yours")
        for monster in play.table.both("monsters"):
            offer.add(
                TableOption(SACRIFICE, monster, data=monster, table=play.table), None if monster in fitting else unfit
            )
        if len(fitting) == cost.count:
            offer.default = offer.options
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        _summon(play, self.card, [pick.data for pick in picks])


def _summon(play: Play, card: Card, victims: list[Card]) -> None:
    table, rule = play.table, _rule(play.cards[card.name])
    spent = any(table.fighters[victim.id].attacks or table.fighters[victim.id].spent for victim in victims)
    play.emit(SummonUsed(card.seat, table.summons + 1), "FB-09")
    for victim in victims:
        send(play, kind=CardSacrificed, card=victim, zone="otherworld", rule=rule)
    monster = table.arriving(card, "monsters")
    play.lead(CardSummoned(card, monster), rule)
    if spent:
        play.emit(AttackForfeited(monster), "FB-31")
    play.then(*triggers(play, (monster,), "it_is_summoned"))
    settle(play)
