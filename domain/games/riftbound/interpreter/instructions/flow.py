"""Instructions that hold others: conditions, options, rounds of players, and abilities set up for later."""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.running import go_to, remember, resolving, steers
from domain.games.riftbound.interpreter.selecting import holds, objects, seat_of, there
from domain.games.riftbound.language.abilities import DoThis, EachPlayer, Either, If, Lasting, May
from domain.games.riftbound.language.effects import Choose, ChooseOpponent
from domain.games.riftbound.language.scripts import FREE, NextPlayer, Op
from domain.games.riftbound.language.selectors import ORDINALS
from domain.games.riftbound.language.wording.abilities import effects_in_words
from domain.games.riftbound.rules.chain.triggers import announce
from domain.games.riftbound.rules.plays.choices import ACCEPT
from domain.games.riftbound.rules.plays.costs import can_pay, plain_price
from domain.games.riftbound.rules.plays.paying import DECLINE, Pay
from domain.games.riftbound.rules.plays.resources import Price
from domain.games.riftbound.rules.plays.targets import CHOOSE_OTHER
from domain.games.riftbound.state.events.chain import EffectCreated, WayChosen
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play
from domain.match.decisions import Offer, Option, Question


@steers(Choose)
@steers(ChooseOpponent)
def _chosen_already(play: Play, item: Item, op: Op) -> None:
    """The choice was made as the item was played."""


@steers(If)
def _if(play: Play, item: Item, op: Op) -> None:
    go_to(play, op.branches[not holds(play, item, op.effect.condition)])


class AskMay(Question, frozen=True):
    """One who has `aimed` it at a target usually goes through with it."""

    seat: int
    prompt: str
    price: Price
    branch: int
    aimed: bool = False

    def ask(self, play: Play) -> Offer:
        offer = play.offer(self.seat, self.prompt)
        offer.options += [ACCEPT, DECLINE]
        offer.default = [ACCEPT] if self.aimed else None
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        source = resolving(play).source
        play.emit(WayChosen(self.seat, source, "yes" if picks[0] is ACCEPT else "no"), "CR-359")
        if picks[0] is ACCEPT:
            go_to(play, self.branch)
            play.then(Pay(self.seat, self.price, source.name))


def _is_ignored(play: Play, item: Item, effect: object) -> bool:
    """CR-359: whether an instruction speaks of a target that was lost, or never chosen."""
    what = getattr(effect, "what", None)
    lost = what in ORDINALS and not objects(play, item, what)
    return lost or (getattr(effect, "to", None) == "there" and there(play, item) is None)


@steers(May)
def _may(play: Play, item: Item, op: Op) -> None:
    may, (branch,), line = op.effect, op.branches, line_of(play, item)
    cost, sole = may.cost or FREE, line.ops[branch].effect if len(may.do) == 1 and not may.cost else None
    if can_pay(play, item, cost) and not _is_ignored(play, item, sole):
        prompt = f"{item.source.name}: {effects_in_words([may], line.kind)}. Will you?"
        play.then(AskMay(item.seat, prompt, plain_price(cost), branch, getattr(sole, "what", None) in ORDINALS))


class AskWay(Question, frozen=True):
    seat: int
    prompt: str
    ways: tuple[tuple[str, int], ...]

    def ask(self, play: Play) -> Offer:
        offer = play.offer(self.seat, self.prompt)
        for name, branch in dict(self.ways).items():
            offer.add(Option(CHOOSE_OTHER, None, (name,), branch))
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        play.emit(WayChosen(self.seat, resolving(play).source, str(picks[0].targets[0])), "CR-359")
        go_to(play, picks[0].data)


@steers(Either)
def _either(play: Play, item: Item, op: Op) -> None:
    ways = op.effect.ways
    if (seat := seat_of(play, item, op.effect.who)) is not None:
        words = "; or ".join(f"{way.name} ({effects_in_words(way.do)})" for way in ways)
        # The instructions address the item's player, who may not be the one asked.
        words = words if seat == item.seat else f"choose what its player is to do: {words}"
        play.then(
            AskWay(
                seat, f"{item.source.name}: {words}.", tuple(zip([way.name for way in ways], op.branches, strict=True))
            )
        )


@steers(EachPlayer)
def _each_player(play: Play, item: Item, op: Op) -> None:
    table, who = play.table, op.effect.who
    seats = table.order_from(table.active)
    if who != "player":
        seats = [
            seat for seat in seats if (seat in table.opponents(item.seat) if who == "opponent" else seat != item.seat)
        ]
    remember(play, waiting=tuple(seats))


@steers(NextPlayer)
def _next_player(play: Play, item: Item, op: Op) -> None:
    if waiting := [seat for seat in item.waiting if seat not in play.table.out]:
        remember(play, they=waiting[0], waiting=tuple(waiting[1:]))
        go_to(play, op.branches[0])


@steers(DoThis)
def _do_this(play: Play, item: Item, op: Op) -> None:
    if item.first or not line_of(play, item).targets:
        subject = item.first.id if item.first else item.subject
        reflexive = Item(item.seat, item.source, item.text, op.inner, subject=subject, hidden_at=item.hidden_at)
        announce(play, [structs.replace(reflexive, destination=item.destination)], "CR-387")


@steers(Lasting)
def _lasting(play: Play, item: Item, op: Op) -> None:
    effect: Lasting = op.effect
    for subject in [card.id for card in objects(play, item, effect.on)] if effect.on else [0]:
        lasting = Item(
            item.seat, item.source, item.text, op.inner,
            subject=subject, hidden_at=item.hidden_at, until=effect.until, once=effect.once,
        )  # fmt: skip
        play.emit(EffectCreated(item.seat, item.source, line_of(play, lasting).words, lasting), "CR-387")
