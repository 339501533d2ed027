"""Final Blast on the page where a position is tapped in."""

from collections.abc import Sequence
from typing import Any, get_args

from domain.games.final_blast.language.modifiers import Stat
from domain.match.core.names import LETTERS
from domain.match.table.tabletop import ATTACKER, DEFENDER, Attachment, Fact, Meeting, Place, Tabletop

_OF_A_MONSTER = (
    Fact("spent", "Its sacrifice had attacked"),
    Fact("damage", "Damage"),
    Fact("attacks", "Attacks made this turn"),
    *(Fact("boosts", f"{stat.upper()} this turn", {"stat": stat}, "amount") for stat in get_args(Stat)),
)


class BlastTabletop(Tabletop):
    stand_in_noun = "monster"
    stand_in_facts = (*(Fact(stat, stat.upper()) for stat in get_args(Stat)), Fact("rank", "Rank"))
    usual_stand_in = {"hp": 5, "atk": 3, "def": 1, "mag": 3, "spi": 1, "rank": 1}
    table_facts = (Fact("summons", "Summons made this turn"),)
    side_facts = (Fact("life", "Life"), Fact("deck_size", "Cards in the deck"))
    attachment = Attachment(
        kinds=("equip",), bearers="monsters", bearer_kinds=("monster",), field="supports", link="attached_to"
    )
    fighters = ("monster",)
    playable_kinds = ("monster", "support", "equip", "field", "battle")
    standing_kinds = ("monster", "equip", "field")
    using_verbs = ("summon", "use")
    attacking_verbs = ("attack",)
    outcomes = (
        ("chain_link_negated", "chain_link_failed", "target_lost", "attack_blocked", "attack_failed", "deck_ran_out"),
        ("card_destroyed", "card_returned", "card_revived", "life_lost", "life_gained"),
        ("attack_landed", "direct_attack_landed", "card_damaged", "card_healed", "card_summoned", "card_sacrificed"),
        (
            *("boost_gained", "equip_attached", "field_placed", "field_replaced", "allowance_changed"),
            *("attack_forfeited", "card_drawn", "card_discarded", "card_milled", "card_found"),
        ),
        ("attack_declared", "card_used", "ability_triggered", "talent_resolved", "cards_revealed", "turn_started"),
    )

    def kind_of(self, card: Any) -> str:
        return "equip" if card.style == "equip" else str(card.kind)

    def places(self, table: Any) -> Sequence[Place]:
        return [
            Place(label="Hand", field="hand"),
            Place(label="In play", field="monsters", kinds=("monster",)),
            Place(label="Field", field="field", kinds=("field",)),
            Place(label="Otherworld", field="otherworld", unusual=True),
            Place(label="Deck", field="deck", unusual=True),
        ]

    def card_facts(self, field: str, kind: str) -> Sequence[Fact]:
        return _OF_A_MONSTER if field == "monsters" else ()

    def meeting(self, meeting: Meeting) -> tuple[dict[str, Any], str]:
        sides: list[dict[str, Any]] = [{"hand": [], "monsters": [], "supports": [], "field": []} for _ in "AB"]
        for seat, card in meeting.standing:
            field = {"monster": "monsters", "equip": "supports", "field": "field"}[self.kind_of(card)]
            sides[seat][field].append(card.name)
        for side, name in zip(sides, (ATTACKER, DEFENDER), strict=True):
            side["monsters"].append({"as": name, **self.usual_stand_in})
        for seat, card in meeting.held:
            sides[seat]["hand"].append(card.name)
            if meeting.rich:
                sides[seat]["monsters"].append({"as": f"Elder {LETTERS[seat]}", **self.usual_stand_in, "rank": 2})
                sides[seat]["otherworld"] = [{"as": f"Fallen {LETTERS[seat]}", **self.usual_stand_in}]
        about = "The stand-ins are plain monsters with 5 HP, 3 ATK and MAG, and 1 DEF and SPI."
        return dict(zip(LETTERS, sides, strict=False)), about
