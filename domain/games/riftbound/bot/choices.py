"""What the bot answers while a card or ability is played or resolves: extra costs, modes, targets, places and names."""

from collections import Counter
from functools import cached_property

from domain.games.riftbound.bot.actions import deploying_worth, instructions_worth
from domain.games.riftbound.bot.reading import FINAL, Aim, aims_of, is_own, usual, xp_spent
from domain.games.riftbound.bot.situation import Situation, at, is_fighting, might_of
from domain.games.riftbound.keywords import KEYWORDS
from domain.games.riftbound.language import effects
from domain.games.riftbound.language.abilities import Way
from domain.games.riftbound.language.scripts import terms_in
from domain.games.riftbound.language.wording.selectors import how_many
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.state.table import BASE
from domain.match.core.ids import CardId
from domain.match.decks.card_sets import Term
from domain.match.views import OptionView
from domain.match.views.board import CardView, LinkView

_OF_KEYWORDS = [line for keyword in KEYWORDS.values() for line in keyword.script.abilities]


class Choices:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.view = situation, situation.view

    def worth(self, option: OptionView) -> float:
        if option.card:
            return self._card(option.verb, option.card.name, self.view.by_id.get(option.card.id))
        match option.verb:
            case "accept" | "extra":
                return -1 if self.situation.loses_a_level(xp_spent(self._terms)) else 1
            case "repeat":
                return 1 if self._is_worth_repeating() else -1
            case "name":
                return self._names[option.targets[0].name]
            case "choose" if option.targets and option.targets[0].seat is None:
                return self._way_or_place(option.targets[0].name)
        return 0

    @cached_property
    def _link(self) -> LinkView | None:
        """The chain item that the question is about. A question begins with its card's name."""
        chain = self.situation.board.chain[::-1]
        named = [link for link in chain if link.card and self.view.prompt.startswith(link.card.name)]
        return next(iter(named or chain), None)

    @cached_property
    def _source(self) -> RiftboundCard | None:
        if self._link is None or self._link.card is None:
            return None
        card = self.view.by_id.get(self._link.card.id)
        return self.situation.printed(card) if card else self.view.cards.by_name.get(self._link.card.name)

    @cached_property
    def _terms(self) -> tuple[Term, ...]:
        """The text of that item's card. Several of its triggers can be on the chain, so each of those is included."""
        if (source := self._source) is None or self._link is None:
            return ()
        texts = [link.text for link in self.situation.board.chain if link.card == self._link.card]
        lines = [*source.script.by_path.values(), *_OF_KEYWORDS]
        waiting = [line for line in lines if line.do and any(text.endswith(f": {line.words}") for text in texts)]
        if waiting:
            return tuple(term for line in waiting for term in (line.cost, *line.do))
        return (*source.effects, *source.abilities)

    @cached_property
    def _targeted(self) -> list[CardId]:
        return [target.id for target in self._link.targets if target.id is not None] if self._link else []

    @cached_property
    def _aim(self) -> Aim | None:
        """Of the item's targets and picks, the one that is being chosen."""
        chosen = {target.name for target in self._link.targets} if self._link else set()
        aims = list(aims_of(self._terms))
        aims = [aim for aim in aims if not aim.mode or aim.mode in chosen] or aims
        prompt = self.view.prompt
        aims = [aim for aim in aims if how_many(aim.cards, aim.cards.least, aim.cards.most) in prompt] or aims
        return aims[len(self._targeted) % len(aims)] if aims else None

    def _card(self, verb: str, name: str, card: CardView | None) -> float:
        printed: RiftboundCard | None = self.view.cards.by_name.get(name)
        if printed is None:
            return 0
        if card and printed.kind == "rune":
            return (-0.5 if card.seat == self.view.seat else -2.5) + (1 if "exhausted" in card.marks else 0)
        if card and verb == "assign":
            return card.figures.get("might", 0)
        aim = self._aim
        if aim and isinstance(aim.effect, effects.Show) and "in_hand" in aim.cards.words:
            # Show Off: the mightiest card, and of those one on the board, which gives nothing away.
            might = card.figures.get("might", printed.might) if card else printed.might
            return 1 + might + (card is not None and card.place is not None) / 2
        if card and aim and isinstance(aim.effect, effects.Counter):
            return -1 if self.situation.is_allied(card.seat) else 1 + printed.energy / 20
        if card is None or card.place is None:
            is_lost = aim is not None and aim.harmful and is_own(aim.cards) and "in_hand" in aim.cards.words
            return 1 + (-printed.energy if is_lost else printed.energy) / 20
        return self._permanent(card, printed, aim)

    def _permanent(self, card: CardView, printed: RiftboundCard, aim: Aim | None) -> float:
        size = card.figures.get("might", 0) / 20 + (card.place != BASE) + is_fighting(card)
        is_allied = self.situation.is_allied(card.seat)
        if aim is None or aim.harmful:
            if is_allied:
                return -1 - size
            if aim and card.id in self._targeted and self._finishes(aim, card):
                return 0.5
            return 1 + size + 2 * bool(aim and isinstance(aim.effect, effects.Deal) and self._finishes(aim, card))
        if isinstance(aim.effect, effects.EquipForLess):
            # Gear that nobody wears comes before taking any from another unit.
            return 1 + printed.might_bonus / 20 + (card.attached_to is None)
        if isinstance(aim.effect, effects.Attach) and card in self.situation.reserve:
            # It can still attack with it in this turn.
            size += 1.5
        is_idle = isinstance(aim.effect, effects.Ready) and "exhausted" not in card.marks
        is_idle |= isinstance(aim.effect, effects.Empower) and "empowered" in card.marks
        if not is_allied:
            return -1 - size
        return 0.5 if is_idle else 1 + size

    def _finishes(self, aim: Aim, card: CardView) -> bool:
        """Whether doing it once is all that this card needs."""
        if isinstance(aim.effect, effects.Deal):
            return usual(aim.effect.amount) >= card.figures.get("might", 0) - card.figures.get("damage", 0)
        return isinstance(aim.effect, FINAL)

    def _is_worth_repeating(self) -> bool:
        """It is, unless one run would finish the only enemy that the spell could harm."""
        do = self._source.effects if self._source else ()
        if [type(term) for term in do] == [effects.Counter]:
            return sum(not self.situation.is_allied(link.seat) for link in self.situation.board.chain) > 1
        attacks = self.situation.attacks_in(do)
        if len(do) != 1 or len(attacks) != 1 or attacks[0].mode:
            return True
        victims = self.situation.victims(attacks[0])
        return len(victims) > attacks[0].cards.most or not all(self._finishes(attacks[0], card) for card in victims)

    def _way_or_place(self, name: str) -> float:
        situation = self.situation
        if way := next((term for term in terms_in(self._terms) if isinstance(term, Way) and term.name == name), None):
            worth = instructions_worth(situation, way.do)
            # An enemy's card that leaves the choice to this seat does the least that it can.
            return worth if self._link and situation.is_allied(self._link.seat) else -worth
        if self._source and "deploy" in self._source.keyword_values:
            return deploying_worth(situation, self._source, name)
        moved = self.view.by_id.get(self._targeted[-1]) if self._targeted else None
        if moved and not situation.is_allied(moved.seat):
            return float(name == BASE)
        if name == situation.fight:
            return 2
        if name == BASE:
            return 0
        attack = might_of(at(name, situation.mine)) + (moved.figures.get("might", 0) if moved else 0)
        return 1 if attack > might_of(at(name, situation.enemies)) and not at(name, situation.mine) else -1

    @cached_property
    def _names(self) -> Counter[str]:
        """How much speaks for each spell, tag and type, from the cards that everyone has seen."""
        situation, names = self.situation, Counter[str]()
        if any(isinstance(term, effects.Become) and term.named_tag for term in terms_in(self._terms)):
            # The tag is for its own unit, so it takes one that its units lack.
            names.subtract(tag for unit in situation.mine for tag in situation.printed(unit).tags)
            return names
        names.update(tag for unit in situation.enemies for tag in situation.printed(unit).tags)
        enemies = [seat for seat in situation.board.seats if not situation.is_allied(seat.seat)]
        zones = ("legend", "runes", "board", "trash", "banishment")
        seen = [situation.printed(card) for seat in enemies for zone in zones for card in seat.zones[zone].cards]
        names.update(card.kind for card in seen)
        # A spell that they have played is likelier than any other of their domains.
        names.update(card.name for card in seen * 2 if card.kind == "spell")
        domains = {domain for card in seen for domain in card.domains}
        spells = [card for card in self.view.cards.by_name.values() if card.kind == "spell"]
        names.update(card.name for card in spells if domains.issuperset(card.domains))
        return names
