"""What a Spell, an Ambush or an ability can do. "You" is whoever activates the card, or controls the warrior."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from domain.games.flame_commander.language.dice import Faces
from domain.match.core.names import counted, listed
from domain.match.decks.card_sets import Term
from domain.toolkit.effects import CardCount, CreateToken, Discard, Mill
from domain.toolkit.players import Who, player_does

Amount = Annotated[int, Meta(ge=1, le=999)]
Change = Annotated[int, Meta(ge=-999, le=999)]
Kin = Annotated[str, Meta(min_length=1, max_length=40)]
Kind = Literal["warrior", "spell", "equipment", "ambush"]
Keyword = Literal["rush", "cannot_attack", "attacks_directly", "untargetable"]
Balefire = Literal["yours", "opponents"]
Until = Literal["turn_ends", "it_leaves"]
Warriors = Literal[
    "target_warrior", "target_own_warrior", "target_opposing_warrior", "target_attacker", "target_defender",
    "itself", "all_warriors", "your_warriors", "your_other_warriors", "opposing_warriors", "attackers",
]  # fmt: skip

WARRIORS_IN_WORDS: dict[Warriors, str] = {
    "target_warrior": "target warrior",
    "target_own_warrior": "target warrior of yours",
    "target_opposing_warrior": "target opposing warrior",
    "target_attacker": "target attacking warrior",
    "target_defender": "target warrior under attack",
    "itself": "this warrior",
    "all_warriors": "every warrior",
    "your_warriors": "each of your warriors",
    "your_other_warriors": "each of your other warriors",
    "opposing_warriors": "each opposing warrior",
    "attackers": "each attacking warrior",
}
_BALEFIRES: dict[Balefire, str] = {"yours": "your balefire", "opponents": "your opponent's balefire"}
_UNTIL: dict[Until, str] = {"turn_ends": " until the turn ends", "it_leaves": ""}


def changes_in_words(atk: int, defense: int) -> str:
    return listed(f"{amount:+} {stat}" for amount, stat in ((atk, "ATK"), (defense, "DEF")) if amount) or "+0 ATK"


def keyword_in_words(keyword: str) -> str:
    return keyword.replace("_", " ").title()


def _kinds(kinds: tuple[Kind, ...]) -> str:
    return listed([kind.title() for kind in kinds], "or") or "card"


class Aim(Struct, frozen=True):
    """What an effect must target. Effects of one card that have the same aim share their target."""

    among: str
    kinds: tuple[Kind, ...] = ()


class EffectBase(Term, frozen=True):
    @property
    def aim(self) -> Aim | None:
        warriors = getattr(self, "to", "")
        return Aim(warriors) if warriors.startswith("target_") else None


class Destroy(EffectBase, frozen=True):
    """Warriors go to the balefire. Their equips return to the equip zone, face up."""

    to: Warriors = "target_warrior"

    def __str__(self) -> str:
        return f"destroy {WARRIORS_IN_WORDS[self.to]}"


class Damage(EffectBase, frozen=True):
    """Warriors whose DEF is at most the amount are destroyed. A warrior keeps no damage, so the rest are unharmed."""

    amount: Amount
    to: Warriors = "target_warrior"

    def __str__(self) -> str:
        return f"destroy {WARRIORS_IN_WORDS[self.to]} if its DEF is {self.amount} or less"


class ReturnToHand(EffectBase, frozen=True):
    """Warriors go to their owners' hands. Their equips return to the equip zone, face up."""

    to: Warriors = "target_warrior"

    def __str__(self) -> str:
        return f"return {WARRIORS_IN_WORDS[self.to]} to its owner's hand"


class Boost(EffectBase, frozen=True):
    """Warriors gain ATK or DEF, or lose it if the number is negative."""

    atk: Change = 0
    defense: Change = field(name="def", default=0)
    to: Warriors = "target_warrior"
    until: Until = "turn_ends"

    def __str__(self) -> str:
        return f"give {WARRIORS_IN_WORDS[self.to]} {changes_in_words(self.atk, self.defense)}{_UNTIL[self.until]}"


class Grant(EffectBase, frozen=True):
    """Warriors gain a keyword."""

    keyword: Keyword
    to: Warriors = "target_warrior"
    until: Until = "turn_ends"

    def __str__(self) -> str:
        return f"give {WARRIORS_IN_WORDS[self.to]} {keyword_in_words(self.keyword)}{_UNTIL[self.until]}"


