from domain.games import game_named
from domain.match.core.names import words
from domain.match.table.cards import EVERYONE, Card
from domain.match.table.decisions import Bar, Offer, Option, Player, Verb
from replays.scenarios.phrases import Phrases

ATTACK = Verb("attack", "Attack {0} with {card}", "Attack with {card}")
PLAY = Verb("play", "Play {card} on {0}", "Play {card}")
CAT, DOG = (Card(n, name, 0, "battlefield", 0, EVERYONE) for n, name in enumerate(("Cat", "Dog"), 1))
TIRED = Bar("JC-02", "it is tired")


def read(text):
    offer = Offer(0, "Your move.", 1, 1, explaining=True)
    offer.add(Option(ATTACK, DOG, (Player(1),)))
    offer.add(Option(ATTACK, CAT), TIRED)
    offer.add(Option(PLAY, DOG))
    offer.add(Option(PLAY, CAT), TIRED)
    reading = Phrases(game_named("bloodless").cards, {}).read(offer, words(text), needs_verb=True)
    return reading.picks[0].card, reading.bar, reading.rest


def test_a_card_that_is_blocked_whatever_its_target_is_found_after_that_target():
    assert read("attack B with Cat") == (CAT, TIRED, ())
    assert read("attack B with Dog") == (DOG, None, ())


def test_a_blocked_card_among_the_words_left_over_does_not_take_the_step():
    assert read("play Dog Cat") == (DOG, None, ("cat",))
