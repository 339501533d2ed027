"""Riftbound on the page where a position is tapped in."""

from collections.abc import Mapping, Sequence
from typing import Any

from domain.games.riftbound.blanks import BLANKS
from domain.games.riftbound.positions.layout import MAIN_DECK
from domain.games.riftbound.positions.position import FIRST_BATTLEFIELD
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.state.table import BASE, RiftboundTable
from domain.match.core.names import LETTERS, Names, listed
from domain.match.table.tabletop import ATTACKER, DEFENDER, Attachment, Fact, Ground, Meeting, Place, Tabletop

_UNITS, _GEAR = ("unit", "unit token"), ("gear", "gear token")
_KEYWORDS = ("tank", "backline", "shield", "assault", "deflect", "ganking", "temporary")

_EXHAUSTED, _EMPOWERED = Fact("exhausted", "Exhausted"), Fact("empowered", "Empowered")
_FRESH = Fact("played_this_turn", "Played this turn")
_OF_A_UNIT = (
    _EXHAUSTED,
    Fact("stunned", "Stunned"),
    _EMPOWERED,
    _FRESH,
    Fact("damage", "Damage"),
    Fact("buffs", "Buffs"),
    Fact("bonus", "Might this turn"),
    *(Fact("gained", f"Gained {keyword.title()}", {"keyword": keyword}) for keyword in _KEYWORDS),
)


