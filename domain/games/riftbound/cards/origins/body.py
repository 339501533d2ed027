"""The Body cards."""

from domain.games.riftbound.language.abilities import Lasting, Worn
from domain.games.riftbound.language.effects import (
    Banish,
    Buff,
    Channel,
    ChooseOpponent,
    Deal,
    Draw,
    Fight,
    Gain,
    GainPoints,
    Give,
    Kill,
    PlayCard,
    Ready,
    Recycle,
    Reveal,
    SpendBuff,
    Stun,
)
from domain.games.riftbound.language.passives import Boost, Discount, ExtraCost, Grant, Rule
from domain.games.riftbound.language.selectors import ANY_NUMBER, AtMost
from domain.games.riftbound.language.shorthand import (
    SPEND_A_BUFF,
    SPEND_MY_BUFF,
    a,
    activated,
    at_least,
    cost,
    either,
    equip,
    every,
    exhaust_to,
    i_am,
    if_,
    pick,
    seal,
    text,
    up_to,
    when,
    when_you,
)

TEXTS = {
    "Arena Bar": text(exhaust_to(Buff(a("exhausted", "friendly", "unit")))),
    "Bilgewater Bully": text(Grant(("ganking",), only_if=i_am("buffed"))),
    "Body Rune": text(),
    "Cannon Barrage": text("reaction", Deal(2, every("enemy", "unit", "in_combat"))),
    "Challenge": text("action", Fight(a("friendly", "unit"), a("enemy", "unit"))),
    "Confront": text("action", Lasting(Rule("enters_ready", of=every("your", "unit"))), Draw(1)),
    "Crackshot Corsair": text(when("attacks", Deal(1, a("enemy", "unit", "here")))),
    "Dune Drake": text(when("attacks", if_(at_least(1, "ready", "enemy", "unit", "here"), Give("me", 2)))),
    "First Mate": text(when("played", Ready(a("other", "unit")))),
    "Flurry of Blades": text("reaction", Deal(1, every("unit", "at_battlefield"))),
    "Mobilize": text(Channel(1), if_(AtMost("that_many", 0), Draw(1))),
    "Pakaa Cub": text("hidden"),
    "Pit Rookie": text(when("played", Buff(a("other", "friendly", "unit")))),
    "Stormclaw Ursine": text("tank", when("played", Channel(1))),
    "Catalyst of Aeons": text(Channel(2), if_(AtMost("that_many", 1), Draw(1))),
    "Cithria of Cloudfield": text(when_you("played", every("other", "unit"), Buff("me"))),
    "Herald of Scales": text(Discount(2, floor=1, of=every("your", "card", tag="Dragon"))),
    "Kinkou Monk": text(when("played", Buff(up_to(2, "other", "friendly", "unit")))),
    "Mountain Drake": text(),
    "Pirate's Haven": text(when_you("readied", every("friendly", "unit"), Give("that", 1))),
    "Spoils of War": text("reaction", Discount(2, only_if="enemy_died"), Draw(2)),
    "Unyielding Spirit": text("reaction", Lasting(Rule("no_effect_damage", of=every("unit")))),
    "Wallop": text("action", ExtraCost(SPEND_A_BUFF, replaces_cost=True), Ready(a("unit"))),
    "Wildclaw Shaman": text(when("played", Buff("me"), Ready("me"), cost=SPEND_A_BUFF)),
    "Anivia, Primal": text(when("attacks", Deal(3, every("enemy", "unit", "here")))),
    "Carnivorous Snapvine": text(when("played", Fight("me", a("enemy", "unit", "at_battlefield")))),
    "Kraken Hunter": text("accelerate", "assault", ExtraCost(SPEND_A_BUFF, times=ANY_NUMBER, power_off=1)),
    "Lee Sin, Centered": text(
        "accelerate", Boost(2, of=every("other", "buffed", "friendly", "unit", "at_battlefield", "here"))
    ),
    "Mistfall": text(
        when_you("buffed", every("friendly", "unit"), Ready("that"), cost=cost(power="body", exhaust=True))
    ),
    "Overt Operation": text(
        "action",
        SpendBuff(pick("your", "buffed", "unit", least=0, most=ANY_NUMBER)),
        Ready("picked"),
        Buff(every("friendly", "unit")),
    ),
    "Primal Strength": text("action", Give(a("unit"), 7)),
    "Qiyana, Victorious": text("deflect", when("conquers", either(card=[Draw(1)], rune=[Channel(1)]))),
    "Sabotage": text(ChooseOpponent(), Reveal(who="they", zone="hand"), Recycle(pick("non_unit", "card", "seen"))),
    "Udyr, Wildman": text(
        activated(SPEND_MY_BUFF, Deal(2, a("unit", "at_battlefield")), once_a_turn=True, name="damage"),
        activated(SPEND_MY_BUFF, Stun(a("unit", "at_battlefield")), once_a_turn=True, name="stun"),
        activated(SPEND_MY_BUFF, Ready("me"), once_a_turn=True, name="ready"),
        activated(SPEND_MY_BUFF, Gain("me", ("ganking",)), once_a_turn=True, name="ganking"),
    ),
    "Volibear, Imposing": text(
        "shield 3",
        "tank",
        when("moves", Draw(1), of=every("unit", "at_battlefield", "elsewhere"), by="opponent", once="at_a_time"),
    ),
    "Warwick, Hunter": text(Rule("enters_ready"), when("attacks", Kill(every("damaged", "enemy", "unit", "here")))),
    "Dazzling Aurora": text(
        when("turn_ends", Reveal(until=every("unit")), Banish("picked"), PlayCard("moved"), Recycle("seen"), by="you")
    ),
    "Deadbloom Predator": text("deflect", Rule("to_enemy_battlefield")),
    "Miss Fortune, Captain": text(
        "accelerate", "ganking", when("moves", Ready(a("other", "exhausted", "anything")), nth=1, may=True)
    ),
    "Seal of Strength": seal("body"),
    "Sett, Brawler": text(when(("played", "conquers"), Buff("me")), activated(SPEND_MY_BUFF, Give("me", 4))),
    "Garen, Rugged": text("assault 2", "shield 2"),
    "Gentlemen's Duel": text("action", Give(a("friendly", "unit"), 3), Fight("it", a("enemy", "unit"))),
    "Master Yi, Honed": text("ganking", Rule("enters_ready")),
    "Veteran Poro": text("weaponmaster"),
    "Trinity Force": text(equip(cost(power="body")), Worn(when("holds", GainPoints(1)))),
}
