"""Replacement effects (CR-369): an event is proposed, replaced or not, and only then happens."""

from collections.abc import Sequence
from typing import ClassVar, Self

from msgspec import structs

from domain.games.riftbound.interpreter.characteristics import location_of
from domain.games.riftbound.interpreter.in_force import Active, abilities, controlling_seat, is_used
from domain.games.riftbound.interpreter.references import existing, is_among
from domain.games.riftbound.interpreter.running import Resolve
from domain.games.riftbound.interpreter.selecting import holds, is_subject
from domain.games.riftbound.language.abilities import Instead
from domain.games.riftbound.language.moments import Replaceable
from domain.games.riftbound.rules.chain.triggers import count_use, use_up
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.rules.plays.paying import can_pay, pay_step
from domain.games.riftbound.rules.verbs import CHOOSE_OTHER, DECLINE
from domain.games.riftbound.state.context import Context, Occasion
from domain.games.riftbound.state.events.turn import EventReplaced
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import NO_CARD, CardId, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Player, Question, Verb

APPLY = Verb("apply", "Apply {card} to {0}", "Apply {card}")

Replacement = Active[Instead]


def _key(replacement: Replacement) -> str:
    context, effect = replacement.context, replacement.effect
    return f"{context.source.id} {context.giver} {effect.id if effect else 0} {context.text} {replacement.line.path}"


def bearer_of(play: Play, replacement: Replacement) -> Card:
    """The card that a player knows a replacement by: the Equipment that gives it, or else its source."""
    return play.table.cards.get(replacement.context.giver, replacement.context.source)


