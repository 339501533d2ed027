"""Why an event happened, and why a play could not be made."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import dropwhile, islice
from typing import Any

import msgspec
from msgspec import Struct

from domain.match.core.catalogue import Clause, settings_of
from domain.match.core.citations import split
from domain.match.core.errors import Conflict, Forbidden
from domain.match.core.events import Event
from domain.match.core.ids import NO_EVENT, CardId, EventPosition, SeatId
from domain.match.core.names import listed
from domain.match.decks.card_sets import Printed
from domain.match.engine.flow import can_resume, resume
from domain.match.state.match import Match, fold, match_at
from domain.match.state.match_events import DecisionAsked
from domain.match.table.cards import Figure
from domain.match.table.events import FiguresChanged
from domain.match.table.hidden_information import SeenCard, Viewer
from domain.match.views import OptionView, option_view
from ledger.matches.entries import Entry
from replays.frames import state_at
from replays.log import EventView, Log
from replays.rerun import Rerun

_NOT_STATS = ("name", "text", "aliases", "playable")


class CardText(Struct):
    """A card of a set. `description` is generated from its data; `text` is what the set's author gave."""

    name: str
    playable: bool
    description: str
    text: str
    aliases: tuple[str, ...]
    stats: dict[str, Any]


class Cause(EventView, kw_only=True):
    """An event of the chain, with its rule's text, its cards as pinned, and the sums behind their figures.

    `readings` holds this match's values of the options that bear on the rule. `rule_number_text` is our sentence
    for the exact rule.
    """

    rule_text: str
    rule_number_text: str | None = None
    readings: dict[str, Any]
    printed: list[CardText]
    arithmetic: list[str]


class Why(Struct):
    """`causes` starts with the event itself, and ends with the command.

    `rules` holds the clauses that they cite, and `numbered_rules` the exact rules.
    """

    causes: list[Cause]
    rules: list[Clause]
    numbered_rules: list[Clause]


class BlockedView(OptionView, kw_only=True):
    rule: str
    rule_number: str | None = None
    reason: str
    rule_text: str
    rule_number_text: str | None = None
    readings: dict[str, Any]


class WhyNot(Struct, omit_defaults=True):
    """`note` is there if today's rules answer for a decision that another revision asked."""

    decision: EventPosition
    seat: SeatId
    prompt: str
    legal: list[OptionView]
    blocked: list[BlockedView]
    note: str | None = None


def _is_plain(value: Any) -> bool:
    return all(map(_is_plain, value)) if isinstance(value, tuple) else isinstance(value, int | str)


def card_text(card: Printed) -> CardText:
    fields = zip(card.__struct_encode_fields__, msgspec.structs.astuple(card), strict=True)
    stats = {
        name: value for name, value in fields if name not in _NOT_STATS and _is_plain(value) and value not in ((), "")
    }
    return CardText(
        name=card.name,
        playable=card.playable,
        description=card.describe() if card.playable else "",
        text=card.text,
        aliases=card.aliases,
        stats=stats,
    )


def _clause(match: Match, rule: str) -> Clause:
    return match.game.rulebook.clause(rule) or Clause(rule, "This clause is not in the present catalogue.", "ours")


def _citation(match: Match, citation: str) -> dict[str, Any]:
    """The fields that explain a citation."""
    rule, number = split(citation)
    bearing = {setting.name for setting in settings_of(match.game.options_type) if setting.rule == rule}
    readings = {name: value for name, value in match.terms.options.items() if name in bearing}
    exact = {"rule_number": number, "rule_number_text": _clause(match, number).text} if number else {}
    return {"rule": rule, "rule_text": _clause(match, rule).text, "readings": readings, **exact}


def _sums(event: EventView, figures: Mapping[CardId, Iterable[Figure]], when: str = "") -> list[str]:
    named = {card.id: card.name for card in event.cards() if card.id and card.name}
    return [
        f"{name}{when}: {figure}"
        for card, name in named.items()
        for figure in figures.get(card, ())
        if len(figure.parts) > 1
    ]


def _on_leaving(walk: Match, event: EventView) -> list[str]:
    """A card may leave because one figure has reached another, as damage does might, so all of them are given."""
    moved = event.data.get("was")
    if not isinstance(moved, SeenCard) or not moved.name or moved.id is None or moved.id not in walk.table.figures:
        return []
    values = {name: figure.value for name, figure in walk.table.figures[moved.id].items()}
    if status := walk.table.card_status(walk.table.cards[moved.id]):
        values |= status.figures
    return [f"{moved.name}, as it left: {listed(f'{name} {value}' for name, value in values.items())}"]


