"""Forks that part from their original: with fresh chance, or with all that one viewer does not know dealt again.

`Match.fork` is the exact copy. The forks made here differ from it by events, so their logs still fold to their
states. The events before those are the original's, true cards and all, and need the same redaction as there.
"""

from collections.abc import Mapping
from random import Random

from domain.match.core.errors import Conflict
from domain.match.core.ids import SeatId
from domain.match.decks.deck import Deck
from domain.match.engine.flow import resume, run
from domain.match.engine.play import AnyPlay, Play
from domain.match.forks.dealing import Dealer
from domain.match.state.fork_events import CardsRedealt, ChanceRenewed, DeckAssumed
from domain.match.state.match import Match
from domain.match.table.chance import commitment_of
from domain.match.table.hidden_information import Viewer


def with_fresh_chance(match: Match, seed: str) -> Match:
    """A fork with every card where it lay, whose rolls and shuffles come from a new seed, given in hex."""
    fork = match.fork()
    Play(fork).emit(ChanceRenewed(commitment_of(seed), seed), "JC-03")
    return fork


class Sampler:
    """Makes forks of one decision as one viewer knows it. `lists` holds the decks that the viewer knows, by seat."""

    def __init__(self, match: Match, viewer: Viewer, lists: Mapping[SeatId, Deck] | None = None) -> None:
        if match.asked is None:
            raise Conflict("cards can be dealt again only while a decision is pending")
        self._match = match.fork()
        self._viewer = viewer
        self._dealer = Dealer(self._match, viewer, lists)

    def sample(self, rng: Random) -> Match:
        """A fork with fresh chance, in which the pending decision is asked again under a new id."""
        match, seat = self._match, self._viewer.seat
        play: AnyPlay = Play(with_fresh_chance(match, rng.randbytes(32).hex()))
        play.cause = play.match.position
        deal = self._dealer.deal(rng)
        for owner, deck in deal.decks.items():
            play.emit(DeckAssumed(owner, deck), "JC-07")
            match.game.assume_deck(play, owner, deck)
        play.emit(CardsRedealt(tuple(deal.names), tuple(deal.names.values())), "JC-07")
        play.steps = [known for step in resume(match)[0] if (known := step.as_known_to(seat, play, rng))]
        run(play)
        return play.match


def as_known_to(match: Match, viewer: Viewer, rng: Random, lists: Mapping[SeatId, Deck] | None = None) -> Match:
    """One fork as a viewer knows the match. For several of the same decision, keep a `Sampler`."""
    return Sampler(match, viewer, lists).sample(rng)
