"""The Fury cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACCELERATE,
    ACTION,
    AMBUSH,
    EMPOWERED,
    GANKING,
    Banish,
    Boost,
    Burn,
    Choose,
    ChooseOpponent,
    Compare,
    Deal,
    Depending,
    Divert,
    Draw,
    Enter,
    ExtraCost,
    Forbid,
    Gain,
    Give,
    Ignore,
    Instead,
    Kill,
    Permit,
    PlayerStat,
    PlayToken,
    Ready,
    Stat,
    Worn,
    a,
    assault,
    at_least,
    at_most,
    cost,
    deflect,
    discard,
    empower,
    empowered,
    equip,
    every,
    flow,
    have,
    i_am,
    number_of,
    text,
    when,
)

FEW_RUNES = at_most(4, "your", "rune")
BEHIND_ON_RUNES = Compare(PlayerStat("runes"), "less", PlayerStat("runes", "opponents"))

TEXTS = {
    "Baccai Sandspinner": text(
        empower(cost(energy=5), energy_off=Depending(FEW_RUNES, 3)), empowered(have(deflect(), assault(2)))
    ),
    "Blade Twirler": text(when("moves", ChooseOpponent(or_anyone=True), Burn(1, "they"), nth=1)),
    "Brittle Steel": text(Kill(a("gear")), flow(cost(energy=4, power="fury"))),
    "Dune Surfer": text(Ignore("tank", of=every("unit", "here"), by="you")),
    "Forsaken Baccai": text(when("turn_begins", Give("me", 1), by="you", only_if=BEHIND_ON_RUNES)),
    "Oasis Raider": text(when("turn_begins", Give("me", 2), Gain("me", (GANKING,)), by="you", only_if=BEHIND_ON_RUNES)),
    "Punching Poro": text(empower(cost(discard(1))), empowered(Boost(1))),
    "Ruthless Strike": text(
        ACTION, ExtraCost(cost(discard(1))), Deal(Depending("paid_extra", 5, 3), a("unit", "at_battlefield"))
    ),
    "Baccai Reaper": text(when("attacks", Gain("me", (assault(2),)), cost=cost(power="fury"))),
    "Consuming Curse": text(
        ACTION, Deal(2, a("unit", "at_battlefield"), bonus=number_of("your", "namesake", "card", "in_trash"))
    ),
    "Pendulum Blade": text(
        equip(cost(power="fury")), Worn(when("moves", Give("me", 2), only_if=i_am("at_battlefield")))
    ),
    "Perfect Execution": text(Ready(a("unit")), Gain("it", (assault(3),)), flow(cost(energy=3, power="fury"))),
    "Shadow Assassin": text(Enter(only_if=at_least(1, "your", "namesake", "card", "in_trash"))),
    "Shadow Fiend": text(empower(cost(energy=2, power="fury")), empowered(have(assault(3)))),
    "Decree of Rage": text(ACTION, Forbid("counter"), Deal(4, a("enemy", "unit", domain="calm"))),
    "Eclipse Dragon": text(ACCELERATE, when("moves", Draw(1), only_if=FEW_RUNES)),
    "Morgana, Vindictive": text(AMBUSH, when("played", Choose(a("unit")), Deal(Stat("damage", "it"), "it"))),
    "Rage Amplifier": text(
        empower(cost(energy=6, power="fury")), Boost(Depending(EMPOWERED, 2, 1), of=every("your", "unit"))
    ),
    "Renekton, Rage Fueled": text(
        ACCELERATE, when("attacks", Deal(2, every("enemy", "unit", "here")), only_if=FEW_RUNES)
    ),
    "Twilight Reveler": text(when("attacks", Ready(a("other", "friendly", "unit")))),
    "Akali, Deadly Weapon": text(
        empower(cost(energy=2, power="fury")),
        when(
            "moves",
            Deal(
                Depending(EMPOWERED, 2, 1),
                a(
                    "unit",
                    "at_battlefield",
                    at="where_it_happened",
                    or_else=every("unit", "at_battlefield", at="where_it_came_from"),
                ),
            ),
            may=True,
        ),
        empowered(Boost(1)),
    ),
    "Endless Riches": text(
        when("played", Banish(every("your", "card", "in_hand", or_else=every("your", "card", "in_trash"))), Burn(7)),
        Instead(event="draw_phase", by="you"),
        Permit("play", zone="trash", of=every("your", "card")),
        Divert(of=every("owned", "card")),
    ),
    "Zed, From the Shadows": text(
        ExtraCost(cost(discard(1))), when("played", PlayToken("Shadow Clone"), only_if="paid_extra")
    ),
}
