"""Words for what a card is forbidden or permitted. Each follows the card as its subject."""

from typing import assert_never

from domain.games.riftbound.language.passives import Forbid, Permit, Timing
from domain.games.riftbound.language.wording.effects import ignoring, instead_of_cost
from domain.games.riftbound.language.wording.filters import places
from domain.games.riftbound.language.wording.grammar import spaced
from domain.games.riftbound.language.wording.voice import Voice, mentions, one_of, whose


def timed(timing: Timing) -> str:
    match timing:
        case "main":
            return "in your Main Phase"
        case "action":
            return "as an Action"
        case "reaction":
            return "as a Reaction"
        case _:
            assert_never(timing)


def _agent(forbid: Forbid) -> str:
    who = "" if forbid.by == "anyone" else one_of(forbid.by)
    match forbid.through:
        case "anything":
            return who and f"by {who}"
        case "effects":
            return f"by {whose(who) if who else 'a'} spell or ability"
        case "rules" if forbid.action == "ready":
            return spaced(who and f"by {who}", "in the Awaken Phase")
        case "rules":
            return spaced(who and f"by {who}", "through the rules alone, with no spell or ability")
        case _:
            assert_never(forbid.through)


def forbidding(voice: Voice, forbid: Forbid) -> str:
    where = f"to {places(voice, forbid.to)}" if forbid.to else ""
    if forbid.except_to:
        where = spaced(where or "anywhere", f"except to {places(voice, forbid.except_to)}")
    agent = _agent(forbid)
    match forbid.action:
        case "play":
            verb = "be played"
        case "move":
            verb = "be moved" if agent else "move"
        case "ready":
            verb = "be readied"
        case "target":
            verb = "be targeted"
        case "counter":
            verb = "be countered"
        case "damage":
            verb = "be damaged"
        case "tidy":
            verb = "be recalled in a cleanup"
        case "deal_combat_damage":
            verb = "deal combat damage"
        case "stay_after_tie":
            verb = "avoid being recalled as a defender after a tied combat"
        case "score":
            verb = "be scored by you" if not agent and mentions(forbid.only_if, "you") else "be scored"
        case "gain_points":
            who = {"anyone": "every player", "opponent": "every opponent"}.get(forbid.by, one_of(forbid.by))
            means = _agent(Forbid(forbid.action, through=forbid.through))
            return spaced("stops", who, "from gaining points", where, means)
        case _:
            assert_never(forbid.action)
    return spaced("cannot", verb, where, agent)


def _played_from(permit: Permit, pile_owner: str) -> str:
    match permit.zone:
        case None:
            return "be played"
        case "hand" | "trash" | "banishment":
            return f"be played from {pile_owner} {permit.zone}"
        case "deck":
            return f"be banished when seen on top of {pile_owner} deck, and then played"
        case _:
            assert_never(permit.zone)


def permitting(voice: Voice, permit: Permit) -> str:
    match permit.action:
        case "play":
            verb = _played_from(permit, "your" if permit.of == "me" else "its owner's")
        case "move":
            verb = "make its standard move from any place"
        case "hide":
            verb = "be hidden"
        case "look_at":
            verb = "be looked at"
        case _:
            assert_never(permit.action)
    words = spaced("can", verb, "" if permit.by == "anyone" else f"by {one_of(permit.by)}")
    if permit.zone and permit.action != "play":
        words += f" from its owner's {permit.zone}"
    if permit.to:
        words += f" to {places(voice, permit.to)}"
    if permit.even_from_facedown:
        words += ", even from facedown"
    if permit.timing:
        words += f", {timed(permit.timing)} when it goes there" if permit.to else f" {timed(permit.timing)}"
    if permit.cost is not None:
        price = instead_of_cost(voice, permit.cost)
        # The Hidden keyword sets the usual cost, and any other permission offers one in its place.
        usual = permit.action == "hide" and not permit.name and price != "for free"
        words += f" {price} instead of 1 power" if usual else f" {price}"
    return words + ignoring(permit.ignoring) + (", and is banished afterwards" if permit.then_banish else "")
