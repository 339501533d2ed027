"""Playing a token, which goes through the chain like a card (CR-179)."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import structs

from domain.games.riftbound.interpreter.passives import Trying, forbidden
from domain.games.riftbound.interpreter.running import note_made
from domain.games.riftbound.language.moments import Replaceable
from domain.games.riftbound.rules.board.replacing import Impending
from domain.games.riftbound.state.context import Context, Occasion, PlayTerms
from domain.games.riftbound.state.events.cards import Forbidden
from domain.games.riftbound.state.events.chain import TokenCreated
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import NO_CARD, CardId, SeatId
from domain.match.core.names import LETTERS
from domain.match.table.cards import EVERYONE, Card


class PlayingToken(Impending, frozen=True):
    """`source` is the card whose text plays it."""

    event: ClassVar[Replaceable] = "token_played"

    seat: SeatId
    token: str
    terms: PlayTerms
    source: Card

    def _card(self, card_id: CardId = NO_CARD) -> Card:
        return Card(
            id=card_id, name=self.token, owner=self.seat, zone="on_chain", seat=self.seat, seen=EVERYONE, token=True
        )

    def subjects(self, play: Play) -> Sequence[Card | None]:
        return (self._card(),)

    def actor(self) -> SeatId:
        return self.seat

    def threat(self, play: Play, card: Card | None) -> str:
        return f"{LETTERS[self.seat]} would play a {self.token} token"

    def inherited(self, play: Play, context: Context, card: Card | None) -> Context:
        occasion = Occasion(at=self.terms.enters_at, token=self.token)
        return structs.replace(context.about(NO_CARD, self.seat, occasion), terms=self.terms)

    def happen(self, play: Play) -> None:
        table, at = play.table, self.terms.enters_at
        card = self._card(table.next_id)
        item = ChainItem(table.next_item, "card", Context(self.seat, card, self.token, terms=self.terms), pending=True)
        with Trying(play, item):
            forbidding = forbidden(play, action="play", card=card, by=self.seat, to=at)
        if forbidding:
            where = "" if at is None else f" to {table.place_name(at)}"
            play.emit(Forbidden(self.source, f"play a token{where}", forbidding.name), "CR-002 355.17.b")
        else:
            play.emit(TokenCreated(self.seat, card, item), "CR-179 185.2.a")
            note_made(play, card)
