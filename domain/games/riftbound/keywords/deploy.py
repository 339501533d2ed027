"""Deploy."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Keyword, Kill
from domain.games.riftbound.language.passives import Forbid, Permit
from domain.games.riftbound.language.shorthand import every, i_am, when

DEFINITION = Definition(
    "deploy",
    clause="CR-830",
    number="830.1.b",
    meaning="the gear is played to any battlefield and stays there, until an opponent holds it.",
    short_for=(
        Permit("play", to="battlefield"),
        Forbid("play", to="base"),
        Forbid("tidy", only_if=i_am("at_battlefield")),
        when("held", Kill("me"), of=every("battlefield", "here"), by="opponent"),
    ),
)

DEPLOY = Keyword("deploy")
