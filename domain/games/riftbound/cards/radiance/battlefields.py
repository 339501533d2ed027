"""The battlefields. "You" is whoever controls one."""

from domain.games.riftbound.cards.vocabulary import (
    ACCELERATE,
    TANK,
    AtMost,
    Boost,
    Channel,
    Discount,
    Draw,
    Gain,
    GainPoints,
    Lasting,
    PlayerStat,
    PlayToken,
    Predict,
    ThisTurn,
    a,
    activated,
    all_of,
    as_,
    cost,
    discard,
    every,
    have,
    text,
    when,
)

TEXTS = {
    "Bandle Scouts' Academy": text(when("hidden", PlayToken("Gold", exhausted=True), of=every("facedown", "here"))),
    "Black Market": text(activated(cost(power=("any", "any")), Draw(1), once_a_turn=True, any_player=True)),
    "Black Rose Sanctum": text(
        when(
            "dies",
            as_("they", PlayToken("Recruit", to="base")),
            of=every("non_token", "unit", "here"),
            nth=1,
            nth_each=True,
        )
    ),
    "Cosmic Vista": text(when("held", GainPoints(1), only_if=AtMost(PlayerStat("rune_deck")))),
    "Durand Memorial": text(when("defended", Gain(a("your", "unit", "here"), (TANK,), "combat"), by="you")),
    "Firelights' Hideout": text(
        when("conquered", Lasting(have(ACCELERATE, of=every("your", "unit"), anywhere=True), once=True))
    ),
    "Hunters' Circle": text(
        Discount(
            1,
            of=every("permanent", "here"),
            only_if=all_of("their_turn", AtMost(ThisTurn("played", every("permanent"), by="they", at="here"))),
        )
    ),
    "Packed Amphitheater": text(Boost(1, of=every("champion", "unit", "here"))),
    "Rakelstake": text(when("played", Predict(), of=every("permanent", "here"), nth=1, nth_each=True, theirs=True)),
    "Ruined Monastery": text(when("conquered", discard(1), Channel(1), may=True)),
}
