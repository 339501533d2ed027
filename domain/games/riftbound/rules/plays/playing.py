"""Playing a card, a token or an ability in its steps (CR-354): choices, cost, payment, and finalizing."""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import Active, abilities, counted_as, is_used, line_of
from domain.games.riftbound.interpreter.passives import Trying, applying, own_abilities
from domain.games.riftbound.interpreter.running import KeepMemory, Resolve, Work
from domain.games.riftbound.interpreter.selecting import is_subject
from domain.games.riftbound.language.abilities import Activated, Meanwhile, When
from domain.games.riftbound.language.effects import Choose, Upon
from domain.games.riftbound.language.passives import BonusDamage, Discount, ExtraCost, Grant, Permit, Surcharge
from domain.games.riftbound.language.scripts import FREE, Line
from domain.games.riftbound.language.selectors import Pick
from domain.games.riftbound.rules.board.entering import enter
from domain.games.riftbound.rules.causes import origin_of
from domain.games.riftbound.rules.chain.resolution import fire_targeting, resolve
from domain.games.riftbound.rules.chain.triggers import count_use, use_up, user_of
from domain.games.riftbound.rules.plays.choices import choosing_steps, withdraw
from domain.games.riftbound.rules.plays.cost_choices import ChooseEntry, ChooseExtra, ChoosePayer, ChooseToTrigger
from domain.games.riftbound.rules.plays.costs import prices_of, printed_price
from domain.games.riftbound.rules.plays.entries import is_permanent
from domain.games.riftbound.rules.plays.extras import extras_offered, extras_taken, paid_lines
from domain.games.riftbound.rules.plays.feasibility import mode_path, obstacle, reserved_cards
from domain.games.riftbound.rules.plays.paying import Pay
from domain.games.riftbound.rules.plays.pool import Price
from domain.games.riftbound.rules.plays.resources import Means
from domain.games.riftbound.state.context import Context, PlayTerms
from domain.games.riftbound.state.events import chain
from domain.games.riftbound.state.items import ChainItem, LastingEffect
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import CardId, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Step

# A trigger that cannot be finalized has rules of its own.
_FOR_TRIGGERS = {"CR-355 355.8": "CR-355 403.4", "CR-357 203.3": "CR-357 383.3.b.1", "CR-357 357.1": "CR-357 383.3.b.1"}


def begin_card(play: Play, card: Card, seat: SeatId, terms: PlayTerms, rule: str = "CR-354 354") -> ChainItem:
    """Puts a card on the chain, pending."""
    table = play.table
    on_chain = table.arriving(card, "on_chain", seat)
    terms = structs.replace(terms, origin=card.zone, origin_seat=card.seat)
    item = ChainItem(table.next_item, "card", Context(seat, on_chain, card.name, terms=terms), pending=True)
    play.emit(chain.CardPlayed(card, on_chain, chain_item=item), rule)
    return item


def _is_limited(line: Line) -> bool:
    """Whether it is a once-a-turn ability that is counted as it is finalized."""
    if isinstance(line.ability, When):
        return line.ability.once == "a_turn" and line.optional
    return isinstance(line.ability, Activated) and line.ability.once_a_turn


def _user(item: ChainItem) -> SeatId:
    return user_of(item.context) if item.kind == "trigger" else item.seat


class Finalize(Step, frozen=True):
    """`offered` says that the play was among its player's options, and so is known to be possible."""

    link: int
    offered: bool = False

    def run(self, play: Play) -> None:
        if (item := play.table.item(self.link)) is None:
            return
        play.cause, line = origin_of(play, item), line_of(play, item.context)
        if _is_limited(line) and is_used(play, item.context, line, _user(item)):
            withdraw(play, item, "it has been used this turn", "CR-383 383.3.e.1")
            return
        is_free = item.kind == "trigger" and line.cost is FREE and not line.needs_choices
        if not self.offered and not is_free and (bar := obstacle(play, item, Means(play, item.seat))):
            rule = _FOR_TRIGGERS.get(bar.rule, bar.rule) if item.kind == "trigger" else bar.rule
            withdraw(play, item, bar.reason.replace("you ", "its player "), rule)
            return
        steps: list[Step] = []
        if item.kind == "card":
            with Trying(play, item):
                steps += [ChooseExtra(item.id, extra) for extra in extras_offered(play, item)]
        elif line.optional:
            steps.append(ChooseToTrigger(item.id))
        if "paid" in line.script.mentions:
            steps.append(ChoosePayer(item.id))
        if is_permanent(play, item):
            steps.append(ChooseEntry(item.id))
        if line.targets or line.modes or line.destinations or line.opponent:
            steps.append(MakeChoices(item.id))
        play.then(*steps, Bill(item.id))


