"""Bloodless on the page where a position is tapped in."""

from collections.abc import Sequence
from typing import Any

from domain.games.bloodless.language.sigils import EvolvesFrom
from domain.games.bloodless.state.table import BloodlessTable
from domain.match.core.names import LETTERS
from domain.match.table.tabletop import DEFENDER, Fact, Meeting, Place, Tabletop

_STATS = ("health", "defense", "violence")
_OF_A_FIGHTER = (
    Fact("played_this_turn", "Played this turn"),
    Fact("damage", "Damage"),
    *(Fact("boosts", f"{stat.title()} gained", {"stat": stat}, "amount") for stat in _STATS),
)


class BloodlessTabletop(Tabletop):
    stand_in_noun = "creature"
    stand_in_facts = (*(Fact(stat, stat.title()) for stat in _STATS), Fact("cost", "Cost"))
    usual_stand_in = {"health": 2, "defense": 0, "violence": 2}
    opening = {"A": {"blood": 5}, "B": {"blood": 5}}
    table_facts = (
        Fact("pool", "Shared pool", unset="full"),
        Fact("drawn", "Has drawn a creature this turn", "creature"),
        Fact("drawn", "Has drawn a flask this turn", "flask"),
    )
    side_facts = (
        Fact("blood", "Blood"),
        Fact("creature_deck_size", "Cards in the creature deck"),
        Fact("blood_deck_size", "Cards in the blood deck"),
    )
    fighters = playable_kinds = standing_kinds = ("creature", "flask")
    using_verbs = ("play", "use")
    attacking_verbs = ("end",)
    has_responses = False
    outcomes = (
        ("damage_prevented", "sigil_overruled"),
        ("card_killed", "card_liberated", "card_returned", "player_damaged", "pool_changed"),
        ("card_damaged", "overkill", "card_played", "card_replaced", "card_moved", "flask_removed"),
        ("boost_gained", "boosts_cleared", "player_boosted", "card_doomed", "kin_named", "card_discarded"),
        ("struck", "sigil_used", "sigil_triggered", "card_drawn", "blood_gained", "cards_revealed"),
        ("turn_started",),
    )

    def kind_of(self, card: Any) -> str:
        return "flask" if card.flask else "creature"

    def places(self, table: BloodlessTable) -> Sequence[Place]:
        lanes = range(1, table.lanes + 1)
        return [
            Place(label="Hand", field="hand"),
            *(Place(label=f"Lane {lane}", field="battlefield", facts={"lane": lane}) for lane in lanes),
            Place(label="Field", field="field", unusual=True),
            Place(label="Outside", field="outside", unusual=True),
            Place(label="Creature deck", field="creature_deck", kinds=("creature",), unusual=True),
            Place(label="Blood deck", field="blood_deck", kinds=("flask",), unusual=True),
        ]

    def card_facts(self, field: str, kind: str) -> Sequence[Fact]:
        return _OF_A_FIGHTER if field == "battlefield" else ()

    def meeting(self, meeting: Meeting) -> tuple[dict[str, Any], str]:
        sides: list[dict[str, Any]] = [{"blood": 20, "hand": [], "battlefield": []} for _ in LETTERS[:2]]
        for seat, card in meeting.standing:
            sides[seat]["battlefield"].append(card.name)
        for seat, card in meeting.held:
            sides[seat]["hand"].append(card.name)
            if isinstance(card.placing, EvolvesFrom):
                sides[seat]["battlefield"].append(card.placing.card)
        if sides[1]["battlefield"]:
            return dict(zip(LETTERS, sides, strict=False)), "Each player has 20 Blood."
        sides[1]["battlefield"].append({"as": DEFENDER, "health": 3, "violence": 1})
        about = f"Each player has 20 Blood. {DEFENDER} is a plain creature with 3 Health and 1 Violence."
        return dict(zip(LETTERS, sides, strict=False)), about
