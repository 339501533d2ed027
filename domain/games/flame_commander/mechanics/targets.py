"""What a card may target, and what bars the rest."""

from collections.abc import Iterator
from itertools import product

from domain.games.flame_commander.language.effects import Aim
from domain.games.flame_commander.mechanics.stats import has
from domain.games.flame_commander.state.table import MOST_EQUIPS, Play
from domain.match.core.ids import SeatId, opponent_of
from domain.match.core.names import listed
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Offer, Option, Verb
from domain.toolkit.option_labels import TableOption
from domain.toolkit.players import aimed

_NO_TARGET = Bar("FC-Q20", "it has nothing to target")
_ASH = Bar("FC-55", "that card is ash: only the top ten of a balefire can be used, and ash never returns")
_FULLY_EQUIPPED = Bar("FC-46", "that warrior already carries three equips")
_UNTARGETABLE = Bar("FC-Q31", "your cards cannot target that warrior")
_WRONG_WARRIOR = {
    "target_own_warrior": Bar("FC-Q20", "it targets only your own warriors"),
    "target_opposing_warrior": Bar("FC-Q20", "it targets only opposing warriors"),
    "target_attacker": Bar("FC-Q20", "that warrior is not attacking"),
    "target_defender": Bar("FC-Q20", "that warrior is not under attack"),
}
_WRONG_BALEFIRE = Bar("FC-Q23", "it does not reach that balefire")


def _warrior_bar(play: Play, among: str, you: SeatId, card: Card) -> Bar | None:
    table = play.table
    if among == "bearer":
        if len(table.warriors[card.id].equips) >= MOST_EQUIPS:
            return _FULLY_EQUIPPED
    elif (
        (among == "target_own_warrior" and card.seat != you)
        or (among == "target_opposing_warrior" and card.seat == you)
        or (among == "target_attacker" and all(attack.attacker != card for attack in table.attacks))
        or (among == "target_defender" and all(attack.target != card for attack in table.attacks))
    ):
        return _WRONG_WARRIOR[among]
    return _UNTARGETABLE if card.seat != you and has(play, card, "untargetable") else None


def _candidates(play: Play, aim: Aim, you: SeatId) -> Iterator[tuple[Card, Bar | None]]:
    table, among = play.table, aim.among
    if among == "bearer" or among.startswith("target_"):
        for card in table.all_warriors():
            yield card, _warrior_bar(play, among, you, card)
        return
    if among == "chain":
        cards = [link.card for link in table.chain]
    elif among == "attached":
        cards = table.zones["attached"][you] + table.zones["attached"][opponent_of(you)]
    elif among == "face_down":
        cards = table.face_down(opponent_of(you))
    else:
        seat = you if among == "yours" else opponent_of(you)
        cards = table.zones["balefire"][seat]
        if play.explaining:
            yield from ((card, _ASH) for card in table.zones["ash"][seat])
            yield from ((card, _WRONG_BALEFIRE) for card in table.zones["balefire"][opponent_of(seat)])
    for card in cards:
        if not aim.kinds or play.cards[card.name].kind in aim.kinds:
            yield card, None
        elif play.explaining:
            yield card, Bar("FC-Q20", f"its target must be of the kind {listed(aim.kinds, 'or')}")


def _option(play: Play, verb: Verb, card: Card, targets: tuple[Card, ...], you: SeatId) -> Option:
    sides = tuple([t.seat == you if t.zone in ("warriors", "attached", "chain") else None for t in targets])
    return TableOption(aimed(verb, sides), card, targets, table=play.table)


def offer_aimed(play: Play, offer: Offer, verb: Verb, card: Card, aims: tuple[Aim, ...]) -> None:
    """Offers the card once for each way to choose its targets."""
    if not aims:
        offer.add(Option(verb, card))
        return
    you, before = offer.seat, len(offer.options)
    for choice in product(*[_candidates(play, aim, you) for aim in aims]):
        targets, bars = zip(*choice, strict=True)
        bar = bars[0] or bars[-1]
        if (bar is None or offer.explaining) and (len(targets) == 1 or targets[0] != targets[1]):
            offer.add(_option(play, verb, card, targets, you), bar)
    if offer.explaining and len(offer.options) == before:
        offer.add(Option(verb, card), _NO_TARGET)
