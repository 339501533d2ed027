"""The choices that settle what a play costs and where it goes: extra costs, what pays them, and the entry."""

from domain.games.riftbound.format1.items import ACCELERATING
from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.passives import Trying
from domain.games.riftbound.language.wording.abilities import cost_in_words
from domain.games.riftbound.rules.plays.choices import Choice, withdraw
from domain.games.riftbound.rules.plays.entries import demanded, entry_bar, locations
from domain.games.riftbound.rules.plays.extras import extra_range, extras_offered, read_extra, taking
from domain.games.riftbound.rules.plays.feasibility import (
    bound_for,
    completable,
    costs_by_place,
    paying_with,
    possible_payers,
    ways_to_pay,
)
from domain.games.riftbound.rules.plays.resources import Means
from domain.games.riftbound.rules.plays.targets import options_for
from domain.games.riftbound.rules.verbs import ACCEPT, CHOOSE_OTHER, DECLINE
from domain.games.riftbound.state.context import Extra
from domain.games.riftbound.state.events import chain
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.table import Play
from domain.match.core.names import counted
from domain.match.table.decisions import Bar, Offer, Option, Verb

EXTRA = Verb("extra", "Add the extra cost {0}", "Add the extra cost")

_TOO_DEAR = Bar("CR-357 355.16", "you could not pay for that")
_DEAD_END = Bar("CR-355 355.16", "you could not finish the play that way")


class ChooseToTrigger(Choice, frozen=True):
    def fill(self, play: Play, item: ChainItem, offer: Offer) -> bool:
        offer.prompt = f"{item.source.name}, {line_of(play, item.context).words}. Will you?"
        offer.options += [ACCEPT, DECLINE]
        return True

    def take(self, play: Play, item: ChainItem, pick: Option) -> None:
        if pick is DECLINE:
            withdraw(play, item, "its player declines it", "CR-383 383.3.a.2")


class ChooseExtra(Choice, frozen=True):
    """Whether to take on one extra cost. With none given, it is the first on offer."""

    extra: Extra | None = None

    def _offered(self, play: Play, item: ChainItem) -> list[Extra]:
        """This one, and those that are still to be asked about."""
        with Trying(play, item):
            offered = extras_offered(play, item)
        if self.extra is None:
            return offered
        return offered[offered.index(self.extra) :] if self.extra in offered else []

    def fill(self, play: Play, item: ChainItem, offer: Offer) -> bool:
        if not (offered := self._offered(play, item)):
            return False
        active, means = read_extra(play, item, offered[0]), Means(play, item.seat)
        extra = active.ability
        offer.prompt = f"{item.source.name}: {active.line.words}."
        verb = Verb(extra.name.lower(), extra.name) if extra.name else EXTRA
        counts = extra_range(play, item, active)
        for times in reversed(counts) if extra.name else counts:
            often = (counted(times, "time"),) if extra.times > 1 else ()
            option = Option(verb, None, often, times) if times else DECLINE
            ways = ways_to_pay(play, taking(item, offered[0], active, times), offered[1:])
            if not any(completable(play, way, means) for way in ways):
                offer.add(option, _TOO_DEAR)
            else:
                (offer.add if times else offer.add_default)(option)
        # Whether a keyword's plain price can be paid is public, so there is no need to ask when it cannot.
        return not (extra.name and not extra.cost.payments and offer.options == [DECLINE])

    def take(self, play: Play, item: ChainItem, pick: Option) -> None:
        if not pick.data:
            return
        extra = self._offered(play, item)[0]
        active = read_extra(play, item, extra)
        if extra == ACCELERATING:
            play.emit(chain.Accelerated(item.seat, item.source, item.id), "CR-805 805.1.b")
            return
        taken = taking(item, extra, active, pick.data).context.terms.extras[-1]
        repeats = active.ability.repeats
        chosen = chain.ExtraCostChosen(
            seat=item.seat, card=item.source, link=item.id, times=pick.data, extra=taken, repeats=repeats
        )
        play.emit(chosen, "CR-820 820.1.d" if repeats else "CR-356 355.1.a")


class ChoosePayer(Choice, frozen=True):
    """The card that is to pay a cost is chosen ahead, where the rest of the play depends on it."""

    def fill(self, play: Play, item: ChainItem, offer: Offer) -> bool:
        line = line_of(play, item.context)
        if (cards := possible_payers(play, item, line)) is None:
            return False
        cost = next(each.cost for each in line.script.by_path.values() if each.payer)
        offer.prompt = f"{item.source.name}: to {cost_in_words(cost, line.kind)}, which will it be?"
        means = Means(play, item.seat)
        for option, card in zip(options_for(play, cards), cards, strict=True):
            offer.add(option, None if completable(play, paying_with(item, card), means) else _DEAD_END)
        return True

    def take(self, play: Play, item: ChainItem, pick: Option) -> None:
        assert pick.card is not None
        play.emit(chain.PayerChosen(item.seat, item.source, item.id, pick.card), "CR-356 355.1.a")


class ChooseEntry(Choice, frozen=True):
    """Asked only if the location is still open, and there is more than one."""

    def _open(self, play: Play, item: ChainItem) -> dict[int, Bar | None]:
        at, demands = item.context.terms.enters_at, demanded(play, item)
        if at is not None and (not demands or demands == {at}):
            return {}
        bars = {at: entry_bar(play, item, at) for at in locations(play, item.seat)}
        if costs_by_place(play):
            means = Means(play, item.seat)
            payable = [at for at, bar in bars.items() if not bar and completable(play, bound_for(item, at), means)]
            if payable:
                return {at: bar or (None if at in payable else _TOO_DEAR) for at, bar in bars.items()}
        return bars

    def fill(self, play: Play, item: ChainItem, offer: Offer) -> bool:
        offer.prompt = f"Where does {item.source.name} enter?"
        for at, bar in self._open(play, item).items():
            option = Option(CHOOSE_OTHER, None, (play.table.place_name(at),), at)
            if at < 0 and not bar:
                offer.add_default(option)
            else:
                offer.add(option, bar)
        return len(offer.options) > 1

    def take(self, play: Play, item: ChainItem, pick: Option) -> None:
        self._choose(play, item, pick.data)

    def run(self, play: Play) -> None:
        if item := play.table.item(self.link):
            with Trying(play, item):
                only = [at for at, bar in self._open(play, item).items() if not bar]
            if only and (only[0] >= 0 or item.context.terms.enters_at is not None):
                self._choose(play, item, only[0])

    def _choose(self, play: Play, item: ChainItem, at: int) -> None:
        kind = chain.TokenEntryChosen if item.source.token else chain.EntryChosen
        play.emit(kind(item.seat, item.source, item.id, at, play.table.place_name(at)), "CR-355 355.2")
