"""What a card's text picks out, counts and tests. "You" is whoever controls the spell or ability."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from domain.games.riftbound.format1.words import RetiredFact, RetiredTally
from domain.games.riftbound.language.figures import Domain
from domain.games.riftbound.language.keywords import KeywordName, ValuedKeyword
from domain.games.riftbound.language.moments import Deed
from domain.match.decks.card_sets import Term

Number = Annotated[int, Meta(ge=-99, le=99)]
Few = Annotated[int, Meta(ge=0, le=99)]
ANY_NUMBER = 99

Word = Literal[
    # What it is. `card` is a unit, gear or spell that is no token, and `anything` is what can be exhausted.
    # A `spell` or an `ability` is on the chain, unless another word says where it is.
    "unit", "gear", "permanent", "spell", "card", "rune", "battlefield", "legend", "facedown", "anything", "ability",
    "spell_or_ability", "non_unit", "token", "non_token", "champion", "with_hidden", "chosen_champion",
    # Its name, or one of its tags or types, is the one that was named for this card. A `namesake` has this card's name.
    "named", "namesake",
    # Whose it is. `friendly` and `their_side` take in a teammate's; `owned` goes by owner, and the rest by controller.
    "your", "friendly", "enemy", "their", "their_side", "not_yours", "owned",
    # Which it is not: this card, the first target, or what a trigger is about.
    "other", "not_it", "not_that",
    # How it stands. `equipped` is said of a unit, and `attached` or `detached` of gear.
    "buffed", "stunned", "ready", "exhausted", "damaged", "mighty", "empowered", "equipped", "attached", "detached",
    "attacking", "defending", "in_combat", "in_showdown", "alone", "moved_this_turn",
    # How a battlefield stands. It is `open` with no unit and no controller.
    "open", "occupied", "was_uncontrolled",
    # Where it is, or is being played to. `seen` are the cards that this spell or ability has looked at or revealed.
    "at_battlefield", "at_your_battlefield", "in_base", "here", "elsewhere", "from_here", "there", "with_that",
    "at_destination", "in_hand", "in_trash", "in_banishment", "in_champion_zone", "seen",
    # Where it was played from, or is being played from.
    "from_hand", "not_from_hand", "from_trash", "from_facedown",
]  # fmt: skip
Words = Annotated[tuple[Word, ...], Meta(min_length=1, max_length=8)]

# The targets of a spell or ability, in the order in which its text names them, through all of its modes.
Ordinal = Literal["it", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
ORDINALS: tuple[Ordinal, ...] = get_args(Ordinal)

Ref = Literal[
    Ordinal,
    # The card that has the ability; and the card that gave it, such as the Equipment, or else the same.
    "me", "this",
    # What a trigger, a replacement or a `for_each` is about; all such cards of one event; and the other card of
    # that event: the gear that was attached, or the source of the spell or ability that targeted.
    "that", "those", "cause",
    # The card that a filter's `where` is testing, or that a passive ability is applying to.
    "candidate",
    # The cards of the latest pick; those looked at or revealed; those that were shown off or shown.
    "picked", "seen", "shown",
    # The cards banished, discarded or burned so far; the cards and tokens played or created so far; and the
    # cards that the latest instruction really acted on, which is how "if you do" is asked.
    "moved", "made", "affected",
    # The card that pays its cost, as by being killed; and the cards banished with this one.
    "paid", "linked",
    # The card that is being played and paid for, or the source of the ability that is.
    "being_played",
]  # fmt: skip


class PlaceOf(Term, frozen=True):
    """Where a card stands, or stood before this spell, this ability or its trigger took it away."""

    what: Ref


# `there` is the targeted battlefield or else the first target's location; `destination` is the first one chosen.
# `where_it_happened` and `where_it_came_from` are as they were when the ability triggered.
Where = (
    Literal["base", "here", "there", "with_that", "destination", "where_it_happened", "where_it_came_from"] | PlaceOf
)


class ControllerOf(Term, frozen=True):
    """The player who controls a card, or with `owner` the one who owns it."""

    what: Ref
    owner: bool = False


# `they` is the player whom a trigger is about, the chosen player, or each player in their turn.
# `its_controller` and `its_owner` are those of the first target.
Who = Literal["you", "they", "its_controller", "its_owner", "attacker", "defender"] | ControllerOf
# Whose doing something must be. `ally` is you or a teammate.
Players = Literal["you", "ally", "opponent", "they", "anyone"]


class Filter(Term, frozen=True, cache_hash=True):
    """Cards that fit all of `words` and every limit given, or else fit `or_else`. Costs are the printed ones.

    `among` looks at those cards instead of a zone. `where` is any further test, of the card as `candidate`.
    """

    words: Words
    tag: str = ""
    without_tag: str = ""
    domain: Domain | None = None
    most_might: "Amount | None" = None
    most_energy: "Amount | None" = None
    least_energy: Few = 0
    most_power: "Amount | None" = None
    or_else: "Every | None" = None
    least_power: Few = 0
    any_tag: Annotated[tuple[str, ...], Meta(max_length=8)] = ()
    name: str = ""
    keyword: KeywordName | None = None
    without_keyword: KeywordName | None = None
    at: Where | None = None
    not_at: Where | None = None
    attached_to: Ref | None = None
    among: Ref | None = None
    besides: Ref | None = None
    where: "Condition | None" = None


class Every(Filter, frozen=True):
    """All the cards that fit. Nothing is chosen, so Deflect costs nothing."""


class Target(Filter, frozen=True):
    """Cards chosen as the item is played, and checked again as it resolves. `count` fixes their number by an amount.

    `sharing` is what they must have in common; with `joins`, the target before this one is part of that group.
    With `total_might`, their might adds up to no more than that, and they share a location unless it says otherwise.
    """

    least: Few = 1
    most: Few = 1
    total_might: Few | None = None
    sharing: Literal["location", "controller", "nothing", "no_location"] | None = None
    joins: bool = False
    count: "Amount | None" = None


class Pick(Filter, frozen=True):
    """Cards picked during resolution, as many as can be. It is no target.

    `each` goes round from the turn player; `each_from_next` and `each_other` start after you.
    """

    least: Few = 1
    most: Few = 1
    by: Literal["you", "they", "each", "each_from_next", "each_other", "each_opponent"] = "you"


class AllBut(Term, frozen=True):
    """Each player picks `keep` cards of each of the `kinds` in turn, and the others are meant.

    They pick among their own cards or, with `any_side`, among anybody's on the board.
    """

    keep: Annotated[int, Meta(ge=1, le=99)]
    kinds: Annotated[tuple[Every, ...], Meta(min_length=1, max_length=8)]
    any_side: bool = False


Objects = Ref | Every | Target | Pick | AllBut
Subject = Literal["me", "that", "this"] | Every
# Some of the locations: any base, any battlefield, or the battlefields that fit.
Places = Literal["base", "battlefield"] | Every


class Destination(Term, frozen=True):
    """Where cards are to move, chosen as the item is played.

    `only_if` tests each location, as `destination`. With `to`, it is one of those battlefields.
    Both must still hold when the move is made.
    """

    route: Literal["anywhere", "battlefield", "to_or_from_base"] = "anywhere"
    to: Every | None = None
    only_if: "Condition | None" = None


class MightOf(Term, frozen=True):
    """The might of a unit, or the highest among several, with `plus` added. `killed` is a killed first target."""

    what: Literal[Ref, "killed"] | Every
    plus: Number = 0


class EnergyOf(Term, frozen=True):
    """A card's printed energy cost."""

    what: Ref


