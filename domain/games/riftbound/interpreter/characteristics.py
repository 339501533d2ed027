"""What a card is now, as the layers last recorded it (CR-479), or as it last was if it has left its zone."""

from domain.games.riftbound.language.figures import Kind
from domain.games.riftbound.language.keywords import KeywordName, Keywords
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.state.context import PlayTerms
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.records import UNNAMED, Status
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.cards import Card

# "You" on a battlefield that nobody controls.
NOBODY = SeatId(-1)

_OFF_THE_BOARD = Status(0)
_BLANK = RiftboundCard(UNNAMED)


def printed_of(play: Play, card: Card) -> RiftboundCard:
    """Its own printed card, or the one that it is a copy of."""
    traits = play.table.traits
    return play.cards.by_name.get(traits[card.id].name if traits and card.id in traits else card.name, _BLANK)


def kinds_of(play: Play, card: Card) -> tuple[Kind, ...]:
    """A facedown card has none, and nor has an ability."""
    if card.id in play.table.traits:
        return play.table.traits[card.id].kinds
    if card.zone == "facedown" or card.id < 0:
        return ()
    if card.name == UNNAMED:
        return ("unit",) if card.zone == "board" else ()
    return play.cards.by_name[card.name].kinds


def tags_of(play: Play, card: Card) -> tuple[str, ...]:
    traits = play.table.traits.get(card.id)
    return traits.tags if traits else printed_of(play, card).tags


def status_of(play: Play, card: Card) -> Status:
    table = play.table
    if status := table.status.get(card.id):
        return status
    departed = table.departed.get(card.id)
    return departed.status if departed and departed.status else _OFF_THE_BOARD


def might_of(play: Play, card: Card) -> int:
    """As effects read it: never below 0, and as printed off the board."""
    table = play.table
    might: int | None = None
    if (trial := table.memo.trial) and card.id in trial:
        might = trial[card.id][0]
    elif card.id in table.figures:
        might = table.might(card)
    elif card.id in table.departed:
        might = table.departed[card.id].might
    return printed_of(play, card).might if might is None else max(0, might)


def keywords_of(play: Play, card: Card) -> Keywords:
    """The keywords that work for it where it is."""
    memo = play.table.memo
    if card.zone == "board":
        return memo.trial[card.id][1] if memo.trial and card.id in memo.trial else status_of(play, card).keywords
    if memo.playing and memo.playing.kind == "card" and memo.playing.source.id == card.id:
        return memo.playing_keywords
    return {} if card.zone == "facedown" or card.id < 0 else printed_of(play, card).keyword_values


def has_keyword(play: Play, card: Card, keyword: KeywordName) -> bool:
    """It has a keyword even where that does nothing."""
    if keyword in keywords_of(play, card):
        return True
    if card.zone == "facedown":
        return False
    printed = printed_of(play, card)
    return keyword in printed.keyword_values or keyword in printed.ability_keywords


def controller_of(play: Play, card: Card) -> SeatId:
    if card.zone != "battlefields":
        return card.seat
    at = status_of(play, card).at
    controller = play.table.battlefields[at].controller if at >= 0 else None
    return NOBODY if controller is None else controller


def item_of(play: Play, card: Card) -> ChainItem | None:
    """The chain item that a card is, or the play of it or of its ability that is being tried."""
    table = play.table
    if (playing := table.memo.playing) and playing.source.id == card.id:
        return playing
    if card.zone != "on_chain":
        return None
    return next((item for item in table.chain if item.as_target.id == card.id), None)


def terms_of(play: Play, card: Card) -> PlayTerms | None:
    """How a card is being played, or was."""
    item = item_of(play, card)
    return item.context.terms if item and item.kind == "card" else play.table.played_on.get(card.id)


def location_of(play: Play, card: Card) -> int | None:
    """Where it is, is being played to, or last was. While a deed is recalled, its card is where that happened."""
    table = play.table
    if (record := table.memo.recalling) and record.card is card:
        return record.at
    if status := table.status.get(card.id):
        return status.at
    if (departed := table.departed.get(card.id)) and departed.status:
        return departed.status.at
    item = item_of(play, card)
    return item.context.terms.enters_at if item else None
