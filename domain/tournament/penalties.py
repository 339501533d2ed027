"""The penalty that the policy gives for an infraction, after a player's earlier offences at this event."""

from collections.abc import Sequence

from msgspec import Struct

from domain.match.core.errors import Illegal
from domain.match.core.infractions import PENALTIES, Group, Infraction, Level, Penalty
from domain.match.core.names import Names
from domain.tournament.state import Call, Tournament

# Which warning for one infraction is a game loss instead (702.1.b.1, 703.1.b.1, 704.1.b).
_SAME_AGAIN: dict[Group, int] = {"game play": 3, "tournament": 3, "conduct": 2}
# The same for warnings of any infraction of a group (702.1.b.2 and 3, 703.1.b.2 and 3).
_IN_ALL: dict[Level, int] = {"competitive": 6, "professional": 5}


class Advice(Struct):
    """`usual` is for a first offence at this level, and `penalty` for this player. `upgrade` says why they differ.

    A floor judge may give any of `allowed`. `earlier` lists the player's earlier calls for this infraction.
    """

    infraction: Infraction
    usual: Penalty
    penalty: Penalty
    upgrade: str | None
    allowed: list[Penalty]
    earlier: list[int]


def infraction_named(infractions: Sequence[Infraction], text: str) -> Infraction:
    """By its id or its name. A category's id means its first infraction."""
    spellings = [(spelling, each.id) for each in reversed(infractions) for spelling in (each.name, each.category)]
    names = Names((each.id for each in infractions), [pair for pair in spellings if pair[0]])
    found = names.find(text.removeprefix("TR").lstrip(" -")) or names.find(text)
    if found is None:
        raise Illegal(names.unknown("infraction", text))
    return next(each for each in infractions if each.id == found)


def _upgrade(level: Level, infraction: Infraction, same: int, in_group: int) -> str | None:
    """`same` and `in_group` count this warning too."""
    if not infraction.upgrades or infraction.group == "question":
        return None
    if same >= _SAME_AGAIN[infraction.group]:
        return f"this would be their warning number {same} for this infraction"
    if infraction.group != "conduct" and level in _IN_ALL and in_group >= _IN_ALL[level]:
        return f"this would be their warning number {in_group} for a {infraction.group} error"
    return None


def advice(
    tournament: Tournament, infractions: Sequence[Infraction], infraction: Infraction, player: str | None
) -> Advice:
    level, by_id = tournament.fixed.level, {each.id: each for each in infractions}

    def is_same(call: Call) -> bool:
        earlier = by_id[call.infraction]
        return (earlier.category or earlier.id) == (infraction.category or infraction.id)

    own = [call for call in tournament.calls if player and call.player == player and call.infraction in by_id]
    warned = [call for call in own if call.penalty in ("warning", "game_loss") and by_id[call.infraction].upgrades]
    # A game loss counts only where it was a warning that had been upgraded.
    warned = [call for call in warned if call.penalty == "warning" or by_id[call.infraction].penalty != "game_loss"]
    in_group = sum(by_id[call.infraction].group == infraction.group for call in warned)
    upgrade = _upgrade(level, infraction, sum(map(is_same, warned)) + 1, in_group + 1)
    usual = infraction.penalty if level == "casual" else infraction.at_high_level or infraction.penalty
    allowed = {usual, *infraction.also}
    if upgrade and "warning" in allowed:
        allowed.add("game_loss")
    penalty: Penalty = "game_loss" if upgrade and usual == "warning" else usual
    if level == "casual":
        # 702.1.c, 703.1.c: casual play is judged more gently.
        allowed.update(PENALTIES[: PENALTIES.index(penalty)])
    return Advice(
        infraction=infraction,
        usual=usual,
        penalty=penalty,
        upgrade=upgrade if "warning" in (usual, *infraction.also) else None,
        allowed=[each for each in PENALTIES if each in allowed],
        earlier=[call.number for call in own if is_same(call)],
    )
