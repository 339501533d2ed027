"""After a turn: the strikes, lane by lane, and then the deaths."""

from collections.abc import Sequence

from domain.games.bloodless.interpreter.resolution import Deaths, triggers
from domain.games.bloodless.language.sigils import Flying, FlyingDefense, Piercing, Strikes
from domain.games.bloodless.mechanics.damage import CheckPool, damage_card, damage_player, gain_blood
from domain.games.bloodless.mechanics.stats import refresh
from domain.games.bloodless.state.events import BoostEnded, CombatEnded, CombatStarted, Struck
from domain.games.bloodless.state.table import Play
from domain.match.core.ids import CardId, opponent_of
from domain.match.table.cards import Card
from domain.match.table.decisions import Step


def start_combat(play: Play) -> None:
    table, active = play.table, play.table.active
    play.lead(CombatStarted(active), "BL-23")
    sides = (active,) if play.options.attackers == "active" else (active, opponent_of(active))
    rows = [table.rows[seat] for seat in sides]
    if play.options.lethal_check == "after_combat":
        play.then(CheckPool())
    play.then(Sweep(tuple([row[lane].id for lane in table.sweep(active) for row in rows if lane in row])))


class Sweep(Step, frozen=True):
    """The cards that have yet to strike. Each does so even below 1 Health (BL-25), but not without Violence."""

    cards: tuple[CardId, ...]

    def run(self, play: Play) -> None:
        table = play.table
        for done, card_id in enumerate(self.cards, 1):
            card = table.cards.get(card_id)
            if card and table.stat(card, "violence") > 0:
                lanes = [lane for offset in play.cards[card.name].aims if (lane := table.beside(card, offset))]
                if lanes:
                    play.then(Sweep(self.cards[done:]))
                    _strike_next(play, card, lanes)
                    return
        play.lead(CombatEnded(), "BL-25")
        if table.dying():
            play.then(Deaths("BL-29"))


class StrikeAgain(Step, frozen=True):
    """The lanes that a card has yet to strike."""

    card: CardId
    lanes: tuple[int, ...]

    def run(self, play: Play) -> None:
        if card := play.table.cards.get(self.card):
            _strike_next(play, card, self.lanes)


def _strike_next(play: Play, card: Card, lanes: Sequence[int]) -> None:
    if len(lanes) > 1:
        play.then(StrikeAgain(card.id, tuple(lanes[1:])))
    violence = play.table.stat(card, "violence")
    landed = violence > 0 and _strike(play, card, lanes[0], violence)
    if play.ending:
        return
    last = len(lanes) == 1
    if last and play.table.fighters[card.id].lasting_until("next_strike"):
        play.emit(BoostEnded(card), "BL-05")
        refresh(play)
    if play.cards[card.name].waiting:
        due = triggers(play, [card], "it_strikes_a_card") if landed else []
        play.then(*due, *triggers(play, [card], "it_has_struck") if last else ())


def _strike(play: Play, card: Card, lane: int, violence: int) -> bool:
    """Whether it landed on a card."""
    sigils, facing = play.cards[card.name].kinds, play.table.rows[opponent_of(card.seat)].get(lane)
    rule = "BL-35" if Strikes in sigils else "BL-24"
    if facing is None:
        play.lead(Struck(card.seat, card, lane, violence), rule)
        damage_player(play, opponent_of(card.seat), violence, "BL-Q10", strike=True)
        if play.options.blood_income == "later_edition" and play.ending is None:
            gain_blood(play, card.seat, 1, "BL-Q7")
        return False
    if Flying in sigils and not play.cards[facing.name].has(FlyingDefense):
        play.lead(Struck(card.seat, card, lane, violence, over=facing), "BL-35")
        damage_player(play, facing.seat, violence, "BL-35", strike=True)
        return False
    play.lead(Struck(card.seat, card, lane, violence, facing), rule)
    damage_card(play, facing, violence, "BL-04", strike=True, piercing=Piercing in sigils)
    return True
