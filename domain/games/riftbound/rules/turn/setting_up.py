"""Setting up a game: who starts, the battlefields, the opening hands and the mulligans."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from domain.games.riftbound.blanks import BLANKS
from domain.games.riftbound.rules.board.layers import base_victory_score
from domain.games.riftbound.rules.board.setting_out import lay_battlefield, set_out
from domain.games.riftbound.rules.board.zones import recycle
from domain.games.riftbound.rules.turn.drawing import DrawCards
from domain.games.riftbound.rules.turn.modes import rules_of_mode
from domain.games.riftbound.rules.turn.phases import StartTurn
from domain.games.riftbound.rules.turn.sideboarding import deck_of, sideboarding
from domain.games.riftbound.rules.verbs import CHOOSE_OTHER
from domain.games.riftbound.state.events.turn import (
    ChampionNamed,
    MulliganTaken,
    SpareLegendsKept,
    StarterDecided,
    TableLaid,
)
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId, all_seats, seat_lettered, with_seats
from domain.match.table.decisions import Offer, Option, Player, Question, Step, Verb
from domain.match.table.events import CardDrawn

OPENING_HAND, MULLIGAN = 4, 2
_SET_OUT = (("legend", "legend", "CR-110 111"), ("champion", "chosen champion", "CR-110 112"))

START = Verb("start", "Start with {0}")
EXCHANGE = Verb("mulligan", "Mulligan {card}")


def lay_table(play: Play, rule: str) -> None:
    teams = play.match.mode.teams
    play.emit(TableLaid(teams, base_victory_score(teams)), rule)


def begin(play: Play) -> None:
    match, earlier = play.match, play.earlier_tables()
    lay_table(play, rules_of_mode(play).victory)
    steps = sideboarding(play) if earlier else []
    if not earlier:
        chosen = play.options.first_player
        first = play.roll_for_seat("to pick who starts", "CR-110 115") if chosen == "random" else seat_lettered(chosen)
        play.lead(StarterDecided(first), "CR-110 115")
    elif winners := match.games[-1].winners:
        steps.append(ChooseStarter(next(seat for seat in all_seats(play.table.seats) if seat not in winners)))
    else:
        play.lead(StarterDecided(earlier[-1].starter), "TR-407")
    play.then(*steps, ChooseBattlefields())


class ChooseStarter(Question, frozen=True):
    seat: SeatId

    def ask(self, play: Play) -> Offer:
        offer = play.offer(self.seat, "You lost the last game. Who starts this one?")
        for seat in play.table.order_from(self.seat):
            offer.add(Option(START, None, (Player(seat),), seat))
        offer.default = offer.options[:1]
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        play.emit(StarterDecided(picks[0].data), "TR-407")


def _unspent(play: Play, seat: SeatId) -> list[str]:
    """A battlefield of a decided game is spent. When all are, each may serve a second time."""
    uses = Counter(
        card.name
        for table, game in zip(play.earlier_tables(), play.match.games, strict=True)
        for field in table.battlefields
        for card in (
            field.card,
            *[table.cards[each] for each in table.linked.get(field.card.id, ()) if each in table.cards],
        )
        if game.winners and card.owner == seat
    )
    names = play.match.seats[seat].deck.names("battlefields")
    return [name for name in names if uses[name] == min(uses[other] for other in names)]


class ChooseBattlefields(Question, frozen=True):
    """In a match of several games each of two players chooses in secret. Otherwise they fall at random."""

    chosen: tuple[str, ...] = ()

    def ask(self, play: Play) -> Offer | None:
        if play.table.seats > 2 or play.match.terms.best_of == 1 or len(self.chosen) == 2:
            return None
        offer = play.offer(SeatId(len(self.chosen)), "Choose your battlefield for this game.")
        for name in _unspent(play, offer.seat):
            offer.add(Option(CHOOSE_OTHER, None, (name,), name))
        offer.default = offer.options[:1] if len(offer.options) == 1 else None
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        play.then(ChooseBattlefields((*self.chosen, picks[0].data)))

    def as_known_to(self, seat: SeatId | None, play: Play, rng: Random) -> Step:
        chosen = [name if n == seat else rng.choice(_unspent(play, n)) for n, name in with_seats(self.chosen)]
        return ChooseBattlefields(tuple(chosen), cause=self.cause)

    def run(self, play: Play) -> None:
        table, rule = play.table, "CR-488 488.5" if self.chosen else rules_of_mode(play).battlefields
        for seat in all_seats(table.seats):
            deck = deck_of(play, seat)
            for zone, role, cited in _SET_OUT:
                for name in deck.names(zone):
                    set_out(play, name, zone, seat, role, cited)
            play.emit(ChampionNamed(seat, deck.names("champion")[0]), "CR-110 112")
            play.emit(SpareLegendsKept(seat, tuple(deck.names("legends"))), "CR-110 103.1")
            if table.seats < 4 or seat != table.starter:
                names = self.chosen[seat:] or play.random_order(deck.names("battlefields"), "battlefields", rule)
                card = set_out(
                    play,
                    name=names[0],
                    zone="battlefields",
                    seat=seat,
                    role="battlefield",
                    rule=rule,
                    token=names[0] in BLANKS,
                )
                lay_battlefield(play, card, len(table.battlefields), rule)
            for section, zone in (("main", "deck"), ("runes", "rune_deck")):
                play.present(seat, zone, deck.names(section), "CR-110 114")
                play.shuffle(seat, zone, "CR-110 114")
        order = table.order_from(table.starter)
        hands: list[Step] = [DrawCards(seat, OPENING_HAND, "CR-110 116") for seat in order]
        play.then(*hands, *[Mulligan(seat) for seat in order], StartTurn(table.starter))


class Mulligan(Question, frozen=True):
    seat: SeatId

    def ask(self, play: Play) -> Offer:
        offer = play.offer(self.seat, "Exchange up to two cards of your opening hand.", 0, MULLIGAN)
        offer.options += [Option(EXCHANGE, card) for card in play.table.zones["hand"][self.seat]]
        offer.default = ()
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        play.lead(MulliganTaken(self.seat, len(picks)), "CR-117 117.1")
        for _ in picks:
            play.move(CardDrawn, play.table.zones["deck"][self.seat][-1], "hand", "CR-117 117.2")
        recycle(play, [pick.card for pick in picks if pick.card], None, "CR-117 117.3")
