"""Deaths, as one batch: proposed, replaced, then done."""

from collections.abc import Sequence
from typing import ClassVar

from domain.games.riftbound.interpreter.in_force import abilities
from domain.games.riftbound.interpreter.passives import modified
from domain.games.riftbound.interpreter.references import existing
from domain.games.riftbound.interpreter.running import remember
from domain.games.riftbound.language.moments import Moment, Replaceable
from domain.games.riftbound.language.passives import Modify
from domain.games.riftbound.rules.board.replacing import Replacement, UponCards, bearer_of
from domain.games.riftbound.rules.board.zones import is_diverted, send
from domain.games.riftbound.rules.causes import latest_about
from domain.games.riftbound.rules.chain.triggers import Happening, Trigger, announce, noticed
from domain.games.riftbound.state.events.cards import CardKilled, DamageDealt, DeathReplaced
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import CardId, EventPosition, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Option, Verb
from domain.match.table.events import FiguresChanged

SAVE = Verb("save", "Save {card} with {0}")


def lethal_damage(play: Play, unit: Card, by: SeatId) -> int:
    """How much marked damage kills a unit, if some of it is that seat's."""
    might = play.table.might(unit)
    return min(might, modified(play, quantity="lethal_damage", base=might, card=unit, by=by))


def lethally_damaged(play: Play) -> tuple[CardId, ...]:
    table, dying = play.table, []
    for card_id, status in table.status.items():
        if not status.damage or card_id not in table.figures:
            continue
        card = table.cards[card_id]
        markers = status.damaged_by if abilities(play, Modify, "lethal_damage") else ()
        if status.damage >= min([table.might(card), *[lethal_damage(play, card, seat) for seat in markers]]):
            dying.append(card_id)
    return tuple(dying)


class Dying(UponCards, frozen=True):
    """Permanents that are to die together (CR-429).

    With `killer`, it is an instruction of that seat's, which learns how many died. Otherwise damage is the cause.
    """

    event: ClassVar[Replaceable] = "dies"

    rule: str
    killer: SeatId | None = None
    spell: bool = False
    by_controllers: bool = False

    def subjects(self, play: Play) -> Sequence[Card | None]:
        return [card for card in existing(play, self.cards) if card.zone == "board"]

    def actor(self) -> SeatId | None:
        return self.killer

    def threat(self, play: Play, card: Card | None) -> str:
        return f"{card.name if card else 'A permanent'} would die"

    def prompt(self, play: Play, card: Card | None) -> str:
        return "Something can replace a death. Which applies, and to which unit?"

    def option(self, play: Play, replacement: Replacement, card: Card | None) -> Option:
        return Option(SAVE, card, (bearer_of(play, replacement),), replacement)

    def announce(self, play: Play, replacement: Replacement, card: Card | None) -> None:
        assert card is not None
        play.lead(DeathReplaced(card, replacement.name), "CR-369 370.1.b", self._doom(play, card.id))

    def happen(self, play: Play) -> None:
        doomed = [card for card in existing(play, self.cards) if card.zone == "board"]
        # CR-808: what never reaches the trash has not died.
        dying = [card for card in doomed if not is_diverted(play, card)]
        if diverted := [card for card in doomed if card not in dying]:
            send(play, kind=CardKilled, cards=diverted, zone="trash", rule=self.rule, by=self.killer)
        if dying:
            self._die(play, dying)
        if self.killer is not None:
            remember(play, that_many=len(dying), affected=tuple([card.id for card in dying]))

    def _doom(self, play: Play, card_id: CardId) -> EventPosition:
        """Why a card is dying: the instruction, or else the damage or the loss of might that came last."""
        return self.cause if self.killer is not None else latest_about(play, card_id, (DamageDealt, FiguresChanged))

    def _credited(self, play: Play, cards: list[Card], leaving: set[CardId], in_trash: bool) -> list[Trigger]:
        """The triggers of those who did the killing: from the board, or else from a trash."""
        triggers = []
        for card in cards:
            blow = play.table.blows.get(card.id, (None, False))
            seat, spell = blow if self.killer is None else (self.killer, self.spell)
            if self.by_controllers and card.seat != seat:
                # Its own player kills it, and with no spell of theirs.
                seat, spell = card.seat, False
            moments: tuple[Moment, ...] = ("killed", "killed_by_spell") if spell else ("killed",)
            for moment in moments if seat is not None else ():
                triggers += noticed(play, Happening(moment, [card], seat, leaving=leaving))
        return [each for each in triggers if (each.context.source.zone == "trash" and not each.effect) == in_trash]

    def _die(self, play: Play, cards: list[Card]) -> None:
        leaving = {card.id for card in cards}
        triggers = noticed(play, Happening("deathknell", cards, None))
        triggers += noticed(play, Happening("dies", cards, None, leaving=leaving))
        triggers += self._credited(play, cards, leaving, in_trash=False)
        causes = [self._doom(play, card.id) for card in cards]
        send(
            play,
            kind=CardKilled,
            cards=cards,
            zone="trash",
            rule=self.rule,
            by=self.killer,
            triggers=triggers,
            causes=causes,
        )
        # A card that arrives in the trash sees the very deaths that brought it there.
        announce(play, self._credited(play, cards, leaving, in_trash=True))
