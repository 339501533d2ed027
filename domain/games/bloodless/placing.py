"""Where a card may be played."""

from domain.games.bloodless.printed import BloodlessCard
from domain.games.bloodless.sigils import CalledAnywhere, Devours, EvolvesFrom
from domain.games.bloodless.table import Play
from domain.match.decisions import Bar

NO_SPACE = Bar("BL-Q2", "every space on your side is taken")
SPACE_TAKEN = Bar("BL-Q2", "that space is taken")
NO_PREDECESSOR = Bar("BL-Q21", "it can be played only onto your own card that it evolves from or devours")


def _devours(sigil: Devours, prey: BloodlessCard) -> bool:
    has_keyword = sigil.keyword is None or any(s.__struct_config__.tag == sigil.keyword for s in prey.sigils)
    return sigil.kin in prey.kin and sigil.cost in (None, prey.cost) and has_keyword


def evolves(card: BloodlessCard) -> bool:
    return card.has(EvolvesFrom) or card.has(Devours)


def open_lanes(play: Play, seat: int, card: BloodlessCard, *, called: bool = False) -> list[int]:
    row, lanes = play.table.rows[seat], range(1, play.table.lanes + 1)
    if not evolves(card):
        return [lane for lane in lanes if lane not in row]
    anywhere = called and card.has(CalledAnywhere)

    def fits(beneath: BloodlessCard) -> bool:
        named = any(sigil.card == beneath.name for _, sigil in card.ranked(EvolvesFrom))
        return named or any(_devours(sigil, beneath) for _, sigil in card.ranked(Devours))

    return [lane for lane in lanes if (fits(play.cards[row[lane].name]) if lane in row else anywhere)]
