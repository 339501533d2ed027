"""The choices that are made for a card or ability as it is played (CR-355), and cancelling it."""

from collections.abc import Sequence

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.passives import Trying
from domain.games.riftbound.interpreter.selecting import within_reach
from domain.games.riftbound.language.wording.abilities import effects_in_words
from domain.games.riftbound.language.wording.selectors import how_many
from domain.games.riftbound.rules.chain.resolution import put_away
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.rules.plays.costs import cost_to_target
from domain.games.riftbound.rules.plays.feasibility import aimed, completable, open_modes
from domain.games.riftbound.rules.plays.resources import Means
from domain.games.riftbound.rules.plays.shortcuts import has_fixed_cost
from domain.games.riftbound.rules.plays.splitting import DivideOnPlaying, is_spread_out
from domain.games.riftbound.rules.plays.targets import (
    bounds,
    candidates,
    destinations,
    is_in_mode,
    options_for,
    target_bar,
)
from domain.games.riftbound.rules.verbs import CANCEL, CHOOSE_OTHER, DONE
from domain.games.riftbound.state.events import chain
from domain.games.riftbound.state.events.cards import CardStationed, TokenVanished
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.table import Play
from domain.match.table.decisions import Bar, Offer, Option, Player, Question, Step
from domain.match.table.events import CardReturned

_DEFLECTED = Bar("CR-809 809.1.c", "you could not pay for Deflect")
_DEAD_END = Bar("CR-355 355.16", "you could not then make the remaining choices")
_TAKEN = Bar("CR-355 355.11.a", "it is chosen already, or does not fit with those that are")
_PAYS = Bar("CR-355 355.16", "it is to pay the cost, and so would be gone")
_MODE_USED = Bar("CR-355 355.3", "that mode has been chosen already")
_MODE_IMPOSSIBLE = Bar("CR-355 355.8", "that mode has no legal target that you could pay for")


def withdraw(play: Play, item: ChainItem, reason: str, rule: str) -> None:
    """Undoes a play that is not finalized. A card goes back to where it was."""
    card, terms = item.source, item.context.terms
    play.lead(
        chain.ItemWithdrawn(seat=item.seat, card=card, link=item.id, reason=reason, ability=item.kind != "card"), rule
    )
    if item.kind != "card":
        return
    if card.token:
        play.emit(TokenVanished(card), "CR-179 186")
        return
    if terms.origin == "on_chain":
        # It was played again as it resolved, and that resolution is over.
        put_away(play, item.context, "CR-340 359.3.d")
        return
    back = play.table.arriving(card, terms.origin, terms.origin_seat, face_down=terms.origin == "facedown")
    play.emit(CardReturned(card, back), rule)
    if terms.origin == "facedown" and terms.hidden_at is not None:
        play.emit(CardStationed(back, terms.hidden_at, play.table.place_name(terms.hidden_at)), rule)


def choosing_steps(play: Play, item: ChainItem) -> list[Step]:
    """The steps that choose the modes, targets and destinations of each run."""
    line, link = line_of(play, item.context), item.id
    steps: list[Step] = []
    for run in range(len(item.runs)):
        if line.modes:
            steps.append(ChooseMode(link, run_number=run))
        steps += [ChooseTarget(link, slot, run_number=run) for slot in range(len(line.targets))]
        steps += [ChooseDestination(link, number, run_number=run) for number in range(len(line.destinations))]
        if line.split and play.options.split_damage == "on_playing":
            steps.append(DivideOnPlaying(link, run))
        if line.opponent:
            steps.append(ChooseOpponentOf(link, run_number=run))
    return steps


class OfRun(Question, frozen=True, kw_only=True):
    # Which run of a spell that repeats the choice is for.
    run_number: int = 0


class Choice(OfRun, frozen=True):
    """One choice for a chain item. It is skipped once the item has left the chain."""

    link: int

    def fill(self, play: Play, item: ChainItem, offer: Offer) -> bool:
        """Adds the options and the prompt, or says that there is nothing to ask."""
        raise NotImplementedError

    def take(self, play: Play, item: ChainItem, pick: Option) -> None:
        raise NotImplementedError

    def heading(self, item: ChainItem) -> str:
        return f"{item.source.name}, run {self.run_number + 1}" if item.repeats else item.source.name

    def ask(self, play: Play) -> Offer | None:
        if (item := play.table.item(self.link)) is None:
            return None
        offer = play.offer(item.seat, "")
        with Trying(play, item):
            if not self.fill(play, item, offer):
                return None
        if len(offer.options) == 1:
            offer.default = offer.options[:1]
        if not offer.options or (item.pending and item.kind != "trigger" and not item.context.terms.forced):
            offer.add(CANCEL)
        return tell_apart(play.table, offer)

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        item = play.table.item(self.link)
        assert item is not None
        if picks[0] is not CANCEL:
            self.take(play, item, picks[0])
        elif item.pending:
            withdraw(play, item, "its player cancels it", "CR-358 358.5")


def means_for(play: Play, item: ChainItem) -> Means | None:
    """New choices for a finalized item cost nothing."""
    return Means(play, item.seat) if item.pending else None


