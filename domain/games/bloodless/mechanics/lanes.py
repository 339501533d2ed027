"""Where a card may be played."""

from domain.games.bloodless.language.printed import BloodlessCard
from domain.games.bloodless.language.sigils import CalledAnywhere, Devours, EvolvesFrom
from domain.games.bloodless.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.decisions import Bar

NO_SPACE = Bar("BL-Q2", "every space on your side is taken")
SPACE_TAKEN = Bar("BL-Q2", "that space is taken")
NO_PREDECESSOR = Bar("BL-Q21", "it can be played only onto your own card that it evolves from or devours")


def _goes_onto(sigil: EvolvesFrom | Devours, beneath: BloodlessCard) -> bool:
    if isinstance(sigil, EvolvesFrom):
        return sigil.card == beneath.name
    has_keyword = sigil.keyword is None or any(s.__struct_config__.tag == sigil.keyword for s in beneath.sigils)
    return beneath.is_of(sigil.kin) and sigil.cost in (None, beneath.cost) and has_keyword


def empty_lanes(play: Play, seat: SeatId) -> list[int]:
    row = play.table.rows[seat]
    return [lane for lane in range(1, play.table.lanes + 1) if lane not in row]


def open_lanes(play: Play, seat: SeatId, card: BloodlessCard, *, called: bool = False) -> list[int]:
    if card.placing is None:
        return empty_lanes(play, seat)
    onto = [lane for lane, own in play.table.rows[seat].items() if _goes_onto(card.placing, play.cards[own.name])]
    return sorted(onto + empty_lanes(play, seat) if called and card.has(CalledAnywhere) else onto)
