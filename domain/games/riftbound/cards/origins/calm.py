"""The Calm cards."""

from domain.games.riftbound.language.abilities import Instead, Lasting
from domain.games.riftbound.language.effects import (
    Banish,
    Buff,
    Channel,
    Counter,
    Deal,
    Draw,
    Exhaust,
    Gain,
    GainPoints,
    Give,
    Kill,
    Look,
    Move,
    PlayCard,
    Ready,
    Recycle,
    Return,
    Stun,
    TakeControl,
)
from domain.games.riftbound.language.passives import Boost, Discount, ExtraCost, Grant, Rule
from domain.games.riftbound.language.selectors import AtLeast, Destination, MightOf
from domain.games.riftbound.language.shorthand import (
    RESCUE,
    a,
    at_least,
    cost,
    each_player,
    either,
    equip,
    every,
    exhaust_to,
    i_am,
    if_,
    it_is,
    pick,
    seal,
    text,
    up_to,
    when,
    when_you,
)

TEXTS = {
    "Calm Rune": text(),
    "Charm": text(Move(a("enemy", "unit"), Destination())),
    "Clockwork Keeper": text(ExtraCost(cost(power="calm")), when("played", Draw(1), only_if="paid_extra")),
    "Defy": text("reaction", Counter(a("spell", most_energy=4, most_power=1))),
    "En Garde": text("reaction", Give(a("friendly", "unit"), 1), if_(it_is("your", "unit", "alone"), Give("it", 1))),
    "Find Your Center": text("action", Discount(2, only_if="opponent_near_victory"), Draw(1), Channel(1)),
    "Meditation": text(
        "reaction",
        ExtraCost(cost(Exhaust(pick("ready", "friendly", "unit")))),
        if_("paid_extra", Draw(2), otherwise=Draw(1)),
    ),
    "Playful Phantom": text(),
    "Rune Prison": text("action", Stun(a("unit"))),
    "Solari Shieldbearer": text(when("played", Stun(a("unit")))),
    "Stalwart Poro": text("shield"),
    "Stand United": text(
        "hidden", "action", Buff(a("friendly", "unit")), Lasting(Boost(1, per_buff=True, of=every("friendly", "unit")))
    ),
    "Sunlit Guardian": text("shield", "tank"),
    "Wielder of Water": text(Boost(2, only_if=i_am("in_combat", "alone"))),
    "Adaptatron": text(when("conquers", Kill(a("gear")), if_(AtLeast("that_many"), Buff("me")), may=True)),
    "Block": text("hidden", "action", Gain(a("unit"), ("shield 3", "tank"))),
    "Discipline": text("reaction", Give(a("unit"), 2), Draw(1)),
    "Eclipse Herald": text(when_you("stunned", every("enemy", "unit"), Ready("me"), Give("me", 1))),
    "Mask of Foresight": text(when(("attacks", "defends"), Give("that", 1), of=every("friendly", "unit", "alone"))),
    "Poro Herder": text(when("played", Buff("me"), Draw(1), only_if=at_least(1, "your", "unit", tag="Poro"))),
    "Reinforce": text(
        Look(5), Banish(pick("unit", "seen", least=0)), PlayCard("moved", "nothing", energy_off=5), Recycle("seen")
    ),
    "Spirit's Refuge": text(
        when("played", Buff(a("friendly", "unit"))),
        Grant(("deflect",), if_lacking=True, of=every("friendly", "buffed", "unit")),
    ),
    "Wind Wall": text("reaction", Counter(a("spell"))),
    "Wizened Elder": text(Boost(1, only_if=i_am("buffed"))),
    "Ahri, Alluring": text(when("holds", GainPoints(1))),
    "Blitzcrank, Impassive": text(
        "tank",
        when("played", Move(a("enemy", "unit"), "here"), only_if=i_am("at_battlefield"), may=True),
        when("holds", Return("me")),
    ),
    "Caitlyn, Patrolling": text(
        "backline", exhaust_to(Deal(MightOf("me"), a("unit", "at_battlefield")), only_if=i_am("at_battlefield"))
    ),
    "Last Stand": text("action", Give(a("friendly", "unit"), MightOf("it")), Gain("it", ("temporary",), "ever")),
    "Mageseeker Warden": text(
        Rule("only_to_base", of=every("enemy", "unit"), only_if=i_am("at_battlefield")),
        Rule("no_effect_readying", of=every("enemy", "permanent"), only_if=i_am("at_battlefield")),
    ),
    "Party Favors": text(
        each_player(
            either("they", cards=[Draw(1), Draw(1, "they")], runes=[Channel(1), Channel(1, "they")]), who="other_player"
        )
    ),
    "Solari Shrine": text(when_you("killed", every("stunned", "enemy", "unit"), Draw(1), cost=cost(exhaust=True))),
    "Sona, Harmonious": text(
        when("turn_ends", Ready(up_to(4, "friendly", "rune")), by="you", only_if=i_am("at_battlefield"))
    ),
    "Taric, Protector": text("shield", "tank", Grant(("shield",), of=every("other", "friendly", "unit", "here"))),
    "Tasty Faefolk": text("accelerate", when("deathknell", Channel(2), Draw(1))),
    "Yasuo, Remorseful": text(when("attacks", Deal(MightOf("me"), a("enemy", "unit", "here")))),
    "Zhonya's Hourglass": text("hidden", Instead(every("friendly", "unit"), (Kill("me"), *RESCUE))),
    "Lee Sin, Ascetic": text("shield", exhaust_to(Buff("me")), Rule("any_buffs")),
    "Leona, Zealot": text(
        Rule("enters_ready", only_if="opponent_near_victory"),
        Boost(-8, floor=1, of=every("stunned", "enemy", "unit", "here")),
    ),
    "Mystic Reversal": text("reaction", TakeControl(a("spell"))),
    "Seal of Focus": seal("calm"),
    "Whiteflame Protector": text(when("played", Give(a("unit"), 8))),
    "Master Yi, Meditative": text(Boost(4, only_if=at_least(8, "your", "rune"))),
    "Zephyr Sage": text("shield"),
    "Svellsongur": text(equip(cost(energy=1, power="calm")), Rule("copies_text")),
}
