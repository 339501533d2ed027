"""Sideboarding between games (TR-403). Each seat makes the same three decisions, whatever it changes."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import structs

from domain.games.riftbound.decks.sections import can_lead, legend_of
from domain.games.riftbound.state.events.turn import DeckSettled
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId, all_seats
from domain.match.decks.deck import Deck
from domain.match.table.decisions import Offer, Option, Question, Step, Verb

BRING_IN = Verb("add", "Add {0} (copy {1})")
TAKE_OUT = Verb("remove", "Remove {0} (copy {1})")
CHAMPION = Verb("champion", "Champion: {0}")
KEEP = Option(Verb("keep", "Keep the deck as it is"))


def deck_of(play: Play, seat: SeatId) -> Deck:
    return play.table.decks.get(seat) or play.match.seats[seat].deck


def sideboarding(play: Play) -> list[Step]:
    """Decks stay as they were in the last game. After a decided one, they may change."""
    for seat, deck in play.earlier_tables()[-1].decks.items():
        play.emit(DeckSettled(seat, deck), "TR-403")
    return [Sideboard(seat) for seat in all_seats(play.table.seats) if play.match.games[-1].winners]


def _copies(verb: Verb, names: list[str]) -> list[Option]:
    return [
        Option(verb, None, (name, str(n + 1)), name) for name, count in Counter(names).items() for n in range(count)
    ]


class Sideboard(Question, frozen=True):
    """First the cards that come in, then the champion, then as many other cards to go out."""

    seat: SeatId
    added: tuple[str, ...] | None = None
    champion: str = ""

    def _pool(self, play: Play) -> list[str]:
        deck = deck_of(play, self.seat)
        return sorted([*deck.names("champion"), *deck.names("main"), *(self.added or ())])

    def ask(self, play: Play) -> Offer:
        deck, pool = deck_of(play, self.seat), self._pool(play)
        if self.added is None:
            offer = play.offer(self.seat, "Which cards come in from your sideboard?", 0, deck.size("sideboard"))
            offer.options += _copies(BRING_IN, deck.names("sideboard"))
            offer.default = ()
        elif not self.champion:
            offer, legend = play.offer(self.seat, "Who is your chosen champion?"), legend_of(deck, play.cards)
            for name in dict.fromkeys(name for name in pool if legend and can_lead(play.cards[name], legend)):
                (offer.add_default if name in deck.sections["champion"] else offer.add)(
                    Option(CHAMPION, None, (name,), name)
                )
        else:
            pool.remove(self.champion)
            offer = play.offer(self.seat, "Which cards go to your sideboard?", len(self.added), len(self.added))
            offer.options += _copies(TAKE_OUT, pool) if self.added else []
        if not offer.options:
            offer.min = offer.max = 1
            offer.add_default(KEEP)
        return offer

    def as_known_to(self, seat: SeatId | None, play: Play, rng: Random) -> Step:
        return self if seat == self.seat else Sideboard(self.seat, cause=self.cause)

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        names = tuple(pick.data for pick in picks if pick is not KEEP)
        if self.added is None:
            play.then(structs.replace(self, added=names))
        elif not self.champion:
            play.then(structs.replace(self, champion=names[0]))
        else:
            deck = deck_of(play, self.seat)
            changed = {
                "champion": {self.champion: 1},
                "main": dict(Counter(self._pool(play)) - Counter((self.champion, *names))),
                "sideboard": dict(Counter(deck.names("sideboard")) - Counter(self.added) + Counter(names)),
            }
            play.emit(DeckSettled(self.seat, Deck(deck.name, deck.sections | changed)), "TR-403")