class Impending(Question, frozen=True, kw_only=True):
    """An event that is about to happen, to several cards at once or to a player."""

    event: ClassVar[Replaceable]

    # The seats that want none of their optional replacements.
    declined: tuple[int, ...] = ()
    # Cards that several players could save, each with the player whose replacement its controller has put first.
    preferred: tuple[tuple[int, int], ...] = ()
    # Each replacement that has been applied, with the card that it was applied to.
    applied: tuple[tuple[str, int], ...] = ()
    # The replacements whose own doing this event is, and the targets of the spell or ability behind it.
    replacing: tuple[str, ...] = ()
    targets: tuple[int, ...] = ()

    def subjects(self, play: Play) -> Sequence[Card | None]:
        """None stands for the player."""
        return (None,)

    def actor(self) -> SeatId | None:
        raise NotImplementedError

    def without(self, subject: CardId) -> Self | None:
        """What is left to happen once the event is replaced for one card."""
        return None

    def happen(self, play: Play) -> None:
        raise NotImplementedError

    def threat(self, play: Play, card: Card | None) -> str:
        """What would happen, as the start of a sentence."""
        raise NotImplementedError

    def inherited(self, play: Play, context: Context, card: Card | None) -> Context:
        """What a replacement knows of the event."""
        they = card.seat if card else self.actor()
        return context.about(card.id if card else NO_CARD, they, Occasion(at=location_of(play, card) if card else None))

    def announce(self, play: Play, replacement: Replacement, card: Card | None) -> None:
        event = EventReplaced(replacement.context.seat, self.threat(play, card), replacement.name)
        play.lead(event, "CR-369 370.1.b")

    def option(self, play: Play, replacement: Replacement, card: Card | None) -> Option:
        return Option(APPLY, bearer_of(play, replacement), (card,) if card and card.id else (), replacement)

    def _is_spent(self, key: str, subject: CardId) -> bool:
        """A replacement applies once to an event, and to simultaneous ones in a single run."""
        keys = [each for each, _ in self.applied]
        return key in self.replacing or (key, subject) in self.applied or (key in keys and keys[-1] != key)

    def _fitted(self, play: Play, active: Replacement, card: Card | None) -> Replacement | None:
        instead, context = active.ability, active.context
        if self._is_spent(_key(active), card.id if card else NO_CARD) or not is_among(
            play, context, instead.by, self.actor()
        ):
            return None
        if card and not is_subject(play, context, instead.of, card):
            return None
        if instead.targeted and not (card and card.id in self.targets):
            return None
        context = self.inherited(play, context, card)
        if not holds(play, context, instead.only_if):
            return None
        seat = context.they if instead.theirs and context.they is not None else controlling_seat(play, context)
        context = context.for_seat(seat)
        if instead.once_a_turn and is_used(play, context, active.line, seat):
            return None
        if active.line.optional and (seat in self.declined or not can_pay(play, context, active.line.cost)):
            return None
        return active.read_as(context)

    def _possible(self, play: Play) -> list[Replacement]:
        """Each replacement that could apply now, once for each card that it fits."""
        found = {
            (_key(active), fitted.context.subject): fitted
            for active in abilities(play, Instead, self.event)
            for card in self.subjects(play)
            if (fitted := self._fitted(play, active, card))
        }.values()
        contexts = [each.context for each in found]
        first = {each.subject: each.seat for each in contexts if (each.subject, each.seat) in self.preferred}
        return [each for each in found if first.get(each.context.subject, each.context.seat) == each.context.seat]

    def _due(self, play: Play) -> list[Replacement]:
        """All those for one card, if several players have one for it. Otherwise the first player's in turn order."""
        possible = self._possible(play)
        if self.applied:
            running = [each for each in possible if _key(each) == self.applied[-1][0] and not each.line.optional]
            if running:
                return running[:1]
        for each in possible:
            rivals = [other for other in possible if other.context.subject == each.context.subject]
            if any(other.context.seat != each.context.seat for other in rivals):
                return rivals
        for seat in play.table.order_from(play.table.active) if possible else ():
            if own := [each for each in possible if each.context.seat == seat]:
                return own
        return []

    def _subject(self, play: Play, replacement: Replacement) -> Card | None:
        return next(card for card in self.subjects(play) if card is None or card.id == replacement.context.subject)

    def ask(self, play: Play) -> Offer | None:
        due = self._due(play)
        optional = [each.line.optional for each in due]
        if optional in ([], [False]):
            return None
        first, card = due[0].context, self._subject(play, due[0])
        if len(seats := sorted({each.context.seat for each in due})) > 1:
            assert first.they is not None
            offer = play.offer(first.they, f"{self.threat(play, card)}. Whose replacement comes first?")
            for seat in seats:
                offer.add(Option(CHOOSE_OTHER, None, (Player(seat),), (first.subject, seat)))
            return offer
        # CR-372: those of one event are ordered by the player whom it befalls, whoever controls them.
        one_event = not any(optional) and all(each.context.subject == first.subject for each in due)
        offer = play.offer(first.they if one_event and first.they is not None else first.seat, self.prompt(play, card))
        options = [self.option(play, each, self._subject(play, each)) for each in due]
        offer.options += {option.id: option for option in options}.values()
        if all(optional):
            offer.add(structs.replace(DECLINE, data=offer.seat))
        return tell_apart(play.table, offer)

    def prompt(self, play: Play, card: Card | None) -> str:
        return f"{self.threat(play, card)}. Which replacement applies?"

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        (pick,) = picks
        if pick.verb is CHOOSE_OTHER:
            play.then(structs.replace(self, preferred=(*self.preferred, pick.data)))
        elif pick.verb is DECLINE.verb:
            play.then(structs.replace(self, declined=(*self.declined, pick.data)))
        else:
            self._replace(play, pick.data)

    def run(self, play: Play) -> None:
        if due := self._due(play):
            self._replace(play, due[0])
        else:
            self.happen(play)

    def _replace(self, play: Play, replacement: Replacement) -> None:
        line, context, key = replacement.line, replacement.context, _key(replacement)
        card = self._subject(play, replacement)
        if rest := self if replacement.ability.as_well else self.without(context.subject):
            play.then(structs.replace(rest, applied=(*self.applied, (key, context.subject))))
        self.announce(play, replacement, card)
        use_up(play, replacement.effect, "CR-369 391.3")
        if replacement.ability.once_a_turn:
            count_use(play, context, line, seat=context.seat, rule="CR-369 371.1")
        earlier = [each for each, subject in self.applied if subject == context.subject]
        context = context.remembering(replacing=(*self.replacing, *earlier, key))
        play.then(pay_step(play, context, line.cost), Resolve(context, line.payments + line.instructions))


class UponCards(Impending, frozen=True):
    cards: tuple[CardId, ...]

    def subjects(self, play: Play) -> Sequence[Card | None]:
        return existing(play, self.cards)

    def without(self, subject: CardId) -> Self:
        return structs.replace(self, cards=tuple(card_id for card_id in self.cards if card_id != subject))


def propose(play: Play, event: Impending, context: Context | None = None) -> None:
    """`context` is that of the instruction behind it, if any. With nothing to replace it, it happens at once."""
    if not abilities(play, Instead, event.event):
        event.happen(play)
    elif context is None:
        play.then(event)
    else:
        targets = tuple(card_id for _, card_id in context.choices.targets)
        play.then(structs.replace(event, replacing=context.memory.replacing, targets=targets))