def _arithmetic(walk: Match, match: Match, event: EventView) -> list[str]:
    """The figures of an event's cards as it found them, and as it left them. `walk` stands just before it.

    A change is recorded once its instruction is done, which may be after more events of the same type.
    """
    kind = type(match.log[event.position - 1])
    following = islice(match.log, event.position - 1, None)
    left: dict[CardId, list[Figure]] = defaultdict(list)
    for later in following if kind is FiguresChanged else dropwhile(lambda one: type(one) is kind, following):
        if not isinstance(later, FiguresChanged):
            break
        left[later.card.id] += later.figures
    found = {card: figures.values() for card, figures in walk.table.figures.items()}
    return _sums(event, found) + _on_leaving(walk, event) + _sums(event, left, ", afterwards")


def why(log: Log, position: EventPosition) -> Why:
    match, chain = log.match, [log.event(position)]
    while chain[-1].cause:
        chain.append(log.event(chain[-1].cause))
    walk, causes = Match(match.game, match.cards), []
    for event in reversed(chain):
        sums = _arithmetic(fold(walk, match.log[walk.position : event.position - 1]), match, event)
        names = dict.fromkeys(card.name for card in event.cards())
        printed = [card_text(match.cards[name]) for name in names if name and name in match.cards.by_name]
        fields = msgspec.structs.asdict(event) | _citation(match, event.citation)
        causes.append(Cause(**fields, printed=printed, arithmetic=sums))
    rules = dict.fromkeys(event.rule for event in chain)
    numbers = dict.fromkeys(event.rule_number for event in chain)
    numbered = [_clause(match, number) for number in numbers if number]
    return Why(causes[::-1], [_clause(match, rule) for rule in rules], numbered)


def decision_at(log: Log, position: EventPosition) -> Match:
    """The match at the decision that was pending at a position, or else the last one before it."""
    asked = log.match.latest(DecisionAsked, log.check(position, 0))
    then = state_at(log, next(asked, NO_EVENT))
    if then.asked is None:
        raise Conflict(f"nobody had been asked anything by position {position}")
    viewer = log.viewer_at(then.position)
    if not viewer.everything and viewer.seat != then.asked.seat:
        raise Forbidden("only the deciding seat may know its options")
    return then


def needs_rerun(then: Match) -> bool:
    return then.revision != then.game.revision or not can_resume(then)


def _under_todays_rules(log: Log, decision: EventPosition, entries: Sequence[Entry[Event]]) -> Match:
    rerun = Rerun(log.match)
    difference = rerun.run(entries, decision)
    if difference and (position := rerun.position_of(difference)) <= decision:
        reason = (
            f"today's rules would play event {position} differently, so they cannot answer for a decision from there on"
        )
        if log.viewer.everything:
            reason += ". As played: {} Today: {}".format(*rerun.told(difference, log.names))
        raise Conflict(reason, "JC-16")
    return match_at(rerun.again, rerun.positions[decision])


def options_at(then: Match) -> WhyNot:
    offer = resume(then, explaining=True)[1]
    decider = Viewer(offer.seat)
    blocked = [
        BlockedView(
            **msgspec.structs.asdict(option_view(option, decider)), reason=bar.reason, **_citation(then, bar.rule)
        )
        for option, bar in offer.blocked
    ]
    legal = [option_view(option, decider) for option in offer.options]
    return WhyNot(then.decision, offer.seat, offer.prompt, legal, blocked)


def why_not(log: Log, position: EventPosition, entries: Sequence[Entry[Event]] = ()) -> WhyNot:
    """A decision of another revision takes the match's `entries`, whose commands are run under today's rules."""
    then = decision_at(log, position)
    if not needs_rerun(then):
        return options_at(then)
    if not entries:
        raise Conflict("that decision was asked under a rules revision that is no longer here", "JC-16")
    note = (
        f"This was asked under revision {then.revision} of the rules. These are the options under today's "
        f"(revision {then.game.revision}), which play the match the same way up to here."
    )
    answer = options_at(_under_todays_rules(log, then.decision, entries))
    return msgspec.structs.replace(answer, decision=then.decision, note=note)
