"""The battlefields. "You" is whoever controls one."""

from domain.games.riftbound.language.abilities import Lasting
from domain.games.riftbound.language.effects import (
    Buff,
    Channel,
    Choose,
    Draw,
    Gain,
    GainPoints,
    Give,
    Move,
    PlayToken,
    Predict,
    Ready,
    Recycle,
    Return,
    TriggerConquer,
    Win,
)
from domain.games.riftbound.language.passives import BonusDamage, Boost, Grant, Rule
from domain.games.riftbound.language.shorthand import (
    SPEND_A_BUFF,
    a,
    at_least,
    at_most,
    discard,
    every,
    if_,
    pick,
    text,
    up_to,
    when,
)

TEXTS = {
    "Altar to Unity": text(when("held", PlayToken("Recruit", to="base"))),
    "Aspirant's Climb": text(Rule("raises_victory")),
    "Back-Alley Bar": text(when("moves", Give("that", 1), of=every("unit", "from_here"))),
    "Bandle Tree": text(Rule("extra_facedown")),
    "Fortified Position": text(when("defended", Gain(a("unit"), ("shield 2",), "combat"), by="you")),
    "Grove of the God-Willow": text(when("held", Draw(1))),
    "Hallowed Tomb": text(
        when(
            "held",
            Choose(a("your", "unit", "chosen_champion", "in_trash")),
            if_(at_most(0, "your", "card", "in_champion_zone"), Return("it", "champion")),
            may=True,
        )
    ),
    "Monastery of Hirana": text(when("conquered", Draw(1), cost=SPEND_A_BUFF)),
    "Navori Fighting Pit": text(when("held", Buff(a("unit", "here")))),
    "Obelisk of Power": text(when("turn_begins", Channel(1, "they", exhausted=False), only_if="their_first_turn")),
    "Reaver's Row": text(when("defended", Move(a("friendly", "unit", "here"), "base"), by="you", may=True)),
    "Reckoner's Arena": text(when("held", TriggerConquer(every("unit", "here")))),
    "Sigil of the Storm": text(when("conquered", Recycle(pick("your", "rune")))),
    "Startipped Peak": text(when("held", Channel(1), may=True)),
    "Targon's Peak": text(when("conquered", Lasting(when("turn_ends", Ready(up_to(2, "rune")))))),
    "The Arena's Greatest": text(when("turn_begins", GainPoints(1, "they"), only_if="their_first_turn")),
    "The Candlelit Sanctum": text(when("conquered", Predict(2))),
    "The Dreaming Tree": text(
        when("targeted_by_spell", Draw(1, "they"), of=every("their_side", "unit", "here"), once="a_turn")
    ),
    "The Grand Plaza": text(when("held", Win(), only_if=at_least(7, "your", "unit", "here"))),
    "Trifarian War Camp": text(Boost(1, of=every("unit", "here"))),
    "Vilemaw's Lair": text(Rule("no_move_to_base", of=every("unit", "here"))),
    "Void Gate": text(BonusDamage(taken=True, of=every("unit", "here"))),
    "Windswept Hillock": text(Grant(("ganking",), of=every("unit", "here"))),
    "Zaun Warrens": text(when("conquered", discard(1), Draw(1))),
}
