"""A table as its page shows it, after any change. Nothing is kept: the scenario's text is the whole of it."""

from collections import Counter
from dataclasses import replace
from typing import Any

import msgspec
from msgspec import Struct, structs

from domain.match.core.errors import Conflict, Illegal
from domain.match.core.ids import CardId, EventPosition, all_seats, with_positions
from domain.match.core.names import LETTERS, counted
from domain.match.state.game import Game
from domain.match.state.match import Match, match_at
from domain.match.table.cards import Card
from domain.match.table.events import CardPlaced
from domain.match.table.hidden_information import JUDGE
from domain.match.views import DecisionView, board_view, decision_view
from domain.match.views.board import Board
from formats.options import of_today
from replays.log import EventView, Log
from replays.scenarios.model import UNTITLED, Check, Scenario, Take
from replays.scenarios.reading import read_scenarios
from replays.scenarios.reports import Failure, StepNote
from replays.table import changes
from replays.table.addresses import MOST_TEXT, table_address
from replays.table.controls import Control, Spot, control_of, field_at
from replays.table.drafts import Draft, Path, at, plain_position
from replays.table.playing import RESOLVE, TableRun
from replays.table.verdicts import Sentence, TableVerdict, verdict_of
from replays.why import BlockedView, CardText, Why, card_text, options_at, why

MOST_STEPS = 200


class PieceView(Struct):
    """A card of the position. `card` is its id on the board now, or null once it cannot be followed."""

    name: str
    kind: str
    card: CardId | None
    facts: list[Control]
    movable: bool


class SetUp(Struct):
    """All that can be changed by a tap. `stand_in` holds the facts of a card that is no real one."""

    spots: list[Spot]
    pieces: list[PieceView]
    table: list[Control]
    seats: list[list[Control]]
    stand_in_kind: str
    stand_in: list[Control]


class OtherReading(Struct):
    """How the same steps come out under another reading of the rules, where that differs."""

    name: str
    options: dict[str, Any]
    sentences: list[Sentence]
    failure: Failure | None


class TableView(Struct):
    """`set_up` is null for a scenario that is dealt from decks. `notice` tells of steps that a change made illegal.

    `resolving` is whether letting it resolve would pass any decision.
    """

    game: str
    title: str
    text: str
    address: str
    options: dict[str, Any]
    board: Board
    cards: list[CardText]
    set_up: SetUp | None
    decision: DecisionView | None
    blocked: list[BlockedView]
    resolving: bool
    steps: int
    events: list[EventView]
    verdict: TableVerdict
    other_reading: OtherReading | None
    failure: Failure | None
    remarks: list[StepNote]
    notice: str


class TableMoment(Struct):
    """The board after one event of a table, and why that event happened."""

    board: Board
    why: Why


def empty_table(game: Game) -> str:
    return Draft(
        game=game, options=of_today(game), position=dict(game.tabletop.opening), steps=[], cards=[], rest={}
    ).text()


def _read(text: str) -> Scenario:
    if len(text.encode(errors="replace")) > MOST_TEXT:
        raise Illegal(f"a table's scenario has at most {MOST_TEXT // 1024} KiB")
    scenario, *others = read_scenarios(text)
    if others:
        raise Illegal("a table holds one scenario")
    if len(scenario.takes[0].steps) > MOST_STEPS:
        raise Illegal(f"a table plays at most {MOST_STEPS} steps; the scenario page takes more")
    return scenario


def _played(scenario: Scenario, take: Take) -> TableRun:
    run = TableRun(scenario, take, Match(scenario.game, scenario.cards)).play(closing=False)
    if run.failure is None:
        run.skip_routine()
    return run


def _opened(text: str) -> TableRun:
    scenario = _read(text)
    return _played(scenario, scenario.takes[0])


def _editor(run: TableRun) -> changes.Editor | None:
    if run.take.script.position is None or not run.match.tables:
        return None
    game, laid = run.scenario.game, max(n for n, event in with_positions(run.match.log) if event.rule == "JC-07")
    position = plain_position(game, run.take.script.position)
    return changes.Editor(game, run.scenario.cards, position, match_at(run.match, laid).table)


