import pytest

from domain.games.bloodless.game import GAME
from domain.match.core.errors import Unreadable
from formats.card_files import read_card_set


def card_with(sigils, more=""):
    text = f"- {{name: Odd, cost: 1, health: 1, defense: 0, violence: 0, sigils: [{sigils}], {more}}}"
    return read_card_set(GAME, text, "mine")["Odd"]


def test_there_are_38_cards_and_three_legal_decks():
    assert len(GAME.cards.by_name) == 38
    assert [(deck.name, deck.size("creatures"), deck.size("flasks")) for deck in GAME.cards.decks] == [
        ("Plain", 20, 18),
        ("Swarm", 24, 18),
        ("Cult", 18, 18),
    ]


@pytest.mark.parametrize(
    ("sigils", "text"),
    [
        ("flying_defense", "Flying Defense: it blocks Flying strikes."),
        ("when: {moment: it_is_killed, do: gain_blood}", "When this card is killed, you gain 1 Blood."),
        (
            "ability: {name: Tax, blood: 2, do: [{boost_player: {amount: -1, stat: luck, who: opponent}}, draw]}",
            "Tax (pay 2 Blood): your opponent loses 1 Luck, then draw a creature.",
        ),
        ("aura: {amount: -1, stat: violence, to: facing}", "The facing card has -1 Violence."),
        ("aura: {amount: 1, stat: Bad Luck, to: itself}", "This card has +1 Bad Luck."),
        ("devours: {kin: Ant, cost: 0}", "Devours: play it only onto your own Ant card that costs 0."),
    ],
)
def test_a_card_describes_itself_in_english(sigils, text):
    assert card_with(sigils).describe() == text


@pytest.mark.parametrize(
    ("sigils", "fault"),
    [
        ("aura: {amount: 1, stat: violance, to: itself}", "did you mean 'violence'"),
        ("aura: {amount: -1, stat: cost, to: your_cards}", "a card's cost"),
        ("when: {moment: it_is_killed, do: {kill: facing}}", "has left its lane"),
        ("kin_strength", "need a kin"),
        ("ability: {name: Free, do: draw}", "might never end"),
        ("ability: {name: Zap, blood: 1, do: draw}, ability: {name: ZAP, blood: 2, do: win}", "a name of its own"),
        ("when: {moment: it_arrives, do: {kill: your_hand}}", "only liberate"),
        ("when: {moment: your_turn_ends, do: {move: opposite_it}}", "needs the moment"),
        ("when: {moment: named_kin_dies, do: draw}", "does name_kin"),
        ("when: {moment: it_arrives, do: {boost_player: {amount: 1, stat: blood}}}", "gain_blood"),
        ("aura: {amount: 1, stat: health, to: chosen}", "cannot act on"),
    ],
)
def test_a_sigil_that_could_not_work_is_refused(sigils, fault):
    with pytest.raises(Unreadable, match=fault):
        card_with(sigils)


@pytest.mark.parametrize("typed", ["cult of nä", "Cult of Na\u0308", "Cult of Na."])
def test_a_kin_is_the_same_however_it_is_typed(typed):
    assert card_with("", f"kin: {typed}").is_of("Cult of Nä")
