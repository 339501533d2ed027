"""What each word of a filter asks of a card, and where the words say to look."""

from collections.abc import Callable
from functools import cache
from typing import assert_never

from domain.games.riftbound.interpreter.characteristics import (
    controller_of,
    has_keyword,
    kinds_of,
    location_of,
    might_of,
    printed_of,
    status_of,
    tags_of,
    terms_of,
)
from domain.games.riftbound.interpreter.references import allied, here, opposed, place_of
from domain.games.riftbound.language.figures import Kind
from domain.games.riftbound.language.selectors import Where, Word
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.table import Play
from domain.match.table.cards import Card

MIGHTY = 5

Test = Callable[[Play, Context, Card], object]

# The first of these words that a filter has says where to look. Otherwise it is the board.
_ZONES: dict[Word, tuple[str, ...]] = {
    "seen": (),
    "in_hand": ("hand",),
    "in_trash": ("trash",),
    "in_banishment": ("banishment",),
    "in_champion_zone": ("champion",),
    "spell": ("on_chain",),
    "ability": ("on_chain",),
    "spell_or_ability": ("on_chain",),
    "rune": ("runes",),
    "legend": ("legend",),
    "battlefield": ("battlefields",),
    "facedown": ("facedown",),
    "anything": ("board", "runes", "legend"),
}


@cache
def zones_of(words: tuple[Word, ...]) -> tuple[str, ...]:
    return next((zones for word, zones in _ZONES.items() if word in words), ("board",))


def is_at(where: Where) -> Test:
    def test(play: Play, context: Context, card: Card) -> bool:
        at = place_of(play, context, where)
        return at is not None and location_of(play, card) == at

    return test


def is_not_at(where: Where) -> Test:
    def test(play: Play, context: Context, card: Card) -> bool:
        at = place_of(play, context, where)
        return at is not None and location_of(play, card) != at

    return test


def _of_kind(kind: Kind) -> Test:
    return lambda play, context, card: kind in kinds_of(play, card)


def _is_card(play: Play, context: Context, card: Card) -> bool:
    return not card.token and card.id >= 0 and printed_of(play, card).kind in ("unit", "gear", "spell")


def _is_named(play: Play, context: Context, card: Card) -> bool:
    name = play.table.named.get(context.this)
    return name is not None and name in (printed_of(play, card).name, *tags_of(play, card), *kinds_of(play, card))


def _is_equipped(play: Play, context: Context, card: Card) -> bool:
    return any(status.attached_to == card.id for status in play.table.status.values())


def _in_showdown(play: Play, context: Context, card: Card) -> bool:
    showdown = play.table.showdown
    return showdown is not None and location_of(play, card) == showdown.at


def _is_alone(play: Play, context: Context, card: Card) -> bool:
    table, at = play.table, location_of(play, card)
    # Teammates never share a location.
    return at is not None and not any(
        table.status[other.id].at == at and other.id != card.id and "unit" in kinds_of(play, other)
        for other in table.zones["board"][card.seat]
    )


def _is_occupied(play: Play, context: Context, card: Card) -> bool:
    return card.zone == "battlefields" and bool(play.table.units_at(status_of(play, card).at))


def _is_open(play: Play, context: Context, card: Card) -> bool:
    return card.zone == "battlefields" and controller_of(play, card) < 0 and not _is_occupied(play, context, card)


def _was_uncontrolled(play: Play, context: Context, card: Card) -> bool:
    at = location_of(play, card)
    return at is not None and at >= 0 and play.table.battlefields[at].was_uncontrolled


def _at_battlefield(play: Play, context: Context, card: Card) -> bool:
    at = location_of(play, card)
    return at is not None and at >= 0


def _in_base(play: Play, context: Context, card: Card) -> bool:
    at = location_of(play, card)
    return at is not None and at < 0


def _at_your_battlefield(play: Play, context: Context, card: Card) -> bool:
    at = location_of(play, card)
    return at is not None and at >= 0 and play.table.battlefields[at].controller == context.seat


def _came_from_here(play: Play, context: Context, card: Card) -> bool:
    at = here(play, context)
    return at is not None and status_of(play, card).came_from == at


def _origin(play: Play, card: Card) -> str | None:
    terms = terms_of(play, card)
    return terms.origin if terms else None


def _on_their_side(play: Play, context: Context, card: Card) -> bool:
    return context.they is not None and allied(play, controller_of(play, card), context.they)