def _cards_by_path(run: TableRun, editor: changes.Editor) -> dict[Path, CardId]:
    """Sets the table up once more with an alias on every card, which leaves the cards' ids as they were."""
    position, aliases = msgspec.json.decode(msgspec.json.encode(editor.position)), {}
    for number, path in enumerate(editor.paths):
        aliases[at(position, path).setdefault("as", f"piece{number}")] = path
    take = replace(run.take, script=structs.replace(run.take.script, position=position), steps=())
    log = TableRun(run.scenario, take, Match(run.match.game, run.match.cards)).play(closing=False).match.log
    placed = {event.card.id: event.alias for event in log if isinstance(event, CardPlaced) and event.alias in aliases}
    now = run.following(placed)
    return {aliases[alias]: card_id for card_id, alias in now.items() if card_id in run.match.table.cards}


def _set_up(run: TableRun) -> SetUp | None:
    if (editor := _editor(run)) is None:
        return None
    game, ids = run.scenario.game, _cards_by_path(run, editor)

    def controls(path: Path) -> list[Control]:
        holder = at(editor.position, path) if not path or path[0] in editor.position else {}
        return [control_of(fact, holder, editor.field_of(path, fact)) for fact in editor.facts_at(path)]

    table = controls(())
    table[0].choices = list(LETTERS[: run.match.mode.seats])
    usual = {**game.stand_in, **game.tabletop.usual_stand_in}
    return SetUp(
        spots=[slot.spot for slot in editor.slots],
        pieces=[
            PieceView(
                name=at(editor.position, path)["card"],
                kind=editor.kind_at(path),
                card=ids.get(path),
                facts=controls(path),
                movable=not editor.is_ground(path),
            )
            for path in editor.paths
        ],
        table=table,
        seats=[controls((letter,)) for letter in LETTERS[: run.match.mode.seats]],
        stand_in_kind=game.tabletop.stand_in_noun,
        stand_in=[control_of(f, usual, field_at(game.card_type, (f.field,))) for f in game.tabletop.stand_in_facts],
    )


def _resolved(scenario: Scenario, take: Take) -> TableRun:
    return TableRun(scenario, replace(take, expect=Check(0, {})), Match(scenario.game, scenario.cards)).play()


def _outcome(run: TableRun) -> object:
    """How the table is left, whatever the order in which it came to be so."""
    board, seats = board_view(run.match, JUDGE), all_seats(run.match.mode.seats)
    cards = Counter(
        (name, card.seat, card.name, card.place, *card.marks, *card.figures.items())
        for zones in (board.zones, *(seat.zones for seat in board.seats))
        for name, zone in zones.items()
        for card in zone.cards
    )
    return cards, [run.match.table.score(seat) for seat in seats], run.match.result


def _other_reading(run: TableRun) -> OtherReading | None:
    game = run.scenario.game
    if run.failure or not run.take.steps or (other := game.tabletop.other_reading(run.take.terms.options)) is None:
        return None
    name, options = other
    take = replace(run.take, terms=structs.replace(run.take.terms, options=game.read_options(options)))
    take = replace(
        take, steps=tuple(Check(s.line, {}) if isinstance(s, Check) else s for s in Draft.steps_of(take.steps))
    )
    # One reading may ask a question that the other does not, so both are played to their ends.
    ours, again = (_resolved(run.scenario, each) for each in (replace(run.take, steps=take.steps), take))
    if again.failure is None and _outcome(again) == _outcome(ours):
        return None
    return OtherReading(name, options, verdict_of(again).sentences, again.failure)