class ChooseMode(Choice, frozen=True):
    def fill(self, play: Play, item: ChainItem, offer: Offer) -> bool:
        line, run, means = line_of(play, item.context), self.run_number, means_for(play, item)
        assert line.modes is not None
        if len(item.runs[run].modes) >= line.modes.count:
            return False
        written = line.as_written(line.modes)
        words = "; or ".join(f"{way.name} ({effects_in_words(way.do, line.kind)})" for way in written.ways)
        offer.prompt = f"{self.heading(item)}: choose a mode: {words}."
        names = open_modes(play, item, line, run)
        for way in line.modes.ways:
            bar = None if way.name in names else _MODE_USED
            if not bar and not completable(play, item.with_choices(run, item.runs[run].with_mode(way.name)), means):
                bar = _MODE_IMPOSSIBLE
            offer.add(Option(CHOOSE_OTHER, None, (way.name,), way.name), bar)
        return True

    def take(self, play: Play, item: ChainItem, pick: Option) -> None:
        play.emit(chain.ModeChosen(item.seat, item.source, item.id, pick.data, run=self.run_number), "CR-355 355.3")
        play.then(self)


class ChooseTarget(Choice, frozen=True):
    """Several targets of one instruction are chosen one after another."""

    slot: int

    def fill(self, play: Play, item: ChainItem, offer: Offer) -> bool:
        line, slot, run = line_of(play, item.context), self.slot, self.run_number
        context, target = item.context_of(run), line.targets[slot]
        least, most = bounds(play, context, target)
        count = len(context.choices.chosen(slot))
        if count >= most or not is_in_mode(line.target_modes, slot, context.choices):
            return False
        found, means = candidates(play, context, line, slot), means_for(play, item)
        if count >= least and (not found or is_spread_out(play, context, slot)):
            return False
        offer.prompt = f"{self.heading(item)}: choose {how_many(target, least, most)}."
        # Where only Deflect can tell the targets apart, one answer serves all those that cost the same.
        alike = not offer.explaining and line.has_independent_targets and has_fixed_cost(play, item)
        possible: dict[int, bool] = {}
        for option, card in zip(options_for(play, found), found, strict=True):
            key = cost_to_target(play, item.seat, card) if alike else card.id
            if key not in possible:
                possible[key] = completable(play, aimed(item, run, slot, card), means)
            if card.id in context.memory.paid:
                offer.add(option, _PAYS)
            elif possible[key]:
                offer.add(option)
            else:
                unpaid = offer.explaining and completable(play, aimed(item, run, slot, card), None)
                offer.add(option, _DEFLECTED if unpaid else _DEAD_END)
        if offer.explaining:
            others = [card for card in within_reach(play, context, target) if card not in found]
            for option, card in zip(options_for(play, others), others, strict=True):
                offer.add(option, target_bar(play, context, line, target, card) or _TAKEN)
        if count >= least:
            offer.add_default(DONE)
        return True

    def take(self, play: Play, item: ChainItem, pick: Option) -> None:
        if pick.card:
            chosen = chain.TargetChosen(
                seat=item.seat, card=item.source, link=item.id, slot=self.slot, target=pick.card, run=self.run_number
            )
            play.emit(chosen, "CR-355 355.5", self.cause)
            play.then(self)


class ChooseDestination(Choice, frozen=True):
    number: int = 0

    def fill(self, play: Play, item: ChainItem, offer: Offer) -> bool:
        line, context = line_of(play, item.context), item.context_of(self.run_number)
        if not is_in_mode(line.destination_modes, self.number, context.choices):
            return False
        which = f" for move {self.number + 1}" if len(line.destinations) > 1 and not line.modes else ""
        offer.prompt = f"{self.heading(item)}: choose the destination{which}."
        for at, bar in destinations(play, context, line, self.number).items():
            offer.add(Option(CHOOSE_OTHER, None, (play.table.place_name(at),), at), bar)
        return bool(offer.options)

    def take(self, play: Play, item: ChainItem, pick: Option) -> None:
        at, place = pick.data, play.table.place_name(pick.data)
        chosen = chain.DestinationChosen(
            seat=item.seat, card=item.source, link=item.id, at=at, place=place, number=self.number, run=self.run_number
        )
        play.emit(chosen, "CR-355 355.4")


class ChooseOpponentOf(Choice, frozen=True):
    def fill(self, play: Play, item: ChainItem, offer: Offer) -> bool:
        wanted, table = line_of(play, item.context).opponent, play.table
        anyone = wanted is not None and wanted.or_anyone
        offer.prompt = f"{self.heading(item)}: choose {'a player' if anyone else 'an opponent'}."
        for seat in table.order_from(table.seat_after(item.seat)) if anyone else table.opponents(item.seat):
            offer.add(Option(CHOOSE_OTHER, None, (Player(seat),), seat))
        return True

    def take(self, play: Play, item: ChainItem, pick: Option) -> None:
        chosen = chain.OpponentChosen(item.seat, item.source, item.id, pick.data, run=self.run_number)
        play.emit(chosen, "CR-355 355.7")
