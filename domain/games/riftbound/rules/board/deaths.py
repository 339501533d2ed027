"""Deaths, as one batch: proposed, replaced, then done."""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import in_force, line_of
from domain.games.riftbound.interpreter.running import Run, remember
from domain.games.riftbound.interpreter.selecting import existing, is_subject
from domain.games.riftbound.language.abilities import Instead, Moment
from domain.games.riftbound.rules.board.zones import send
from domain.games.riftbound.rules.causes import latest_about
from domain.games.riftbound.rules.chain.triggers import announce, noticed, use_of
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.rules.plays.costs import can_pay, plain_price
from domain.games.riftbound.rules.plays.paying import DECLINE, Pay
from domain.games.riftbound.rules.plays.targets import CHOOSE_OTHER
from domain.games.riftbound.state.events.cards import CardKilled, DamageDealt, DeathReplaced
from domain.games.riftbound.state.events.chain import EffectEnded
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play
from domain.match.cards import Card
from domain.match.decisions import Offer, Option, Player, Question, Verb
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
    # Units that several players could save, each with the player whose replacement its controller has put first.
    preferred: tuple[tuple[int, int], ...] = ()

    def _saves(self, play: Play) -> list[Item]:
        """Each replacement that could apply now, once for each unit that it fits."""
        saves = {
            (use_of(item, 0), card.id): save
            for line, item in in_force(play).get(Instead, ())
            for card in existing(play, self.cards)
            if card.id in play.table.figures and is_subject(play, item, line.ability.of, card)
            for save in [structs.replace(item, subject=card.id)]
            if line.ability.cost is None or (item.seat not in self.declined and can_pay(play, save, line.cost))
        }.values()
        first = {save.subject: save.seat for save in saves if (save.subject, save.seat) in self.preferred}
        return [save for save in saves if first.get(save.subject, save.seat) == save.seat]

    def _due(self, play: Play) -> list[Item]:
        """All those for one unit, if several players have one for it. Otherwise the first player's in turn order."""
        saves = self._saves(play)
        for save in saves:
            if any(other.subject == save.subject and other.seat != save.seat for other in saves):
                return [other for other in saves if other.subject == save.subject]
        for seat in play.table.order_from(play.table.active) if saves else ():
            if own := [save for save in saves if save.seat == seat]:
                return own
        return []

    def ask(self, play: Play) -> Offer | None:
        table, saves = play.table, self._due(play)
        optional = [line_of(play, save).ability.cost is not None for save in saves]
        if optional in ([], [False]):
            return None
        if len(seats := sorted({save.seat for save in saves})) > 1:
            unit = table.cards[saves[0].subject]
            offer = play.offer(unit.seat, f"{unit.name} would die. Whose replacement comes first?")
            for seat in seats:
                offer.add(Option(CHOOSE_OTHER, None, (Player(seat),), (unit.id, seat)))
            return offer
        offer = play.offer(saves[0].seat, "Something can replace a death. Which applies, and to which unit?")
        for save in {(save.subject, save.source.id): save for save in saves}.values():
            offer.add(Option(SAVE, table.cards[save.subject], (save.source,), save))
        if all(optional):
            offer.add(structs.replace(DECLINE, data=offer.seat))
        return tell_apart(table, offer)

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        (pick,) = picks
        if pick.verb is SAVE:
            self._replace(play, pick.data)
        elif pick.verb is CHOOSE_OTHER:
            play.then(structs.replace(self, preferred=(*self.preferred, pick.data)))
        else:
            play.then(structs.replace(self, declined=(*self.declined, pick.data)))

    def run(self, play: Play) -> None:
        if saves := self._due(play):
            self._replace(play, saves[0])
            return
        if dying := [card for card in existing(play, self.cards) if card.zone == "board"]:
            self._die(play, dying)
        if self.killer is not None:
            remember(play, count=len(dying))

    def _doom(self, play: Play, card_id: int) -> int:
        """Why a card is dying: the instruction, or else the damage or the loss of might that came last."""
        return self.cause if self.killer is not None else latest_about(play, card_id, (DamageDealt, FiguresChanged))

    def _replace(self, play: Play, save: Item) -> None:
        line = line_of(play, save)
        play.then(structs.replace(self, cards=tuple(card_id for card_id in self.cards if card_id != save.subject)))
        play.lead(DeathReplaced(play.table.cards[save.subject], save.text), "CR-369", self._doom(play, save.subject))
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
        causes = [self._doom(play, card.id) for card in cards]
        send(play, CardKilled, cards, "trash", self.rule, triggers, causes)
        # A card that arrives in the trash sees the very deaths that brought it there.
        announce(play, self._credited(play, cards, leaving, in_trash=True))
