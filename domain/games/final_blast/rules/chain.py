"""Using a card, answering it, and resolving the chain."""

from collections.abc import Sequence

from domain.games.final_blast.interpreter.effects import Act
from domain.games.final_blast.interpreter.resolution import Perform, settle
from domain.games.final_blast.language.printed import BlastCard
from domain.games.final_blast.mechanics.verbs import END, PASS, SUMMON, TALENT, attacks_on_monsters, direct_attack
from domain.games.final_blast.rules.timing import offer_uses
from domain.games.final_blast.state import events
from domain.games.final_blast.state.table import Play
from domain.match.core.ids import NO_CARD, SeatId, opponent_of
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Offer, Option, Question, Step
from domain.toolkit.chain import added_at, passes_after

_BATTLE_FIRST = Bar("FB-Q17", "Battle Mode has to end first")
_CHAIN_FIRST = Bar("FB-Q18", "the chain has to resolve first")
_NOT_YOUR_TURN = Bar("FB-16", "it is not your turn")


def _rule(printed: BlastCard) -> str:
    if printed.kind == "battle":
        return "FB-51"
    return "FB-13" if printed.kind == "field" else "FB-41" if printed.style == "counter" else "FB-40"


def use_card(play: Play, card: Card, target: Card | None) -> None:
    table, seat = play.table, card.seat
    used = table.arriving(card, "in_use")
    play.lead(events.CardUsed(card, used), _rule(play.cards[card.name]))
    play.lead(events.ChainLinkAdded(seat, used, len(table.chain) + 1, (target,) if target else ()), "FB-Q18")
    play.then(Respond(opponent_of(seat)))


class Window(Question, frozen=True):
    """A seat's chance to use a card. Only an empty hand, which all can see, passes unasked."""

    seat: SeatId

    def ask(self, play: Play) -> Offer | None:
        table, seat = play.table, self.seat
        if not table.zones["hand"][seat]:
            return None
        if table.chain:
            prompt, own = f"Answer {table.chain[-1].card.name}, or pass.", table.chain[-1].seat == seat
        else:
            prompt, own = "Battle Mode: use a Battle card, or pass.", table.active == seat
        offer = play.offer(seat, prompt)
        offer_uses(play, offer)
        offer.add_pass(PASS, own)
        if offer.explaining:
            _list_turn_moves(play, offer)
        return offer

    def run(self, play: Play) -> None:
        self.answer(play, (PASS,))

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        (pick,) = picks
        if pick.card:
            self.interrupted(play)
            use_card(play, pick.card, pick.data)
            return
        play.emit(events.Passed(self.seat, passes_after(play.table)), "FB-Q18" if play.table.chain else "FB-Q19")
        play.then(self.closed() if play.table.both_passed else type(self)(opponent_of(self.seat), cause=self.cause))

    def interrupted(self, play: Play) -> None:
        """Pushes what follows once a card that is used here has resolved."""

    def closed(self) -> Step:
        """What two passes lead to."""
        raise NotImplementedError


def _list_turn_moves(play: Play, offer: Offer) -> None:
    table, seat = play.table, offer.seat
    bar = _BATTLE_FIRST if table.battle else _CHAIN_FIRST
    for card in table.zones["hand"][seat]:
        if play.cards[card.name].kind == "monster":
            offer.add(Option(SUMMON, card), bar)
    for card in table.zones["monsters"][seat]:
        talent = [Option(TALENT, card)] if play.cards[card.name].talent else []
        for option in (*attacks_on_monsters(table, card), direct_attack(table, card), *talent):
            offer.add(option, bar if seat == table.active else _NOT_YOUR_TURN)
    offer.add(END, bar)


class Respond(Window, frozen=True):
    def closed(self) -> Step:
        return ResolveLink()


class ResolveLink(Step, frozen=True):
    def run(self, play: Play) -> None:
        table = play.table
        link = table.chain[-1]
        card, printed = link.card, play.cards[link.card.name]
        if link.number > 1:
            play.then(ResolveLink())
        if link.negated:
            cause = play.latest(card, events.ChainLinkNegated) or added_at(play, link)
            play.lead(events.ChainLinkFailed(link.seat, card, link.number, "it was negated"), "FB-Q18", cause)
            play.then(Spend(card))
            return
        play.lead(events.ChainLinkResolved(link.seat, card, link.number), "FB-Q18", added_at(play, link))
        target = link.targets[0] if link.targets else None
        if target and target.id not in table.cards:
            play.emit(events.TargetLost(link.seat, card, link.number, target), "FB-Q27")
            target = None
        if printed.kind == "field":
            card = _place_field(play, card)
        elif printed.style == "equip" and target:
            card = play.move(events.EquipPlaced, card, "supports", "FB-Q15")
            play.lead(events.EquipAttached(card, target), "FB-Q15")
        else:
            play.then(Spend(card))
        if printed.do:
            aim = target.id if target else NO_CARD
            play.then(Perform(Act(card, "do", table.worn_by.get(card.id, NO_CARD), aim)))
        if card.zone != "in_use":
            settle(play)


def _place_field(play: Play, card: Card) -> Card:
    table, shared = play.table, play.options.field_slots == "shared"
    # Ids rise as cards arrive, so the oldest Field comes first.
    rivals = sorted(table.both("field") if shared else table.zones["field"][card.seat], key=lambda rival: rival.id)
    room = table.players[card.seat].allowances["field_slots"]
    for old in rivals[: max(0, len(rivals) + 1 - room)]:
        play.move(events.FieldReplaced, old, "otherworld", "FB-Q16" if old.seat != card.seat else "FB-48")
    placed = table.arriving(card, "field")
    play.lead(events.FieldPlaced(card, placed), "FB-47")
    return placed


class Spend(Step, frozen=True):
    card: Card

    def run(self, play: Play) -> None:
        rule = {"support": "FB-17", "battle": "FB-18"}.get(play.cards[self.card.name].kind, "FB-Q18")
        play.move(events.CardSpent, self.card, "otherworld", rule)
