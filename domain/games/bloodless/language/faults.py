"""Sigils that are well formed, and still could not work as their author meant."""

from collections.abc import Iterator, Sequence

from domain.games.bloodless.language.effects import BoostPlayer, CallKin, Liberate, Move, NameKin
from domain.games.bloodless.language.sigils import Ability, Aura, Fixes, KinStrength, SigilBase, When
from domain.match.core.names import Names, plain

_USUAL_STATS = Names(("health", "defense", "violence", "blood"))


def _stat_faults(term: object) -> Iterator[str]:
    """A stat of any name can be defined, so a misspelt one would pass for a new one."""
    stat = getattr(term, "stat", "")
    if stat and not _USUAL_STATS.find(stat) and (meant := _USUAL_STATS.nearest(stat, cutoff=0.85)):
        yield f"{stat!r} would be a new stat; did you mean {meant!r}?"
    if stat == "cost":
        yield "no sigil can change or read a card's cost"


def _effect_faults(sigil: When | Ability) -> Iterator[str]:
    if isinstance(sigil, Ability):
        has_subject = sigil.chooses
        if not (sigil.blood or sigil.once_per_turn or sigil.only_if):
            yield f"ability {sigil.name!r} needs blood, only_if or once_per_turn, or a turn might never end"
    else:
        has_subject = sigil.chooses or sigil.moment == "opposing_creature_arrives"
    for effect in sigil.do:
        cards = getattr(effect, "to", None)
        if cards in ("itself", "facing", "beside_facing") and getattr(sigil, "moment", None) == "it_is_killed":
            yield f"a killed card has left its lane, so there is no {cards!r} to act on"
        if cards == "your_hand" and not isinstance(effect, Liberate):
            yield "only liberate can act on your_hand"
        if effect == Move("opposite_it") and not has_subject:
            yield "moving opposite_it needs the moment opposing_creature_arrives, or a chosen creature"
        if isinstance(effect, BoostPlayer) and effect.stat == "blood":
            yield "Blood is given by gain_blood, not by boost_player"


def sigil_faults(sigils: Sequence[SigilBase], kin: Sequence[str]) -> Iterator[str]:
    acting = [sigil for sigil in sigils if isinstance(sigil, When | Ability)]
    effects = [effect for sigil in acting for effect in sigil.do]
    abilities = [plain(sigil.name) for sigil in acting if isinstance(sigil, Ability)]
    for sigil in acting:
        yield from _effect_faults(sigil)
    for term in (*sigils, *effects, *(sigil.only_if for sigil in acting)):
        yield from _stat_faults(term)
    if not kin and (KinStrength() in sigils or CallKin() in effects):
        yield "Kin Strength and Kin Call need a kin"
    if NameKin() not in effects and any(getattr(sigil, "moment", None) == "named_kin_dies" for sigil in acting):
        yield "the moment named_kin_dies needs a sigil that does name_kin"
    if len(set(abilities)) < len(abilities):
        yield "each ability needs a name of its own"
    if any(isinstance(sigil, Aura | Fixes) and sigil.to in ("chosen", "your_hand") for sigil in sigils):
        yield "aura and fixes cannot act on chosen or your_hand"
