"""Priority on the chain (CR-337), focus in a showdown (CR-346), and invitations."""

from collections.abc import Sequence

from domain.games.riftbound.chain.resolution import resolve
from domain.games.riftbound.events import battle, chain
from domain.games.riftbound.plays.actions import Actions, act
from domain.games.riftbound.plays.paying import DECLINE
from domain.games.riftbound.printed import ACTION, MAIN, REACTION
from domain.games.riftbound.table import Play
from domain.match.decisions import Offer, Option, Player, Question, Step, Verb

PASS = Option(Verb("pass", "Pass"))
INVITE = Verb("invite", "Invite {0}")


def relevant(play: Play, seat: int) -> list[int]:
    """The seats that get priority and focus, in turn order from this one (R29, R43)."""
    table, showdown = play.table, play.table.showdown
    seats = table.order_from(seat)
    if table.seats < 3 or not showdown or play.options.bystanders == "take_part":
        return seats
    if showdown.attacker is None or showdown.defender is None or table.battlefields[showdown.at].controller is None:
        return seats
    fighting = table.teams[showdown.attacker], table.teams[showdown.defender]
    involved = [*showdown.guests, *[item.seat for item in table.chain]]
    return [other for other in seats if table.teams[other] in fighting or other in involved] or seats


def next_after(play: Play, seat: int) -> int:
    return relevant(play, seat + 1)[0]


def offer_invitations(play: Play, offer: Offer, speed: int) -> None:
    table, seat = play.table, offer.seat
    if table.seats < 3:
        return
    guests = []
    if (showdown := table.showdown) and seat in (showdown.attacker, showdown.defender):
        guests = [other for other in table.order_from(seat) if other not in relevant(play, seat)]
    elif speed == MAIN:
        guests = [other for other in play.match.mode.team_of(seat) if other != seat]
    for guest in guests:
        offer.add(Option(INVITE, None, (Player(guest),), (guest, speed)))


def act_or_invite(play: Play, seat: int, pick: Option) -> None:
    if pick.verb is INVITE:
        guest, speed = pick.data
        play.lead(chain.PlayerInvited(seat, guest), "CR-491" if speed == MAIN else "R43")
        play.then(Invited(guest, speed, play.table.acts))
    else:
        act(play, seat, pick)


class Invited(Question, frozen=True):
    """The guest accepts by acting. `acts` tells whether that has happened."""

    seat: int
    speed: int
    acts: int

    def ask(self, play: Play) -> Offer | None:
        if play.table.acts != self.acts:
            return None
        offer = play.offer(self.seat, "You are invited to act. Play something, or decline.")
        Actions(play, offer, self.speed).list()
        offer.add_default(DECLINE)
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks[0] is DECLINE:
            play.emit(chain.InvitationDeclined(self.seat), "CR-491" if self.speed == MAIN else "R43")
        else:
            play.then(self)
            act(play, self.seat, picks[0])

    def run(self, play: Play) -> None:
        if self.speed != MAIN:
            play.emit(chain.InvitationAccepted(self.seat), "R43")


class Priority(Question, frozen=True):
    def ask(self, play: Play) -> Offer | None:
        table = play.table
        if table.priority is None or table.priority in table.out or not table.chain:
            return None
        newest = table.chain[-1]
        offer = play.offer(table.priority, f"{newest.source.name} is next to resolve. React, or pass.")
        Actions(play, offer, REACTION).list()
        offer_invitations(play, offer, REACTION)
        offer.add_pass(PASS, own=newest.seat == offer.seat)
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        table, seat = play.table, play.table.priority
        assert seat is not None
        if picks[0] is not PASS:
            act_or_invite(play, seat, picks[0])
        elif table.passes + 1 < len(relevant(play, seat)):
            play.emit(chain.PriorityPassed(seat, next_after(play, seat)), "CR-337")
        else:
            play.emit(chain.PriorityPassed(seat, None), "CR-337")
            resolve(play, table.chain[-1])


def give_priority(play: Play) -> Step:
    table, showdown = play.table, play.table.showdown
    if table.priority is None or table.priority in table.out:
        seat, rule = table.chain[-1].seat if table.priority is None else table.priority, "CR-337"
        triggers = all(item and item.kind == "trigger" for item in (table.opener, table.chain[-1]))
        if showdown and showdown.initial and triggers and play.options.initial_priority == "attacker":
            seat, rule = showdown.attacker or 0, "R48"
        play.emit(chain.PriorityGained(relevant(play, seat)[0]), rule)
    return Priority()


def close_chain(play: Play) -> None:
    """The chain has emptied. In a showdown, focus moves on unless the readings keep it."""
    table, options = play.table, play.options
    opener, showdown = table.opener, table.showdown
    emptied = play.emit(chain.ChainEmptied(), "CR-340")
    if opener is None or showdown is None or showdown.stage != "showdown":
        return
    seat, rule = next_after(play, showdown.focus), "CR-346"
    stays = {"after_initial_chain": showdown.initial, "after_any_trigger": True, "never": False}[options.focus_stays]
    if opener.kind == "trigger" and stays:
        seat = showdown.focus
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
            play.emit(battle.FocusPassed(seat, next_after(play, seat)), "CR-346")
        else:
            act_or_invite(play, seat, picks[0])

    def run(self, play: Play) -> None:
        play.emit(battle.FocusGained(next_after(play, play.table.running.focus)), "CR-652")
