"""Neeko, who brings a legend from outside the game (CR-440)."""

from collections.abc import Sequence

from domain.games.riftbound.cards.vocabulary import Special, text, when
from domain.games.riftbound.interpreter.specials import special
from domain.games.riftbound.rules.board.setting_out import set_out
from domain.games.riftbound.rules.verbs import CHOOSE_OTHER
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.events.changes import CardChanged
from domain.games.riftbound.state.records import Change
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question

_WORDS = "add one of the further legends that your deck brings to your legend zone, for as long as this is on the board"


class AskLegend(Question, frozen=True):
    """It is asked even of a deck that brings none, as that is not public."""

    seat: SeatId
    source: Card

    def ask(self, play: Play) -> Offer | None:
        table = play.table
        offer = play.offer(self.seat, f"{self.source.name}: which legend joins you?")
        present = [card.name for card in table.zones["legend"][self.seat]]
        for name in table.spare_legends.get(self.seat, ()):
            if name not in present:
                offer.add(Option(CHOOSE_OTHER, None, (name,), name))
        if not offer.options:
            offer.add_default(Option(CHOOSE_OTHER, None, ("none",)))
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if name := picks[0].data:
            legend = set_out(play, name, zone="legend", seat=self.seat, role="further legend", rule="CR-002 440.2.b.4")
            change = Change(self.source.name, "source_leaves", tied_to=self.source.id, created=True)
            play.emit(
                CardChanged(legend, self.source.name, "stays while that is on the board", change), "CR-002 440.3.b"
            )


@special("Add a legend")
def _add_a_legend(play: Play, context: Context) -> None:
    if context.source.id in play.table.status:
        play.then(AskLegend(context.seat, context.source))


TEXTS = {"Neeko, Blending In": text(when("played", Special("Add a legend", _WORDS)))}
