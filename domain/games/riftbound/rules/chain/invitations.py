"""Who takes part in a chain or a showdown, and inviting those who do not (R29, R43)."""

from collections.abc import Sequence

from domain.games.riftbound.printed import MAIN
from domain.games.riftbound.rules.plays.actions import Actions, act
from domain.games.riftbound.rules.verbs import DECLINE
from domain.games.riftbound.state.events import chain
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.decisions import Bar, Offer, Option, Player, Question, Verb

INVITE = Verb("invite", "Invite {0}")

_NO_COMBAT = Bar("R43", "an opponent can be invited only into a combat")
_TAKES_PART = Bar("R43", "that player needs no invitation")
_NOT_FIGHTING = Bar("R43", "only the attacker and the defender can invite")


def relevant(play: Play, seat: SeatId) -> list[SeatId]:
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


def next_after(play: Play, seat: SeatId) -> SeatId:
    return relevant(play, play.table.seat_after(seat))[0]


def _invitation_bar(play: Play, seat: SeatId, guest: SeatId, speed: int) -> Bar | None:
    if speed == MAIN:
        return None if play.table.teams[guest] == play.table.teams[seat] else _NO_COMBAT
    if guest in relevant(play, seat):
        return _TAKES_PART
    showdown = play.table.running
    return None if seat in (showdown.attacker, showdown.defender) else _NOT_FIGHTING


def offer_invitations(play: Play, offer: Offer, speed: int) -> None:
    if play.table.seats > 2:
        for guest in play.table.order_from(offer.seat)[1:]:
            bar = _invitation_bar(play, offer.seat, guest, speed)
            offer.add(Option(INVITE, None, (Player(guest),), (guest, speed)), bar)


def act_or_invite(play: Play, seat: SeatId, pick: Option) -> None:
    if pick.verb is INVITE:
        guest, speed = pick.data
        play.lead(chain.PlayerInvited(seat, guest), "CR-491 491.8.a" if speed == MAIN else "R43")
        play.then(Invited(guest, speed, play.table.acts))
    else:
        act(play, seat, pick)


class Invited(Question, frozen=True):
    """The guest accepts by acting. `acts` tells whether that has happened."""

    seat: SeatId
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
            play.emit(chain.InvitationDeclined(self.seat), "CR-491 491.8.a" if self.speed == MAIN else "R43")
        else:
            play.then(self)
            act(play, self.seat, picks[0])

    def run(self, play: Play) -> None:
        if self.speed != MAIN:
            play.emit(chain.InvitationAccepted(self.seat), "R43")
