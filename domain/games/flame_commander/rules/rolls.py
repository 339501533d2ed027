"""Steps 2 and 3: a roll, and the card that it pays for."""

from domain.games.flame_commander.interpreter.resolution import triggers
from domain.games.flame_commander.language.dice import faces_in_words
from domain.games.flame_commander.language.printed import FlameCard
from domain.games.flame_commander.mechanics.stats import refresh
from domain.games.flame_commander.mechanics.targets import offer_aimed
from domain.games.flame_commander.mechanics.verbs import ACTIVATE, ACTIVATE_AGAIN, PLACE, PLAY, ROLL, SKIP
from domain.games.flame_commander.rules.chain import Window, activate
from domain.games.flame_commander.rules.moves import Move
from domain.games.flame_commander.state import events
from domain.games.flame_commander.state.table import ZONE_SIZE, Play
from domain.match.table.cards import FACE_DOWN, Card
from domain.match.table.decisions import Bar, Offer, Option, Verb

_DICE = {sides: Option(ROLL, None, (f"d{sides}",), sides) for sides in (4, 6, 12)}
_COST_RULES = {"warrior": "FC-19", "equipment": "FC-19", "spell": "FC-28", "ambush": "FC-32"}
_ZONE_IN_WORDS = {"spell_zone": ("spell zone",), "equip_zone": ("equip zone",)}
_FULL = {
    "warriors": Bar("FC-23", "your warrior zone already holds five cards"),
    "spell_zone": Bar("FC-23", "your Spell and Ambush zone already holds five cards"),
    "equip_zone": Bar("FC-50", "your equip zone already holds five cards"),
}


class RollDie(Move, frozen=True):
    def moves(self, play: Play) -> Offer:
        first, dice = play.table.step == "first_roll", play.options.dice
        offer = play.offer(play.table.active, f"Make your {'first' if first else 'second'} roll.")
        due = None if dice == "choose" else 12 if dice == "d12" else 4 if first else 6
        for sides, option in _DICE.items():
            if due in (None, sides):
                offer.add(option)
            elif offer.explaining:
                offer.add(option, Bar("FC-Q1", f"in this match this roll is made with the d{due}"))
        return offer

    def make(self, play: Play, pick: Option) -> None:
        seat, first = play.table.active, play.table.step == "first_roll"
        purpose, rule = ("for the first card", "FC-13") if first else ("for the second card", "FC-14")
        play.emit(events.RollHeld(seat, play.roll(seat, pick.data, purpose, rule)), "FC-12")
        play.then(Window(), SpendRoll())


def _unpaid(offer: Offer, card: Card, printed: FlameCard, roll: int, verbs: tuple[Verb, ...], rule: str) -> None:
    bar = Bar(rule, f"its dice cost is {faces_in_words(printed.faces)}, and you rolled {roll}")
    for verb in verbs:
        offer.add(Option(verb, card), bar)


class SpendRoll(Move, frozen=True):
    """It is asked even if nothing fits the roll, which would otherwise tell of the hand."""

    def moves(self, play: Play) -> Offer:
        table, cards = play.table, play.cards.by_name
        seat, roll = table.active, table.roll
        offer = play.offer(seat, f"You rolled {roll}: play a card with that dice cost, or skip the roll.")
        for card in table.zones["hand"][seat]:
            printed = cards[card.name]
            kind = printed.kind
            if roll in printed.faces:
                full = _FULL[printed.zone] if len(table.zones[printed.zone][seat]) >= ZONE_SIZE else None
                if kind in ("spell", "equipment"):
                    offer_aimed(play, offer, ACTIVATE, card, printed.aims)
                if kind == "warrior":
                    offer.add(Option(PLAY, card), full)
                else:
                    offer.add(Option(PLACE, card, _ZONE_IN_WORDS[printed.zone]), full)
            elif offer.explaining:
                verbs = (PLAY,) if kind == "warrior" else (PLACE,) if kind == "ambush" else (ACTIVATE, PLACE)
                _unpaid(offer, card, printed, roll=roll, verbs=verbs, rule=_COST_RULES[kind])
        for card in table.zones["equip_zone"][seat]:
            if not card.seen & FACE_DOWN:
                printed = cards[card.name]
                if roll in printed.faces:
                    offer_aimed(play, offer, ACTIVATE_AGAIN, card, printed.aims)
                elif offer.explaining:
                    _unpaid(offer, card, printed, roll, verbs=(ACTIVATE_AGAIN,), rule="FC-49")
        offer.add(SKIP)
        return offer

    def make(self, play: Play, pick: Option) -> None:
        table, card = play.table, pick.card
        seat = table.active
        if card is None:
            play.emit(events.RollLapsed(seat, table.roll), "FC-Q2")
            return
        printed = play.cards[card.name]
        cost = faces_in_words(printed.faces)
        play.then(Window())
        if pick.verb is PLACE:
            # The rule must not depend on the kind of card, which stays hidden.
            play.lead(events.RollSpentFaceDown(seat, table.roll, cost), "FC-Q4")
            play.emit(
                events.CardPlacedFaceDown(card, table.arriving(card, printed.zone, seat, face_down=True)), "FC-21"
            )
            return
        again = card.zone == "equip_zone"
        play.lead(events.RollSpent(seat, table.roll, cost), "FC-49" if again else _COST_RULES[printed.kind])
        if pick.verb is PLAY:
            warrior = table.arriving(card, "warriors", seat)
            play.lead(events.CardSummoned(card, warrior), "FC-20")
            refresh(play)
            play.then(*triggers(play, (warrior,), "it_is_played"))
        else:
            activate(play, pick, "FC-49" if again else "FC-22")
