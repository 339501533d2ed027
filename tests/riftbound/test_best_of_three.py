from collections import Counter

from domain.games.riftbound.game import GAME
from domain.games.riftbound.rules.turn.sideboarding import Sideboard
from domain.match.bots.simulation import opening, seed_from
from domain.match.decide import decide
from domain.match.decks.deck import Deck
from domain.match.engine.flow import resume
from domain.match.engine.seating import terms_for
from domain.match.state.commands import Choose, Concede
from domain.match.state.match import Match
from domain.match.table.hidden_information import JUDGE, PUBLIC, redact
from domain.match.views.narration import narrate
from tests.riftbound.tables import match_of

JINX = next(deck for deck in GAME.cards.decks if "Loose Cannon" in deck.sections["legend"])
DECK = Deck(sections=JINX.sections | {"sideboard": {"Thermo Beam": 2}})


def labels(match):
    return [option.label(JUDGE) for option in resume(match)[1].options]


def choose(match, *wanted):
    offer = resume(match)[1]
    ids = [option.id for label in wanted for option in offer.options if option.label(JUDGE) == label]
    assert len(ids) == len(wanted)
    decide(match, Choose(offer.seat, match.decision, tuple(ids)))


def after_a_lost_game():
    """Both seats played their first battlefield, and A lost."""
    match = Match(GAME, GAME.cards)
    for command in opening(terms_for(GAME, GAME.cards, "match"), seed_from(1), [DECK, DECK], ["random"] * 2):
        decide(match, command)
    for _ in range(2):
        choose(match, labels(match)[0])
    decide(match, Concede(0, "game"))
    return match


def keep_decks(match):
    while isinstance(resume(match)[0][-1], Sideboard):
        offer = resume(match)[1]
        decide(match, Choose(offer.seat, match.decision, tuple(option.id for option in offer.default)))


def test_the_loser_picks_who_starts_and_a_battlefield_is_spent():
    match = after_a_lost_game()
    keep_decks(match)
    assert match.asked.seat == 0
    choose(match, "Start with B")
    assert labels(match) == [f"Choose {name}" for name in DECK.names("battlefields")[1:]]
    for _ in range(2):
        choose(match, labels(match)[0])
    assert match.asked.seat == 1


def test_sideboard_cards_are_swapped_one_for_one():
    match, out = after_a_lost_game(), DECK.names("main")[0]
    choose(match, "Add Thermo Beam (copy 1)")
    choose(match, f"Champion: {DECK.names('champion')[0]}")
    choose(match, f"Remove {out} (copy 1)")
    keep_decks(match)
    for _ in range(3):
        choose(match, labels(match)[0])
    dealt = Counter(card.name for zone in ("deck", "hand") for card in match.table.zones[zone][0])
    assert dealt == Counter(DECK.names("main")) + Counter(["Thermo Beam"]) - Counter([out])


def test_facedown_cards_are_revealed_when_a_game_is_conceded():
    match = match_of("position: {A: {board: [{might: 1, at: West}], facedown: [{card: Block, at: West}]}}")
    told = [narrate(event, redact(event, PUBLIC)) for event in decide(match, Concede(1, "game"))]
    assert told[:2] == ["B concedes the game.", "A reveals Block."]
