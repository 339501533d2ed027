"""A turn: its start, the player's moves, and its end."""

from collections.abc import Sequence

from domain.games.bloodless.interpreter.effects import Act
from domain.games.bloodless.interpreter.resolution import Deaths, Resolve, Trigger, by_rank, play_card, settle, triggers
from domain.games.bloodless.language.sigils import Ability, Moment, Slides
from domain.games.bloodless.mechanics.damage import pay_blood
from domain.games.bloodless.mechanics.lanes import NO_PREDECESSOR, NO_SPACE, SPACE_TAKEN, empty_lanes, open_lanes
from domain.games.bloodless.mechanics.stats import entangled, refresh
from domain.games.bloodless.mechanics.targets import creatures, holds
from domain.games.bloodless.mechanics.verbs import DRAW, END, PLAY, REMOVE, SLIDE, USE, USE_ON
from domain.games.bloodless.rules.combat import start_combat
from domain.games.bloodless.state.events import BoostEnded, CardMoved, DrawUsed, FlaskRemoved, SigilUsed, TurnEnded
from domain.games.bloodless.state.table import DECK_OF, Play, lane_name
from domain.match.core.ids import CardId, SeatId, opponent_of
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Offer, Option, Player, Question, Step
from domain.match.table.events import CardDrawn, TurnStarted

# BL-Q28
MOST_IDLE_TURNS = 6
LAST_TURN = 200

_DRAWS = {kind: Option(DRAW, None, (kind,), kind) for kind in DECK_OF}
_ALREADY_DRAWN = Bar("BL-16", "you have already drawn one this turn")
_EMPTY_DECK = Bar("BL-Q5", "that deck is empty")
_FLASKS_STAY = Bar("BL-Q8", "flasks cannot be removed in this match")
_FLASK_TOO_NEW = Bar("BL-Q8", "a flask cannot be removed in the turn in which it was played")
_ONCE_A_TURN = Bar("BL-05", "it can be used only once a turn")
_WAY_BLOCKED = Bar("BL-05", "it slides only through empty spaces")
_OUTSIDE = Bar("BL-46", "a card that is Outside can no longer be played")
_IN_THE_FIELD = Bar("BL-44", "it is in the Field, not in your hand")


def _own_triggers(play: Play, moment: Moment) -> list[Trigger]:
    table = play.table
    due = triggers(play, table.rows[table.active].values(), moment)
    return by_rank(table.in_order, due) if due else due


class StartTurn(Step, frozen=True):
    seat: SeatId

    def run(self, play: Play) -> None:
        play.lead(TurnStarted(play.table.turn + 1, self.seat), "BL-30" if play.table.turn else "BL-14")
        # BL-Q22: a conflict between two cards now goes the other way.
        if entangled(play, play.table.in_order):
            refresh(play)
        play.then(*_own_triggers(play, "your_turn_starts"), Moves())


def _offer_plays(play: Play, offer: Offer) -> None:
    seat, cards, add = offer.seat, play.cards.by_name, offer.options.append
    blood, empty = play.table.blood[seat], empty_lanes(play, seat)
    for card in play.table.zones["hand"][seat]:
        printed = cards[card.name]
        if printed.cost <= blood:
            for lane in open_lanes(play, seat, printed) if printed.placing else empty:
                add(Option(PLAY, card, (lane_name(lane),), lane))


def _explain_plays(play: Play, offer: Offer) -> None:
    table, seat = play.table, offer.seat
    blood = table.blood[seat]
    for card in table.zones["hand"][seat]:
        printed = play.cards[card.name]
        if printed.cost > blood:
            offer.add(Option(PLAY, card), Bar("BL-17", f"it costs {printed.cost} Blood, and you have {blood}"))
        elif not (lanes := open_lanes(play, seat, printed)):
            offer.add(Option(PLAY, card), NO_PREDECESSOR if printed.placing else NO_SPACE)
        else:
            for lane in range(1, table.lanes + 1):
                if lane not in lanes:
                    offer.add(
                        Option(PLAY, card, (lane_name(lane),)), NO_PREDECESSOR if printed.placing else SPACE_TAKEN
                    )
    for zone, bar in (("outside", _OUTSIDE), ("field", _IN_THE_FIELD)):
        for card in table.zones[zone][seat]:
            offer.add(Option(PLAY, card), bar)


def _offer_slides(play: Play, offer: Offer, card: Card, rank: int) -> None:
    table = play.table
    if (card.id, rank) in table.used:
        offer.add(Option(SLIDE, card), _ONCE_A_TURN)
        return
    start, row = table.fighters[card.id].lane, table.rows[card.seat]
    for lane in range(1, table.lanes + 1):
        if lane != start:
            way = range(lane, start, 1 if lane < start else -1)
            offer.add(
                Option(SLIDE, card, (lane_name(lane),), (rank, lane)),
                _WAY_BLOCKED if any(n in row for n in way) else None,
            )


