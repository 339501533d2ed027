"""The Signature cards, each of which has two domains."""

from domain.games.riftbound.cards.unleashed.order import ANIMALS_AMONG_YOUR_UNITS
from domain.games.riftbound.cards.vocabulary import (
    ACTION,
    ANY_NUMBER,
    REACTION,
    TEMPORARY,
    AtLeast,
    AtMost,
    Banish,
    Become,
    Choose,
    Counter,
    CountOf,
    Deal,
    Destination,
    Discount,
    Draw,
    Enter,
    Forbid,
    Gain,
    GainXp,
    Give,
    Kill,
    Lasting,
    MightOf,
    Move,
    PlaceOf,
    PlayCard,
    PlayerStat,
    PlayToken,
    PutOnDeck,
    Stun,
    Worn,
    a,
    activated,
    as_,
    at_least,
    cost,
    do_this,
    either,
    equip,
    every,
    for_each,
    i_am,
    if_,
    may,
    modes,
    repeat,
    text,
    up_to,
    when,
)

TEXTS = {
    "Curtain Call": text(
        repeat(cost(energy=1)),
        repeat(cost(power="any")),
        repeat(cost(energy=1, power="any")),
        modes(
            {
                "draw": [Draw(1)],
                "deal 2": [Deal(2, a("unit", "at_battlefield"))],
                "deal 3": [Deal(3, a("unit", "in_base"))],
                "weaken": [Give(a("unit", "at_battlefield"), -4)],
            },
            not_again="this_spell",
        ),
    ),
    "Thrill of the Hunt": text(
        REACTION, Banish(a("friendly", "unit")), PlayCard("moved", by="owner", within="battlefield")
    ),
    # Might is read before the kill, since a unit that is saved instead may have another might afterwards.
    "Death from Below": text(
        Choose(a("unit", "at_battlefield")),
        if_(
            AtMost(MightOf("it"), 3),
            Kill("it"),
            do_this(if_(i_am("your", "in_trash"), PlayCard("me", cost=cost(power="any"))), may=True),
            otherwise=Kill("it"),
        ),
    ),
    "Hextech Gauntlets": text(
        equip(cost(energy=3, power="any"), energy_off=MightOf("it")),
        Worn(when("conquers", Draw(1), only_if=AtLeast(PlayerStat("excess_damage"), 3))),
    ),
    "Lilting Lullaby": text(
        REACTION, Counter(a("spell")), as_("its_controller", Lasting(Forbid("play", of=every("spell"), by="you")))
    ),
    # Damage kills only at the next cleanup, so the triggers wait until then.
    "Alpha Strike": text(
        ACTION,
        Choose(a("friendly", "unit")),
        Deal(MightOf("it"), up_to(ANY_NUMBER, "enemy", "unit", "at_battlefield"), by="it", split=True),
        for_each("affected", Lasting(when("killed", GainXp(1), of="that"), on="that", until="cleanup")),
    ),
    "Shadow": text(
        Enter(only_if=i_am("at_battlefield")),
        activated(
            cost(energy=1, power="any", exhaust=True), Stun(a("attacking", "enemy", "unit", "here")), timing="action"
        ),
    ),
    "Daisy!": text(
        Enter(),
        Discount(ANIMALS_AMONG_YOUR_UNITS),
        when("attacks", Stun(a("enemy", "unit", "here")), only_if=AtLeast(ANIMALS_AMONG_YOUR_UNITS, 4)),
    ),
    "Moonfall": text(
        ACTION,
        Choose(a("battlefield", where=at_least(1, "your", "unit", at=PlaceOf("candidate")))),
        may(Move(up_to(1, "enemy", "unit"), "there")),
        Give(every("enemy", "unit", "there"), -2),
    ),
    # With its target lost there is nothing to copy, and the token is Temporary all the same.
    "Mirror Image": text(
        Choose(a("unit")),
        PlayToken("Reflection", to="base", ready=True),
        if_(
            AtLeast(CountOf("it")),
            do_this(Become("made", copy_of="that"), Gain("made", (TEMPORARY,), "ever")),
            otherwise=do_this(Gain("that", (TEMPORARY,), "ever"), on="made"),
        ),
    ),
    "Void Assault": text(Move(a("friendly", "unit"), Destination()), Move(a("enemy", "unit"), Destination())),
    "Keeper's Verdict": text(
        ACTION,
        Choose(a("enemy", "unit", "at_battlefield")),
        either("its_owner", top=[PutOnDeck("it")], bottom=[PutOnDeck("it", "bottom")]),
    ),
}
