"""The greedy bot: it builds up its monsters first, then makes the attack that does most."""

from domain.games.final_blast.language import effects, modifiers
from domain.games.final_blast.language.printed import BlastCard
from domain.games.final_blast.language.selectors import Aimed
from domain.match.bots import SeatView
from domain.match.core.ids import opponent_of
from domain.match.decks.card_sets import Term
from domain.match.views import OptionView
from domain.match.views.board import CardView

_AGAINST = {"physical": ("atk", "def"), "magical": ("mag", "spi")}
_HOSTILE = (effects.Damage, effects.Destroy, effects.ReturnToHand, effects.ReturnToDeck, modifiers.CannotAttack)
_OPPOSING = ("opposing_monsters", "opposing_fighter")


def _strength(card: CardView) -> int:
    return card.figures.get("hp", 0) + max(card.figures.get("atk", 0), card.figures.get("mag", 0))


def _hit(amount: int, target: CardView) -> float:
    """A kill is worth more than any wound, and a neat one more than a wasteful one."""
    hp = target.figures["hp"]
    return 10 + _strength(target) / 2 - (amount - hp) / 4 if amount >= hp else 8 * amount / hp


class Greedy:
    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.mine, self.theirs = view.board.seats[view.seat], view.board.seats[opponent_of(view.seat)]
        self.attacking = view.board.active == view.seat

    def worth(self, option: OptionView) -> float:
        target = self.view.by_id.get(option.targets[0].id) if option.targets else None
        if option.card is None:
            return _strength(target) if target else float(option.verb == "take")
        card, printed = self.view.by_id[option.card.id], self.view.cards[option.card.name]
        if option.verb == "summon":
            power: int = 10 * printed.rank + max(printed.atk, printed.mag)
            return 100 + power - (_strength(target) / 4 if target else 0)
        if option.verb == "attack":
            if target is None:
                return 200 if card.figures["rank"] >= self.theirs.figures["life"] else 9
            return _hit(self.margin(card, target, option.targets[1].name), target) or -1
        if option.verb != "use":
            return -_strength(card)
        if printed.talent:
            return sum(self.effect(effect, target) for effect in printed.talent.do)
        return self.in_battle(printed, target) if printed.kind == "battle" else self.support(printed, target)

    def margin(self, attacker: CardView, defender: CardView, manner: str) -> int:
        power, guard = _AGAINST[manner]
        return max(0, attacker.figures[power] - defender.figures[guard])

    def support(self, printed: BlastCard, target: CardView | None) -> float:
        if printed.kind == "field":
            return -1 if self.mine.zones["field"].count else 60
        if printed.style == "equip":
            # One slot stays free for other Supports.
            room = self.mine.zones["supports"].count + 1 < self.mine.figures["support_slots"]
            if not room or not target:
                return -1
        gain = sum(self.effect(term, target) for term in (*printed.do, *printed.modifiers))
        return 50 + gain + (_strength(target) / 4 if target else 0) if gain > 0 else -1

    def effect(self, term: Term, target: CardView | None) -> float:
        """Above 0 if it helps this seat now."""
        mine, theirs = self.mine, self.theirs
        if isinstance(term, effects.LoseLife):
            ahead = mine.figures["life"] > max(term.amount, theirs.figures["life"])
            return term.amount if term.who == "opponent" or (term.who == "both" and ahead) else -term.amount
        if isinstance(term, effects.Draw):
            return term.count if term.who != "opponent" and mine.zones["deck"].count > 10 else -1
        if isinstance(term, modifiers.ExtraSummons) and term.who == "you":
            hand = [self.view.cards[card.name or ""] for card in mine.zones["hand"].cards]
            return 1 if not mine.figures["summons_left"] and any(card.rank == 1 for card in hand) else -1
        if isinstance(term, effects.Negate):
            return 1 if self.view.board.chain[-1].seat != mine.seat else -1
        if not isinstance(term, Aimed):
            return 1
        if target and (term.to == "target" or (term.to == "itself" and target.figures)):
            return self.effect_on(term, target)
        monsters = (theirs if term.to in _OPPOSING else mine).zones["monsters"].cards
        return sum(self.effect_on(term, monster) for monster in monsters)

    def effect_on(self, term: Aimed, card: CardView) -> float:
        own = card.seat == self.mine.seat
        if isinstance(term, effects.Damage) and not own:
            return _hit(term.amount, card)
        if isinstance(term, _HOSTILE) or (isinstance(term, modifiers.Boost) and sum(term.changes().values()) < 0):
            fallen = card in self.mine.zones["otherworld"].cards
            return -5 if own and not fallen else 5
        if not own:
            return -1
        if isinstance(term, effects.Heal):
            return sum(-part.amount for part in card.parts.get("hp", ()) if part.source == "damage") - 1
        if term.to == "itself":
            return 1
        # What lasts only a turn is for a monster that has yet to fight its way through.
        return 1 if not card.marks and self.theirs.zones["monsters"].count else -1

    def in_battle(self, printed: BlastCard, target: CardView | None) -> float:
        """A card is worth using if it turns a kill into a survival, or the other way about."""
        attack, *links = self.view.board.chain
        if effects.Negate() in printed.do:
            return 5 if links and links[-1].seat != self.mine.seat else -1
        attacker = self.view.by_id.get(attack.card.id) if attack.card else None
        defender = self.view.by_id.get(attack.targets[0].id) if attack.targets else None
        manner = attack.text.split()[0]
        if links or attacker is None or "blocked" in attack.text:
            return -1
        stops = effects.Block() in printed.do or (target == attacker and isinstance(printed.do[0], _HOSTILE))
        if defender is None or manner not in _AGAINST:
            return 1 if stops and not self.attacking and manner == "direct" and self.mine.score <= 5 else -1
        power, guard = _AGAINST[manner]
        margin, hp = attacker.figures[power] - defender.figures[guard], defender.figures["hp"]
        after = 0 if stops else margin
        for boost in printed.do:
            if isinstance(boost, modifiers.Boost):
                own = boost.to == "your_fighter" or (boost.to == "target" and target and target.seat == self.mine.seat)
                on_attacker = boost.to == "attacker" or (boost.to != "defender" and bool(own) == self.attacking)
                after += boost.changes().get(power, 0) if on_attacker else -boost.changes().get(guard, 0)
        return 2 - stops if (margin < hp <= after if self.attacking else after < hp <= margin) else -1