def word_test(word: Word) -> Test | None:
    """None is for a word that only says where to look."""
    match word:
        case "unit" | "gear" | "spell" | "rune" | "battlefield" | "legend":
            return _of_kind(word)
        case "permanent":
            return lambda play, context, card: not {"unit", "gear"}.isdisjoint(kinds_of(play, card))
        case "non_unit":
            return lambda play, context, card: kinds_of(play, card) in (("gear",), ("spell",))
        case "card":
            return _is_card
        case "facedown":
            return lambda play, context, card: card.zone == "facedown"
        case "ability":
            return lambda play, context, card: card.id < 0
        case "token":
            return lambda play, context, card: card.token
        case "non_token":
            return lambda play, context, card: not card.token
        case "champion":
            return lambda play, context, card: printed_of(play, card).supertype == "champion"
        case "with_hidden":
            return lambda play, context, card: has_keyword(play, card, "hidden")
        case "chosen_champion":
            return lambda play, context, card: play.table.champions.get(context.seat) == card.name
        case "named":
            return _is_named
        case "namesake":
            return lambda play, context, card: printed_of(play, card) is printed_of(play, context.source)
        case "your":
            return lambda play, context, card: controller_of(play, card) == context.seat >= 0
        case "not_yours":
            return lambda play, context, card: controller_of(play, card) != context.seat
        case "friendly":
            return lambda play, context, card: allied(play, controller_of(play, card), context.seat)
        case "enemy":
            return lambda play, context, card: opposed(play, controller_of(play, card), context.seat)
        case "their":
            return lambda play, context, card: controller_of(play, card) == context.they
        case "their_side":
            return _on_their_side
        case "owned":
            return lambda play, context, card: card.owner == context.seat
        case "other":
            return lambda play, context, card: card.id != context.source.id
        case "not_it":
            return lambda play, context, card: (0, card.id) not in context.choices.targets
        case "not_that":
            return lambda play, context, card: card.id != context.subject
        case "buffed":
            return lambda play, context, card: status_of(play, card).buffs
        case "stunned":
            return lambda play, context, card: status_of(play, card).stunned
        case "ready":
            return lambda play, context, card: not status_of(play, card).exhausted
        case "exhausted":
            return lambda play, context, card: status_of(play, card).exhausted
        case "damaged":
            return lambda play, context, card: status_of(play, card).damage
        case "mighty":
            return lambda play, context, card: might_of(play, card) >= MIGHTY
        case "empowered":
            return lambda play, context, card: status_of(play, card).empowered
        case "equipped":
            return _is_equipped
        case "attached":
            return lambda play, context, card: status_of(play, card).attached_to
        case "detached":
            return lambda play, context, card: not status_of(play, card).attached_to
        case "attacking":
            return lambda play, context, card: status_of(play, card).role == "attacker"
        case "defending":
            return lambda play, context, card: status_of(play, card).role == "defender"
        case "in_combat":
            return lambda play, context, card: status_of(play, card).role
        case "in_showdown":
            return _in_showdown
        case "moved_this_turn":
            return lambda play, context, card: status_of(play, card).moves
        case "alone":
            return _is_alone
        case "open":
            return _is_open
        case "occupied":
            return _is_occupied
        case "was_uncontrolled":
            return _was_uncontrolled
        case "at_battlefield":
            return _at_battlefield
        case "at_your_battlefield":
            return _at_your_battlefield
        case "in_base":
            return _in_base
        case "here" | "there" | "with_that":
            return is_at(word)
        case "at_destination":
            return is_at("destination")
        case "elsewhere":
            return is_not_at("here")
        case "from_here":
            return _came_from_here
        case "from_hand":
            return lambda play, context, card: _origin(play, card) == "hand"
        case "not_from_hand":
            return lambda play, context, card: _origin(play, card) not in ("hand", None)
        case "from_trash":
            return lambda play, context, card: _origin(play, card) == "trash"
        case "from_facedown":
            return lambda play, context, card: _origin(play, card) == "facedown"
        case "in_hand":
            return lambda play, context, card: card.zone == "hand"
        case "in_trash":
            return lambda play, context, card: card.zone == "trash"
        case "in_banishment":
            return lambda play, context, card: card.zone == "banishment"
        case "in_champion_zone":
            return lambda play, context, card: card.zone == "champion"
        case "anything" | "spell_or_ability" | "seen":
            return None
        case _:
            assert_never(word)
