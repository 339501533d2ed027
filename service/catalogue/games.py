"""What is on offer: games, clauses, cards and decks."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from domain.match.core.catalogue import Setting, settings_of
from domain.match.core.errors import Illegal, Problem
from domain.match.core.names import plain, words
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.engine.seating import joining_problems
from domain.match.state.game import Game
from formats.card_files import read_card_set
from formats.options import of_today, with_dates
from ledger.identity.accounts import Account
from projections.paging import Page, Text, slice_of
from replays.why import CardText, card_text
from service.authorisation import require_role
from service.runtime.requests import Body, ShortListPaging
from service.runtime.service import Service

Decklist = Annotated[str, Meta(max_length=50_000)]


class CardQuery(ShortListPaging, kw_only=True):
    q: Annotated[Text, Meta(description="Words of the name or the description.")] = ""
    playable: bool | None = None


class ModeView(Struct):
    id: str
    seats: int
    teams: tuple[int, ...]
    best_of: int
    about: str


class GameView(Struct):
    id: str
    name: str
    revision: int
    modes: list[ModeView]
    options: list[Setting]
    score: str
    event_types: list[str]
    happenings: Annotated[dict[str, tuple[str, ...]], Meta(description="The event types of each common name.")]


class DeckView(Struct):
    """`exports` holds the deck in each format that the game can write.

    `legal_today` is whether it is legal in some mode under today's rules, casual play included.
    """

    name: str
    sections: dict[str, dict[str, int]]
    cards: dict[str, int]
    exports: dict[str, str]
    legal_today: bool


class DeckToCheck(Body, kw_only=True):
    decklist: Decklist
    mode: Text | None = None
    options: dict[str, Any] = {}
    card_set: Text | None = None


class DeckCheck(Struct):
    """A legal deck may still hold cards that are not playable here; `problems` then names them.

    `section_sizes` counts the cards of each section. `notices` break no rule, and `edition` names the rules applied.
    """

    legal: bool
    playable: bool
    problems: list[Problem]
    cards: dict[str, int]
    sections: dict[str, dict[str, int]]
    exports: dict[str, str]
    section_sizes: dict[str, int] = {}
    notices: list[Problem] = []
    edition: str = ""


class NewCardSet(Body, kw_only=True):
    text: Annotated[str, Meta(description="The card file.")]
    name: Text = ""
    format: Literal["yaml", "json", "csv"] | None = None
    extend: Annotated[bool, Meta(description="Keep the built-in cards and decks too.")] = False


class CardSetView(Struct):
    name: str
    digest: str
    cards: int
    decks: list[str]


def game_view(game: Game) -> GameView:
    modes = [ModeView(mode.id, mode.seats, mode.teams, mode.best_of, mode.about) for mode in game.modes]
    return GameView(
        id=game.id,
        name=game.name,
        revision=game.revision,
        modes=modes,
        options=settings_of(game.options_type),
        score=game.score_name,
        happenings=dict(game.happenings),
        event_types=sorted(game.event_types),
    )


def find_cards(cards: CardSet[Any], query: CardQuery) -> Page[CardText]:
    texts = [card_text(card) for card in cards.by_name.values() if query.playable in (None, card.playable)]
    if asked := words(query.q):
        texts = [card for card in texts if all(word in plain(f"{card.name} {card.description}") for word in asked)]
    return slice_of(texts, query.cursor, query.limit)


def deck_view(game: Game, deck: Deck, cards: CardSet[Any]) -> DeckView:
    options = msgspec.convert(game.read_options(of_today(game)), game.options_type)
    legal = any(not game.deck_problems(deck, cards, options, mode) for mode in game.modes)
    return DeckView(
        name=deck.name,
        sections=deck.sections,
        cards=deck.counts(),
        exports=game.write_deck(deck, cards),
        legal_today=legal,
    )


def check_deck(game: Game, cards: CardSet[Any], asked: DeckToCheck) -> DeckCheck:
    read, mode = game.read_list(asked.decklist, cards), game.mode(asked.mode)
    values = game.read_options(with_dates(game, asked.options))
    deck, options = read.deck, msgspec.convert(values, game.options_type)
    legal = not game.deck_problems(deck, cards, options, mode)
    problems = joining_problems(game, deck, cards, options, mode)
    return DeckCheck(
        legal=legal,
        playable=not problems,
        problems=problems,
        cards=deck.counts(),
        sections=deck.sections,
        exports=game.write_deck(deck, cards),
        section_sizes={section: deck.size(section) for section in deck.sections},
        notices=[*read.notices, *game.deck_notices(deck, cards, options, mode)],
        edition=game.edition_name(values),
    )


def chosen_deck(game: Game, cards: CardSet[Any], name: str | None, decklist: str | None) -> Deck:
    """A pasted list that is a sample deck is known by that deck's name."""
    if (name is None) == (decklist is None):
        raise Illegal("give either 'deck', a sample deck's name, or 'decklist'")
    if name is not None:
        return cards.deck(name)
    deck = game.read_deck(decklist or "", cards)
    return next((sample for sample in cards.decks if sample.sections == deck.sections), deck)


def set_view(cards: CardSet[Any]) -> CardSetView:
    return CardSetView(cards.name, cards.digest, len(cards.by_name), [deck.name for deck in cards.decks])


def card_sets(service: Service, game: Game) -> list[CardSetView]:
    sets = service.ledger.card_sets
    return [set_view(sets.pinned(game, digest)) for digest in sets.digests(game).values()]


def add_card_set(service: Service, who: Account | None, game: Game, new: NewCardSet) -> CardSetView:
    require_role(who, "admin")
    cards = read_card_set(game, new.text, new.name, new.format, extend=new.extend)
    service.ledger.card_sets.add(game, cards)
    return set_view(cards)