class Stat(Term, frozen=True):
    """A figure of a card: a keyword's value, a printed cost, its marked damage, or how often it is empowered.

    Among several cards it is the highest, the lowest or the total.
    """

    stat: Literal["might", "energy", "power", "might_bonus", "damage", "empowered", ValuedKeyword]
    what: Ref | Every
    taking: Literal["highest", "lowest", "total"] = "highest"


class CountOf(Term, frozen=True):
    """How many cards fit, or how many a reference holds."""

    what: Every | Ref


class TagsAmong(Term, frozen=True):
    """How many of these tags are found among the cards."""

    tags: Annotated[tuple[str, ...], Meta(min_length=1, max_length=8)]
    what: Every


class Points(Term, frozen=True):
    """Your points, with `plus` added."""

    plus: Number = 0


class PlayerStat(Term, frozen=True):
    """A figure of a player, or the highest among your opponents. `turns` counts the present one.

    `lead` is their points less the victory score, so -3 is three points short of it.
    """

    stat: Literal["points", "lead", "xp", "turns", "runes", "rune_deck", "excess_damage"]
    who: Literal["you", "they", "opponents"] = "you"


class ThisTurn(Term, frozen=True):
    """How often something has happened this turn: to `of`, `by` whom, `at` which location, and `during` which phase.

    Where the deed has an amount, `least` counts only those of that much, and `total` adds the amounts up.
    `through` is the card whose spell or ability did the targeting. With `separately`, what one spell or
    ability targeted counts once.
    """

    deed: Deed
    of: Subject | None = None
    by: Players = "anyone"
    at: Where | Literal["battlefield"] | None = None
    during: Literal["your_beginning"] | None = None
    least: Few = 0
    total: bool = False
    through: Every | None = None
    separately: bool = False


