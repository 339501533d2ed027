"""The greedy bot: it rolls for its best card, fights the battles that it wins, and burns its worst card."""

from domain.games.flame_commander.language import effects
from domain.games.flame_commander.language.abilities import When
from domain.games.flame_commander.language.printed import FlameCard
from domain.games.flame_commander.mechanics.battle_outcomes import Outcome, judge
from domain.games.flame_commander.state.table import BALEFIRE_DAMAGE, ZONE_SIZE
from domain.match.bots import SeatView
from domain.match.core.ids import opponent_of
from domain.match.views import OptionView
from domain.match.views.board import CardView

NEVER = -100.0


def _strength(warrior: CardView) -> int:
    return warrior.figures["atk"] + warrior.figures["def"]


def _keyword_worth(keyword: str) -> int:
    return -1 if keyword == "cannot_attack" else 1


class Greedy:
    """Moving on (draw, skip, finish, end, pass) is worth 0, so anything worth more is done first."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.mine, self.theirs = view.board.seats[view.seat], view.board.seats[opponent_of(view.seat)]
        self.warriors = self.mine.zones["warriors"].cards
        self.attacks = [link for link in view.board.chain if link.text == "attacks"]
        self.answering = len(view.board.chain) > len(self.attacks)

    def worth(self, option: OptionView) -> float:
        if option.verb == "roll":
            return self.rolling(int(option.targets[0].name[1:]))
        if option.verb == "take":
            return self.promise(self.view.cards[option.targets[0].name])
        if option.card is None:
            return 0
        card = self.view.cards[option.card.name]
        if option.verb == "attack":
            return self.attacking(self.view.by_id[option.card.id], self.view.by_id.get(option.targets[0].id))
        if option.verb == "sacrifice":
            marks = self.mine.marks
            fed = "sacrificed" in marks or ("discarded" in marks and self.view.readings.sacrifice == "any_discard")
            return NEVER if fed else 100 - self.promise(card)
        if option.verb == "discard":
            return -1 - self.promise(card)
        if option.verb in ("activate", "use"):
            targets = [self.view.by_id[target.id] for target in option.targets]
            return self.activating(card, targets) if option.verb == "activate" else self.using(card, targets)
        return self.promise(card) if card.kind in ("warrior", "ambush") else -1

    def promise(self, card: FlameCard) -> float:
        """What a card in hand is worth, whatever its target turns out to be."""
        if card.kind == "warrior":
            return 2 + (card.atk or 0) + (card.defense or 0) / 2 if len(self.warriors) < ZONE_SIZE else 1
        if card.kind == "ambush":
            return 3 if self.mine.zones["spell_zone"].count < ZONE_SIZE else 1
        return 3 if self.warriors or card.kind == "spell" else 1

    def rolling(self, sides: int) -> float:
        hand = [self.view.cards[card.name or ""] for card in self.mine.zones["hand"].cards]
        best = [max([self.promise(card) for card in hand if roll in card.faces], default=0) for roll in range(1, 13)]
        return 0.1 + sum(best[:sides]) / sides

    def battle(self, attacker: CardView, target: CardView, atk: int = 0, defense: int = 0) -> Outcome:
        own, theirs = attacker.figures, target.figures
        return judge(self.view.readings, max(0, own["atk"] + atk), own["def"], max(0, theirs["def"] + defense))

    def attacking(self, attacker: CardView, target: CardView | None) -> float:
        if target is None:
            return attacker.figures["atk"] - 0.5
        outcome = self.battle(attacker, target)
        doomed = any(link.targets[0].id == target.id for link in self.attacks)
        gained: float = outcome.damage
        if outcome.target_dies and not doomed:
            gained += _strength(target)
        if outcome.attacker_dies:
            gained -= _strength(attacker)
        return gained - 0.5

    def activating(self, card: FlameCard, targets: list[CardView]) -> float:
        if card.kind == "equipment":
            gift = (card.atk or 0) + (card.defense or 0) + sum(map(_keyword_worth, card.keywords))
            return self.sign(targets[0]) * (gift or len(card.abilities)) * (1 + _strength(targets[0]) / 10)
        # It waits for the chain to resolve, so as not to spend two cards on one threat.
        if self.answering and not any(isinstance(effect, effects.Negate) for effect in card.do):
            return NEVER
        return self.doing(card.do, targets) - 0.5

    def using(self, warrior: FlameCard, targets: list[CardView]) -> float:
        """The option does not say which ability acts, so it takes the first that could."""
        for ability in warrior.abilities:
            if isinstance(ability, When) and len(effects.aims_of(ability.do)) == len(targets):
                return self.doing(ability.do, targets)
        return 0

    def doing(self, listed: tuple[effects.Effect, ...], targets: list[CardView]) -> float:
        aimed = dict(zip(effects.aims_of(listed), targets, strict=True))
        return sum(
            self.on_card(effect, aimed[aim]) if (aim := effects.aim_of(effect)) else self.untargeted(effect)
            for effect in listed
        )

    def sign(self, card: CardView) -> int:
        return 1 if card.seat == self.view.seat else -1

    def on_card(self, effect: effects.Effect, target: CardView) -> float:
        if isinstance(effect, effects.Fetch | effects.Revive) and target.name:
            toll = 0 if target.seat == self.view.seat else BALEFIRE_DAMAGE
            gained = self.promise(self.view.cards[target.name]) - (3 if isinstance(effect, effects.Fetch) else 1)
            return NEVER if toll >= self.mine.figures["hp"] else gained - toll
        if isinstance(effect, effects.Boost):
            return self.boosting(effect, target)
        if isinstance(effect, effects.Grant):
            return self.sign(target) * _keyword_worth(effect.keyword)
        return -self.sign(target) * (_strength(target) if target.figures else 4)

    def boosting(self, boost: effects.Boost, target: CardView) -> float:
        if boost.until == "it_leaves":
            return self.sign(target) * (boost.atk + boost.defense)
        if self.view.board.active == self.view.seat and not self.attacks:
            ready = self.sign(target) > 0 and "summoned this turn" not in target.marks
            return boost.atk if ready and self.view.board.phase.endswith("roll") else 0
        swing = 0.0
        for link in self.attacks:
            attacker = self.view.by_id.get(link.card.id) if link.card else None
            defender = self.view.by_id.get(link.targets[0].id)
            if attacker is target and defender is None:
                swing += max(boost.atk, -target.figures["atk"])
            elif attacker and defender and target in (attacker, defender):
                before = self.battle(attacker, defender)
                more_atk = boost.atk if target is attacker else 0
                more_defense = boost.defense if target is defender else 0
                after = self.battle(attacker, defender, more_atk, more_defense)
                swing += after.damage - before.damage
                if after.target_dies != before.target_dies:
                    swing += _strength(defender) if after.target_dies else -_strength(defender)
                if after.attacker_dies != before.attacker_dies:
                    swing -= _strength(attacker) if after.attacker_dies else -_strength(attacker)
        return swing if self.view.board.active == self.view.seat else -swing

    def untargeted(self, effect: effects.Effect) -> float:
        if group := getattr(effect, "to", None):
            theirs = self.theirs.zones["warriors"].cards
            attackers = [card for card in self.warriors + theirs if "attacking" in card.marks]
            groups = {"all_warriors": self.warriors + theirs, "opposing_warriors": theirs, "attackers": attackers}
            return sum(self.on_card(effect, card) for card in groups.get(group, self.warriors))
        own_hp, their_hp = self.mine.figures["hp"], self.theirs.figures["hp"]
        if isinstance(effect, effects.LoseHp):
            if effect.who != "opponent" and effect.amount >= own_hp:
                return NEVER
            if effect.who != "you" and effect.amount >= their_hp:
                return 100
            return {"opponent": effect.amount, "you": -effect.amount, "both": 2 if own_hp > their_hp else 0}[effect.who]
        if isinstance(effect, effects.Draw) and effect.who != "opponent":
            return 1 if self.mine.zones["deck"].count > effect.count + 15 else NEVER
        return effect.amount * 0.7 if isinstance(effect, effects.GainHp) and effect.who == "you" else 1
