"""A chain item resolves (CR-340): its targets are checked again, and its instructions run."""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.running import Run, remember, resolving
from domain.games.riftbound.interpreter.selecting import existing, might_of
from domain.games.riftbound.language.wording.selectors import phrase
from domain.games.riftbound.rules.board.entering import was_played
from domain.games.riftbound.rules.board.zones import recycle
from domain.games.riftbound.rules.causes import origin_of
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.rules.plays.targets import group_fits, is_legal
from domain.games.riftbound.state.events.cards import CardTrashed
from domain.games.riftbound.state.events.chain import ItemFizzled, ItemResolved, TargetLost
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play
from domain.match.decisions import Offer, Option, Question, Step, Verb

SPARE = Verb("spare", "Spare {card}")


def _still_legal(play: Play, item: Item) -> tuple[tuple[int, int], ...]:
    line, kept = line_of(play, item), []
    for slot, card_id in item.targets:
        card, target = play.table.cards.get(card_id), line.targets[slot]
        if card and is_legal(play, item, target, card):
            kept.append((slot, card_id))
        else:
            known = card.name if card and card.zone != "facedown" else "it"
            reason = f"{known} is no longer one {phrase(target)} within reach" if card else "it has changed zone"
            play.emit(TargetLost(item.source, reason), "CR-359")
    return tuple(kept)


def resolve(play: Play, item: Item) -> None:
    play.lead(ItemResolved(item.seat, item.source, item.id, item.kind != "card"), "CR-340", origin_of(play, item))
    if item.kind == "card":
        play.then(SpellResolved(item))
    line = line_of(play, item)
    if item.targets:
        item = structs.replace(item, targets=_still_legal(play, item))
        if not item.targets and play.options.lost_targets == "fizzles":
            play.emit(ItemFizzled(item.source), "R39")
            return
        for first in existing(play, item.chosen(0)[:1]):
            item = structs.replace(item, first=first, first_might=might_of(play, first))
    groups = [Trim(item.seat, slot, item) for slot, target in enumerate(line.targets) if target.total_might is not None]
    play.then(*groups, Run(item, line.entry))


class Trim(Question, frozen=True):
    """Targets with a joint limit that they no longer meet are cut down until they do."""

    seat: int
    slot: int
    item: Item

    def ask(self, play: Play) -> Offer | None:
        item = self.item
        cards = existing(play, item.chosen(self.slot))
        if group_fits(play, line_of(play, item).targets[self.slot], cards):
            return None
        offer = play.offer(self.seat, f"The targets of {item.text} no longer fit together. Which is left out?")
        for card in cards:
            offer.add(Option(SPARE, card, (), (self.slot, card.id)))
        return tell_apart(play.table, offer)

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        remember(play, targets=tuple(target for target in resolving(play).targets if target != picks[0].data))
        play.then(Trim(self.seat, self.slot, resolving(play)))


def put_away(play: Play, item: Item, rule: str) -> None:
    """A spell that leaves the chain goes to the trash, unless it has gone elsewhere or was to be recycled."""
    for card in existing(play, [item.source.id]):
        if item.then_recycle:
            recycle(play, [card], item.seat)
        else:
            play.move(CardTrashed, card, "trash", rule)


class SpellResolved(Step, frozen=True):
    item: Item

    def run(self, play: Play) -> None:
        put_away(play, self.item, "CR-340")
        was_played(play, self.item.source, self.item)
