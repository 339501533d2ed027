"""Games, their rules, cards and decks, and their ruling libraries."""

from typing import Annotated, Any

from fastapi import APIRouter
from msgspec import Meta

from api.calls import Call
from api.routing import MsgspecRoute, RouteOptions
from domain.match.core.catalogue import Clause
from formats.text import MOST_BYTES
from projections.paging import Page, Text, slice_of
from replays.scenarios.library import ruling_named
from replays.scenarios.schema import scenario_schema
from replays.why import CardText
from service.catalogue import games as catalogue
from service.catalogue import library
from service.catalogue.rules import find_rules, rule_named
from service.runtime.requests import ShortListPaging

router = APIRouter(tags=["games"], route_class=MsgspecRoute)


class CardsOfSet(catalogue.CardQuery, kw_only=True):
    card_set: Text | None = None


class DecksOfSet(ShortListPaging, kw_only=True):
    card_set: Text | None = None


class RulesQuery(ShortListPaging, kw_only=True):
    q: Annotated[Text, Meta(description="Words of its text, a clause's id, or a number for that rule's parts.")] = ""
    numbered: Annotated[bool, Meta(description="List the rulebook's numbered rules instead of the clauses.")] = False


@router.get("/v1/games")
def list_games(call: Call, query: ShortListPaging) -> Page[catalogue.GameView]:
    """The games on offer, with their modes and options."""
    games = [catalogue.game_view(call.service.game(game)) for game in call.service.settings.games]
    return slice_of(games, query.cursor, query.limit)


@router.get("/v1/games/{game}")
def get_game(call: Call, game: str) -> catalogue.GameView:
    """One game."""
    return catalogue.game_view(call.service.game(game))


@router.get("/v1/games/{game}/rules")
def list_rules(call: Call, game: str, query: RulesQuery) -> Page[Clause]:
    """The game's clauses, then those of the match around it; or else its rulebook's numbered rules."""
    found = find_rules(call.service.game(game), query.q, numbered=query.numbered)
    return slice_of(found, query.cursor, query.limit)


@router.get("/v1/games/{game}/rules/{id}")
def get_rule(call: Call, game: str, id: str) -> Clause:
    """One clause by its id, or one rule by its number."""
    return rule_named(call.service.game(game), id)


@router.get("/v1/games/{game}/cards")
def list_cards(call: Call, game: str, query: CardsOfSet) -> Page[CardText]:
    """The cards of a set, by default the built-in one."""
    return catalogue.find_cards(call.service.ledger.card_sets.named(call.service.game(game), query.card_set), query)


@router.get("/v1/games/{game}/decks")
def list_decks(call: Call, game: str, query: DecksOfSet) -> Page[catalogue.DeckView]:
    """A set's sample decks."""
    rules = call.service.game(game)
    cards = call.service.ledger.card_sets.named(rules, query.card_set)
    return slice_of([catalogue.deck_view(rules, deck, cards) for deck in cards.decks], query.cursor, query.limit)


@router.post("/v1/games/{game}/deck-checks")
@RouteOptions(upload="decklist", retries="none", anonymous=True, cost=5)
def check_deck(call: Call, game: str, body: catalogue.DeckToCheck) -> catalogue.DeckCheck:
    """Read and check a decklist. Nothing is stored."""
    rules = call.service.game(game)
    return catalogue.check_deck(rules, call.service.ledger.card_sets.named(rules, body.card_set), body)


@router.get("/v1/games/{game}/card-sets")
def list_card_sets(call: Call, game: str, query: ShortListPaging) -> Page[catalogue.CardSetView]:
    """The card sets that a match can name."""
    return slice_of(catalogue.card_sets(call.service, call.service.game(game)), query.cursor, query.limit)


@router.post("/v1/games/{game}/card-sets", status_code=201)
@RouteOptions(upload="text", most_body=2 * MOST_BYTES, cost=20)
def add_card_set(call: Call, game: str, body: catalogue.NewCardSet) -> catalogue.CardSetView:
    """Load a card file. For admins. Under an existing name it serves new matches, and leaves old ones as they were."""
    return catalogue.add_card_set(call.service, call.who, call.service.game(game), body)


@router.get("/v1/games/{game}/rulings")
def search_rulings(call: Call, game: str, query: library.RulingQuery) -> Page[library.RulingView]:
    """Search the ruling library."""
    return library.find_rulings(call.service.game(game), query)


@router.get("/v1/games/{game}/rulings/{id}")
def get_ruling(call: Call, game: str, id: str) -> library.RulingView:
    """One ruling of the library."""
    return library.ruling_view(ruling_named(call.service.game(game), id))


@router.get("/v1/games/{game}/scenario-schema")
def get_scenario_schema(call: Call, game: str) -> dict[str, Any]:
    """The game's scenario format, as a JSON Schema."""
    return scenario_schema(call.service.game(game))
