"""Why a card cannot be used at this point of the turn, whatever else holds."""

from domain.games.flame_commander.mechanics.verbs import ACTIVATE, ACTIVATE_AGAIN, ATTACK, PLACE, PLAY
from domain.games.flame_commander.state.table import Play
from domain.match.core.ids import opponent_of
from domain.match.table.cards import FACE_DOWN, Card
from domain.match.table.decisions import Bar, Offer, Option, Player, Target
from domain.toolkit.option_labels import TableOption

AMBUSH_FROM_HAND = Bar("FC-31", "an Ambush can be activated only from face down on the table")
WARRIOR_FACE_DOWN = Bar("FC-20", "a warrior is only ever played face up")

_NOT_YOUR_TURN = Bar("FC-25", "in your opponent's turn you can activate only face-down Ambushes")
_SPELL_OUT_OF_TURN = Bar("FC-27", "a Spell can be used only in your own turn")
_CHAIN_OPEN = Bar("FC-Q19", "only a face-down card can be added to the chain")
_NO_ROLL = Bar("FC-19", "it needs a roll, and you have none to spend")
_NO_ROLL_TO_REPAY = Bar("FC-49", "its dice cost must be paid again, and you have no roll to spend")
_NOT_STEP_FOUR = Bar("FC-15", "attacks are declared together, in step 4 of your own turn")
_ATTACHED = Bar("FC-Q26", "an attached equip cannot be moved")


def attacks_of(play: Play, warrior: Card) -> list[Option]:
    """Each attack that a warrior could be asked to make, the one on HP last."""
    defender = opponent_of(warrior.seat)
    targets: list[Target] = [*play.table.zones["warriors"][defender], Player(defender)]
    return [TableOption(ATTACK, warrior, (target,), table=play.table) for target in targets]


def explain(play: Play, offer: Offer) -> Offer:
    """Lists as blocked each of the seat's cards that the decision itself has not spoken for."""
    if not offer.explaining:
        return offer
    table, seat = play.table, offer.seat
    off_turn = _NOT_YOUR_TURN if seat != table.active else _CHAIN_OPEN if table.chain else None
    blocked: list[tuple[Option, Bar]] = []
    for card in table.zones["hand"][seat]:
        kind, bar = play.cards[card.name].kind, off_turn or _NO_ROLL
        if kind == "warrior":
            blocked += [(Option(PLAY, card), bar), (Option(PLACE, card), WARRIOR_FACE_DOWN)]
            continue
        if kind == "spell" and seat != table.active:
            bar = _SPELL_OUT_OF_TURN
        blocked += [(Option(ACTIVATE, card), AMBUSH_FROM_HAND if kind == "ambush" else bar), (Option(PLACE, card), bar)]
    for card in table.zones["equip_zone"][seat]:
        if not card.seen & FACE_DOWN:
            blocked.append((Option(ACTIVATE_AGAIN, card), off_turn or _NO_ROLL_TO_REPAY))
    blocked += [(Option(ACTIVATE, card), _ATTACHED) for card in table.zones["attached"][seat]]
    blocked += [(attack, _NOT_STEP_FOUR) for card in table.zones["warriors"][seat] for attack in attacks_of(play, card)]
    spoken_for = {(option.verb.name, option.card) for option in (*offer.options, *(o for o, _ in offer.blocked))}
    offer.blocked += [entry for entry in blocked if (entry[0].verb.name, entry[0].card) not in spoken_for]
    return offer
