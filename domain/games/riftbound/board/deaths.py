"""Deaths, as one batch: proposed, replaced, then done."""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.board.zones import send
from domain.games.riftbound.chain.running import Run, remember
from domain.games.riftbound.chain.triggers import announce, noticed, use_of
from domain.games.riftbound.chain_items import Item
from domain.games.riftbound.events.cards import CardKilled, DamageDealt, DeathReplaced
from domain.games.riftbound.events.chain import EffectEnded
from domain.games.riftbound.in_force import in_force, line_of
from domain.games.riftbound.namesakes import tell_apart
from domain.games.riftbound.plays.costs import can_pay, plain_price
from domain.games.riftbound.plays.paying import DECLINE, Pay
from domain.games.riftbound.selecting import existing, is_subject
from domain.games.riftbound.table import Play
from domain.games.riftbound.vocabulary.abilities import Instead, Moment
from domain.match.cards import Card
from domain.match.decisions import Offer, Option, Question, Verb
from domain.match.table_events import FiguresChanged

SAVE = Verb("save", "Save {card} with {0}")

_KILLINGS: tuple[Moment, ...] = ("killed", "killed_by_spell")


def lethally_damaged(play: Play) -> tuple[int, ...]:
    table = play.table
    return tuple(
        [
            card_id
            for card_id, status in table.status.items()
            if status.damage and status.damage >= table.figures[card_id]["might"].value
        ]
    )


class Dying(Question, frozen=True):
    """Permanents that are to die together (CR-429), unless something replaces it (CR-369).

    With `killer`, it is an instruction of that seat's, which learns how many died. Otherwise damage is the cause.
    """

    cards: tuple[int, ...]
    rule: str
    killer: int | None = None
    spell: bool = False
    by_controllers: bool = False
    declined: tuple[int, ...] = ()

    def _saves(self, play: Play) -> list[Item]:
        """The replacements of the first player in turn order who has any, once for each unit that they fit."""
        saves = {
            (use_of(item, 0), card.id): save
            for line, item in in_force(play).get(Instead, ())
            for card in existing(play, self.cards)
            if card.id in play.table.figures and is_subject(play, item, line.ability.of, card)
            for save in [structs.replace(item, subject=card.id)]
            if line.ability.cost is None or (item.seat not in self.declined and can_pay(play, save, line.cost))
        }
        for seat in play.table.order_from(play.table.active) if saves else ():
            if own := [save for save in saves.values() if save.seat == seat]:
                return own
        return []

    def ask(self, play: Play) -> Offer | None:
        saves = self._saves(play)
        optional = [line_of(play, save).ability.cost is not None for save in saves]
        if optional in ([], [False]):
            return None
        offer = play.offer(saves[0].seat, "Something can replace a death. Which applies, and to which unit?")
        for save in {(save.subject, save.source.id): save for save in saves}.values():
            offer.add(Option(SAVE, play.table.cards[save.subject], (save.source,), save))
        if all(optional):
            offer.add(structs.replace(DECLINE, data=offer.seat))
        return tell_apart(play.table, offer)

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks[0].verb is SAVE:
            self._replace(play, picks[0].data)
        else:
            play.then(structs.replace(self, declined=(*self.declined, picks[0].data)))

    def run(self, play: Play) -> None:
        if saves := self._saves(play):
            self._replace(play, saves[0])
            return
        if dying := [card for card in existing(play, self.cards) if card.zone == "board"]:
            self._die(play, dying)
        if self.killer is not None:
            remember(play, count=len(dying))

    def _replace(self, play: Play, save: Item) -> None:
        line = line_of(play, save)
        play.then(structs.replace(self, cards=tuple(card_id for card_id in self.cards if card_id != save.subject)))
        play.lead(DeathReplaced(play.table.cards[save.subject], save.text), "CR-369", self.cause)
        if save.once:
            play.emit(EffectEnded(save.seat, save.source, save.id), "CR-369")
        play.then(Pay(save.seat, plain_price(line.cost), save.text), Run(save, line.cost_entry), Run(save, line.entry))

    def _credited(self, play: Play, cards: list[Card], leaving: set[int], in_trash: bool) -> list[Item]:
        """The triggers of those who did the killing: from the board, or else from a trash."""
        triggers = []
        for card in cards:
            blow = play.table.blows.get(card.id, (None, False))
            seat, spell = blow if self.killer is None else (self.killer, self.spell)
            if self.by_controllers and card.seat != seat:
                # Its own player kills it, and with no spell of theirs.
                seat, spell = card.seat, False
            for moment in _KILLINGS[: 1 + spell] if seat is not None else ():
                triggers += noticed(play, moment, [card], seat, leaving=leaving)
        return [trigger for trigger in triggers if (trigger.source.zone == "trash") == in_trash]

    def _die(self, play: Play, cards: list[Card]) -> None:
        leaving = {card.id for card in cards}
        triggers = noticed(play, "deathknell", cards, None) + noticed(play, "dies", cards, None, leaving=leaving)
        triggers += self._credited(play, cards, leaving, in_trash=False)
        causes = [] if self.killer is not None else [play.latest(card, DamageDealt, FiguresChanged) for card in cards]
        send(play, CardKilled, cards, "trash", self.rule, triggers, causes)
        # A card that arrives in the trash sees the very deaths that brought it there.
        announce(play, self._credited(play, cards, leaving, in_trash=True))
