"""The Order cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACTION,
    ANY_NUMBER,
    GANKING,
    HIDDEN,
    LEGION,
    REACTION,
    SPEND_A_BUFF,
    TANK,
    VISION,
    Add,
    AllBut,
    Banish,
    Boost,
    Buff,
    Channel,
    Choose,
    Draw,
    Enter,
    ExtraCost,
    Forbid,
    Give,
    Grant,
    Kill,
    Lasting,
    Look,
    MightOf,
    Modify,
    PlayCard,
    PlayToken,
    Ready,
    Recycle,
    Stun,
    a,
    activated,
    assault,
    at_least,
    cost,
    deathknell,
    deflect,
    every,
    exhaust_to,
    i_am,
    if_,
    it_is,
    may,
    number_of,
    pick,
    seal,
    shield,
    text,
    up_to,
    when,
)

TEXTS = {
    "Back to Back": text(REACTION, Give(a("friendly", "unit", least=2, most=2), 2)),
    "Call to Glory": text(REACTION, ExtraCost(SPEND_A_BUFF, replaces_cost=True), Give(a("unit"), 3)),
    "Cruel Patron": text(ExtraCost(cost(Kill(pick("friendly", "unit"))), optional=False)),
    "Cull the Weak": text(Kill(pick("their", "unit", by="each"), by="its_controller")),
    "Daring Poro": text(assault()),
    "Faithful Manufactor": text(when("played", PlayToken("Recruit", to="here"))),
    "Forge of the Future": text(
        when("played", PlayToken("Recruit", to="base")),
        activated(cost(Kill("me")), Recycle(up_to(4, "card", "in_trash"))),
    ),
    "Hidden Blade": text(HIDDEN, ACTION, Kill(a("unit", "at_battlefield")), Draw(2, "its_controller")),
    "Order Rune": text(),
    "Petty Officer": text(assault()),
    "Soaring Scout": text(deathknell(Channel(1))),
    "Trifarian Gloryseeker": text(when("played", Buff("me"), only_if=LEGION)),
    "Vanguard Captain": text(when("played", PlayToken("Recruit", 2, "here"), only_if=LEGION)),
    "Vanguard Sergeant": text(),
    "Facebreaker": text(
        HIDDEN,
        ACTION,
        Stun(a("friendly", "unit", "at_battlefield")),
        Stun(a("enemy", "unit", "at_battlefield", sharing="location", joins=True)),
    ),
    "Imperial Decree": text(ACTION, Lasting(when("damaged", Kill("that"), of=every("unit")))),
    "Noxian Drummer": text(when("moves", PlayToken("Recruit", to="here"), only_if=i_am("at_battlefield"))),
    "Peak Guardian": text(
        when("played", Buff("me"), if_(i_am("at_battlefield"), Buff(every("other", "friendly", "unit", "here"))))
    ),
    "Salvage": text(ACTION, may(Kill(up_to(1, "gear"))), Draw(1)),
    "Solari Chief": text(
        when("played", Choose(a("enemy", "unit")), if_(it_is("stunned"), Kill("it"), otherwise=Stun("it")))
    ),
    "Spectral Matron": text(
        when("played", PlayCard(a("your", "unit", "in_trash", most_energy=3, most_power=1)), may=True)
    ),
    "Symbol of the Solari": text(
        Forbid("stay_after_tie", of=every("unit"), only_if=at_least(1, "your", "attacking", "unit"))
    ),
    "Vanguard Helm": text(when("dies", Buff(a("friendly", "unit")), of=every("buffed", "friendly", "unit"))),
    "Vengeance": text(Kill(a("unit"))),
    "Albus Ferros": text(when("played", may(Channel(1), cost=SPEND_A_BUFF, again=True))),
    "Commander Ledros": text(
        ExtraCost(cost(Kill(pick("friendly", "unit"))), times=ANY_NUMBER, power_off=1), deflect(), GANKING
    ),
    "Fiora, Victorious": text(Grant((deflect(), GANKING, shield()), only_if=i_am("mighty"))),
    "Grand Strategem": text(ACTION, Give(every("friendly", "unit"), 5)),
    "Harnessed Dragon": text(when("played", Kill(a("enemy", "unit")))),
    "Karma, Channeler": text(VISION, when("recycled", Buff(a("friendly", "unit")), by="you")),
    "Karthus, Eternal": text(Modify("triggers", 1, moments=("deathknell",), of=every("your", "permanent"))),
    "King's Edict": text(Kill(pick("unit", "not_yours", by="each_other"))),
    "Leona, Determined": text(shield(), when("attacks", Stun(a("enemy", "unit", "here")))),
    "Machine Evangel": text(deathknell(PlayToken("Recruit", 3, "base"))),
    "Sett, Kingpin": text(TANK, Boost(number_of("buffed", "friendly", "unit", "at_battlefield", "here"))),
    "Shen, Kinkou": text(REACTION, shield(2), TANK),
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
        when("played", Ready("me"), only_if=LEGION), Boost(1, of=every("other", "friendly", "unit", "here"))
    ),
    "Divine Judgment": text(
        Recycle(AllBut(2, (every("unit"), every("gear"), every("rune"), every("card", "in_hand")), any_side=True))
    ),
    "Seal of Unity": seal("order"),
    "Viktor, Leader": text(
        when("dies", PlayToken("Recruit", to="base"), of=every("other", "your", "unit", without_tag="Recruit"))
    ),
    "Blast of Power": text(ACTION, Kill(a("unit", "at_battlefield"))),
    "Garen, Commander": text(Boost(1, of=every("other", "friendly", "unit", "here"))),
    "Lux, Crownguard": text(exhaust_to(Add(2, spells_only=True), timing="reaction")),
    "Recruit the Vanguard": text(ACTION, PlayToken("Recruit", 4)),
    "Vanguard Attendant": text(Enter()),
}
