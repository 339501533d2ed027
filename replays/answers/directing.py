"""Steers a small table through a line of play. The engine offers and decides, and this only picks among its options."""

from collections.abc import Iterable, Sequence
from random import Random

from domain.match.bots import SeatView
from domain.match.core.ids import SeatId
from domain.match.engine.flow import resume
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option
from domain.match.table.hidden_information import JUDGE
from replays.scenarios.phrases import cards_of
from replays.table.playing import TableRun

MOST_DECISIONS = 40


def _is_for(option: Option, name: str, verbs: Sequence[str]) -> bool:
    return option.verb.name in verbs and option.card is not None and option.card.name == name


class Director:
    """`focus` names the cards that are picked as targets wherever they can be."""

    def __init__(self, run: TableRun, focus: Iterable[str]) -> None:
        self.run = run
        self.match = run.match
        self.tabletop = run.match.game.tabletop
        self.focus = set(focus)
        self._rng = Random(0)
        self._decisions = 0
        self._has_target = False

    def _offer(self) -> Offer | None:
        self._decisions += 1
        return resume(self.match)[1] if self.match.asked and self._decisions <= MOST_DECISIONS else None

    def _aimed(self, options: Sequence[Option]) -> list[Option]:
        """Those that point at a named card, or else at one that a waiting play points at."""
        named = [each for each in options if any(card.name in self.focus for card in cards_of(each))]
        waiting = {
            target.id for link in self.match.table.links() for target in link.targets if isinstance(target, Card)
        }
        return named or [each for each in options if any(card.id in waiting for card in cards_of(each))]

    def _choose(self, picks: Sequence[Option]) -> None:
        offer = self.run.pending()
        assert offer is not None
        self.run.choose(offer, picks)

    def _as_usual(self, offer: Offer) -> None:
        # A later step of this seat must not fit here, where it may be among the blocked options.
        self.run.choose_as_usual(self.run.pending() or offer)

    def _answer(self, offer: Offer) -> None:
        """A decision that the line does not care about is answered as a sensible player would."""
        if offer.default is not None and (
            offer.window or all(o.verb.name in self.tabletop.routine_verbs for o in offer.default)
        ):
            self._as_usual(offer)
            return
        options = [each for each in offer.options if each.verb.name not in ("cancel", "done")]
        targets = [each for each in options if each.verb.name in ("choose", "target", "use")]
        picks = self._aimed(targets)[:1] or [each for each in options if each.verb.name == "accept"][:1]
        if not offer.min <= len(picks) <= offer.max or not picks:
            # A card that may have no target is given one, or the line would show nothing.
            may_stop = offer.default is not None or len(options) < len(offer.options) - 1 or not options
            if may_stop and (self._has_target or not targets):
                if offer.default is not None:
                    self._as_usual(offer)
                    return
                options = [each for each in offer.options if each.verb.name != "cancel"]
            picks = self._sensible(options) if options else []
        self._has_target |= any(each in targets for each in picks)
        self._choose(picks or offer.options[: offer.min])

    def _sensible(self, options: list[Option]) -> list[Option]:
        """What the greedy bot would pick if these were all."""
        view, wanted = SeatView(self.match, self._rng), {each.id: each for each in options}
        if len(options) <= max(view.min, 1):
            return options
        view.options = [each for each in view.options if each.id in wanted]
        return [wanted[each] for each in self.match.game.greedy(view) if each in wanted] or options[: max(view.min, 1)]

    def finish(self) -> None:
        """Plays on until nothing is left to resolve."""
        while (offer := self._offer()) and not offer.quiet:
            self._answer(offer)

    def _take(self, options: list[Option]) -> None:
        aimed = [each for each in options if any(isinstance(t, Card) and t.name in self.focus for t in each.targets)]
        self._has_target = False
        self._choose(aimed[:1] or self._sensible(options))

    def use(self, seat: SeatId, name: str) -> bool:
        """Plays or uses a card, if the seat is free to move and can."""
        offer = self._offer()
        if offer is None or offer.seat != seat:
            return False
        if options := [each for each in offer.options if _is_for(each, name, self.tabletop.using_verbs)]:
            self._take(options)
        return bool(options)

    def attack(self, name: str, against: str) -> bool:
        """The turn player's card attacks another, or the place where that stands."""
        if (offer := self._offer()) is None or not offer.quiet:
            return False
        table, verbs = self.match.table, self.tabletop.attacking_verbs
        options = [
            each for each in offer.options if each.verb.name in verbs and (not each.card or each.card.name == name)
        ]
        enemies = [card for card in table.cards.values() if card.name == against and card.seat != offer.seat]
        aims = [*enemies, *(status.place for card in enemies if (status := table.card_status(card)))]
        if options:
            self._choose([next((each for each in options if any(aim in each.targets for aim in aims)), options[0])])
        return bool(options)

    def respond(self, seat: SeatId, name: str, *, may_fail: bool = True) -> bool:
        """Uses a card at the seat's next chance to respond, or has that refused. False if neither comes about."""
        while (offer := self._offer()) and not offer.quiet and not (offer.window and offer.seat == seat):
            self._answer(offer)
        if offer is None:
            return False
        if offer.window and self._can_use(offer, name):
            return self.use(seat, name)
        return may_fail and self.refuse(seat, name, responding=True)

    def _can_use(self, offer: Offer, name: str) -> bool:
        return any(_is_for(each, name, self.tabletop.using_verbs) for each in offer.options)

    def refuse(self, seat: SeatId, name: str, responding: bool = False, target: str = "") -> bool:
        """Tries to use a card that is blocked, so that the line shows the rule."""
        if (offer := self.run.pending()) is None:
            return False
        if responding and not offer.window:
            return self.run.attempt(seat, f"play {name} in response")
        blocked = [each for each, _ in offer.blocked if _is_for(each, name, self.tabletop.using_verbs)]
        blocked = [each for each in blocked if not target or any(card.name == target for card in cards_of(each))]
        return bool(blocked) and offer.seat == seat and self.run.attempt(seat, blocked[0].label(JUDGE))

    def refuse_target(self, name: str) -> bool:
        """Tries to pick a card that the pending decision does not allow."""
        if (offer := self.run.pending()) is None or offer.quiet or offer.window:
            return False
        blocked = [each for each, _ in offer.blocked if any(card.name == name for card in cards_of(each))]
        return bool(blocked) and self.run.attempt(offer.seat, blocked[0].label(JUDGE))

    def end_turn(self) -> None:
        offer = self._offer()
        if ending := [each for each in (offer.options if offer and offer.quiet else ()) if each.verb.name == "end"]:
            self._choose(ending[:1])