class Sum(Term, frozen=True):
    """Amounts added up, and then multiplied by `times`."""

    parts: "Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=6)]"
    times: Number = 1


class Depending(Term, frozen=True):
    """One amount if a condition holds, and another if not."""

    condition: "Condition"
    then: "Amount"
    otherwise: "Amount" = 0


Tally = Literal[
    # How many the last kill, channel or payment came to; and what `note` last wrote down.
    "that_many", "noted",
    # How much the event was of: the damage, the energy spent on a play, or the number of cards or runes.
    "event_amount",
    # How often the card's own extra cost was paid; and the value of the keyword that the ability stands for.
    "times_paid", "keyword_value",
    # The excess damage that you assigned as the attacker.
    "excess_damage",
    # How often this card's text has dealt damage this turn. A spell that is played again as it resolves counts on.
    "times_dealt",
]  # fmt: skip

Amount = (
    Number | Tally | MightOf | EnergyOf | Stat | CountOf | TagsAmong | Points | PlayerStat | ThisTurn | Sum
    | Depending | RetiredTally
)  # fmt: skip


class Is(Term, frozen=True):
    """A card fits all these words."""

    what: Ref
    words: Words


class Fits(Term, frozen=True):
    """A card fits a filter, wherever it lies."""

    what: Ref
    filter: Every


class Shares(Term, frozen=True):
    """Two cards have something in common, or are the `same` card."""

    trait: Literal["controller", "location", "name", "same"]
    one: Ref
    other: Ref


class Chooses(Term, frozen=True):
    """A spell or ability targets such a card. It is a card that is on the chain or being played, or any that fits."""

    what: Ref | Every
    target: Ref | Every


class AtLeast(Term, frozen=True):
    """An amount reaches a number."""

    amount: Amount
    number: Number = 1


class AtMost(Term, frozen=True):
    """An amount does not pass a number."""

    amount: Amount
    number: Number = 0


class Compare(Term, frozen=True):
    """Two amounts compare so."""

    left: Amount
    relation: Literal["less", "equal", "more"]
    right: Amount


class Not(Term, frozen=True):
    """A condition does not hold."""

    condition: "Condition"


class AllOf(Term, frozen=True):
    """Each of the conditions holds."""

    conditions: "Annotated[tuple[Condition, ...], Meta(min_length=1, max_length=6)]"


class AnyOf(Term, frozen=True):
    """At least one of the conditions holds."""

    conditions: "Annotated[tuple[Condition, ...], Meta(min_length=1, max_length=6)]"


# `paid_extra` is about the card's own extra cost. The others say what point the game is at.
Fact = Literal[
    "paid_extra", "your_turn", "their_turn", "opponents_turn", "beginning_phase", "showdown", "combat", "you_attack"
]  # fmt: skip

Condition = Fact | Is | Fits | Shares | Chooses | AtLeast | AtMost | Compare | Not | AllOf | AnyOf | RetiredFact
