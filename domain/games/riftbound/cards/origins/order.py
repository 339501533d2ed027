"""The Order cards."""

from domain.games.riftbound.language.abilities import Lasting
from domain.games.riftbound.language.effects import (
    Add,
    Banish,
    Buff,
    Channel,
    Choose,
    Draw,
    Give,
    Kill,
    Look,
    PlayCard,
    PlayToken,
    Ready,
    Recycle,
    Stun,
)
from domain.games.riftbound.language.passives import Boost, ExtraCost, Grant, Rule
from domain.games.riftbound.language.selectors import ANY_NUMBER, AllBut, MightOf
from domain.games.riftbound.language.shorthand import (
    SPEND_A_BUFF,
    a,
    activated,
    cost,
    equip,
    every,
    exhaust_to,
    i_am,
    if_,
    it_is,
    may,
    number_of,
    pick,
    seal,
    text,
    up_to,
    when,
)

TEXTS = {
    "Back to Back": text("reaction", Give(a("friendly", "unit", least=2, most=2), 2)),
    "Call to Glory": text("reaction", ExtraCost(SPEND_A_BUFF, replaces_cost=True), Give(a("unit"), 3)),
    "Cruel Patron": text(ExtraCost(cost(Kill(pick("friendly", "unit"))), optional=False)),
    "Cull the Weak": text(Kill(pick("their", "unit", by="each"), by="its_controller")),
    "Daring Poro": text("assault"),
    "Faithful Manufactor": text(when("played", PlayToken("Recruit", to="here"))),
    "Forge of the Future": text(
        when("played", PlayToken("Recruit", to="base")),
        activated(cost(Kill("me")), Recycle(up_to(4, "card", "in_trash"))),
    ),
    "Hidden Blade": text("hidden", "action", Kill(a("unit", "at_battlefield")), Draw(2, "its_controller")),
    "Order Rune": text(),
    "Petty Officer": text("assault"),
    "Soaring Scout": text(when("deathknell", Channel(1))),
    "Trifarian Gloryseeker": text(when("played", Buff("me"), only_if="legion")),
    "Vanguard Captain": text(when("played", PlayToken("Recruit", 2, "here"), only_if="legion")),
    "Vanguard Sergeant": text(),
    "Facebreaker": text(
        "hidden", "action", Stun(a("friendly", "unit", "at_battlefield")), Stun(a("enemy", "unit", "there"))
    ),
    "Imperial Decree": text("action", Lasting(when("damaged", Kill("that"), of=every("unit")))),
    "Noxian Drummer": text(when("moves", PlayToken("Recruit", to="here"), only_if=i_am("at_battlefield"))),
    "Peak Guardian": text(
        when("played", Buff("me"), if_(i_am("at_battlefield"), Buff(every("other", "friendly", "unit", "here"))))
    ),
    "Salvage": text("action", may(Kill(up_to(1, "gear"))), Draw(1)),
    "Solari Chief": text(
        when("played", Choose(a("enemy", "unit")), if_(it_is("stunned"), Kill("it"), otherwise=Stun("it")))
    ),
    "Spectral Matron": text(
        when("played", PlayCard(a("your", "unit", "in_trash", most_energy=3, most_power=1)), may=True)
    ),
    "Symbol of the Solari": text(Rule("tie_recalls_all", of=every("your", "attacking", "unit"))),
    "Vanguard Helm": text(when("dies", Buff(a("friendly", "unit")), of=every("buffed", "friendly", "unit"))),
    "Vengeance": text(Kill(a("unit"))),
    "Albus Ferros": text(when("played", may(Channel(1), cost=SPEND_A_BUFF, again=True))),
    "Commander Ledros": text(
        ExtraCost(cost(Kill(pick("friendly", "unit"))), times=ANY_NUMBER, power_off=1), "deflect", "ganking"
    ),
    "Fiora, Victorious": text(Grant(("deflect", "ganking", "shield"), only_if=i_am("mighty"))),
    "Grand Strategem": text("action", Give(every("friendly", "unit"), 5)),
    "Harnessed Dragon": text(when("played", Kill(a("enemy", "unit")))),
    "Karma, Channeler": text("vision", when("recycled", Buff(a("friendly", "unit")), by="you")),
    "Karthus, Eternal": text(Rule("double_deathknell", of=every("your", "permanent"))),
    "King's Edict": text(Kill(pick("unit", "not_yours", by="each_other"))),
    "Leona, Determined": text("shield", when("attacks", Stun(a("enemy", "unit", "here")))),
    "Machine Evangel": text(when("deathknell", PlayToken("Recruit", 3, "base"))),
    "Sett, Kingpin": text("tank", Boost(number_of("buffed", "friendly", "unit", "at_battlefield", "here"))),
    "Shen, Kinkou": text("reaction", "shield 2", "tank"),
    "Baited Hook": text(
        activated(
            cost(energy=1, power="order", exhaust=True),
            Kill(a("friendly", "unit")),
            Look(5),
            Banish(pick("unit", "seen", least=0, most_might=MightOf("killed", 1))),
            PlayCard("moved"),
            Recycle("seen"),
        )
    ),
    "Darius, Executioner": text(
        when("played", Ready("me"), only_if="legion"), Boost(1, of=every("other", "friendly", "unit", "here"))
    ),
    "Divine Judgment": text(
        Recycle(AllBut(2, (every("unit"), every("gear"), every("rune"), every("card", "in_hand"))))
    ),
    "Seal of Unity": seal("order"),
    "Viktor, Leader": text(
        when("dies", PlayToken("Recruit", to="base"), of=every("other", "your", "unit", without_tag="Recruit"))
    ),
    "Blast of Power": text("action", Kill(a("unit", "at_battlefield"))),
    "Garen, Commander": text(Boost(1, of=every("other", "friendly", "unit", "here"))),
    "Lux, Crownguard": text(exhaust_to(Add(2, spells_only=True), timing="reaction")),
    "Recruit the Vanguard": text("action", PlayToken("Recruit", 4)),
    "Vanguard Attendant": text(Rule("enters_ready")),
    "Blade of the Ruined King": text(equip(cost(Kill(pick("friendly", "unit")), power="order"))),
}
