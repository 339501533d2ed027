"""Keeps each finished match's facts, and the running totals that answer statistics with no filter."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import msgspec
from sqlalchemy import Connection, bindparam, delete, select, update

from domain.match.state.match import Match
from ledger.store.database import insert_all
from projections import tables
from projections.facts import MatchFacts, facts_of
from projections.tallies import KINDS, Kind, Tallies, count, new_tallies

# An opponent's figures are always one player's.
TOTALLED: tuple[Kind, ...] = tuple(kind for kind in KINDS if kind != "opponent")
# The bits of `deck_cards.seen` and `seats.started`.
SEEN = {"opening": 1, "drawn": 2, "not_drawn": 4}
STARTED = {True: 1, False: 2}

decode_facts = msgspec.msgpack.Decoder(MatchFacts).decode
_ADDING = (
    "ON CONFLICT (game, audience, kind, bots, name, detail) DO UPDATE SET played = totals.played + excluded.played, "
    "wins = totals.wins + excluded.wins, draws = totals.draws + excluded.draws"
)
_SEAT = update(tables.seats).where(
    tables.seats.c.match == bindparam("which"), tables.seats.c.seat == bindparam("whose")
)


def known_to_anyone(visibility: str, facts: MatchFacts) -> range | None:
    """The seats whose cards any visitor may know, or None if they may not see the match."""
    return None if visibility == "private" else range(len(facts.seats) if visibility == "open" else 0)


class Finished:
    """The matches of one batch whose results are new or have changed."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._changes: dict[tuple[str, str, bool], Tallies] = defaultdict(new_tallies)

    def _total(self, summary: Mapping[str, Any], facts: MatchFacts, sign: int) -> None:
        audiences = {"judges": range(len(facts.seats)), "anyone": known_to_anyone(summary["visibility"], facts)}
        for audience, known in audiences.items():
            if known is not None:
                count(self._changes[summary["game"], audience, facts.has_bot], facts, TOTALLED, known, sign=sign)

    def _index(self, seq: int, facts: MatchFacts) -> None:
        """What history's filters need in order to list the matches behind a figure."""
        cards, seats = [], []
        for number, seat in enumerate(facts.seats):
            games = [game for game in seat.games if game.went_first is not None and not facts.is_scenario]
            seen = dict.fromkeys(seat.listed, 0)
            for name, card in (item for game in games for item in game.cards.items()):
                seen[name] = seen.get(name, 0) | sum(SEEN[how] for how in card.seen())
            cards += [{"match": seq, "seat": number, "card": name, "seen": bits} for name, bits in seen.items()]
            started = sum({STARTED[bool(game.went_first)] for game in games})
            mulligans = sum({1 << min(30, game.mulligans) for game in games if game.mulligans is not None})
            seats.append({"which": seq, "whose": number, "started": started, "mulligans": mulligans})
        if cards:
            insert_all(self._connection, tables.deck_cards, cards)
        if seats:
            self._connection.execute(_SEAT, seats)

    def record(self, summary: Mapping[str, Any], match: Match, is_new: bool) -> None:
        seq, stored = summary["seq"], tables.match_facts
        if not is_new:
            if earlier := self._connection.scalar(select(stored.c.facts).where(stored.c.match == seq)):
                self._total(summary, decode_facts(earlier), -1)
            for table in (stored, tables.deck_cards):
                self._connection.execute(delete(table).where(table.c.match == seq))
        if facts := facts_of(match):
            insert_all(self._connection, stored, [{"match": seq, "facts": msgspec.msgpack.encode(facts)}])
            self._index(seq, facts)
            self._total(summary, facts, 1)

    def write_totals(self) -> None:
        rows = [
            {
                "game": game,
                "audience": audience,
                "bots": bots,
                "kind": kind,
                "name": name,
                "detail": detail,
                "played": played,
                "wins": wins,
                "draws": draws,
            }
            for (game, audience, bots), tallies in self._changes.items()
            for (kind, name, detail), (played, wins, draws) in tallies.items()
        ]
        if rows:
            insert_all(self._connection, tables.totals, rows, _ADDING)
