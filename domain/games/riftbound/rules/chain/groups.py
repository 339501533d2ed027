"""Targets with a joint limit that they no longer meet are cut down to a legal group that has no room left (CR-355)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from domain.games.riftbound.interpreter.characteristics import location_of, might_of
from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.references import existing
from domain.games.riftbound.interpreter.running import go_on_with, resolving
from domain.games.riftbound.language.selectors import Target
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.rules.plays.splitting import SPARE
from domain.games.riftbound.rules.plays.targets import group_fits, group_key, group_of
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import CardId, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Offer, Option, Question

_STILL_FITS = Bar("CR-355 355.11.b.1", "the targets that are left must be as many as still fit")


def _leftovers(mights: list[int], kept: Counter[int], everyone: Counter[int], room: int) -> Iterator[bool]:
    """For each choice among the kept units, by their might, whether it leaves no room for any other of them all."""

    def search(index: int, room: int, smallest_left: int | None) -> Iterator[bool]:
        if index == len(mights):
            yield smallest_left is None or smallest_left > room
            return
        might = mights[index]
        for count in range(kept[might], -1, -1):
            if count * might <= room:
                leaves_one = count < everyone[might] and smallest_left is None
                yield from search(index + 1, room - count * might, might if leaves_one else smallest_left)

    return search(0, room, None)


def _holds_full_group(play: Play, target: Target, kept: list[Card], original: list[Card]) -> bool:
    """Whether some of the kept cards make a legal group to which none of the original ones could be added."""
    if target.sharing == "no_location":
        return {location_of(play, card) for card in kept} == {location_of(play, card) for card in original}
    for key in {group_key(play, target, card) for card in kept}:
        own, everyone = (
            Counter(
                might_of(play, card) if target.total_might is not None else 0
                for card in cards
                if group_key(play, target, card) == key
            )
            for cards in (kept, original)
        )
        if any(_leftovers(sorted(everyone), own, everyone, target.total_might or 0)):
            return True
    return False


class TrimGroup(Question, frozen=True):
    """One target is left out at a time. `original` holds those that were legal one by one."""

    seat: SeatId
    context: Context
    slot: int
    original: tuple[CardId, ...]

    def ask(self, play: Play) -> Offer | None:
        line = line_of(play, self.context)
        target, cards = line.targets[self.slot], existing(play, group_of(line, self.context.choices, self.slot))
        if group_fits(play, target, cards):
            return None
        offer = play.offer(self.seat, f"The targets of {self.context.text} no longer fit together. Which is left out?")
        original = existing(play, self.original)
        full = [_holds_full_group(play, target, [each for each in cards if each != card], original) for card in cards]
        for card, is_full in zip(cards, full, strict=True):
            offer.add(Option(SPARE, card), None if is_full or not any(full) else _STILL_FITS)
        return tell_apart(play.table, offer)

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        assert picks[0].card is not None
        context = resolving(play)
        slots = (self.slot - 1, self.slot) if line_of(play, context).targets[self.slot].joins else (self.slot,)
        kept = tuple(each for each in context.choices.targets if each[0] not in slots or each[1] != picks[0].card.id)
        context = context.with_choices(context.choices.with_targets(kept))
        go_on_with(play, context)
        play.then(TrimGroup(self.seat, context, self.slot, self.original))
