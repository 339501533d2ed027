"""A chain item resolves (CR-340): its targets are checked again, and its instructions run."""

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.references import card_by_id, existing, opposed
from domain.games.riftbound.interpreter.running import Resolve
from domain.games.riftbound.language.wording.selectors import phrase
from domain.games.riftbound.rules.board.entering import was_played
from domain.games.riftbound.rules.board.zones import recycle, send
from domain.games.riftbound.rules.causes import origin_of
from domain.games.riftbound.rules.chain.groups import TrimGroup
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.rules.plays.targets import group_of, is_grouped, target_bar
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.events.cards import CardBanished, CardTrashed
from domain.games.riftbound.state.events.chain import ItemFizzled, ItemResolved, TargetLost
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.table import OUT_OF_PLAY, Play
from domain.match.core.names import LETTERS
from domain.match.table.decisions import Step
from domain.match.table.events import CardReturned


def fire_targeting(play: Play, item: ChainItem) -> None:
    """Each choice of a card triggers, so one that is chosen twice triggers twice (CR-383)."""
    targets = [card for card in existing(play, item.targets) if card.id > 0 and card.zone not in OUT_OF_PLAY]
    if item.kind == "card":
        fire(play, "targeted_by_spell", targets, item.seat, other=item.source)
    fire(play, "targeted", targets, item.seat, other=item.source)


def _with_legal_targets(play: Play, context: Context) -> Context:
    """They are checked in order, so a target that is described by a lost one is lost too."""
    line = line_of(play, context)
    for slot, card_id in context.choices.targets:
        card, target = card_by_id(play, card_id), line.targets[slot]
        if card is None:
            play.emit(TargetLost(context.source, "it has changed zone"), "CR-359 359.3.e.4")
        elif bar := target_bar(play, context, line, target, card):
            known = card.name if card.zone != "facedown" else "it"
            if bar.rule.endswith("758"):
                play.emit(TargetLost(context.source, f"{known} can no longer be chosen"), "CR-359 758.1")
            else:
                reason = f"{known} is no longer one {phrase(target)} within reach"
                play.emit(TargetLost(context.source, reason), "CR-359 359.3.e.2")
        else:
            continue
        kept = tuple(each for each in context.choices.targets if each != (slot, card_id))
        context = context.with_choices(context.choices.with_targets(kept))
    return context


def _with_legal_player(play: Play, context: Context) -> Context:
    """A spell that has changed control may be aimed at its own side."""
    wanted, player = line_of(play, context).opponent, context.choices.player
    if wanted is None or wanted.or_anyone or player is None or opposed(play, player, context.seat):
        return context
    play.emit(TargetLost(context.source, f"{LETTERS[player]} is no longer an opponent"), "CR-359 359.3.e.2")
    return context.about(context.subject, None)


def _looking_back(play: Play, context: Context) -> Context:
    """An ability whose cost took its source off the board knows where that stood (CR-359 359.3.e.13)."""
    gone = play.table.departed.get(context.source.id)
    if gone and gone.status and line_of(play, context).cost.removes_source:
        return context.with_source_gone_from(gone.status.at)
    return context


def _start_run(play: Play, context: Context, may_fizzle: bool) -> None:
    line = line_of(play, context)
    context = _with_legal_player(play, _looking_back(play, context))
    if context.choices.targets:
        context = _with_legal_targets(play, context)
        if may_fizzle and not context.choices.targets and play.options.lost_targets == "fizzles":
            play.emit(ItemFizzled(context.source), "R39")
            return
    groups = [
        TrimGroup(context.seat, context, slot, tuple(group_of(line, context.choices, slot)))
        for slot, target in enumerate(line.targets)
        if is_grouped(target)
    ]
    play.then(*groups, Resolve(context, line.instructions))


class RunAgain(Step, frozen=True):
    """A further run of a spell that repeats (CR-820), unless the spell has left the chain."""

    context: Context

    def run(self, play: Play) -> None:
        if self.context.source.id in play.table.cards and self.context.seat not in play.table.out:
            _start_run(play, self.context, may_fizzle=False)


def resolve(play: Play, item: ChainItem, rule: str = "CR-340 340.1") -> None:
    play.lead(ItemResolved(item.seat, item.source, item.id, item.kind != "card"), rule, origin_of(play, item))
    if item.kind == "card":
        play.then(FinishSpell(item.context))
    elif item.kind == "ability":
        play.then(FinishAbility(item.context))
    play.then(*[RunAgain(item.context_of(run)) for run in range(1, len(item.runs))])
    _start_run(play, item.context, may_fizzle=not item.repeats)


def put_away(play: Play, context: Context, rule: str, to_hand: bool = False) -> None:
    """A spell that leaves the chain goes to the trash, unless it has gone elsewhere or was played to."""
    cards, afterwards = existing(play, [context.source.id]), context.terms.afterwards
    if afterwards == "recycle":
        recycle(play, cards, context.seat, "CR-417 391.3.a")
    elif afterwards == "banish":
        send(play, kind=CardBanished, cards=cards, zone="banishment", rule="CR-002 391.3.a", by=context.seat)
    elif to_hand:
        send(play, kind=CardReturned, cards=cards, zone="hand", rule="CR-369 158.2")
    else:
        send(play, kind=CardTrashed, cards=cards, zone="trash", rule=rule, by=context.seat)


class FinishSpell(Step, frozen=True):
    context: Context

    def run(self, play: Play) -> None:
        put_away(play, self.context, "CR-340 359.3.d")
        was_played(play, self.context.source, self.context)


class FinishAbility(Step, frozen=True):
    """An activated ability has been used once it has resolved (CR-377)."""

    context: Context

    def run(self, play: Play) -> None:
        context = self.context
        fire(play, "activated", [context.source], context.seat, amount=line_of(play, context).cost.energy)