class RiftboundTabletop(Tabletop):
    stand_in_noun = "unit"
    stand_in_facts = (Fact("might", "Might"), *(Fact("keywords", keyword.title(), keyword) for keyword in _KEYWORDS))
    usual_stand_in = {"might": 3}
    table_facts = (Fact("phase", "Phase"),)
    side_facts = (
        Fact("points", "Points"),
        Fact("runes", "Ready runes", unset="enough"),
        Fact("xp", "XP"),
        Fact("played", "Cards played this turn"),
        Fact("deck_size", "Cards in the deck"),
        Fact("discarded", "Has discarded this turn"),
        Fact("lost_a_unit", "Has lost a unit this turn"),
    )
    ground = Ground(field="battlefields", kinds=("battlefield",), named_by=("at", "hidden_at"), blanks=BLANKS)
    attachment = Attachment(
        kinds=_GEAR, bearers="board", bearer_kinds=_UNITS, field="board", link="on", stands_alone=True
    )
    routine_verbs = ("pay",)
    incidental_verbs = ("exhaust", "recycle")
    fighters = _UNITS
    playable_kinds = MAIN_DECK
    standing_kinds = (*_UNITS, *_GEAR, "legend", "battlefield")
    using_verbs = ("play", "activate", "equip", "empower", "use")
    attacking_verbs = ("move",)
    outcomes = (
        (
            *("item_countered", "item_fizzled", "target_lost", "forbidden", "death_replaced", "event_replaced"),
            *("damage_prevented", "points_denied", "final_point_denied", "burned_out"),
        ),
        ("card_killed", "card_banished", "card_returned", "control_taken", "recalled", "attack_repelled"),
        ("battlefield_conquered", "battlefield_held", "points_gained", "extra_turn_gained", "victory_score_changed"),
        (
            *("unit_moved", "permanent_entered", "token_played", "card_hidden", "damage_dealt", "unit_stunned"),
            *("unit_buffed", "might_changed", "keyword_gained", "gear_attached", "gear_detached", "card_changed"),
            *("empowerment_changed", "xp_changed", "card_drawn", "card_discarded", "card_burned", "card_ceased"),
            *("battlefield_replaced", "effect_created"),
        ),
        ("card_played", "ability_activated", "ability_triggered", "combat_won", "turn_started"),
        ("damage_assigned", "cards_readied", "cards_revealed", "card_recycled", "card_put_on_deck", "rune_channeled"),
        ("item_resolved", "item_withdrawn", "combat_began", "showdown_began", "battlefield_lost", "add_ability_used"),
    )

    def kind_of(self, card: RiftboundCard) -> str:
        return f"{card.kind} token" if card.supertype == "token" else card.kind

    def places(self, table: RiftboundTable) -> Sequence[Place]:
        fields = [battlefield.name for battlefield in table.battlefields]
        return [
            Place(label="Hand", field="hand", kinds=MAIN_DECK),
            Place(label="Base", field="board", kinds=_UNITS + _GEAR),
            *(Place(label=name, field="board", kinds=_UNITS, facts={"at": name}) for name in fields),
            *(
                Place(label=f"Hidden at {name}", field="facedown", kinds=MAIN_DECK, facts={"at": name}, unusual=True)
                for name in fields
            ),
            Place(label="Legend", field="legend", kinds=("legend",)),
            Place(label="Runes", field="runes", kinds=("rune",)),
            Place(label="Champion zone", field="champion", kinds=("unit",), unusual=True),
            Place(label="Trash", field="trash", kinds=MAIN_DECK, unusual=True),
            Place(label="Deck", field="deck", kinds=MAIN_DECK, unusual=True),
            Place(label="Rune deck", field="rune_deck", kinds=("rune",), unusual=True),
            Place(label="Banishment", field="banishment", kinds=MAIN_DECK, unusual=True),
        ]

    def card_facts(self, field: str, kind: str) -> Sequence[Fact]:
        if field == "board":
            return _OF_A_UNIT if kind in _UNITS else (_EXHAUSTED, _EMPOWERED, _FRESH)
        return {
            "legend": (_EXHAUSTED, _EMPOWERED),
            "runes": (_EXHAUSTED,),
            "facedown": (Fact("hidden_this_turn", "Hidden this turn"),),
            "battlefields": tuple(Fact("scored_by", f"Scored by {seat} this turn", seat) for seat in "AB"),
        }.get(field, ())

    def spelt_out(self, position: dict[str, Any], table: RiftboundTable) -> dict[str, Any]:
        grounds = list(position.get("battlefields", ()))
        grounds += [{"card": card.name} for card in table.zones["battlefields"][0][len(grounds) :]]
        names = [battlefield.name for battlefield in table.battlefields]
        aliases = [(ground["as"], name) for ground, name in zip(grounds, names, strict=False) if ground.get("as")]
        places = Names((BASE, *names), [*aliases, (FIRST_BATTLEFIELD, names[0])])
        for side in filter(None, map(position.get, LETTERS)):
            for piece in (*side.get("board", ()), *side.get("facedown", ())):
                if (at := piece.pop("at", None)) and (place := places.find(at) or at) != BASE:
                    piece["at"] = place
        return position | {"battlefields": grounds}

    def assumed(self, position: Mapping[str, Any], seats: int) -> list[str]:
        supplied = [letter for letter in LETTERS[:seats] if position.get(letter, {}).get("runes") is None]
        verb = "has" if len(supplied) == 1 else "have"
        return [f"{listed(supplied)} {verb} enough runes, of the right domains."] if supplied else []

    def other_reading(self, options: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
        if options["preset"] == "faq":
            return "Core Rules 1.5", {"preset": "core-1.5"}
        return "the FAQ's reading", {"preset": "faq"}

    def meeting(self, meeting: Meeting) -> tuple[dict[str, Any], str]:
        """A holds the first battlefield and B the second, where a named battlefield is laid for A to attack."""
        named = [card.name for _, card in meeting.standing if card.kind == "battlefield"]
        theirs, ours = [*named, *reversed(BLANKS[:2])][:2] if len(named) != 1 else (named[0], BLANKS[0])
        sides: list[dict[str, Any]] = [{"hand": [], "board": []} for _ in "AB"]
        for seat, card in meeting.held:
            sides[seat]["hand"].append(card.name)
        for seat, card in meeting.standing:
            if card.kind == "legend":
                sides[seat]["legend"] = card.name
            elif card.kind != "battlefield":
                at = theirs if seat == 1 and card.kind == "unit" else BASE
                sides[seat]["board"].append({"card": card.name, "at": at})
        sides[0]["board"] += [{"as": ATTACKER, "might": 4}, {"as": "Guard", "might": 3, "at": ours}]
        if not any(piece["at"] == theirs for piece in sides[1]["board"]):
            sides[1]["board"].append({"as": DEFENDER, "might": 3, "at": theirs})
        about = f"{ATTACKER} is a plain unit with 4 might, and the other stand-ins have 3."
        for letter, side in zip(LETTERS, sides if meeting.rich else (), strict=False):
            side["board"] += [{"as": f"Reserve {letter}", "might": 3, "buffs": 1}, "Gold"]
            side["hand"].append({"as": f"Spare {letter}", "might": 3})
            side["trash"] = [{"as": f"Fallen {letter}", "might": 3}]
            side["xp"] = 6
        if meeting.rich:
            about += " Each player also has 6 XP, a Gold, a buffed unit in base, and a unit in hand and in the trash."
        return {"battlefields": [ours, theirs], "A": sides[0], "B": sides[1]}, about
