"""What each word of a filter becomes in English."""

from dataclasses import dataclass
from typing import assert_never

from domain.games.riftbound.language.selectors import Word


@dataclass(frozen=True)
class Noun:
    one: str
    several: str


@dataclass(frozen=True)
class Adjective:
    text: str


@dataclass(frozen=True)
class Qualifier:
    """It follows the noun. `{is}` and `{was}` agree with the noun, and `{me}` is the ability's own card.

    `{place}` is where the card known as `that` stands.
    """

    text: str


PILES: dict[Word, str] = {
    "in_hand": "hand",
    "in_trash": "trash",
    "in_banishment": "banishment",
    "in_champion_zone": "champion zone",
}
# Words that are said better together than one by one.
TOGETHER: dict[tuple[Word, ...], str] = {
    ("your", "chosen_champion", "in_trash"): "in your trash that {is} your chosen champion",
    ("your", "in_base"): "in your base",
    **{("your", word): f"in your {pile}" for word, pile in PILES.items()},
    **{("their", word): f"in their {pile}" for word, pile in PILES.items()},
    ("at_battlefield", "here"): "at {me}'s battlefield",
    ("at_battlefield", "elsewhere"): "at a battlefield away from {me}",
}


def english(word: Word) -> Noun | Adjective | Qualifier:
    match word:
        case "unit" | "spell" | "card" | "rune" | "battlefield" | "legend":
            return Noun(word, f"{word}s")
        case "gear":
            return Noun("gear", "gear")
        case "permanent":
            return Noun("unit or gear", "units and gear")
        case "facedown":
            return Noun("facedown card", "facedown cards")
        case "anything":
            return Noun("unit, gear, rune or legend", "units, gear, runes and legends")
        case "ability":
            return Noun("ability", "abilities")
        case "spell_or_ability":
            return Noun("spell or ability", "spells and abilities")
        case "token" | "champion" | "friendly" | "enemy" | "buffed" | "stunned" | "ready" | "exhausted" | "damaged":
            return Adjective(word)
        case "empowered" | "equipped" | "attached" | "detached" | "attacking" | "defending" | "open" | "occupied":
            return Adjective(word)
        case "non_unit" | "non_token":
            return Adjective(word.replace("_", "-"))
        case "mighty":
            return Adjective("Mighty")
        case "alone":
            return Adjective("lone")
        case "other":
            return Qualifier("other than {me}")
        case "not_it":
            return Qualifier("other than the first target")
        case "not_that":
            return Qualifier("other than that one")
        case "with_hidden":
            return Qualifier("with Hidden")
        case "chosen_champion":
            return Qualifier("that {is} your chosen champion")
        case "named":
            return Qualifier("with the name, tag or type that was named")
        case "namesake":
            return Qualifier("with {me}'s name")
        case "your":
            return Qualifier("of yours")
        case "their":
            return Qualifier("of theirs")
        case "their_side":
            return Qualifier("of their side")
        case "not_yours":
            return Qualifier("that {is} not yours")
        case "owned":
            return Qualifier("that you own")
        case "moved_this_turn":
            return Qualifier("that moved this turn")
        case "in_combat":
            return Qualifier("in combat")
        case "in_showdown":
            return Qualifier("in a showdown")
        case "was_uncontrolled":
            return Qualifier("that {was} uncontrolled")
        case "at_battlefield":
            return Qualifier("at a battlefield")
        case "at_your_battlefield":
            return Qualifier("at a battlefield of yours")
        case "in_base":
            return Qualifier("in a base")
        case "here" | "there":
            return Qualifier(word)
        case "elsewhere":
            return Qualifier("in another place")
        case "from_here":
            return Qualifier("that {was} here")
        case "with_that":
            return Qualifier("at {place}")
        case "at_destination":
            return Qualifier("at the destination")
        case "in_hand" | "in_trash" | "in_banishment" | "in_champion_zone":
            return Qualifier(f"in any {PILES[word]}")
        case "seen":
            return Qualifier("among them")
        case "from_hand":
            return Qualifier("played from hand")
        case "not_from_hand":
            return Qualifier("played from anywhere but hand")
        case "from_trash":
            return Qualifier("played from a trash")
        case "from_facedown":
            return Qualifier("played from facedown")
        case _:
            assert_never(word)
