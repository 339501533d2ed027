"""After a turn: the strikes, lane by lane, and then the deaths."""

from domain.games.bloodless.events import BoostSpent, CombatEnded, CombatStarted, Struck
from domain.games.bloodless.harm import check_pool, damage_card, damage_player, gain_blood
from domain.games.bloodless.resolving import Deaths, triggers
from domain.games.bloodless.sigils import Flying, FlyingDefense, Piercing, Strikes
from domain.games.bloodless.stats import refresh
from domain.games.bloodless.table import Play
from domain.match.decisions import Step


class Combat(Step, frozen=True):
    def run(self, play: Play) -> None:
        table, active = play.table, play.table.active
        play.lead(CombatStarted(active), "BL-23")
        rows = (
            [table.rows[active]] if play.options.attackers == "active" else [table.rows[active], table.rows[1 - active]]
        )
        play.then(*[Attack(row[lane].id) for lane in table.sweep(active) for row in rows if lane in row], EndCombat())


class Attack(Step, frozen=True):
    """A card's turn to strike. It does so even below 1 Health (BL-25), but not without Violence."""

    card: int

    def run(self, play: Play) -> None:
        card = play.table.cards.get(self.card)
        if card and play.table.stat(card, "violence") > 0:
            aims = play.cards[card.name].ranked(Strikes)
            lanes = [
                lane for offset in (aims[0][1].offsets if aims else (0,)) if (lane := play.table.beside(card, offset))
            ]
            if lanes:
                play.then(*[Strike(card.id, lane) for lane in lanes], AfterStrikes(card.id))


class Strike(Step, frozen=True):
    card: int
    lane: int

    def run(self, play: Play) -> None:
        table = play.table
        card = table.cards.get(self.card)
        if card is None or (violence := table.stat(card, "violence")) < 1:
            return
        printed, facing = play.cards[card.name], table.rows[1 - card.seat].get(self.lane)
        rule = "BL-35" if printed.has(Strikes) else "BL-24"
        if facing is None:
            play.lead(Struck(card, self.lane, violence), rule)
            damage_player(play, 1 - card.seat, violence, "BL-Q10", strike=True)
            if play.options.blood_income == "later_edition" and play.ending is None:
                gain_blood(play, card.seat, 1, "BL-Q7")
        elif printed.has(Flying) and not play.cards[facing.name].has(FlyingDefense):
            play.lead(Struck(card, self.lane, violence, over=facing), "BL-35")
            damage_player(play, facing.seat, violence, "BL-35", strike=True)
        else:
            play.lead(Struck(card, self.lane, violence, facing), rule)
            damage_card(play, facing, violence, "BL-04", strike=True, piercing=printed.has(Piercing))
            play.then(*triggers(play, [card], "it_strikes_a_card"))


class AfterStrikes(Step, frozen=True):
    card: int

    def run(self, play: Play) -> None:
        if card := play.table.cards.get(self.card):
            play.cause = play.latest(card, Struck) or self.cause
            if any(boost.next_strike for boost in play.table.fighters[card.id].boosts):
                play.emit(BoostSpent(card), "BL-05")
                refresh(play)
            play.then(*triggers(play, [card], "it_has_struck"))


class EndCombat(Step, frozen=True):
    def run(self, play: Play) -> None:
        play.lead(CombatEnded(), "BL-25")
        play.then(Deaths("BL-29"), CheckPool())


class CheckPool(Step, frozen=True):
    def run(self, play: Play) -> None:
        check_pool(play)