class MakeChoices(Step, frozen=True):
    """It comes after the extra costs, which say how many runs there are to choose for."""

    link: int

    def run(self, play: Play) -> None:
        if item := play.table.item(self.link):
            play.then(*choosing_steps(play, item))


class Bill(Step, frozen=True):
    link: int

    def run(self, play: Play) -> None:
        if (item := play.table.item(self.link)) is None:
            return
        sums: list[str] = []
        with Trying(play, item):
            prices = prices_of(play, item, sums)
        price = min(prices, key=bool)
        if sums:
            arithmetic = ", ".join([f"{printed_price(play, item)} as printed", *sums])
            total = " or ".join(map(str, prices))
            cost = chain.CostWorkedOut(
                seat=item.seat,
                card=item.source,
                link=item.id,
                price=total,
                sums=arithmetic,
                ability=item.kind != "card",
            )
            play.emit(cost, "CR-356 356")
        purpose = item.source.name if item.kind == "card" else f"the {item.kind} of {item.source.name}"
        reserved: tuple[CardId, ...] = ()
        if price and abilities(play, Activated, "add"):
            reserved = reserved_cards(play, item, line_of(play, item.context), Means(play, item.seat))
        play.then(
            PayForItem(
                seat=item.seat, price=price, purpose=purpose, link=item.id, others=tuple(prices[1:]), reserved=reserved
            )
        )


def all_at_once(payments: Sequence[Work], times: int) -> tuple[Work, ...]:
    """Payments that are made several times, with one pick for the cards of them all."""
    work: list[Work] = []
    for effect in payments:
        if isinstance(effect, Choose) and isinstance(pick := effect.what, Pick):
            more = structs.replace(pick, least=pick.least * times, most=pick.most * times)
            work.append(structs.replace(effect, what=more))
        else:
            work += [effect] if isinstance(effect, Upon) else [effect] * times
    return tuple(work)


def payments_of(line: Line, context: Context, times: int) -> list[Step]:
    """The steps that make a line's payments other than energy and power."""
    work = line.payments
    if not work:
        return []
    if line.payer:
        work = tuple(effect for effect in work if not isinstance(effect, Choose))
        context = context.remembering(picked=context.memory.paid)
    if isinstance(line.ability, ExtraCost) and line.ability.at_once:
        return [Resolve(context, all_at_once(work, times))]
    return [Resolve(context, work) for _ in range(times)]


class PayForItem(Pay, frozen=True):
    """Nobody has to pay, even when told to play a card (CR-445). That is also how Deflect is declined for a trigger."""

    link: int
    # The other prices that a discount lets the player choose.
    others: tuple[Price, ...] = ()

    def prices(self, play: Play) -> list[Price]:
        return [self.price, *self.others]

    def cancellable(self, play: Play) -> bool:
        return play.table.item(self.link) is not None

    def cancelled(self, play: Play) -> None:
        if item := play.table.item(self.link):
            withdraw(
                play, item, "its player does not pay", "CR-358 405.2" if item.kind == "trigger" else "CR-358 445.2.a"
            )

    def paid(self, play: Play, price: Price) -> None:
        if (item := play.table.item(self.link)) is None:
            return
        play.cause = self.cause
        steps: list[Step] = []
        # CR-355 355.1: what is done as it is played comes before the payments, but once it cannot be cancelled.
        if item.kind == "card" and (actives := own_abilities(play, Meanwhile, "played", item.source)):
            work = [effect for active in actives for effect in active.line.instructions]
            steps.append(Resolve(item.context, (*work, KeepMemory(item.id))))
        for line, context, times in paid_lines(play, item, line_of(play, item.context)):
            steps += payments_of(line, context, times)
        if item.kind == "card" and (cost := item.context.terms.cost):
            steps.append(Resolve(item.context, line_of(play, item.context).payments_of(cost)))
        play.then(*steps, Complete(item.id, price.energy))


