"""Priority on the chain (CR-337), and focus in a showdown (CR-346)."""

from collections.abc import Sequence

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.printed import ACTION, REACTION
from domain.games.riftbound.rules.causes import latest
from domain.games.riftbound.rules.chain.invitations import act_or_invite, next_after, offer_invitations, relevant
from domain.games.riftbound.rules.chain.resolution import resolve
from domain.games.riftbound.rules.plays.actions import Actions
from domain.games.riftbound.state.events import battle, chain
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import FIRST_SEAT, SeatId
from domain.match.table.decisions import Offer, Option, Question, Step, Verb

PASS = Option(Verb("pass", "Pass"))


class Priority(Question, frozen=True):
    def ask(self, play: Play) -> Offer | None:
        table = play.table
        if table.priority is None or table.priority in table.out or not table.chain:
            return None
        newest = table.chain[-1]
        waiting = newest.source.name if newest.kind == "card" else f"The {newest.kind} of {newest.source.name}"
        offer = play.offer(table.priority, f"{waiting} is next to resolve. React, or pass.")
        Actions(play, offer, REACTION).list()
        offer_invitations(play, offer, REACTION)
        offer.add_pass(PASS, own=newest.seat == offer.seat)
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        table, seat = play.table, play.table.priority
        assert seat is not None
        if picks[0] is not PASS:
            act_or_invite(play, seat, picks[0])
        elif not table.passed.issuperset(relevant(play, seat)[1:]):
            play.emit(chain.PriorityPassed(seat, next_after(play, seat)), "CR-337 339.2")
        else:
            play.emit(chain.PriorityPassed(seat, None), "CR-337 339.1")
            resolve(play, table.chain[-1])


def _next_to_act(play: Play) -> tuple[SeatId, str]:
    table = play.table
    if table.priority is not None:
        return table.priority, "CR-337 652.5.c.1"
    last = latest(play, (chain.ItemFinalized, chain.ItemResolved))
    resolved = last and isinstance(play.match.log[last - 1], chain.ItemResolved)
    return table.chain[-1].seat, "CR-337 340.4" if resolved else "CR-337 337.4"


def give_priority(play: Play) -> Step:
    table, showdown = play.table, play.table.showdown
    if table.priority is None or table.priority in table.out:
        seat, rule = _next_to_act(play)
        triggers = all(item and item.kind == "trigger" for item in (table.opener, table.chain[-1]))
        if showdown and showdown.initial and triggers and play.options.initial_priority == "attacker":
            seat, rule = showdown.attacker or FIRST_SEAT, "R48"
        play.emit(chain.PriorityGained(relevant(play, seat)[0]), rule)
    return Priority()


def close_chain(play: Play) -> None:
    """The chain has emptied. In a showdown, focus moves on unless the readings keep it."""
    table, options = play.table, play.options
    opener, showdown = table.opener, table.showdown
    emptied = play.emit(chain.ChainEmptied(), "CR-340 340.2")
    if opener is None or showdown is None or showdown.stage != "showdown":
        return
    seat, rule = next_after(play, showdown.focus), "CR-346 346"
    stays = {"after_initial_chain": showdown.initial, "after_any_trigger": True, "never": False}[options.focus_stays]
    if opener.kind == "trigger" and (stays or line_of(play, opener.context).adds):
        seat, rule = showdown.focus, "CR-346 346.1"
    elif options.focus_after_chain == "returns":
        seat, rule = opener.seat, "R28"
    play.emit(battle.FocusGained(relevant(play, seat)[0]), rule, emptied)


class Focus(Question, frozen=True):
    def ask(self, play: Play) -> Offer | None:
        table, showdown = play.table, play.table.running
        if showdown.focus in table.out:
            return None
        offer = play.offer(showdown.focus, f"You have focus at {table.place_name(showdown.at)}. Act, or pass.")
        Actions(play, offer, ACTION).list()
        offer_invitations(play, offer, ACTION)
        offer.add_pass(PASS)
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        seat = play.table.running.focus
        if picks[0] is PASS:
            play.emit(battle.FocusPassed(seat, next_after(play, seat)), "CR-346 347.2.b")
        else:
            act_or_invite(play, seat, picks[0])

    def run(self, play: Play) -> None:
        play.emit(battle.FocusGained(next_after(play, play.table.running.focus)), "CR-652 652.5.b.1")
