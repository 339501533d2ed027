"""Abilities that apply for as long as their card is on the board, or their effect lasts.

One that is about its own card, such as its cost, applies wherever that card lies.
"""

from typing import Annotated, Literal

from msgspec import Meta

from domain.games.riftbound.format1.words import RetiredSpelling
from domain.games.riftbound.language.effects import Cost, Count, Ignoring, Keyword, Label, SpendBuff
from domain.games.riftbound.language.figures import Domain
from domain.games.riftbound.language.keywords import BareKeyword
from domain.games.riftbound.language.moments import Moment
from domain.games.riftbound.language.selectors import Amount, Condition, Every, Few, Places, Players, Subject, Where
from domain.match.decks.card_sets import Term

Timing = Literal["main", "action", "reaction"]


class Passive(Term, frozen=True, kw_only=True):
    """Applies to the cards that `of` names, while `only_if` holds, and to what is done `by` those players.

    Its conditions and amounts know that card as `candidate`, and that player as `they`.
    """

    of: Subject = "me"
    only_if: Condition | None = None
    by: Players = "anyone"


class Boost(Passive, frozen=True):
    """Changes might, or does so once `per_buff`. It is worked out afresh, and so is its `floor`."""

    might: Amount
    floor: Few | None = None
    per_buff: bool = False


class Grant(Passive, frozen=True):
    """Gives keywords to permanents, or with `anywhere` to cards that are to be played too.

    With `if_lacking`, it gives one only to a card that has none of that keyword.
    """

    keywords: tuple[Keyword | RetiredSpelling, ...]
    if_lacking: bool = False
    anywhere: bool = False


class Tag(Passive, frozen=True):
    """Gives permanents a tag."""

    tag: str


class CopyAbilities(Passive, frozen=True):
    """A card has the printed abilities of other cards, or its own once more.

    With `exhausting_only`, it has just those activated abilities that cost exhausting, printed or not.
    """

    source: Literal["me"] | Every
    exhausting_only: bool = False


class CostChange(Passive, frozen=True, kw_only=True):
    """Changes what is paid `on` playing a card, on its activated abilities, or on each of its optional extra costs.

    With `name`, it is only for the abilities or extra costs of that name, such as Empower or Repeat.
    """

    on: Literal["card", "ability", "extra_cost"] = "card"
    name: Label | None = None


class Discount(CostChange, frozen=True):
    """Lowers a cost. Its `floor` of energy binds this discount alone.

    The `power` is of any domain, or only of `domain`. With `either`, the player takes the energy or the power.
    """

    energy: Amount = 0
    floor: Few = 0
    power: Amount = 0
    domain: Domain | None = None
    either: bool = False


class Surcharge(CostChange, frozen=True):
    """Raises a cost. The `power` is of any domain."""

    energy: Amount = 0
    power: Amount = 0


class Toll(Passive, frozen=True):
    """A player must pay to move units to a battlefield that `of` names: once, or for each unit `beyond_first`."""

    energy: Few = 0
    power: Few = 0
    beyond_first: bool = False


class BonusDamage(Passive, frozen=True):
    """Raises each hit of a spell or ability: one whose card fits `of` or, with `taken`, one on a unit that does."""

    amount: Count = 1
    taken: bool = False


class Prevent(Passive, frozen=True):
    """Prevents damage to units: all of it, or in a lasting effect the next `amount`. `effects_only` spares combat's."""

    amount: Count | None = None
    effects_only: bool = False


class Enter(Passive, frozen=True):
    """Permanents enter the board ready, or exhausted, or `at` another location than they were played to."""

    state: Literal["ready", "exhausted"] | None = "ready"
    at: Where | None = None


class Divert(Passive, frozen=True):
    """Cards that would go to a trash are banished instead, unless they come from a deck."""


# `play`, `move`, `ready`, `target`, `counter`, `damage` and `tidy` (recalling it in a cleanup) are done to a card.
# A unit itself would `deal_combat_damage`, or `stay_after_tie` as a defender. `score` is done to a battlefield,
# and `gain_points` is about a player alone.
ForbiddenAction = Literal[
    "play", "move", "ready", "target", "counter", "damage", "tidy", "deal_combat_damage", "stay_after_tie", "score",
    "gain_points",
]  # fmt: skip


