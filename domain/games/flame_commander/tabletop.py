"""Flame Commander on the page where a position is tapped in."""

from collections.abc import Sequence
from typing import Any

from domain.match.core.names import LETTERS
from domain.match.table.tabletop import ATTACKER, DEFENDER, Attachment, Fact, Meeting, Place, Tabletop

_OF_A_WARRIOR = (
    Fact("summoned_this_turn", "Summoned this turn"),
    Fact("boosts", "ATK this turn", {"source": "an earlier card"}, "atk"),
    Fact("boosts", "DEF this turn", {"source": "an earlier card"}, "def"),
)


class FlameTabletop(Tabletop):
    stand_in_noun = "warrior"
    stand_in_facts = (Fact("atk", "ATK"), Fact("def", "DEF"))
    usual_stand_in = {"atk": 3, "def": 3}
    table_facts = (
        Fact("step", "Step", unset="attack, or first roll with a roll to spend"),
        Fact("roll", "Roll to spend", unset="none"),
        Fact("discarded", "Has discarded this turn"),
        Fact("sacrificed", "Has sacrificed this turn"),
    )
    side_facts = (Fact("hp", "HP"), Fact("deck_size", "Cards in the deck"))
    attachment = Attachment(kinds=("equipment",), bearers="warriors", bearer_kinds=("warrior",), field="equips")
    fighters = ("warrior",)
    playable_kinds = ("warrior", "spell", "ambush", "equipment")
    standing_kinds = ("warrior", "equipment")
    using_verbs = ("summon", "activate", "equip", "play")
    attacking_verbs = ("attack",)
    outcomes = (
        ("chain_link_negated", "chain_link_failed", "effect_failed", "attack_failed", "deck_ran_out"),
        ("battle_fought", "card_destroyed", "card_returned", "card_revived", "hp_lost", "hp_gained"),
        ("direct_attack_landed", "card_summoned", "card_sacrificed", "equip_attached", "boost_gained"),
        (
            *("card_placed_face_down", "card_drawn", "card_discarded", "hand_card_discarded", "equip_discarded"),
            *("card_milled", "card_fetched", "card_found", "die_rolled"),
        ),
        ("attack_declared", "card_activated", "ability_triggered", "roll_lapsed", "cards_revealed", "turn_started"),
    )

    def places(self, table: Any) -> Sequence[Place]:
        return [
            Place(label="Hand", field="hand"),
            Place(label="In play", field="warriors", kinds=("warrior",)),
            Place(label="Face down", field="face_down", kinds=("spell", "ambush", "equipment")),
            Place(label="Equip zone", field="equip_zone", kinds=("equipment",)),
            Place(label="Balefire", field="balefire", unusual=True),
            Place(label="Ash", field="ash", unusual=True),
            Place(label="Deck", field="deck", unusual=True),
        ]

    def card_facts(self, field: str, kind: str) -> Sequence[Fact]:
        return _OF_A_WARRIOR if field == "warriors" else ()

    def meeting(self, meeting: Meeting) -> tuple[dict[str, Any], str]:
        """Only the turn player can spend a roll, so any other card that is ready to be played lies face down."""
        position: dict[str, Any] = {
            letter: {"hand": [], "face_down": [], "warriors": [{"as": name, **self.usual_stand_in, "equips": []}]}
            for letter, name in zip(LETTERS, (ATTACKER, DEFENDER), strict=False)
        }
        for seat, card in sorted(meeting.standing, key=lambda entry: entry[1].kind != "warrior"):
            warriors = position[LETTERS[seat]]["warriors"]
            if card.kind == "warrior":
                warriors.insert(0, {"card": card.name, "equips": []})
            else:
                warriors[0]["equips"].append(card.name)
        for seat, card in meeting.held:
            rolled_for = seat == 0 and "roll" not in position and card.kind != "ambush"
            position[LETTERS[seat]]["hand" if rolled_for or card.kind == "warrior" else "face_down"].append(card.name)
            if rolled_for:
                position["roll"] = card.faces.start
        for letter in LETTERS[:2] if meeting.rich else ():
            position[letter]["balefire"] = [{"as": f"Fallen {letter}", **self.usual_stand_in}]
        rolled = f" A has rolled {position['roll']}." if "roll" in position else ""
        return position, f"The stand-ins are plain warriors with 3 ATK and 3 DEF.{rolled}"