def _for_this_card(play: Play, item: ChainItem) -> tuple[int, list[LastingEffect]]:
    """The bonus damage that was promised to the next such card, and all the effects that this one uses up."""
    if not play.table.lasting:
        return 0, []
    card, seat = item.source, item.seat
    with Trying(play, item):
        promised = [active for active in applying(play, BonusDamage, card) if active.effect and active.effect.uses]
        effects = [active.effect for active in promised]
        effects += [each.effect for each in applying(play, Discount, card, seat) if each.ability.on != "ability"]
        effects += [each.effect for each in applying(play, Surcharge, card, seat) if each.ability.on != "ability"]
        effects += [each.effect for each in applying(play, Grant, card, by=seat, topic="anywhere")]
        effects += [each.effect for each in applying(play, Permit, card, by=seat, topic="play_to")]
        offering: list[Active[ExtraCost]] = [*abilities(play, ExtraCost)]
        effects += [each.effect for each in offering if is_subject(play, each.context, each.ability.of, card)]
    effects += [effect for effect in play.table.lasting if effect.id == item.context.terms.permit]
    return sum([active.ability.amount for active in promised]), [effect for effect in effects if effect]


def _for_this_ability(play: Play, item: ChainItem, line: Line) -> list[LastingEffect]:
    """The effects that change the cost of the next such ability, which this one uses up."""
    if not play.table.lasting or not isinstance(line.ability, Activated):
        return []
    card, seat, names = item.source, item.seat, (None, line.ability.name)
    with Trying(play, item):
        changes: list[Active[Discount] | Active[Surcharge]] = [
            *applying(play, Discount, card, seat),
            *applying(play, Surcharge, card, seat),
        ]
    return [
        each.effect for each in changes if each.effect and each.ability.on == "ability" and each.ability.name in names
    ]


class Complete(Step, frozen=True):
    """The item is finalized. A permanent, or an ability that adds resources, does not wait on the chain."""

    link: int
    energy_spent: int = 0

    def run(self, play: Play) -> None:
        if (item := play.table.item(self.link)) is None:
            return
        line = line_of(play, item.context)
        if item.kind == "card":
            self._finalize_card(play, item)
        else:
            finalized = chain.ItemFinalized(item.seat, item.source, item.id, energy_spent=self.energy_spent)
            effects = _for_this_ability(play, item, line)
            play.lead(finalized, "CR-354 407.2")
            for effect in effects:
                use_up(play, effect)
            if _is_limited(line):
                count_use(play, item.context, line, seat=_user(item), rule="CR-399 377.2.b")
        if line.modes and line.modes.not_again == "this_turn":
            for mode in item.context.choices.modes:
                path = counted_as(item.context, mode_path(line, mode))
                play.emit(chain.UseCounted(item.seat, item.source, line.card, path=path), "CR-355 355.3")
        item = play.table.item(self.link) or item
        if is_permanent(play, item):
            enter(play, item)
        elif line.adds:
            resolve(play, item, "CR-430 430.2")
        else:
            fire_targeting(play, item)

    def _finalize_card(self, play: Play, item: ChainItem) -> None:
        bonus, effects = _for_this_card(play, item)
        if not item.source.token:
            ordinal, bonus = play.table.cards_played(item.seat) + 1, bonus + item.context.terms.bonus
            finalized = chain.ItemFinalized(
                seat=item.seat,
                card=item.source,
                link=item.id,
                ordinal=ordinal,
                bonus=bonus,
                energy_spent=self.energy_spent,
            )
            play.lead(finalized, "CR-354 359.1")
        for active, _ in extras_taken(play, item):
            if active.ability.once_a_turn:
                count_use(play, active.context, active.line, seat=item.seat, rule="CR-356 386.3")
        for effect in effects:
            use_up(play, effect)
