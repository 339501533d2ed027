"""What commands share: the store, who is acting, and arguments that several take."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
import typer
from msgspec import structs

from api.misfits import why_not
from domain.games import GAME_IDS
from domain.match.core.errors import Illegal, NotFound, Problems, Unreadable
from domain.match.core.names import Names
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.state.game import Game
from formats.card_files import read_card_set
from formats.documents import Node
from formats.text import read_text
from ledger.identity.accounts import Account
from ledger.settings import Settings
from ledger.store.database import reachable
from service.catalogue.games import chosen_deck
from service.runtime.ruling_records import RULING_PREFIX
from service.runtime.service import Service

T = TypeVar("T")

# Whoever can open the store. They read as a judge does, and so see no hidden card of a live match.
OPERATOR = Account("operator", "operator", "admin")

GameId = Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(GAME_IDS)}.")]
MatchId = Annotated[str, typer.Argument(metavar="MATCH", help="A match's id.")]
User = Annotated[str | None, typer.Option("--user", "-u", metavar="NAME", help="Act as this account, with its rights.")]
Actor = Annotated[str, typer.Option("--user", "-u", metavar="NAME", help="The account that does this.")]
SeenAs = Annotated[str | None, typer.Option("--as", metavar="VIEWER", help="A seat's number, 'public' or 'judge'.")]
Mode = Annotated[str | None, typer.Option(help="By default the first that 'judgecall games GAME' lists.")]
BestOf = Annotated[int | None, typer.Option(help="The most games in a match. By default the mode's.")]
Position = Annotated[int, typer.Argument(metavar="POSITION", help="An event's number, as 'judgecall events' lists it.")]
CardFile = Annotated[
    Path | None, typer.Option("--cards", metavar="FILE", help="A card file to use instead of the built-in set.")
]
Extend = Annotated[bool, typer.Option("--extend", help="Add the card file to the built-in cards and decks.")]
Readings = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="A match option. Repeatable.")
]


def filters_of(query: type[msgspec.Struct]) -> Any:
    """The argument that takes a query's parameters."""
    names = ", ".join(sorted(query.__struct_fields__))
    return typer.Argument(metavar="NAME=VALUE", help=f"Filters, as in the API: {names}.")


def existing_store() -> Settings:
    """A command in the wrong folder must not answer from a new, empty store."""
    settings = Settings.from_env()
    if settings.database_url is None and not settings.ledger_file.exists():
        raise NotFound(
            f"there is no store in {settings.data.absolute()}; set JUDGECALL_DATA to its folder,"
            " or start one with 'judgecall user add NAME' or 'judgecall demo'"
        )
    return settings


@contextmanager
def opened(*, create: bool = False) -> Iterator[Service]:
    with reachable(), closing(Service(Settings.from_env() if create else existing_store())) as service:
        yield service


def acting(user: str | None, work: Callable[[Service, Account], Awaitable[T]], *, create: bool = False) -> T:
    async def run(service: Service) -> T:
        return await work(service, service.ledger.accounts.get(user) if user else OPERATOR)

    with opened(create=create) as service:
        return asyncio.run(run(service))


def looking_at(match: str, user: str | None, work: Callable[[Service, Account], Awaitable[T]]) -> T:
    """The ruling library's matches are in every store, even a new one."""
    return acting(user, work, create=match.startswith(RULING_PREFIX))


@contextmanager
def reading(path: Path) -> Iterator[str]:
    """A file's text. Problems found in it are given its name."""
    text = read_text(path)
    try:
        yield text
    except Problems as found:
        raise Unreadable(
            structs.replace(problem, message=f"{problem.message} [{path}]") for problem in found.problems
        ) from None


def cards_in_file(game: Game, path: Path | None, name: str = "", *, extend: bool = False) -> CardSet[Any]:
    if path is None:
        return game.cards
    with reading(path) as text:
        kind = path.suffix.lower().lstrip(".")
        return read_card_set(
            game, text, name, kind if kind in ("yaml", "yml", "json", "csv", "tsv") else None, extend=extend
        )


def deck_given(game: Game, cards: CardSet[Any], given: str) -> Deck:
    """A decklist file, or else a sample deck by name."""
    if not os.path.exists(given):
        if not (samples := Names(deck.name for deck in cards.decks)).find(given):
            raise Illegal(samples.unknown("file or sample deck", given))
        return cards.deck(given)
    with reading(Path(given)) as text:
        return chosen_deck(game, cards, None, text)


def pairs(given: Sequence[str] | None) -> dict[str, str]:
    for pair in given or ():
        if "=" not in pair:
            raise Illegal(f"{pair!r} must be written NAME=VALUE")
    return {name.strip(): value.strip() for name, _, value in (pair.partition("=") for pair in given or ())}


def options_in(given: Sequence[str] | None) -> dict[str, Any]:
    return {name: Node(value, 0).plain() for name, value in pairs(given).items()}


def checked(kind: type[T], **fields: Any) -> T:
    """A request, held to the same limits as over HTTP."""
    given = {name: value for name, value in fields.items() if value is not None}
    try:
        return msgspec.convert(given, kind)
    except msgspec.ValidationError as error:
        raise Illegal(why_not(given, kind, error)) from None