def _offer_ability(play: Play, offer: Offer, card: Card, rank: int, ability: Ability) -> None:
    table, seat = play.table, offer.seat
    bar = None
    if ability.blood > table.blood[seat]:
        bar = Bar("BL-08", f"it costs {ability.blood} Blood, and you have {table.blood[seat]}")
    elif ability.once_per_turn and (card.id, rank) in table.used:
        bar = _ONCE_A_TURN
    elif not holds(play, ability.only_if, card, seat):
        bar = Bar("BL-05", f"it can be used only if {ability.only_if}")
    if bar or not ability.chooses:
        offer.add(Option(USE, card, (ability.name,), (rank, 0)), bar)
        return
    for target in (*creatures(play, opponent_of(seat)), *creatures(play, seat)):
        where = lane_name(table.fighters[target.id].lane)
        offer.add(Option(USE_ON, card, (ability.name, target, where, Player(target.seat)), (rank, target.id)))


class Moves(Question, frozen=True):
    """Ending the turn is always a move of its own: ending it unasked would tell of the hand (BL-Q25)."""

    def ask(self, play: Play) -> Offer:
        table, seat = play.table, play.table.active
        offer = play.offer(seat, "Your turn: draw, play a card, use a sigil or end the turn.")
        offer.quiet = True
        for kind, deck in DECK_OF.items():
            offer.add(
                _DRAWS[kind],
                _ALREADY_DRAWN if kind in table.drawn else None if table.zones[deck][seat] else _EMPTY_DECK,
            )
        _offer_plays(play, offer)
        if offer.explaining:
            _explain_plays(play, offer)
        cards = play.cards.by_name
        for card in table.in_order:
            printed, own = cards[card.name], card.seat == seat
            if printed.flask and own:
                fighter = table.fighters[card.id]
                too_new = _FLASK_TOO_NEW if fighter.arrived == table.turn else None
                bar = _FLASKS_STAY if play.options.flask_removal == "never" else too_new
                offer.add(Option(REMOVE, card, (lane_name(fighter.lane),)), bar)
            for rank, sigil in printed.usable:
                if isinstance(sigil, Ability) and own == (sigil.user == "controller"):
                    _offer_ability(play, offer, card, rank, sigil)
                elif isinstance(sigil, Slides) and own:
                    _offer_slides(play, offer, card, rank)
        offer.add(END)
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        table, seat, (pick,) = play.table, play.table.active, picks
        if pick is END:
            play.then(EndTurn())
            start_combat(play)
            return
        play.then(self)
        card = pick.card
        if card is None:
            play.emit(DrawUsed(seat, pick.data), "BL-16")
            play.move(CardDrawn, table.zones[DECK_OF[pick.data]][seat][-1], "hand", "BL-16")
        elif pick.verb is PLAY:
            pay_blood(play, seat, play.cards[card.name].cost, "BL-18")
            play_card(play, card, pick.data, "BL-43")
        elif pick.verb is REMOVE:
            play.lead(FlaskRemoved(card, table.arriving(card, "field"), table.fighters[card.id].lane), "BL-Q8")
            settle(play, gone=card)
        else:
            _use_sigil(play, card, *pick.data)


def _use_sigil(play: Play, card: Card, rank: int, subject: CardId) -> None:
    """`subject` is the chosen card's id or, for a slide, the lane."""
    seat, sigil = play.table.active, play.cards[card.name].in_force[rank]
    play.lead(SigilUsed(seat, card, rank, play.cards[card.name].sigil_texts[rank]), "BL-05")
    if isinstance(sigil, Ability):
        pay_blood(play, seat, sigil.blood, "BL-08")
        play.then(Resolve(Act(card, rank, seat, subject)))
    else:
        play.emit(CardMoved(card, subject), "BL-35")
        settle(play)


class EndTurn(Step, frozen=True):
    sigils_done: bool = False

    def run(self, play: Play) -> None:
        if not self.sigils_done and (due := _own_triggers(play, "your_turn_ends")):
            play.then(*due, EndTurn(sigils_done=True))
            return
        table = play.table
        if boosted := [card for card in table.in_order if table.fighters[card.id].lasting_until("turn_ends")]:
            for card in boosted:
                play.emit(BoostEnded(card, "turn_ends"), "BL-07")
            refresh(play)
            play.then(Deaths("BL-Q23"), EndTurn(sigils_done=True))
            return
        play.lead(TurnEnded(table.active, 0 if table.eventful else table.idle_turns + 1), "BL-22")
        if table.idle_turns >= MOST_IDLE_TURNS:
            play.finish((), "idle", "BL-Q28")
        elif table.turn >= LAST_TURN:
            play.finish((), "turn_limit", "BL-Q28")
        else:
            play.then(StartTurn(opponent_of(table.active)))
