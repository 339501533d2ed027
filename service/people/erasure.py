"""Erasing a person, and redacting what others wrote."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from domain.match.core.errors import Illegal, NotFound
from domain.match.core.names import quoted
from domain.match.state.match import Match
from ledger.identity.accounts import ERASED, Account
from ledger.identity.free_text import REDACTED, StoredText
from ledger.identity.text_redaction import Redactor, name_among_acquaintances, name_among_strangers
from projections.docket import matches_that_may_involve
from projections.paging import Page, Paging, Text, key_in, page_of
from replays.bundles import authors, people_in
from service.authorisation import require_role
from service.runtime.requests import Body
from service.runtime.service import Service


class TextQuery(Paging, kw_only=True):
    q: Annotated[Text, Meta(description="A word or phrase of the text, in any case.")]


class TextView(Struct):
    """A claim, statement, ruling or appeal. `id` is the digest that its event holds."""

    id: str
    author: str
    author_name: str
    text: str


class Redaction(Body, kw_only=True):
    phrase: Annotated[Text | None, Meta(description="The words to remove. By default the whole text goes.")] = None


def _cases_of(service: Service, account_id: str) -> Iterator[Match]:
    """The disputed matches in which a person sat or spoke."""
    with service.projector.current() as connection:
        match_ids = matches_that_may_involve(connection, account_id)
    for match_id in match_ids:
        rows = service.ledger.matches.rows(match_id)
        if any(account_id.encode() in row.data for row in rows):
            yield service.ledger.matches.fold(rows).match


def _remove_name(service: Service, person: Account) -> None:
    if person.name == ERASED:
        return
    accounts, words = service.ledger.accounts, service.ledger.words
    longer_names = accounts.names_holding(person.name)
    for match in _cases_of(service, person.id):
        others = accounts.names(people_in(match) - {person.id}).values()
        redactor = name_among_acquaintances(ERASED, person.name, others, longer_names)
        words.redact(words.find(authors(match)).values(), redactor)
    words.redact(words.all(), name_among_strangers(ERASED, person.name, longer_names))


def erase(service: Service, who: Account | None, account: str, *, keep_an_admin: bool = False) -> Account:
    """The name leaves other people's texts first, so an erasure that is cut off can be done again."""
    require_role(who, "admin")
    accounts = service.ledger.accounts
    person = accounts.get(account)
    if keep_an_admin:
        accounts.check_not_last_admin(person.id)
    _remove_name(service, person)
    accounts.erase(person.id, keep_an_admin=keep_an_admin)
    service.forget()
    # Again, for what was written meanwhile.
    _remove_name(service, person)
    return accounts.get(person.id)


def _views(service: Service, texts: list[StoredText]) -> list[TextView]:
    names = service.ledger.accounts.names({words.account for words in texts})
    return [TextView(words.id, words.account, names.get(words.account, ERASED), words.text) for words in texts]


def _redactor(phrase: str) -> Redactor:
    if not phrase.strip():
        raise Illegal("give a word or a phrase")
    return Redactor(REDACTED, [phrase])


def find_texts(service: Service, who: Account | None, query: TextQuery) -> Page[TextView]:
    require_role(who, "admin")
    redactor, found = _redactor(query.q), []
    for words in service.ledger.words.all(after=key_in(query.cursor, Text) or ""):
        if redactor(words.text) != words.text:
            found.append(words)
        if len(found) > query.limit:
            break
    return page_of(found, query.limit, lambda words: words.id, lambda some: _views(service, list(some)))


def redact(service: Service, who: Account | None, text_id: str, asked: Redaction) -> TextView:
    require_role(who, "admin")
    store = service.ledger.words
    if (words := store.find([text_id]).get(text_id)) is None:
        raise NotFound("there is no such text; its author may have been erased")
    if asked.phrase is None:
        store.redact([words], lambda _: REDACTED)
    elif not store.redact([words], _redactor(asked.phrase)):
        raise Illegal(f"the text does not hold the words {quoted(asked.phrase)}")
    return _views(service, [store.find([text_id]).get(text_id, words)])[0]
