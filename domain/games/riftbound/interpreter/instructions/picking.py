"""Choices made during resolution.

Whether a seat is asked about cards that only it knows depends on how many there are, never on what they are.
"""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.instructions.looking import BANISH, offer_playing, play_seen
from domain.games.riftbound.interpreter.running import remember, resolving, steers
from domain.games.riftbound.interpreter.selecting import existing, seat_of, select, within_reach, zones_of
from domain.games.riftbound.language.passives import ExtraCost
from domain.games.riftbound.language.scripts import Op, Picking
from domain.games.riftbound.language.selectors import Pick
from domain.games.riftbound.language.wording.selectors import how_many
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.rules.plays.targets import DONE, choices_of
from domain.games.riftbound.state.events.chain import CardsPicked
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play
from domain.match.cards import Card
from domain.match.decisions import Offer, Option, Question

# Words that any card of the picker's hand, or any card seen, is sure to fit.
_UNSELECTIVE = {"your", "their", "card", "in_hand", "seen"}
_PRIVATE = ((), ("hand",))


def _selective_and_private(pick: Pick) -> bool:
    """Whether it depends on hidden faces which cards fit."""
    unlimited = Pick(pick.words, least=pick.least, most=pick.most, by=pick.by)
    return zones_of(pick.words) in _PRIVATE and not (set(pick.words) <= _UNSELECTIVE and pick == unlimited)


class AskPick(Question, frozen=True):
    """The pick at op `at`, by each of the seats in turn."""

    item: Item
    at: int
    seats: tuple[int, ...]

    def _choice(self, play: Play) -> tuple[Pick, list[Card], bool]:
        """The pick, the cards that it can take, and whether those that it leaves are the ones meant."""
        item, line = self.item, line_of(play, self.item)
        picking: Picking = line.ops[self.at].effect
        pick = picking.pick
        if isinstance(line.ability, ExtraCost) and line.ability.at_once:
            pick = structs.replace(pick, least=pick.least * item.extra, most=pick.most * item.extra)
        viewing = structs.replace(item, they=self.seats[0]) if pick.by.startswith("each") else item
        return pick, [card for card in select(play, viewing, pick) if card.id not in item.picked], picking.rest

    def ask(self, play: Play) -> Offer | None:
        item, seat, (pick, cards, rest) = self.item, self.seats[0], self._choice(play)
        private, least = _selective_and_private(pick), pick.least
        if seat in play.table.out or not (within_reach(play, item, pick) if private else cards):
            return None
        # CR-128: nobody has to own up to holding a card of some kind.
        if not cards or (private and cards[0].seat == seat):
            least = 0
        # The card speaks of the picker as "they", and the prompt speaks to them.
        own = pick.words if pick.by == "you" else tuple("your" if word == "their" else word for word in pick.words)
        wanted = how_many(structs.replace(pick, words=own), least, pick.most)
        offer = play.offer(seat, f"{item.source.name}: pick {wanted}{' to keep' * rest}.")
        offer.options += choices_of(play, [card.shown_to(seat) if "seen" in pick.words else card for card in cards])
        if pick.most > 1 and cards:
            offer.min, offer.max = least, pick.most
        elif not least:
            offer.add(DONE)
        if len(offer.options) <= offer.min:
            offer.default = offer.options[:]
        if offer.max == 1 and "seen" in pick.words:
            offer_playing(play, offer, existing(play, item.seen))
        return tell_apart(play.table, offer)

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks and picks[0].verb is BANISH and picks[0].card:
            play_seen(play, picks[0].card)
            play.then(self)
            return
        pick, cards, rest = self._choice(play)
        ids = [option.card.id for option in picks if option.card]
        if zones_of(pick.words) not in _PRIVATE:
            play.emit(CardsPicked(self.seats[0], self.item.source, tuple(existing(play, ids))), "CR-359", self.cause)
        ids = [card.id for card in cards if card.id not in ids] if rest else ids
        remember(play, picked=(*self.item.picked, *ids))
        self.run(play)

    def run(self, play: Play) -> None:
        if self.seats[1:]:
            play.then(AskPick(resolving(play), self.at, self.seats[1:]))


@steers(Picking)
def _pick(play: Play, item: Item, op: Op) -> None:
    table, by = play.table, op.effect.pick.by
    seats = table.order_from(table.active if by == "each" else item.seat + 1)
    if by in ("you", "they"):
        seats = [seat for seat in seats if seat == seat_of(play, item, by)]
    elif by == "each_other":
        seats = [seat for seat in seats if seat != item.seat]
    remember(play, picked=item.picked if op.effect.adds else ())
    if seats:
        at = next(number for number, other in enumerate(line_of(play, item).ops) if other is op)
        play.then(AskPick(resolving(play), at, tuple(seats)))
