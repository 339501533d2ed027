"""Reads a match's entries without trusting them: the hash chain, the fold and the chance. No rule is run."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import msgspec

from domain.match.core.events import Event
from domain.match.core.ids import EventPosition, with_positions
from domain.match.state.match import Match, fold
from domain.match.state.match_events import MatchCreated, SeedRevealed
from domain.match.table.chance import commitment_of
from ledger.matches.entries import Entry, entry_decoder, hash_of
from replays.chance import check_draws


class Fault(Exception):
    """`entry` is the number of the first bad entry, where one is to blame."""

    def __init__(self, detail: str, entry: int | None = None) -> None:
        super().__init__(f"entry {entry}: {detail}" if entry else detail)
        self.entry = entry


@dataclass
class Chain:
    """Each method raises a `Fault` at the first thing wrong. `match` starts empty."""

    match_id: str
    match: Match
    entries: list[Entry[Event]] = field(default_factory=list)

    def read(self, stored: Sequence[bytes], head: str | None = None) -> None:
        """`head` is the hash that the last entry should have."""
        if not stored:
            raise Fault("the record has no entries")
        hashes = ["", *map(hash_of, stored)]
        for number, data in enumerate(stored, 1):
            entry = self._decode(data, number)
            if entry.match != self.match_id:
                raise Fault("it belongs to another match", number)
            if entry.number != number:
                raise Fault(f"it is numbered {entry.number}, so an entry was dropped, added or moved", number)
            if entry.previous != hashes[number - 1]:
                # If what follows vouches for this entry, then it is the one before that was changed.
                vouched = (
                    hashes[number].encode() in stored[number] if number < len(stored) else head in (hashes[-1], None)
                )
                if vouched and number > 1:
                    raise Fault("it does not have the hash that the next entry holds for it", number - 1)
                raise Fault("it does not hold the hash of the entry before", number)
            self.entries.append(entry)

    def _decode(self, data: bytes, number: int) -> Entry[Event]:
        try:
            return entry_decoder(self.match.game).decode(data)
        except (msgspec.DecodeError, RecursionError) as error:
            raise Fault(f"it cannot be read: {error}", number) from None

    def fold(self) -> None:
        for entry in self.entries:
            if entry.first != self.match.position + 1 or not entry.events:
                raise Fault("its events do not follow those of the entry before", entry.number)
            for position, event in enumerate(entry.events, entry.first):
                if isinstance(event, MatchCreated) != (position == 1) or not 0 <= event.cause < position:
                    raise Fault(f"event {position} is out of place", entry.number)
            try:
                fold(self.match, entry.events)
            except Exception:
                raise Fault("its events do not fit the state before them", entry.number) from None

    def _holder(self, position: EventPosition) -> int:
        return max(entry.number for entry in self.entries if entry.first <= position)

    def check_chance(self) -> int:
        """Gives the number of draws."""
        match, created = self.match, self.match.created
        if match.terms.cards != match.cards.digest or match.terms.game != match.game.id:
            raise Fault("the card set is not the one that the match pinned", 1)
        try:
            committed = commitment_of(created.seed) == created.commitment
            draws = list(check_draws(match))
        except Exception:
            raise Fault("its seed, or a shuffle or roll that follows from it, is malformed", 1) from None
        if not committed:
            raise Fault("the seed does not match the commitment", 1)
        if wrong := next((draw for draw in draws if not draw.matches), None):
            what = "shuffle" if wrong.zone else "roll or lot"
            raise Fault(
                f"the {what} at event {wrong.position} is not what the seed gives", self._holder(wrong.position)
            )
        secrets = created.seed, tuple(seat.entropy for seat in match.seats)
        for position, event in with_positions(match.log):
            if isinstance(event, SeedRevealed) and (event.seed, event.entropies) != secrets:
                raise Fault("the revealed seed or entropy is not the committed one", self._holder(position))
        return len(draws)
