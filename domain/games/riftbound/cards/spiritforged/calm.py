"""The Calm cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACTION,
    ANY_NUMBER,
    HIDDEN,
    QUICK_DRAW,
    REACTION,
    RESCUE,
    TANK,
    AtLeast,
    Attach,
    Boost,
    Buff,
    Channel,
    Choose,
    Chooses,
    CopyAbilities,
    Counter,
    Discount,
    Draw,
    DrawThese,
    Exhaust,
    ExtraCost,
    Forbid,
    Give,
    Heal,
    Instead,
    Kill,
    Look,
    Move,
    PlayToken,
    Ready,
    Recycle,
    Return,
    Reveal,
    Show,
    Stun,
    Swap,
    ThisTurn,
    Worn,
    a,
    activated,
    cost,
    deathknell,
    deflect,
    either,
    equip,
    every,
    exhaust_to,
    have,
    i_am,
    may,
    modes,
    pick,
    repeat,
    shield,
    text,
    times,
    up_to,
    when,
)

POINTS_FROM_HOLDING = ThisTurn("points_from_holding", by="you", total=True)

TEXTS = {
    "Desert's Call": text(repeat(cost(energy=2)), PlayToken("Sand Soldier")),
    "Disarming Rake": text(when("played", Kill(a("gear")), may=True)),
    "Doran's Shield": text(equip(cost(power="calm")), Worn(have(TANK))),
    "Feral Strength": text(REACTION, repeat(cost(energy=2)), Give(a("unit"), 2)),
    "Guardian of the Passage": text(when("holds", Return(a("your", "permanent", "in_trash")), may=True)),
    "Lonely Poro": text(deathknell(Draw(1), only_if=i_am("alone"))),
    "Navori Scout": text(deflect()),
    "Ribbon Dancer": text(when("moves", Give(a("other", "friendly", "unit"), 1), only_if=i_am("at_battlefield"))),
    "Royal Entourage": text(when("played", Choose(a("legend")), either(ready=[Ready("it")], exhaust=[Exhaust("it")]))),
    "Thwonk!": text(ACTION, repeat(cost(energy=2)), Stun(a("attacking", "unit"))),
    "Apprentice Smith": text(when("moves", Reveal(1), DrawThese(every("gear", "seen")), Recycle("seen"))),
    "Brutalizer": text(equip(cost(power="calm")), Worn(Boost(2, only_if=AtLeast(ThisTurn("attached", "this"))))),
    "Emperor's Divide": text(
        HIDDEN, ACTION, Move(up_to(ANY_NUMBER, "friendly", "unit", "at_battlefield", sharing="location"), "base")
    ),
    "Legion Quartermaster": text(ExtraCost(cost(Return(pick("friendly", "gear"))), optional=False)),
    "Not So Fast": text(
        REACTION, Counter(a("enemy", "spell_or_ability", where=Chooses("candidate", every("friendly", "permanent"))))
    ),
    "Poro Snax": text(
        when("played", Draw(1)), activated(cost(Kill("me"), energy=1, power="calm", exhaust=True), Draw(1))
    ),
    "Simian Ancestor": text(when("buffed", Ready("me"), by="you")),
    "Stellacorn Herder": text(when("moves", Draw(1))),
    "Aphelios, Exalted": text(
        when(
            "equipped",
            modes(
                {
                    "ready": [Ready(a("rune", least=2, most=2))],
                    "channel": [Channel(1)],
                    "buff": [Buff(a("friendly", "unit"))],
                },
                not_again="this_turn",
            ),
            by="you",
        )
    ),
    "Azir, Ascendant": text(
        activated(
            cost(power="calm"),
            Swap(a("your", "unit")),
            may(Attach("me", gear=up_to(1, "gear", attached_to="it"))),
            timing="action",
            once_a_turn=True,
        )
    ),
    "Guardian Angel": text(equip(cost(power="calm")), Worn(Instead("me", (Kill("this"), *RESCUE)))),
    "Heart of Dark Ice": text(exhaust_to(Give(a("unit"), 3))),
    "Janna, Savior": text(
        REACTION, when("played", Heal(every("your", "unit", "here")), Move(up_to(1, "enemy", "unit", "here"), "base"))
    ),
    "Jax, Unmatched": text(deflect(), have(QUICK_DRAW, of=every("your", "gear", tag="Equipment"), anywhere=True)),
    "Needlessly Large Yordle": text(
        shield(5), TANK, Discount(times(2, POINTS_FROM_HOLDING), power=POINTS_FROM_HOLDING, domain="calm")
    ),
    "Sterak's Gage": text(QUICK_DRAW, equip(cost(power="calm"))),
    "Irelia, Fervent": text(deflect(), when(("targeted", "readied"), Give("me", 1), by="you")),
    "Ornn, Blacksmith": text(
        when(("played", "holds"), Look(4), Show(pick("gear", "seen", least=0)), DrawThese("shown"), Recycle("seen"))
    ),
    "Svellsongur": text(equip(cost(energy=1, power="calm")), Worn(CopyAbilities("me"))),
    "Tianna Crownguard": text(deflect(), Forbid("gain_points", by="opponent", only_if=i_am("at_battlefield"))),
}