class Block(EffectBase, frozen=True):
    """The attacks that these warriors have declared do nothing."""

    to: Warriors = "target_attacker"

    def __str__(self) -> str:
        return f"block the attack of {WARRIORS_IN_WORDS[self.to]}"


class LoseHp(EffectBase, frozen=True):
    """A player loses HP. With `both`, they lose it at the same moment."""

    amount: Amount
    who: Who = "opponent"

    def __str__(self) -> str:
        return f"{player_does(self.who, 'lose')} {self.amount} HP"


class GainHp(EffectBase, frozen=True):
    """A player gains HP, with no ceiling."""

    amount: Amount
    who: Who = "you"

    def __str__(self) -> str:
        return f"{player_does(self.who, 'gain')} {self.amount} HP"


class Draw(EffectBase, frozen=True):
    """A player draws, even past seven cards. Running out of cards loses as usual."""

    count: CardCount = 1
    who: Who = "you"

    def __str__(self) -> str:
        return f"{player_does(self.who, 'draw')} {counted(self.count, 'card')}"


class Search(EffectBase, frozen=True):
    """You may show a card from your deck and take it into your hand, and then shuffle. No `kinds` means any."""

    kinds: tuple[Kind, ...] = ()

    def __str__(self) -> str:
        return f"search your deck for one {_kinds(self.kinds)}"


class Fetch(EffectBase, frozen=True):
    """A target card in a balefire goes to your hand. One from your opponent's costs you 3 HP."""

    balefire: Balefire = "yours"
    kinds: tuple[Kind, ...] = ()

    @property
    def aim(self) -> Aim:
        return Aim(self.balefire, self.kinds)

    def __str__(self) -> str:
        return f"take target {_kinds(self.kinds)} from {_BALEFIRES[self.balefire]} into your hand"


class Revive(EffectBase, frozen=True):
    """A target warrior in a balefire joins your warriors, if there is room. One from your opponent's costs you 3 HP."""

    balefire: Balefire = "yours"

    @property
    def aim(self) -> Aim:
        return Aim(self.balefire, ("warrior",))

    def __str__(self) -> str:
        return f"summon target Warrior from {_BALEFIRES[self.balefire]}"


class Negate(EffectBase, frozen=True):
    """A target card on the chain goes to the balefire without effect."""

    kinds: tuple[Kind, ...] = ("spell", "ambush")

    @property
    def aim(self) -> Aim:
        return Aim("chain", self.kinds)

    def __str__(self) -> str:
        return f"negate target {_kinds(self.kinds)} on the chain"


class DestroyEquip(EffectBase, frozen=True):
    """A target equip that a warrior carries goes to the balefire."""

    @property
    def aim(self) -> Aim:
        return Aim("attached")

    def __str__(self) -> str:
        return "destroy target equip on a warrior"


class DestroyFaceDown(EffectBase, frozen=True):
    """A target face-down card of your opponent's goes to the balefire."""

    @property
    def aim(self) -> Aim:
        return Aim("face_down")

    def __str__(self) -> str:
        return "destroy target opposing face-down card"


class RollFor(EffectBase, frozen=True):
    """You roll a die. The effects after this one happen only if it shows a number that it `needs`, such as 4-6."""

    needs: Faces
    die: Literal[4, 6, 12] = 6

    def __str__(self) -> str:
        return f"roll a d{self.die} and stop unless it shows {self.needs}"


Effect = (
    Destroy | ReturnToHand | Boost | Grant | Block | LoseHp | GainHp | Draw | Discard | Mill | Search | Fetch
    | Revive | Negate | DestroyEquip | DestroyFaceDown | RollFor | Damage | CreateToken
)  # fmt: skip


def aim_of(effect: Effect) -> Aim | None:
    return effect.aim if isinstance(effect, EffectBase) else None


def aims_of(effects: tuple[Effect, ...]) -> tuple[Aim, ...]:
    """One for each target that the effects need, in order."""
    return tuple(dict.fromkeys(aim for effect in effects if (aim := aim_of(effect))))


def effects_in_words(effects: tuple[Effect, ...]) -> str:
    return ", then ".join(map(str, effects))
