"""Simultaneous triggers going on the chain in order (CR-383)."""

from collections.abc import Sequence

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.language.scripts import words_in
from domain.games.riftbound.rules.causes import origin_of
from domain.games.riftbound.rules.chain.triggers import words_of
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.state.events.chain import TriggerStacked
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.table import Play
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question, Target, Verb

STACK = Verb("stack", "Stack {card}")
STACK_ONE = Verb("stack", "Stack {card}: {0}")
STACK_FOR = Verb("stack", "Stack {card} for {0}")
STACK_ONE_FOR = Verb("stack", "Stack {card}: {0}, for {1}")
AS_THEY_AROSE = Option(Verb("leave", "Leave them in this order"))


def _acted_on(play: Play, trigger: ChainItem) -> Card | None:
    """The permanent that a trigger is about, if it does something to it."""
    card = play.table.cards.get(trigger.context.subject)
    if card is None or card.zone != "board":
        return None
    return card if "that" in words_in(line_of(play, trigger.context).do) else None


def _options(play: Play, triggers: list[ChainItem]) -> list[Option]:
    """One for each trigger that differs from the others, with as much in its label as tells it from them."""
    distinct: dict[tuple[int, str, Card | None], ChainItem] = {}
    for trigger in triggers:
        distinct.setdefault((trigger.source.id, words_of(play, trigger.context), _acted_on(play, trigger)), trigger)
    options = []
    for (source, words, card), trigger in distinct.items():
        siblings = [key for key in distinct if key[0] == source]
        worded = any(key[1] != words for key in siblings)
        targets: tuple[Target, ...] = (words,) if worded else ()
        if card and any(key[1] == words and key[2] != card for key in siblings):
            options.append(Option(STACK_ONE_FOR if worded else STACK_FOR, trigger.source, (*targets, card), trigger))
        else:
            options.append(Option(STACK_ONE if worded else STACK, trigger.source, targets, trigger))
    return options


class StackTriggers(Question, frozen=True):
    """Each player in turn puts their triggers on the chain, in any order. The last one on resolves first."""

    def _due(self, play: Play) -> list[ChainItem]:
        table, showdown = play.table, play.table.showdown
        order = table.order_from(table.active)
        # CR-466: as a combat opens, the attacker's come first and the defender's last.
        if showdown and showdown.initial and showdown.had_role and not table.opener and showdown.attacker is not None:
            order = sorted(table.order_from(showdown.attacker), key=lambda seat: seat == showdown.defender)
        seat = min([item.seat for item in table.triggered], key=order.index, default=None)
        return [item for item in table.triggered if item.seat == seat]

    def ask(self, play: Play) -> Offer | None:
        if len(play.table.triggered) < 2:
            return None
        due = self._due(play)
        if len(options := _options(play, due)) < 2:
            return None
        offer = play.offer(due[0].seat, "Which trigger goes on the chain next? The last one on resolves first.")
        offer.options += [*options, AS_THEY_AROSE] if len(due) > 2 else options
        offer.default = offer.options[:1]
        return tell_apart(play.table, offer)

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        self._stack(play, self._due(play) if picks[0] is AS_THEY_AROSE else [picks[0].data])

    def run(self, play: Play) -> None:
        self._stack(play, self._due(play))

    def _stack(self, play: Play, items: list[ChainItem]) -> None:
        for item in items:
            play.emit(TriggerStacked(item.seat, item.source, item.id), "CR-383 383.3.d", origin_of(play, item))
        if play.table.triggered:
            play.then(StackTriggers())
