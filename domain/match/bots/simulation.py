"""Whole matches between bots, with no store."""

import hashlib
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import msgspec

from domain.match.bots import Bot, bot_command
from domain.match.core.errors import Illegal
from domain.match.core.terms import MatchTerms
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.engine.seating import joining_problems
from domain.match.state.commands import Command, Create, Join
from domain.match.state.game import Game
from domain.match.state.match import Match
from domain.match.table.chance import Script


def seed_from(label: object) -> str:
    """A seed that anyone can work out: for simulations and scenarios, never for real play."""
    return hashlib.sha256(str(label).encode()).hexdigest()


def opening(
    terms: MatchTerms, seed: str, decks: Sequence[Deck], bots: Sequence[str], script: Script | None = None
) -> list[Command]:
    """The commands that create a match and seat a named bot behind each deck."""
    joins = [Join(f"bot:{bot}", deck, bot=bot) for deck, bot in zip(decks, bots, strict=True)]
    return [Create(terms, seed, script), *joins]


def legal_samples(game: Game, cards: CardSet[Any], terms: MatchTerms) -> list[Deck]:
    mode, options = game.mode(terms.mode), msgspec.convert(terms.options, game.options_type)
    return [deck for deck in cards.decks if not joining_problems(game, deck, cards, options, mode)]


def fitting_decks(
    game: Game, cards: CardSet[Any], terms: MatchTerms, rng: Random, given: Sequence[Deck] = ()
) -> list[Deck]:
    """The given decks, and for each further seat a sample deck that may sit beside them."""
    mode, decks = game.mode(terms.mode), list(given)
    legal = legal_samples(game, cards, terms) if len(decks) < mode.seats else []
    while len(decks) < mode.seats:
        fitting = [deck for deck in legal if not game.seating_problems(deck, decks, mode)]
        if not fitting:
            raise Illegal(f"the set {cards.name!r} has no sample deck for seat {len(decks)}; give a decklist")
        decks.append(rng.choice(fitting))
    return decks


def bot_commands(match: Match, bots: Sequence[Bot], rng: Random) -> Iterator[Command]:
    """Each seat's next choice until the match stops. The caller decides each before taking the next."""
    while match.asked is not None and not match.paused:
        yield bot_command(match, bots[match.asked.seat], rng)
