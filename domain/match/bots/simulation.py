"""Whole matches between bots, with no store."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from random import Random
from typing import Any

import msgspec

from domain.match.bots import Bot, bot_command
from domain.match.core.errors import Illegal
from domain.match.core.terms import MatchTerms
from domain.match.decide import decide
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.engine.seating import joining_problems, terms_for
from domain.match.state.commands import Command, Create, Join
from domain.match.state.game import Game
from domain.match.state.match import Match
from domain.match.table.chance import Script

MEASURED_ON = "2026-12-25"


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
    return list(_legal_samples(game, cards, terms.mode, msgspec.json.encode(terms.options)))


@lru_cache(maxsize=16)
def _legal_samples(game: Game, cards: CardSet[Any], mode: str, encoded_options: bytes) -> tuple[Deck, ...]:
    """A simulation asks this for each of its matches."""
    options = msgspec.json.decode(encoded_options, type=game.options_type)
    return tuple(deck for deck in cards.decks if not joining_problems(game, deck, cards, options, game.mode(mode)))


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


def measuring_terms(game: Game) -> MatchTerms:
    """One game in the usual mode. A game whose rules go by date is played as on `MEASURED_ON`."""
    is_dated = "as_of" in game.options_type.__struct_fields__
    return terms_for(game, game.cards, best_of=1, options={"as_of": MEASURED_ON} if is_dated else {})


@cache
def _recent_samples(game: Game) -> list[Deck]:
    return [deck for deck in legal_samples(game, game.cards, measuring_terms(game)) if game.is_tournament_list(deck)]


def recent_decks(game: Game, rng: Random) -> list[Deck]:
    """Two decks for measuring bots: tournament lists, if the game has any."""
    if lists := _recent_samples(game):
        return [rng.choice(lists), rng.choice(lists)]
    return fitting_decks(game, game.cards, measuring_terms(game), rng)


def begun(game: Game, label: object, decks: Sequence[Deck]) -> Match:
    """A match for measuring bots, at its first decision."""
    match = Match(game, game.cards)
    for command in opening(measuring_terms(game), seed_from(label), decks, ["greedy"] * len(decks)):
        decide(match, command)
    return match


def bot_commands(match: Match, bots: Sequence[Bot], rng: Random) -> Iterator[Command]:
    """Each seat's next choice until the match stops. The caller decides each before taking the next."""
    while match.asked is not None and not match.paused:
        yield bot_command(match, bots[match.asked.seat], rng)
