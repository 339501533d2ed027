"""Turns a batch of ledger entries into rows, inside one transaction."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from itertools import groupby
from typing import Any, Protocol

import msgspec
from msgspec import structs
from sqlalchemy import Connection, Table, bindparam, delete, func, select, update

from domain.games import game_named
from domain.match.core.events import Event
from domain.match.core.ids import SeatId
from domain.match.core.results import drawn_by
from domain.match.decks.card_sets import CardSet
from domain.match.state import dispute_events, match_events
from domain.match.state.fork_events import BranchStarted
from domain.match.state.game import Game
from domain.match.state.match import Match
from domain.match.state.tournament_events import ResultAnnulled
from domain.match.table.cards import EVERYONE, cards_in
from domain.match.table.events import TurnStarted
from ledger.matches.entries import BRANCH, IMPORTED, Facts, facts_decoder, game_of
from ledger.matches.tournament_log import TOPIC as TOURNAMENT_TOPIC
from ledger.store.database import insert_all, upsert
from ledger.store.event_store import Row
from projections import facets, tables
from projections.calls import project_calls
from projections.facts import deck_names
from projections.feed import ITEMS_AN_ENTRY, items_of
from projections.finished import Finished
from projections.ratings import rate_from

Summary = dict[str, Any]
_CHANGING = (
    "rated", "bots", "origin", "status", "position", "turns", "to_decide", "due", "finished_at", "finished_seq",
    "outcome", "ended_by", "result",
)  # fmt: skip
_UPDATE = update(tables.matches).where(tables.matches.c.seq == bindparam("which"))


class Source(Protocol):
    """Where a batch finds what its entries do not hold."""

    def cards(self, game: Game, digest: str) -> CardSet[Any]: ...

    def match(self, match_id: str, entries: int) -> Match: ...


class Batch:
    """`match`, `facts`, `place` and `position` follow the event that is being read."""

    match: Summary
    facts: Facts[Event]

    def __init__(self, connection: Connection, source: Source) -> None:
        self.connection = connection
        self._source = source
        # The matches whose results are new or have changed, each with the number of its last entry.
        self._decided: dict[str, int] = {}
        # Each clause and rule number that was cited in a match, by the match's number.
        self._rules: set[tuple[int, str, str]] = set()
        self.place = self.position = 0
        self._known: dict[str, Summary] = {}
        self._created: dict[str, Summary] = {}
        self._inserts: dict[Table, list[dict[str, Any]]] = defaultdict(list)
        self._facets = facets.Changes()
        # Each event type and card that happened in a match, by the match's number.
        self._happenings: set[tuple[int, str, str]] = set()
        # For each game and mode, the earliest finish whose result is new or has changed.
        self._rate_from: dict[tuple[str, str], int] = {}
        self._ladders: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)

    def apply(self, placed: list[tuple[int, Row]]) -> None:
        for place, row in placed:
            if row.topic == TOURNAMENT_TOPIC:
                project_calls(self.connection, place, row.data)
        entries = [(place, row, game) for place, row in placed if (game := game_of(row.topic))]
        query = select(tables.matches).where(tables.matches.c.id.in_({row.stream for _, row, _ in entries}))
        self._known = {row["id"]: dict(row) for row in self.connection.execute(query).mappings()}
        faceted = {match["number"]: facets.of_columns(match) for match in self._known.values()}
        unfinished = {row.stream for _, row, _ in entries} - {
            key for key, match in self._known.items() if match["result"]
        }
        for self.place, row, game in entries:
            self.facts = facts_decoder(game).decode(row.data)
            if row.number == 1:
                self._created[row.stream] = self._summary(row)
            self.match = self._known.get(row.stream) or self._created[row.stream]
            to_decide = self.match["to_decide"]
            handlers = _BRANCH_HANDLERS if self.match["origin"] == "branch" else _HANDLERS
            for position, event in enumerate(self.facts.events, self.facts.first):
                self.position = position
                if not event.minor and handlers is _HANDLERS:
                    self._happened(event)
                if handler := handlers.get(type(event)):
                    handler(self, event)
            if handlers is _HANDLERS:
                self._feed(to_decide)
            if row.stream in self._decided:
                self._decided[row.stream] = row.number
            self.match["position"] = self.position
            self.match["due"] = None if self.match["origin"] == "imported" else self.facts.due
        self._inserts[tables.matches] = list(self._created.values())
        self._flush()
        if changed := [
            {"which": match["seq"], **{key: match[key] for key in _CHANGING}} for match in self._known.values()
        ]:
            self.connection.execute(_UPDATE, changed)
        self._write_facets(faceted)
        self._write_facts(unfinished)
        for (game_id, mode), finished_seq in self._rate_from.items():
            rate_from(self.connection, game_id, mode, finished_seq)
        for (game_id, mode), places in self._ladders.items():
            self._upsert(tables.ladders, {"game": game_id, "mode": mode}, {"recast": 0} | places, places)
        for hour, created in groupby(self._created.values(), lambda match: match["created_at"] // tables.HOUR):
            numbers = [match["number"] for match in created]
            last = {"last": numbers[-1]}
            self._upsert(tables.hours, {"hour": hour}, {"first": numbers[0], **last}, last)

    def _write_facets(self, before: dict[int, set[str]]) -> None:
        for match in (*self._known.values(), *self._created.values()):
            old, new = before.get(match["number"], set()), facets.of_columns(match)
            self._facets.add(match["number"], new - old, old - new)
        for match in self._created.values():
            if match["visibility"] != "private":
                self._facets.add(match["number"], [facets.facet("seen by", "anyone")])
        for number, kind, card in self._happenings:
            self._facets.add(number, facets.of_happening(kind, card))
        for number, rule, rule_number in self._rules:
            self._facets.add(number, [facets.facet("rule", rule), facets.facet("rule", rule_number.partition(".")[0])])
        self._facets.write(self.connection)

    def _write_facts(self, unfinished: set[str]) -> None:
        """`unfinished` holds the matches that had no result before this batch."""
        finished = Finished(self.connection)
        for match_id, entries in self._decided.items():
            summary = self._known.get(match_id) or self._created[match_id]
            finished.record(summary, self._source.match(match_id, entries), is_new=match_id in unfinished)
        finished.write_totals()

    def _feed(self, was_to_decide: SeatId | None) -> None:
        items = list(items_of(self.facts, was_to_decide))[:ITEMS_AN_ENTRY]
        for number, (kind, position, seat, dispute) in enumerate(items):
            told = {"type": kind, "position": position, "seat": seat, "dispute": dispute, "at": self.facts.at}
            self._add(tables.feed, id=self.place * ITEMS_AN_ENTRY + number, **told)

    @cached_property
    def _earlier_matches(self) -> int:
        return self.connection.scalar(select(func.max(tables.matches.c.number))) or 0

    def _upsert(self, table: Table, key: dict[str, Any], new: dict[str, int], changes: dict[str, int]) -> None:
        inserting = upsert(self.connection, table).values(key | new)
        self.connection.execute(inserting.on_conflict_do_update(index_elements=list(key), set_=changes))

    def _flush(self) -> None:
        for table, rows in self._inserts.items():
            if rows:
                insert_all(self.connection, table, rows)
        self._inserts.clear()

    def _add(self, table: Table, **values: Any) -> None:
        self._inserts[table].append({"match": self.match["seq"], **values})

    def _run(self, statement: Any) -> Any:
        """For a statement that must see the rows added so far."""
        self._flush()
        return self.connection.execute(statement)

    def _summary(self, row: Row) -> Summary:
        created = self.facts.events[0]
        assert isinstance(created, match_events.MatchCreated)
        terms = created.terms
        origin = "imported" if row.topic.startswith(IMPORTED) else "scenario" if created.script else "played"
        if row.topic.startswith(BRANCH):
            origin, terms = (
                "branch",
                structs.replace(terms, rated=False, visibility="private", tournament=None, invite=()),
            )
            self._branch(next(event for event in reversed(self.facts.events) if isinstance(event, BranchStarted)))
        for account in set(terms.invite):
            self._inserts[tables.invitations].append({"match": self.place, "account": account})
        return dict.fromkeys(_CHANGING) | {
            **{key: getattr(terms, key) for key in ("game", "mode", "best_of", "visibility")},
            "seq": self.place,
            "id": row.stream,
            "number": self._earlier_matches + len(self._created) + 1,
            "rated": terms.rated and origin != "imported",
            # Another service's tournament is not ours, even if it has the same id.
            "tournament": None if origin == "imported" else terms.tournament,
            "creator": self.facts.actor,
            "bots": False,
            "as_of": terms.options.get("as_of"),
            "card_set": self._source.cards(game_named(terms.game), terms.cards).name,
            "cards": terms.cards,
            "by_invitation": bool(terms.invite),
            "origin": origin,
            "created_at": self.facts.at,
            "status": "waiting",
            "turns": 0,
        }

    def _branch(self, started: BranchStarted) -> None:
        row = {name: getattr(started, name) for name in ("parent", "position", "owner", "shareable")}
        redeal = {"redealt": started.redeal is not None, "dealt_for": started.redeal.seat if started.redeal else None}
        self._inserts[tables.branches].append({"match": self.place, **row, **redeal})

    def _happened(self, event: Event) -> None:
        seen: dict[str, int] = {}
        seen_by_any, first_seat = 0, None
        for card in cards_in(event):
            first_seat = card.seat if first_seat is None else first_seat
            seen[card.name] = seen.get(card.name, 0) | card.seen
            seen_by_any |= card.seen
        # The row with no card says that the event happened, which everyone knows.
        if not seen_by_any & EVERYONE:
            seen[""] = EVERYONE
        number, kind, seat = self.match["number"], event.type, getattr(event, "seat", None)
        self._rules.add((number, event.rule, event.rule_number))
        for name, mask in seen.items():
            self._happenings.add((number, kind, name))
            self._inserts[tables.happenings].append(
                {
                    "match": self.match["seq"],
                    "type": kind,
                    "card": name,
                    "position": self.position,
                    "seen": mask,
                    "rewinds": event.rewinds,
                    "seat": first_seat if seat is None else seat,
                    "rule": event.rule,
                    "rule_number": event.rule_number,
                }
            )

    def seat_taken(self, event: match_events.SeatTaken) -> None:
        game = game_named(self.match["game"])
        deck, archetype = deck_names(game, event.deck, self._source.cards(game, self.match["cards"]))
        unplayed = {"started": 0, "mulligans": 0, "won": False, "drew": False}
        self._add(tables.seats, seat=event.seat, account=event.account, deck=deck, archetype=archetype, **unplayed)
        named = [("player", event.account), ("deck", deck), ("archetype", archetype)]
        named += [("in_deck", card) for card in event.deck.counts()]
        self._facets.add(self.match["number"], [facets.facet(name, value) for name, value in named])
        self.match["bots"] = self.match["bots"] or event.bot is not None
        self.match["rated"] = self.match["rated"] and not event.bot

    def result(self, event: match_events.MatchFinished | dispute_events.ResultOverturned | ResultAnnulled) -> None:
        match, result, seats = self.match, event.result, tables.seats
        if match["finished_seq"] is None:
            match.update(status="finished", to_decide=None, finished_at=self.facts.at, finished_seq=self.place)
        match.update(outcome=result.outcome, ended_by=result.ended_by, result=msgspec.json.encode(result).decode())
        fared = {"won": seats.c.seat.in_(result.winners), "drew": seats.c.seat.in_(drawn_by(result))}
        self._run(update(seats).where(seats.c.match == match["seq"]).values(fared))
        if match["origin"] != "branch":
            self._decided[match["id"]] = 0
        if match["tournament"] is not None:
            changed = {"changed": self.place}
            self._upsert(tables.tournament_results, {"tournament": match["tournament"]}, changed, changed)
        if match["rated"]:
            ladder = match["game"], match["mode"]
            self._rate_from[ladder] = min(match["finished_seq"], self._rate_from.get(ladder, self.place))
            self._ladders[ladder]["changed"] = self.place
            if not isinstance(event, match_events.MatchFinished):
                self._ladders[ladder]["recast"] = self.place

    def game_started(self, event: match_events.GameStarted) -> None:
        if event.number == 1:
            self.match["status"] = "live"

    def paper(self, _: Event) -> None:
        if self.match["origin"] == "played":
            self.match["origin"] = "paper"

    def rewound(self, event: dispute_events.Rewound) -> None:
        happenings = tables.happenings
        undone = happenings.c.match == self.match["seq"], happenings.c.position > event.to, happenings.c.rewinds
        self._run(delete(happenings).where(*undone))

    def _tag(self, event: dispute_events.DisputeEvent, kind: str, values: tuple[str, ...]) -> None:
        for value in values:
            tag = {"match": self.match["seq"], "number": event.dispute, "kind": kind, "value": value}
            self.connection.execute(upsert(self.connection, tables.dispute_tags).values(tag).on_conflict_do_nothing())

    def dispute_opened(self, event: dispute_events.DisputeOpened) -> None:
        self._add(
            tables.disputes,
            number=event.dispute,
            seq=self.place,
            status="open",
            referred=False,
            position=event.position,
            opened_by=event.account,
            opened_at=self.facts.at,
            claim=event.claim,
        )
        self._tag(event, "rule", tuple(filter(None, (event.about, event.about_number))))
        self._tag(event, "card", event.cards)

    def dispute_moved(self, event: dispute_events.DisputeEvent) -> None:
        disputes = tables.disputes
        values: dict[str, Any] = {"status": event.status_after(), "judge": None}
        if isinstance(event, dispute_events.DisputeClaimed):
            values["judge"] = event.judge
        elif isinstance(event, dispute_events.DisputeReleased) and event.referred:
            values["referred"] = True
        elif isinstance(event, dispute_events.RulingMade):
            values.update(judge=event.judge, reason=event.reason, referred=False)
            self._tag(event, "rule", event.rules)
            self._tag(event, "remedy", event.remedies)
        self._run(
            update(disputes)
            .where(disputes.c.match == self.match["seq"], disputes.c.number == event.dispute)
            .values(values)
        )

    def penalty(self, event: dispute_events.PenaltyGiven) -> None:
        seats = tables.seats
        player = self._run(
            select(seats.c.account).where(seats.c.match == self.match["seq"], seats.c.seat == event.seat)
        ).scalar_one()
        self._add(
            tables.penalties,
            position=self.position,
            dispute=event.dispute,
            player=player,
            penalty=event.penalty,
            at=self.facts.at,
        )

    def rescinded(self, event: dispute_events.PenaltiesRescinded) -> None:
        penalties = tables.penalties
        earlier = penalties.c.dispute == event.dispute, penalties.c.position < self.facts.first
        self._run(delete(penalties).where(penalties.c.match == self.match["seq"], *earlier))


_HANDLERS: dict[type, Callable[[Batch, Any], None]] = {
    match_events.SeatTaken: Batch.seat_taken,
    match_events.GameStarted: Batch.game_started,
    match_events.DecisionAsked: lambda batch, event: batch.match.update(to_decide=event.seat),
    TurnStarted: lambda batch, event: batch.match.update(turns=event.turn),
    match_events.PaperResultRecorded: Batch.paper,
    match_events.MatchFinished: Batch.result,
    dispute_events.ResultOverturned: Batch.result,
    ResultAnnulled: Batch.result,
    dispute_events.MatchPaused: lambda batch, event: batch.match.update(status="paused"),
    dispute_events.MatchResumed: lambda batch, event: batch.match.update(status="live"),
    dispute_events.Rewound: Batch.rewound,
    dispute_events.DisputeOpened: Batch.dispute_opened,
    dispute_events.DisputeClaimed: Batch.dispute_moved,
    dispute_events.DisputeReleased: Batch.dispute_moved,
    dispute_events.RulingMade: Batch.dispute_moved,
    dispute_events.RulingAppealed: Batch.dispute_moved,
    dispute_events.PenaltyGiven: Batch.penalty,
    dispute_events.PenaltiesRescinded: Batch.rescinded,
}
# History keeps only how a branch stands.
_BRANCH_HANDLERS: dict[type, Callable[[Batch, Any], None]] = {
    kind: _HANDLERS[kind]
    for kind in (match_events.GameStarted, match_events.DecisionAsked, TurnStarted, match_events.MatchFinished)
}
