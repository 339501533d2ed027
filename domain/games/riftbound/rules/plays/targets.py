"""Which targets and destinations are legal for an item as it is played, and again as it resolves (CR-355)."""

from collections.abc import Sequence
from typing import assert_never

from domain.games.riftbound.interpreter.characteristics import kinds_of, location_of, might_of
from domain.games.riftbound.interpreter.in_force import abilities
from domain.games.riftbound.interpreter.passives import forbidden
from domain.games.riftbound.interpreter.references import existing, here
from domain.games.riftbound.interpreter.selecting import (
    count_or_zero,
    fits,
    is_destination,
    objects,
    select,
)
from domain.games.riftbound.interpreter.words import zones_of
from domain.games.riftbound.language.abilities import When
from domain.games.riftbound.language.passives import Forbid
from domain.games.riftbound.language.scripts import Line
from domain.games.riftbound.language.selectors import Destination, Target
from domain.games.riftbound.language.wording.selectors import phrase
from domain.games.riftbound.rules.board.movement import CROWDED, crowded
from domain.games.riftbound.rules.namesakes import Qualified
from domain.games.riftbound.rules.verbs import CHOOSE
from domain.games.riftbound.state.context import Choices, Context
from domain.games.riftbound.state.records import base_of
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import CardId
from domain.match.core.names import LETTERS
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Option, Player, Verb

CHOOSE_AT = Verb("choose", "Choose {card} at {0} ({1})")
CHOOSE_ABILITY = Verb("choose", "Choose the ability of {card}")

_ALREADY_THERE = Bar("CR-355 355.4.a", "a unit cannot be sent to where it is")
_OUT_OF_RANGE = Bar("CR-811 811.1.d.2", "a card played from facedown targets only at that battlefield")
_WRONG_PLACE = Bar("CR-355 451.1", "the card does not let it move there")


def options_for(play: Play, cards: Sequence[Card]) -> list[Option]:
    """An option for each card. A label says how a rune lies, and whose a card off the board is if that varies."""
    table, options = play.table, []
    shared = len({card.seat for card in cards}) > 1
    on_the_board = {card.name for card in cards if card.zone == "board"}
    for card in cards:
        notes = [f"{LETTERS[card.seat]}'s"] if shared and card.zone in ("runes", "trash", "legend") else []
        if card.zone == "runes":
            notes.append("exhausted" if table.status[card.id].exhausted else "ready")
        if card.zone == "hand" and card.name in on_the_board:
            notes.append("in hand")
        if card.zone == "facedown":
            options.append(Option(CHOOSE_AT, card, (table.place_name(table.status[card.id].at), Player(card.seat))))
        elif card.id < 0:
            options.append(Option(CHOOSE_ABILITY, card))
        else:
            options.append(Qualified(CHOOSE, card, note=", ".join(notes)) if notes else Option(CHOOSE, card))
    return options


def is_in_mode(modes: dict[int, str], number: int, choices: Choices) -> bool:
    """Whether a target or destination is one of those that the chosen modes call for."""
    return number not in modes or modes[number] in choices.modes


def bounds(play: Play, context: Context, target: Target) -> tuple[int, int]:
    if target.count is None:
        return target.least, target.most
    count = count_or_zero(play, context, target.count)
    return count, count


def _out_of_hiding_range(play: Play, context: Context, line: Line, target: Target, card: Card) -> bool:
    """CR-811: from facedown, targets are at that battlefield, unless their wording rules that out."""
    at = context.terms.hidden_at
    if at is None or card.zone not in ("board", "battlefields"):
        return False
    if target.not_at or target.among or {"elsewhere", "in_base"} & set(target.words):
        return False
    # A permanent's play effect reads the battlefield from that permanent, and so finds none once it has gone.
    is_play_effect = isinstance(line.ability, When) and "spell" not in kinds_of(play, context.source)
    if is_play_effect and play.options.hidden_reach == "choices" and here(play, context) is None:
        return True
    return location_of(play, card) != at


def _protection(play: Play, context: Context, card: Card) -> Bar | None:
    forbidding = forbidden(play, "target", card, context.seat) if card.id in play.table.status else None
    return Bar("CR-355 758", f"{forbidding.name} keeps it from being chosen") if forbidding else None


def target_bar(play: Play, context: Context, line: Line, target: Target, card: Card) -> Bar | None:
    if not fits(play, context, target, card):
        return Bar("CR-355 355.9.b", f"the target must be one {phrase(target)}")
    return (
        _OUT_OF_RANGE if _out_of_hiding_range(play, context, line, target, card) else _protection(play, context, card)
    )


def is_grouped(target: Target) -> bool:
    return target.total_might is not None or target.sharing is not None


def group_key(play: Play, target: Target, card: Card) -> int | None:
    """What the members of one group have alike."""
    match target.sharing:
        case "location" | None:
            return location_of(play, card)
        case "controller":
            return card.seat
        case "nothing" | "no_location":
            return None
        case _:
            assert_never(target.sharing)


def group_fits(play: Play, target: Target, cards: Sequence[Card]) -> bool:
    if target.sharing == "no_location" and len({location_of(play, card) for card in cards}) < len(cards):
        return False
    if len({group_key(play, target, card) for card in cards}) > 1:
        return False
    return target.total_might is None or sum(might_of(play, card) for card in cards) <= target.total_might


def group_of(line: Line, choices: Choices, slot: int) -> list[CardId]:
    return [*(choices.chosen(slot - 1) if line.targets[slot].joins else ()), *choices.chosen(slot)]


def candidates(play: Play, context: Context, line: Line, slot: int) -> list[Card]:
    """What could be chosen next for one of the line's targets."""
    target, chosen = line.targets[slot], context.choices.chosen(slot)
    found = select(play, context, target)
    if chosen:
        found = [card for card in found if card.id not in chosen]
    if context.terms.hidden_at is not None:
        found = [card for card in found if not _out_of_hiding_range(play, context, line, target, card)]
    if abilities(play, Forbid, "target") and zones_of(target.words) != ("on_chain",):
        found = [card for card in found if not _protection(play, context, card)]
    if is_grouped(target):
        group = existing(play, group_of(line, context.choices, slot))
        found = [card for card in found if group_fits(play, target, [*group, card])]
    return found


def _destination_bar(play: Play, context: Context, wanted: Destination, cards: list[Card], to: int) -> Bar | None:
    origins = [location_of(play, card) for card in cards]
    if all(at == (base_of(card.seat) if to < 0 else to) for card, at in zip(cards, origins, strict=True)):
        return _ALREADY_THERE
    if wanted.route == "battlefield" and to < 0:
        return Bar("CR-355 451.1", "it must move to a battlefield")
    if wanted.route == "to_or_from_base" and to >= 0 and any(at is not None and at >= 0 for at in origins):
        return Bar("CR-355 451.1", "it must move to or from its base")
    if not is_destination(play, context, wanted, to):
        return _WRONG_PLACE
    return CROWDED if any(card.id in play.table.figures and crowded(play, card.seat, to) for card in cards) else None


def destinations(play: Play, context: Context, line: Line, number: int) -> dict[int, Bar | None]:
    """Each location, with whatever keeps the cards that are to move from being sent there. Empty if there are none."""
    wanted, what = line.destinations[number]
    cards = [card for card in objects(play, context, what) if card.zone == "board"]
    if not cards:
        return {}
    places = (base_of(cards[0].seat), *range(len(play.table.battlefields)))
    return {to: _destination_bar(play, context, wanted, cards, to) for to in places}
