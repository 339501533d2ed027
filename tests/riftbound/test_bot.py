"""The greedy bot, from positions. It plays A, and B only attacks West or passes."""

from random import Random

import pytest

from domain.match.bots import SeatView, greedy_bot
from domain.match.decide import decide
from domain.match.state.commands import Choose
from tests.riftbound.tables import differences, match_of


def attacking(option):
    return 2 if option.verb == "move" and option.label.endswith("to West") else option.verb in ("pass", "end")


def played(position, seed):
    """The match when either player is about to end the turn, and the labels of A's choices."""
    match, rng, labels = match_of(f"options: {{as_of: 2026-12-25}}\nposition: {position}"), Random(seed), []
    for _ in range(80):
        view = SeatView(match, rng)
        picks = greedy_bot(view) if view.seat == 0 else view.best(attacking)
        chosen = [option for option in view.options if option.id in picks]
        if any(option.verb == "end" for option in chosen):
            return match, labels
        labels += [option.label for option in chosen if view.seat == 0]
        decide(match, Choose(view.seat, match.decision, tuple(option.id for option in chosen)))
    raise AssertionError(f"the turn does not end: {labels}")


# Both battlefields are held too strongly to attack.
WALLS = "{might: 20, at: West}, {might: 21, at: East}"

# Each is a position, and what is so at the end of the turn.
OUTCOMES = {
    "it equips the unit that can still attack": (
        f"{{A: {{board: [Long Sword, Daring Poro, {{card: Mega-Mech, exhausted: true}}]}}, B: {{board: [{WALLS}]}}}}",
        {"cards": {"Long Sword": {"attached_to": "Daring Poro"}}},
    ),
    "it wins an attack with Quick-Draw": (
        "{A: {hand: [Long Sword], board: [Mystic Poro]}, B: {board: [{might: 3, at: West}, {might: 20, at: East}]}}",
        {"A": {"points": 1, "West": ["Mystic Poro", "Long Sword"]}},
    ),
    "it keeps Quick-Draw gear while it has no wearer": ("{A: {hand: [Long Sword]}}", {"A": {"hand": ["Long Sword"]}}),
    "it repeats a spell that has more to do": (
        "{A: {hand: [Bellows Breath]}, B: {board: [{card: Mystic Poro, at: West}]}}",
        {"B": {"trash": ["Mystic Poro"]}},
    ),
    "it keeps Gold that no cost needs": (
        "{A: {hand: [Ambessa The Wolf], board: [Gold], runes: [Fury Rune, Fury Rune, Fury Rune, Fury Rune]}}",
        {"A": {"base": ["Gold", "Ambessa, The Wolf"], "runes": 4}},
    ),
    "it spends Gold on a power cost": (
        "{A: {hand: [Kai'Sa Rebel], board: [Gold], runes: [Calm Rune, Calm Rune, Calm Rune, Calm Rune, Calm Rune]}}",
        {"A": {"base": ["Kai'Sa, Rebel"], "runes": 5}},
    ),
    "it ambushes an attacker": (
        "{active: B, A: {hand: [Chakram Dancer], board: [{card: Mystic Poro, at: West}]}, B: {board: [{might: 4}]}}",
        {"B": {"board": 0, "points": 0}, "A": {"hand": 0}},
    ),
    "it attacks with an Ambush unit in hand": (
        "{A: {hand: [Chakram Dancer], board: [Mystic Poro]},"
        " B: {board: [{might: 4, at: West}, {might: 20, at: East}]}}",
        {"A": {"points": 1}},
    ),
    "it sends the hunter to conquer": (
        "{A: {board: [Gemhand Hunter, Recruit]}, B: {board: [{might: 20, at: East}]}}",
        {"A": {"West": ["Gemhand Hunter"], "xp": 1}},
    ),
    "it spends XP that no Level needs": (
        f"{{A: {{xp: 2, board: [Crowd Favorite]}}, B: {{board: [{WALLS}]}}}}",
        {"A": {"xp": 0}, "cards": {"Crowd Favorite": {"buffs": 1}}},
    ),
    "it keeps the XP that a Level needs": (
        f"{{A: {{xp: 7, board: [Crowd Favorite, Gemhand Hunter]}}, B: {{board: [{WALLS}]}}}}",
        {"A": {"xp": 7}},
    ),
    "it empowers with the runes that are left": (
        "{A: {board: [Ambessa The Wolf], runes: [Body Rune, Body Rune, Body Rune]}}",
        {"cards": {"Ambessa, The Wolf": {"is": "empowered"}}},
    ),
    "it plays a spell again with Flow": (
        "{A: {trash: [Iterative Design]}}",
        {"A": {"banishment": 1, "base": ["Mech"]}},
    ),
    "it does not Flow a spell at its own gear": (
        "{A: {trash: [Brittle Steel], board: [Gold]}, B: {board: [{might: 3, at: West}]}}",
        {"A": {"trash": ["Brittle Steel"], "base": ["Gold"]}},
    ),
    "it deploys gear where it is strong": (
        "{A: {hand: [Banner of Conquest], board: [{card: Mystic Poro, at: East}]}, B: {board: [{might: 9, at: West}]}}",
        {"A": {"East": ["Mystic Poro", "Banner of Conquest"]}},
    ),
    "it deploys nothing that an opponent would take by holding": (
        f"{{A: {{hand: [Banner of Conquest]}}, B: {{board: [{WALLS}]}}}}",
        {"A": {"hand": 1}},
    ),
    "it counts on Disarm in an attack": (
        "{A: {board: [Disposal Expert]}, B: {board: [{might: 4, at: West}, {might: 20, at: East}]}}",
        {"A": {"points": 1, "West": ["Disposal Expert"]}},
    ),
    "it shows off its mightiest unit": (
        "{A: {hand: [Primordial Roar, Mega-Mech], board: [Recruit],"
        " runes: [Body Rune, Body Rune, Body Rune, Body Rune]}, B: {board: [{card: Playful Phantom, at: West}]}}",
        {"B": {"trash": ["Playful Phantom"]}},
    ),
    "it takes the mode that harms a unit, and not its own gear": (
        "{A: {hand: [Lost to the Sands], board: [Gold]}, B: {board: [{card: Mystic Poro, at: West}]}}",
        {"B": {"trash": ["Mystic Poro"]}},
    ),
    "it takes the mode that harms gear, and not its own unit": (
        "{A: {hand: [Lost to the Sands], board: [{card: Mystic Poro, at: West}]}, B: {board: [Long Sword]}}",
        {"B": {"trash": ["Long Sword"]}},
    ),
    "it aims damage at the unit that would die": (
        "{A: {hand: [Lost to the Sands]}, B: {board: [{card: Mystic Poro, at: West}, {might: 9, at: West}]}}",
        {"B": {"trash": ["Mystic Poro"]}},
    ),
}

