"""A judge's corrections of what is no number: wearers, copies, names, tokens, legends, battlefields and effects."""

from collections.abc import Iterable, Iterator

from domain.games.riftbound.corrections import RULE
from domain.games.riftbound.interpreter.characteristics import printed_of
from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.instructions.picking import nameable
from domain.games.riftbound.language import effects
from domain.games.riftbound.language.scripts import terms_in
from domain.games.riftbound.rules.board.setting_out import add_battlefield, replace_battlefield, replaced_by, set_out
from domain.games.riftbound.rules.turn.proceeding import Proceed
from domain.games.riftbound.state.events.cards import GearAttached
from domain.games.riftbound.state.events.chain import EffectEnded
from domain.games.riftbound.state.events.changes import CardChanged, NameChosen
from domain.games.riftbound.state.records import Change
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import FIRST_SEAT, CardId, SeatId
from domain.match.core.names import LETTERS
from domain.match.table.adjustable import Settable
from domain.match.table.cards import Card

_JUDGE = "the judge"
# A copy is made of a card that everyone has seen.
_COPIED_FROM = ("board", "trash", "banishment")


def _by_name(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in sorted(names)}


def _tokens(play: Play, *kinds: str) -> list[str]:
    cards = play.cards.by_name.values()
    return [card.name for card in cards if card.supertype == "token" and card.kind in kinds and card.playable]


def _wearers(play: Play, gear: Card) -> dict[str, str]:
    table = play.table
    return {
        str(unit.id): f"{LETTERS[unit.seat]}'s {unit.name} at {table.place_name(table.status[unit.id].at)}, #{unit.id}"
        for unit in table.units()
        if unit.id != table.status[gear.id].attached_to
    }


def _of_permanent(play: Play, card: Card) -> Iterator[Settable]:
    table, printed = play.table, printed_of(play, card)
    terms = list(terms_in(printed.abilities))
    if "Equipment" in printed.tags and card.id not in table.figures:
        yield Settable("wearer", "Attach it to", _wearers(play, card), card=card.id)
    seen = {other.name for zone in _COPIED_FROM for pile in table.zones[zone] for other in pile}
    originals = [name for name in seen - {printed.name} if play.cards[name].kind == printed.kind]
    yield Settable("copy_of", "Make it a copy of", _by_name(originals), card=card.id)
    for naming in [term for term in terms if isinstance(term, effects.Name)][:1]:
        names = _by_name(nameable(play, naming))
        yield Settable("named", f"Change the {naming.what} that was named to", names, card=card.id)
        if any(isinstance(term, effects.Become) and term.named_tag for term in terms):
            yield Settable("tag", "Give it the tag", names, card=card.id)
    if printed.extra_legends:
        present = {legend.name for legend in table.zones["legend"][card.seat]}
        spare = set(table.spare_legends.get(card.seat, ())) - present
        yield Settable("legend", "Have it bring the further legend", _by_name(spare), card=card.id)


def _of_battlefield(play: Play, card: Card) -> Iterator[Settable]:
    original = replaced_by(play, card)
    names = {*_tokens(play, "battlefield"), *([original.name] if original else [])} - {card.name}
    yield Settable("replaced_by", "Replace it with", _by_name(names), card=card.id)


def _of_seat(play: Play, seat: SeatId) -> Iterator[Settable]:
    table = play.table
    yield Settable("token", "Add to their base the token", _by_name(_tokens(play, "unit", "gear")), seat=seat)
    absent = set(_tokens(play, "battlefield")) - {field.card.name for field in table.battlefields}
    yield Settable("battlefield", "Add the battlefield token", _by_name(absent), seat=seat)
    lasting = [effect for effect in table.lasting if effect.seat == seat]
    in_force = {str(each.id): f"{each.context.text}: {line_of(play, each.context).words}" for each in lasting}
    yield Settable("ended", "End the effect of", in_force, seat=seat)


def settable(play: Play) -> Iterator[Settable]:
    table = play.table
    traits = [each for seat in table.order_from(FIRST_SEAT) for each in _of_seat(play, seat)]
    traits += [each for card in table.permanents() for each in _of_permanent(play, card)]
    traits += [each for field in table.battlefields for each in _of_battlefield(play, field.card)]
    return (each for each in traits if each.choices)


def _set_for_card(play: Play, card: Card, trait: str, value: str) -> None:
    match trait:
        case "wearer":
            play.emit(GearAttached(card, play.table.cards[CardId(int(value))]), RULE)
        case "copy_of":
            change = Change(_JUDGE, "ever", copy_of=value)
            play.emit(CardChanged(card, _JUDGE, f"becomes a copy of {value}", change), RULE)
        case "named":
            play.emit(NameChosen(card.seat, card, value), RULE)
        case "tag":
            play.emit(CardChanged(card, _JUDGE, f"gains the tag {value}", Change(_JUDGE, "ever", tag=value)), RULE)
        case "legend":
            legend = set_out(play, name=value, zone="legend", seat=card.seat, role="further legend", rule=RULE)
            change = Change(card.name, "source_leaves", tied_to=card.id, created=True)
            play.emit(CardChanged(legend, card.name, "stays while that is on the board", change), RULE)
        case "replaced_by":
            replace_battlefield(
                play, old=card, token=value if play.cards[value].supertype == "token" else "", seat=card.seat, rule=RULE
            )


def _set_for_seat(play: Play, seat: SeatId, trait: str, value: str) -> None:
    match trait:
        case "token":
            set_out(play, name=value, zone="board", seat=seat, role="token", rule=RULE, token=True)
        case "battlefield":
            add_battlefield(play, value, seat, RULE)
        case "ended":
            effect = next(each for each in play.table.lasting if each.id == int(value))
            play.emit(EffectEnded(seat, effect.context.source, effect.id), RULE)


def set_trait(play: Play, trait: Settable, value: str) -> None:
    if trait.card is not None:
        _set_for_card(play, play.table.cards[trait.card], trait.trait, value)
    elif trait.seat is not None:
        _set_for_seat(play, trait.seat, trait.trait, value)
    play.then(Proceed())
