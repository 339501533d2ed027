"""The long random run: whole matches over random legal decks, in every mode and under mixed options.

Now and then a match checks its options against the full search that explains them, forgets its cached decision as a
restart would, or loses a seat. At the end, the run lists the cards that were never in play and the abilities that never
fired.
"""

import traceback
from pathlib import Path
from random import Random

import msgspec
import typer
from msgspec import Struct

from benchmarks.abilities import abilities_of, fired_in
from domain.games import GAME_IDS, game_named
from domain.games.riftbound.decks import random_deck
from domain.games.riftbound.printed import RiftboundCard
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
        if luck < 0.01:
            assert resume(match, explaining=True)[1].options == resume(match)[1].options
        elif luck < 0.015:
            match.resumable = None
        leaves = luck > 0.9995 and len(set(mode.teams)) > 2
        decide(match, Concede(match.asked.seat) if leaves else bot_command(match, bot, rng))
    for event in match.log:
        assert event.rule in game.catalogue, event
        assert number % 20 or narrate(event, redact(event, PUBLIC))
    return match


class Tally(Struct):
    matches: int = 0
    errors: int = 0
    endings: dict[str, int] = {}
    met: set[str] = set()
    fired: set[str] = set()

    def add(self, match: Match) -> None:
        for played in match.games:
            self.endings[played.ended_by] = self.endings.get(played.ended_by, 0) + 1
        self.met.update(card.name for event in match.log if event.type in _PLAYED for card in cards_in(event))
        self.met.update(card.name for card in match.table.cards.values() if match.table.card_status(card))
        self.fired.update(fired_in(match.log))

    def show(self, game: Game) -> None:
        cards = [card for card in game.cards.by_name.values() if card.playable]
        print(f"{game.id}: {self.matches:,} matches, {self.errors} errors; games ended by {self.endings}")
        print(f"never in play: {[card.name for card in cards if card.name not in self.met]}")
        if abilities := abilities_of(card for card in cards if isinstance(card, RiftboundCard)):
            silent = {label: words for label, words in abilities.items() if label not in self.fired}
            print(f"{len(silent)} of {len(abilities)} abilities never fired")
            for label, words in silent.items():
                print(f"  {label} ({words})")


def _run(game: Game, numbers: range, samples: bool, kept: Path | None) -> Tally:
    tally = msgspec.json.decode(kept.read_bytes(), type=Tally) if kept and kept.exists() else Tally()
    for number in numbers[tally.matches :]:
        tally.matches += 1
        try:
            tally.add(one_match(game, number, samples))
        except Exception:
            tally.errors += 1
            print(f"{game.id}, match {number}:\n{traceback.format_exc(limit=-4)}", flush=True)
        if kept and (tally.matches % 50 == 0 or number == numbers[-1]):
            kept.write_bytes(msgspec.json.encode(tally))
    return tally


def main(
    game: list[str] | None = None, matches: int = 2_000, first: int = 0, samples: bool = False, keep: Path | None = None
) -> None:
    """Matches are numbered from `first`; a number always gives the same one. `samples` keeps to the sample decks.

    With `keep`, a folder, a run that was stopped goes on from where it was.
    """
    errors = 0
    if keep:
        keep.mkdir(parents=True, exist_ok=True)
    for rules in map(game_named, game or GAME_IDS):
        tally = _run(rules, range(first, first + matches), samples, keep / f"{rules.id}.json" if keep else None)
        tally.show(rules)
        errors += tally.errors
    raise typer.Exit(bool(errors))


if __name__ == "__main__":
    typer.run(main)
