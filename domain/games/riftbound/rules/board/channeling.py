"""Channeling runes (CR-431)."""

from typing import ClassVar

from domain.games.riftbound.interpreter.passives import modified
from domain.games.riftbound.interpreter.running import remember
from domain.games.riftbound.language.moments import Replaceable
from domain.games.riftbound.rules.board.replacing import Impending
from domain.games.riftbound.state.events.turn import RuneChanneled
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.core.names import LETTERS
from domain.match.table.cards import Card


class Channeling(Impending, frozen=True):
    """If it is `instructed`, the instruction learns how many of its own runes came."""

    event: ClassVar[Replaceable] = "channels"

    seat: SeatId
    count: int
    rule: str
    exhausted: bool = False
    instructed: bool = False

    def actor(self) -> SeatId:
        return self.seat

    def threat(self, play: Play, card: Card | None) -> str:
        return f"{LETTERS[self.seat]} would channel runes"

    def happen(self, play: Play) -> None:
        table = play.table
        extra = modified(play, quantity="extra_runes", base=0, card=None, by=self.seat) if self.count else 0
        runes = table.zones["rune_deck"][self.seat][: -self.count - extra - 1 : -1]
        for number, rune in enumerate(runes):
            is_extra = number >= self.count
            channeled = RuneChanneled(rune, table.arriving(rune, "runes"), self.exhausted or is_extra)
            play.emit(channeled, "CR-369 370.1.b" if is_extra else self.rule)
        if self.instructed:
            remember(play, that_many=min(len(runes), self.count))