def _view(run: TableRun, text: str, notice: str = "") -> TableView:
    match, offer = run.match, run.pending()
    events = [event for event in Log(match, JUDGE).events() if not event.minor]
    began = max((event.position for event in events if event.rule == "JC-07"), default=0)
    seen: list[Card] = [
        card for card in match.table.cards.values() if match.table.layout[card.zone].privacy != "secret"
    ]
    return TableView(
        game=match.game.id,
        title="" if run.scenario.title == UNTITLED else run.scenario.title,
        text=text,
        address=table_address(text),
        options=run.take.stated,
        board=board_view(match, JUDGE),
        cards=[card_text(match.cards[name]) for name in sorted({*run.scenario.named_cards, *(c.name for c in seen)})],
        set_up=_set_up(run),
        decision=decision_view(match, JUDGE),
        blocked=options_at(match).blocked if offer else [],
        resolving=offer is not None and offer.default is not None,
        steps=len(run.take.steps),
        events=[event for event in events if event.position > began],
        verdict=verdict_of(run),
        other_reading=_other_reading(run),
        failure=run.failure,
        remarks=run.remarks,
        notice=notice,
    )


def _play_on(run: TableRun, change: changes.PickOptions | changes.LetResolve) -> None:
    if (offer := run.pending()) is None:
        raise Conflict("the game on this table is over; undo a step to play on")
    if isinstance(change, changes.LetResolve):
        run.resolve()
        return
    picks = [offer.find(option_id) for option_id in change.options]
    if None in picks:
        raise offer.refusal(change.options[picks.index(None)])
    run.choose(offer, [pick for pick in picks if pick is not None])


def _up_to_failure(run: TableRun) -> tuple[Draft, str]:
    """The draft without the first step that fails and those after it, and a sentence that says so."""
    draft, failure = Draft.of(run), run.failure
    if failure is None or not failure.step:
        return draft, ""
    kept = len(Draft.steps_of(run.take.steps[: failure.step - 1]))
    lost, draft.steps = len(draft.steps) - kept, draft.steps[:kept]
    return draft, f"{counted(lost, 'step')} taken back, from “{failure.said}”: {failure.problems[0]}"


def _drafted(draft: Draft, notice: str = "") -> TableView:
    """An impossible position is refused. Steps that it no longer allows are taken back."""
    run = _opened(draft.text())
    if run.failure and not run.failure.step:
        raise Illegal(run.failure.problems[0], run.failure.rule)
    if run.failure:
        return _drafted(*_up_to_failure(run))
    text = Draft.of(run).text()
    return _view(run, text, notice)


def _variant(text: str, number: int) -> str:
    """The text of a scenario that plays one of another's variants."""
    scenario = _read(text)
    if number >= len(scenario.takes):
        raise Illegal(f"the scenario has no variant {number}")
    draft = Draft.of(_played(scenario, scenario.takes[number]))
    draft.steps.append(RESOLVE)
    return draft.text()


def table_view(text: str, change: changes.Change | None = None, variant: int = 0) -> TableView:
    run = _opened(text := _variant(text, variant) if variant else text)
    if change is None:
        # A ruling that expects an outcome is shown with that outcome.
        if run.take.expect.expected and run.failure is None:
            run = TableRun(run.scenario, run.take, Match(run.match.game, run.match.cards)).play()
        return _view(run, text)
    draft, _ = _up_to_failure(run)
    if run.take.expect.expected and run.failure is None:
        draft.steps.append(RESOLVE)
    if isinstance(change, changes.PickOptions | changes.LetResolve):
        run = _opened(draft.text())
        _play_on(run, change)
        draft.steps += run.added
    elif isinstance(change, changes.SetOptions):
        draft.options = change.options
    elif isinstance(change, changes.ClearSteps):
        draft.steps = []
    elif (editor := _editor(run)) is None:
        raise Conflict("this scenario has no position that could be changed by tapping; change its text")
    else:
        draft.position = editor.apply(change)
    return _drafted(draft)


def table_moment(text: str, position: EventPosition) -> TableMoment:
    run = _opened(text)
    if position > run.match.position:
        run = TableRun(run.scenario, run.take, Match(run.match.game, run.match.cards)).play()
    log = Log(run.match, JUDGE)
    # The figures that an event changes are recorded just after it.
    later = (n for n, event in with_positions(run.match.log[log.check(position) :], position) if not event.bookkeeping)
    return TableMoment(board_view(match_at(run.match, next(later, run.match.position)), JUDGE), why(log, position))
