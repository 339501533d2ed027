"""The long random run: whole matches over random legal decks, in every mode and under mixed options.

Now and then a match lists its blocked options, forgets its cached decision as a restart would, or loses a seat.
"""

import traceback
from collections import Counter
from random import Random

import typer

from domain.games import GAME_IDS, game_named
from domain.games.riftbound.decks import random_deck
from domain.match.bots import SeatView, bot_command, greedy_bot, random_bot
from domain.match.bots.simulation import fitting_decks, opening, seed_from
from domain.match.core.catalogue import settings_of
from domain.match.core.terms import MatchTerms
from domain.match.decide import decide
from domain.match.decks.deck import Deck
from domain.match.engine.flow import resume
from domain.match.engine.seating import joining_problems, terms_for
from domain.match.state.commands import Concede
from domain.match.state.game import Game
from domain.match.state.match import Match
from domain.match.table.cards import cards_in
from domain.match.table.hidden_information import PUBLIC, redact
from domain.match.views.narration import narrate

# Uniform choices mostly cancel plays and end turns, and so meet few cards.
_WEIGHTS = {"cancel": 0.05, "exhaust": 0.05, "recycle": 0.05, "end": 0.1, "play": 3, "hide": 3}
# The events that mean a card was played, and not merely drawn or discarded.
_PLAYED = ("figures_changed", "item_finalized", "token_played", "chain_link_added")
# The other games play their sample decks, which hold nearly all of their cards.
_DECK_BUILDERS = {"riftbound": random_deck}


def _keen_bot(view: SeatView) -> list[str]:
    if not view.min == view.max == 1:
        return random_bot(view)
    weights = [_WEIGHTS.get(option.verb.name, 1) for option in view._offer.options]
    return [view.option_id(view.rng.choices(range(view.count), weights)[0])]


def _decks(game: Game, terms: MatchTerms, rng: Random, samples: bool) -> list[Deck]:
    mode, options, decks = game.mode(terms.mode), game.options_type(**terms.options), list[Deck]()
    while not samples and len(decks) < mode.seats and game.id in _DECK_BUILDERS:
        deck = _DECK_BUILDERS[game.id](rng, game.cards)
        if not joining_problems(game, deck, game.cards, options, mode) and not game.seating_problems(deck, decks, mode):
            decks.append(deck)
    return fitting_decks(game, game.cards, terms, rng, decks)


def one_match(game: Game, number: int, samples: bool) -> Match:
    rng, match, mode = Random(number), Match(game, game.cards), game.modes[number % len(game.modes)]
    options = {s.name: rng.choice(s.values) for s in settings_of(game.options_type) if s.values and rng.random() < 0.5}
    options.pop("bans", None)
    terms = terms_for(game, game.cards, mode.id, options=options)
    for command in opening(terms, seed_from(number), _decks(game, terms, rng, samples), ["random"] * mode.seats):
        decide(match, command)
    bot = rng.choices((_keen_bot, random_bot, greedy_bot), (16, 3, 1))[0]
    while match.asked:
        luck = rng.random()
        if luck < 0.005:
            resume(match, explaining=True)
        elif luck < 0.01:
            match.resumable = None
        leaves = luck > 0.9995 and len(set(mode.teams)) > 2
        decide(match, Concede(match.asked.seat) if leaves else bot_command(match, bot, rng))
    for event in match.log:
        assert event.rule in game.catalogue, event
        assert number % 20 or narrate(event, redact(event, PUBLIC))
    return match


def main(game: list[str] | None = None, matches: int = 2_000, first: int = 0, samples: bool = False) -> None:
    """Matches are numbered from `first`; a number always gives the same one. `samples` keeps to the sample decks."""
    errors = 0
    for rules in map(game_named, game or GAME_IDS):
        endings, met = Counter[str](), set[str]()
        for number in range(first, first + matches):
            try:
                match = one_match(rules, number, samples)
            except Exception:
                errors += 1
                print(f"{rules.id}, match {number}:\n{traceback.format_exc(limit=-4)}", flush=True)
                continue
            endings.update(played.ended_by for played in match.games)
            met.update(card.name for event in match.log if event.type in _PLAYED for card in cards_in(event))
            met.update(card.name for card in match.table.cards.values() if match.table.card_status(card))
        unmet = [card.name for card in rules.cards.by_name.values() if card.playable and card.name not in met]
        print(f"{rules.id}: {matches:,} matches; games ended by {dict(endings)}; never in play: {unmet}", flush=True)
    print(f"{errors} errors")
    raise typer.Exit(bool(errors))


if __name__ == "__main__":
    typer.run(main)