# Each is a position, a choice that it makes, and one that it does not.
CHOICES = {
    "it does not repeat a spell that kills at once": (
        "{A: {hand: [Bellows Breath]}, B: {board: [{might: 1, at: West}]}}",
        "Play Bellows Breath",
        "Repeat",
    ),
    "a Weaponmaster takes up the gear that nobody wears": (
        "{A: {hand: [Combat Chef, Doran's Blade], board: [Mystic Poro, {card: B.F. Sword, on: Mystic Poro}]}}",
        "Choose Doran's Blade",
        "Choose B.F. Sword",
    ),
    "it shows off a card on the board before one in its hand": (
        "{A: {hand: [Incorrigible Construct, Mega-Mech], board: [Mega-Mech], runes: [Mind Rune, Mind Rune, Mind Rune,"
        " Mind Rune]}}",
        "Choose Mega-Mech",
        "Choose Mega-Mech (in hand)",
    ),
    "it names a spell that its opponent has played": (
        "{A: {hand: [Fallen Feline], trash: [Cleave]}, B: {trash: [Gust]}}",
        "Name Gust",
        "Name Cleave",
    ),
    "it names the tag that most enemies have": (
        "{A: {hand: [The List]}, B: {board: [Mystic Poro, Pouty Poro, Mega-Mech]}}",
        "Name Poro",
        "Name Mech",
    ),
    "it names a tag that its own units lack": (
        "{A: {hand: [Ivern Friend to All], board: [Mystic Poro, Bird, Pakaa Cub]}}",
        "Name Dog",
        "Name Poro",
    ),
}

# The bot breaks ties by chance, so a lucky tie would not pass them all.
SEEDS = range(3)


@pytest.mark.parametrize(("position", "expected"), OUTCOMES.values(), ids=OUTCOMES)
def test_the_turn_ends_as_a_sensible_player_would_leave_it(position, expected):
    for seed in SEEDS:
        match, labels = played(position, seed)
        assert differences(match, expected) == [], labels


@pytest.mark.parametrize(("position", "made", "shunned"), CHOICES.values(), ids=CHOICES)
def test_it_makes_the_sensible_choice(position, made, shunned):
    for seed in SEEDS:
        _, labels = played(position, seed)
        assert made in labels and shunned not in labels, labels