class Forbid(Passive, frozen=True):
    """An action cannot be done, whatever permits it.

    Playing or moving is forbidden only `to` some places, or everywhere `except_to` some. `through` narrows it to
    what spells and abilities do, or to what the rules do by themselves.
    """

    action: ForbiddenAction
    to: Places | None = None
    except_to: Places | None = None
    through: Literal["anything", "effects", "rules"] = "anything"


class Permit(Passive, frozen=True):
    """An action can be done where the rules alone would not allow it.

    A card can be played `to` more places, at another `timing` (when it goes there), or from a `zone`, where it may
    have another `cost` and be banished afterwards. From a deck, that is as it is seen on top. A unit's standard
    `move` can go `to` a battlefield from another. One can `hide` a card for a `cost`, or `look_at` a facedown one.
    A card that is played from facedown keeps to its battlefield, unless the places are open `even_from_facedown`.
    """

    action: Literal["play", "move", "hide", "look_at"]
    to: Places | None = None
    timing: Timing | None = None
    zone: Literal["hand", "trash", "banishment", "deck"] | None = None
    cost: Cost | None = None
    ignoring: Ignoring = "nothing"
    then_banish: bool = False
    name: Label | None = None
    even_from_facedown: bool = False


Quantity = Literal[
    # The game's, and a player's: how many runes their channel phase gives, and how many more come, exhausted,
    # each time that they channel.
    "victory_score", "runes_channeled", "extra_runes",
    # How many facedown cards a battlefield holds, how many buffs a unit, and how often a card can be empowered.
    "facedown_limit", "buff_limit", "empower_limit",
    # How often an ability triggers for what befalls the card, at one of `moments`.
    "triggers",
    # An Equipment's might bonus; the energy that a card's Add ability gives; the power that targeting a card costs.
    "might_bonus", "energy_added", "cost_to_target",
    # For a unit: each hit that it takes; the damage of `by` that kills it; and whether it is assigned combat
    # damage early (below 0) or late.
    "damage_taken", "lethal_damage", "assignment_order",
    # How much might a spell or ability takes from a unit that it targets.
    "might_reduction",
]  # fmt: skip


class Modify(Passive, frozen=True):
    """Changes one of the game's numbers: it `becomes` another, is multiplied by `times`, and has `plus` added."""

    quantity: Quantity
    plus: Amount = 0
    times: Count = 1
    becomes: Amount | None = None
    moments: Annotated[tuple[Moment, ...], Meta(max_length=4)] = ()


class Ignore(Passive, frozen=True):
    """A keyword of the cards does nothing. On a spell, that holds while the spell is paid for."""

    keyword: BareKeyword


class AlsoTriggers(Passive, frozen=True):
    """A card's own abilities that wait for one `moment` trigger `on` another too."""

    moment: Moment
    on: Moment


class ExtraCost(Term, frozen=True):
    """A further cost of playing a card, paid up to `times` times. Each payment may take something off the rest.

    It is for this card, unless `of` names others. Paying it can make a spell run once more, or make a unit enter
    ready or at a location. `name` is the keyword that it stands for.
    """

    cost: Cost
    optional: bool = True
    times: Few = 1
    energy_off: Amount = 0
    power_off: Amount = 0
    replaces_cost: bool = False
    of: Subject = "me"
    only_if: Condition | None = None
    once_a_turn: bool = False
    repeats: bool = False
    enters_ready: bool = False
    enters_at: Where | None = None
    name: Label | None = None

    @property
    def may_help(self) -> bool:
        """Whether taking it on could make a card playable that otherwise is not."""
        return bool(self.energy_off or self.power_off or self.replaces_cost or self.enters_at)

    @property
    def at_once(self) -> bool:
        """Whether one pick takes the cards for all the payments. Buffs go one by one, as a unit may have several."""
        return not any(isinstance(payment, SpendBuff) for payment in self.cost.payments)


PlainPassive = (
    Boost | Grant | Tag | CopyAbilities | Discount | Surcharge | Toll | BonusDamage | Prevent | Enter | Divert | Forbid
    | Permit | Modify | Ignore | AlsoTriggers
)  # fmt: skip
