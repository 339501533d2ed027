"""When a Support, Field or Battle card can be used, and on what."""

from functools import cache, lru_cache
from typing import get_args

from domain.games.final_blast.language.conditions import Answers
from domain.games.final_blast.language.printed import BlastCard
from domain.games.final_blast.language.selectors import Kind, Style, Target
from domain.games.final_blast.mechanics.targets import fighter, is_by, targets_for, unmet, unmet_bar
from domain.games.final_blast.mechanics.verbs import USE, used_on
from domain.games.final_blast.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Offer, Option, Verb

_NO_BATTLE = Bar("FB-50", "a Battle card needs Battle Mode")
_IN_BATTLE = Bar("FB-21", "Battle Mode admits only Battle cards")
_UNDER_BATTLE_COUNTER = Bar("FB-52", "a Normal Battle card is no reply to a Counter")
_NORMAL_UNDER_COUNTER = Bar("FB-43", "a Normal Support is no reply to a Counter")
_UNDER_COUNTER = Bar("FB-44", "a Counter Support can be answered only by another")
_SUPPORT_OUT_OF_TURN = Bar("FB-42", "in your opponent's turn, a Support has to be a Counter")
_FIELD_OUT_OF_TURN = Bar("FB-13", "a Field card is for your own turn")
_CHAIN_WAITING = Bar("FB-Q20", "it can start a chain, but not join one")
_NOTHING_TO_ANSWER = Bar("FB-41", "no card is waiting to be answered")
_NO_SUPPORT_SLOT = Bar("FB-14", "none of your Support slots is free")
_NO_FIELD_SLOT = Bar("FB-15", "a card has left you no Field slot")
_NO_FIGHTER = Bar("FB-Q27", "the monster that it acts on is not in this battle")


def _timing_bar(kind: Kind, style: Style, battle: bool, top: Style | None, own_turn: bool) -> Bar | None:
    if kind == "battle":
        if not battle:
            return _NO_BATTLE
        return _UNDER_BATTLE_COUNTER if top == "counter" and style != "counter" else None
    if battle:
        return _IN_BATTLE
    if style == "counter":
        return None if top else _NOTHING_TO_ANSWER
    if top == "counter":
        return _NORMAL_UNDER_COUNTER if (kind, style) == ("support", "normal") else _UNDER_COUNTER
    if not own_turn:
        return _SUPPORT_OUT_OF_TURN if kind == "support" else _FIELD_OUT_OF_TURN
    return _CHAIN_WAITING if top else None


@cache
def _timing_bars(battle: bool, top: Style | None, own_turn: bool) -> dict[str, dict[str, Bar | None]]:
    """By kind and style. `top` is the style of the newest card on the chain."""
    return {
        kind: {style: _timing_bar(kind, style, battle, top, own_turn) for style in get_args(Style)}
        for kind in get_args(Kind)
    }


@lru_cache(maxsize=256)
def _answers_only(kind: Kind, answers: Answers) -> Bar:
    return Bar("FB-41" if kind == "support" else "FB-Q20", f"it answers only {answers}")


def _answer_bar(play: Play, printed: BlastCard, seat: SeatId) -> Bar | None:
    table, answers = play.table, printed.answers
    if answers is None:
        return None
    if table.chain:
        link = table.chain[-1]
        top = play.cards[link.card.name]
        fits = top.kind in answers.what and answers.style in (None, top.style) and is_by(answers.by, link.seat, seat)
    else:
        fits = "attack" in answers.what and is_by(answers.by, table.active, seat)
    return None if fits else _answers_only(printed.kind, answers)


def _slot_bar(play: Play, printed: BlastCard, seat: SeatId) -> Bar | None:
    table, every = play.table, play.options.support_limit == "all_supports"
    if printed.kind == "field":
        return None if table.players[seat].allowances["field_slots"] else _NO_FIELD_SLOT
    if printed.kind != "support" or not (every or printed.style == "equip"):
        return None
    # An Equip only ever starts a chain, so under `equips_only` nothing that waits can count.
    in_use = table.zones["in_use"][seat]
    waiting = sum(play.cards[card.name].kind == "support" for card in in_use) if in_use else 0
    slots = table.players[seat].allowances["support_slots"]
    if len(table.zones["supports"][seat]) + waiting < slots:
        return None
    return _NO_SUPPORT_SLOT


def _condition_bar(play: Play, printed: BlastCard, seat: SeatId) -> Bar | None:
    if printed.requirements and (condition := unmet(play, printed.requirements, seat)):
        return unmet_bar("FB-Q25", "used", condition)
    for whom in printed.fighters:
        if not fighter(play.table, whom, seat):
            return _NO_FIGHTER
    return None


def offer_uses(play: Play, offer: Offer) -> None:
    """Each Support, Field and Battle card in the seat's hand."""
    table, cards, seat = play.table, play.cards.by_name, offer.seat
    top = cards[table.chain[-1].card.name].style if table.chain else None
    untimely = _timing_bars(table.battle is not None, top, seat == table.active)
    for card in table.zones["hand"][seat]:
        printed = cards[card.name]
        if printed.kind == "monster":
            continue
        bar = (
            untimely[printed.kind][printed.style]
            or _answer_bar(play, printed, seat)
            or _slot_bar(play, printed, seat)
            or _condition_bar(play, printed, seat)
        )
        if bar is None and printed.aim:
            offer_targets(play, offer, verb=USE, card=card, target=printed.aim)
        elif bar is None or offer.explaining:
            offer.add(Option(USE, card), bar)


def offer_targets(play: Play, offer: Offer, verb: Verb, card: Card, target: Target) -> None:
    """Offers a card or a Talent once for each card that it can be aimed at."""
    table, found = play.table, targets_for(play, target, offer.seat)
    offer.options += [used_on(table, verb, card, fit) for fit in found]
    if offer.explaining:
        bar = Bar("FB-Q27", f"its target has to be {target}")
        unfit = [used_on(table, verb, card, other) for other in table.in_play if other not in found]
        for option in unfit if found else [Option(verb, card)]:
            offer.add(option, bar)
