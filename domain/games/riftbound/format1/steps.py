"""Release 1.0's steps that named instructions by number, and today's steps for the same unfinished work."""

from collections.abc import Sequence

from domain.games.riftbound.format1.items import ACCELERATING, Item
from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.instructions.flow import AskBranch, AskOptional, for_players
from domain.games.riftbound.interpreter.instructions.picking import AskCards, fitting
from domain.games.riftbound.interpreter.passives import Trying
from domain.games.riftbound.interpreter.running import Resolve, Work
from domain.games.riftbound.language.abilities import EachPlayer, Effect, Either, If, May
from domain.games.riftbound.language.effects import Choose
from domain.games.riftbound.language.passives import ExtraCost
from domain.games.riftbound.language.scripts import FREE
from domain.games.riftbound.language.selectors import Pick
from domain.games.riftbound.rules.chain.groups import TrimGroup
from domain.games.riftbound.rules.chain.resolution import FinishSpell
from domain.games.riftbound.rules.plays.cost_choices import ChooseExtra
from domain.games.riftbound.rules.plays.entries import entry_bar, forced_entry, locations
from domain.games.riftbound.rules.plays.playing import Complete, all_at_once
from domain.games.riftbound.rules.plays.pool import Price
from domain.games.riftbound.rules.plays.tokens import PlayingToken
from domain.games.riftbound.rules.verbs import CHOOSE_OTHER
from domain.games.riftbound.state.context import Context, PlayTerms
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import NO_CARD, SeatId
from domain.match.table.cards import EVERYONE, Card
from domain.match.table.decisions import Offer, Option, Question, Step

Todo = tuple[Work, ...]


class Run(Step, frozen=True):
    item: Item
    at: int


class AskPick(Step, frozen=True):
    item: Item
    at: int
    seats: tuple[SeatId, ...]


class AskMay(Step, frozen=True):
    seat: SeatId
    prompt: str
    price: Price
    branch: int
    aimed: bool = False


class AskWay(Step, frozen=True):
    seat: SeatId
    prompt: str
    ways: tuple[tuple[str, int], ...]


class Trim(Step, frozen=True):
    seat: SeatId
    slot: int
    item: Item


class SpellResolved(Step, frozen=True):
    item: Item


class ChooseAccelerate(Step, frozen=True):
    link: int


class PlaceToken(Question, frozen=True):
    """A token then entered at once, and one that was about to still does."""

    seat: SeatId
    token: str
    ready: bool
    at: int | None = None

    def ask(self, play: Play) -> Offer | None:
        card = Card(
            id=NO_CARD, name=self.token, owner=self.seat, zone="on_chain", seat=self.seat, seen=EVERYONE, token=True
        )
        offer = play.offer(self.seat, f"Where does {self.token} enter?")
        with Trying(play, item := ChainItem(0, "card", Context(self.seat, card, self.token))):
            for at in locations(play, self.seat):
                offer.add(Option(CHOOSE_OTHER, None, (play.table.place_name(at),), at), entry_bar(play, item, at))
        return offer if self.at is None and len(offer.options) > 1 else None

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        self._enter(play, picks[0].data)

    def run(self, play: Play) -> None:
        self._enter(play, forced_entry(play, self.seat, -1 if self.at is None else self.at))

    def _enter(self, play: Play, at: int) -> None:
        terms = PlayTerms(origin="token", forced=True, enters_at=at, state="ready" if self.ready else None)
        play.then(Complete(play.table.next_item))
        source = Card(
            id=NO_CARD, name=self.token, owner=self.seat, zone="on_chain", seat=self.seat, seen=EVERYONE, token=True
        )
        PlayingToken(self.seat, self.token, terms, source).happen(play)


class _Numbering:
    """For each number that release 1.0 gave an instruction of a line, all that is left to do from there."""

    def __init__(self, play: Play, item: Item) -> None:
        self.item, self.context = item, item.context()
        self.line = line_of(play, self.context)
        self.todos: list[Todo] = []
        self._block(self.line.payments, ())
        self._block(self.line.instructions, ())

    def todo(self, at: int) -> Todo:
        todo = self.todos[at] if at >= 0 else ()
        extra = self.line.ability
        return all_at_once(todo, self.item.extra) if isinstance(extra, ExtraCost) and extra.at_once else todo

    def _block(self, effects: Sequence[Effect], after: Todo) -> None:
        # An instruction and the picks before it had one place in their block.
        ends = [n for n, each in enumerate(effects) if not (isinstance(each, Choose) and isinstance(each.what, Pick))]
        starts = [0, *[end + 1 for end in ends]][: len(ends)]
        self.todos += [(*effects[start:], *after) for start in starts]
        for start, end in zip(starts, ends, strict=True):
            self._inside(effects[end], (*effects[end + 1 :], *after))
            self.todos += [(*effects[at:], *after) for at in range(end, start, -1)]

    def _inside(self, effect: Effect, after: Todo) -> None:
        if isinstance(effect, If):
            self._block(effect.then, after)
            self._block(effect.otherwise, after)
        elif isinstance(effect, May):
            self._block(
                (*self.line.payments_of(effect.cost or FREE), *effect.do), (effect, *after) if effect.again else after
            )
        elif isinstance(effect, Either):
            for way in effect.ways:
                self._block(way.do, after)
        elif isinstance(effect, EachPlayer):
            waiting = (*for_players(self.context, self.item.waiting, effect.do), *after)
            self.todos.append(waiting)
            self._block(effect.do, waiting)


def _branch(play: Play, run: Run, at: int) -> Todo:
    """A branch's number then stood for the branch and all that follows it, which the run beneath still holds."""
    numbering = _Numbering(play, run.item)
    whole = numbering.todo(at)
    return whole[: len(whole) - len(numbering.todo(run.at))]


def _picking(play: Play, step: AskPick, below: list[Step]) -> Step:
    context, choose = step.item.context(), _Numbering(play, step.item).todo(step.at)[0]
    assert isinstance(choose, Choose) and isinstance(choose.what, Pick)
    if choose.the_rest:
        # The cards that are left over were added seat by seat. Now all start there, and the picks take some out.
        cards = [card.id for seat in step.seats for card in fitting(play, context, choose.what, seat)]
        context = context.remembering(picked=(*context.memory.picked, *cards))
        rest = below[-1]
        assert isinstance(rest, Resolve)
        below[-1] = Resolve(context, rest.todo, cause=rest.cause)
    return AskCards(context, choose, step.seats, cause=step.cause)


def upgraded(play: Play, steps: list[Step]) -> list[Step]:
    done: list[Step] = []
    run: Run | None = None
    for step in steps:
        cause = step.cause
        match step:
            case Run():
                run = step
                done.append(Resolve(step.item.context(), _Numbering(play, step.item).todo(step.at), cause=cause))
            case AskPick():
                done.append(_picking(play, step, done))
            case AskMay() if run:
                do = _branch(play, run, step.branch)
                done.append(AskOptional(step.seat, step.prompt, step.price, do, aimed=step.aimed, cause=cause))
            case AskWay() if run:
                ways = tuple((name, _branch(play, run, at)) for name, at in step.ways)
                done.append(AskBranch(step.seat, step.prompt, ways, cause=cause))
            case Trim():
                context = step.item.context()
                done.append(
                    TrimGroup(step.seat, context, step.slot, tuple(context.choices.chosen(step.slot)), cause=cause)
                )
            case SpellResolved():
                done.append(FinishSpell(step.item.context(), cause=cause))
            case ChooseAccelerate():
                done.append(ChooseExtra(step.link, ACCELERATING, cause=cause))
            case _:
                done.append(step)
    return done
