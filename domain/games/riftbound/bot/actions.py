"""What the bot starts: plays, abilities and moves.

In its main phase it plays permanents (about 20), then spells and abilities (15), equips and empowers (14), moves (7 to
12), and last spends what it had kept for a combat (under 7).
"""

from functools import cached_property

from domain.games.riftbound.bot.reading import aims_of, is_trick, xp_spent
from domain.games.riftbound.bot.situation import Situation, at, might_of
from domain.games.riftbound.language import effects
from domain.games.riftbound.language.abilities import Activated, Modes
from domain.games.riftbound.language.scripts import terms_in
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.state.table import BASE
from domain.match.decks.card_sets import Term
from domain.match.views import OptionView
from domain.match.views.board import CardView, TargetView

_AFTER_MOVING = 3


def instructions_worth(situation: Situation, do: tuple[Term, ...]) -> float:
    """What it is worth to set these instructions going, if nothing else were on the chain."""
    if modes := next((term for term in do if isinstance(term, Modes)), None):
        return max(instructions_worth(situation, way.do) for way in modes.ways)
    attacks = situation.attacks_in(do)
    if attacks and not any(map(situation.victims, attacks)):
        return -1
    if any(isinstance(term, effects.Counter) for term in terms_in(do)):
        return 16 if _is_threatened(situation) else -1
    if is_trick(do) and not any(isinstance(aim.effect, effects.Deal | effects.Kill) for aim in attacks):
        return 5 if situation.fight else -1
    return 16 if attacks else 15


def _is_threatened(situation: Situation) -> bool:
    """Whether an enemy's item is on the chain, and it has not been answered."""
    chain = situation.board.chain
    enemies = [link.card.id for link in chain if link.card and not situation.is_allied(link.seat)]
    answered = [target.id for link in chain if situation.is_allied(link.seat) for target in link.targets]
    return any(card not in answered for card in enemies)


def deploying_worth(situation: Situation, gear: RiftboundCard, place: str) -> float:
    """Gear that does harm goes among enemies, and other gear where its player is strongest."""
    if any(aim.harmful for aim in aims_of(gear.abilities)):
        return len(at(place, situation.enemies)) / 20
    return situation.footing(place)


class Actions:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.view = situation, situation.view

    def worth(self, option: OptionView, named: TargetView) -> float:
        if (card := self.view.by_id.get(named.id)) is None:
            return 0
        printed = self.situation.printed(card)
        place = option.targets[0].name if option.targets else BASE
        match option.verb:
            case "mulligan":
                return printed.energy - 4
            case "hide":
                return 1 + printed.energy / 20
            case "move":
                return self._moving(card, place)
            case "bring":
                return self._bringing(card)
            case "play" if printed.kind == "spell":
                # Flow is dearer than the printed cost, and banishes the card, so a copy in the hand goes first.
                return self._casting(printed.effects, printed.energy) - (card in self._trash) / 2
            case "play" if printed.kind == "gear":
                return self._playing_gear(printed, place)
            case "play":
                return self._playing_unit(printed, place)
        return self._using(card, printed, option)

    @cached_property
    def _trash(self) -> list[CardView]:
        return self.situation.own.zones["trash"].cards

    def _casting(self, do: tuple[Term, ...], energy: int = 0) -> float:
        terms, chain = list(terms_in(do)), self.situation.board.chain
        if any(isinstance(term, effects.Add) for term in terms):
            return -50
        if chain:
            answers = any(isinstance(term, effects.Counter | effects.TakeControl) for term in terms)
            return 10 if answers and not self.situation.is_allied(chain[-1].seat) else -1
        worth = instructions_worth(self.situation, do)
        return worth + energy / 2 if worth >= 15 else worth

    def _playing_unit(self, unit: RiftboundCard, place: str) -> float:
        situation = self.situation
        if place == situation.fight:
            return 30 + unit.might
        worth = _AFTER_MOVING if "ambush" in unit.keyword_values else 21 + unit.energy
        if place == BASE:
            return worth
        # A unit joins a garrison that is outmatched. Otherwise it stays in base, from where it can attack.
        is_outmatched = might_of(at(place, situation.mine)) <= might_of(at(BASE, situation.enemies))
        return worth + (0.5 if is_outmatched else -0.5)

    def _playing_gear(self, gear: RiftboundCard, place: str) -> float:
        situation, keywords = self.situation, gear.keyword_values
        if "quick-draw" in keywords:
            if situation.fight:
                return 20 + gear.might_bonus
            # With no wearer it would only show itself, and Temporary gear would be gone before the next combat.
            in_main = situation.board.phase == "main" and not situation.board.chain
            return _AFTER_MOVING if in_main and situation.mine and "temporary" not in keywords else -1
        if "deploy" in keywords and place != BASE:
            worth = deploying_worth(situation, gear, place)
            return 20 + gear.energy + worth if worth >= 0 else -1
        # Equipment goes ahead of a Weaponmaster, who can then take it up.
        hand = map(situation.printed, situation.own.zones["hand"].cards)
        is_awaited = "Equipment" in gear.tags and any("weaponmaster" in card.keyword_values for card in hand)
        return 20 + gear.energy + 10 * is_awaited

    def _using(self, card: CardView, printed: RiftboundCard, option: OptionView) -> float:
        situation = self.situation
        own = [line.ability for line in printed.own_lines if isinstance(line.ability, Activated)]
        name = option.targets[0].name if option.targets else option.verb.title()
        ability = next((each for each in own if each.name and name.startswith(each.name)), own[0] if own else None)
        if ability is None:
            # Another card has given it.
            return -1 if situation.board.chain else _AFTER_MOVING
        if situation.loses_a_level(xp_spent(ability.cost)):
            return -1
        if ability.name in ("Equip", "Empower"):
            worth = -1.0 if situation.board.chain else 14 + printed.might_bonus / 20
        else:
            worth = self._casting(ability.do, printed.energy)
        # A unit that exhausts itself can no longer move.
        is_mover = ability.cost.exhaust and card in situation.reserve
        return min(worth, _AFTER_MOVING) if is_mover else worth

    @cached_property
    def _support(self) -> int:
        """The most might that one card with Ambush or Quick-Draw, of those it can pay for, would add in combat."""
        playable = [each.card.name for each in self.view.options if each.verb == "play" and each.card]
        cards: list[RiftboundCard] = [self.view.cards[name] for name in playable]
        quick = [card for card in cards if {"ambush", "quick-draw"} & card.keyword_values.keys()]
        return max((card.might + card.might_bonus for card in quick), default=0)

    def _attack_of(self, unit: CardView) -> int:
        keywords = self.situation.printed(unit).keyword_values
        return unit.figures["might"] + keywords.get("assault", 0) + keywords.get("disarm", 0)

    def _moving(self, unit: CardView, place: str) -> float:
        situation = self.situation
        if unit.place != BASE or at(place, situation.mine) or "might" not in unit.figures:
            return -1
        if not (defenders := at(place, situation.enemies)):
            # A hunter gains XP for the conquest, and for each turn that it holds. Otherwise the smallest unit will do.
            return 12 + ("hunt" in situation.printed(unit).keyword_values) - unit.figures["might"] / 20
        defence = might_of(defenders)
        return 8 - defence / 20 if sum(map(self._attack_of, situation.reserve)) + self._support >= defence else -1

    def _bringing(self, unit: CardView) -> float:
        defended = any(enemy.place != BASE and str(enemy.place) in self.view.prompt for enemy in self.situation.enemies)
        return 1 if defended and unit.place == BASE else -1
