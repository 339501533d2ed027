"""Notes on a finished match, and the links that share it."""

import asyncio
import secrets
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct, field

from domain.match.core.errors import Conflict, Forbidden, Illegal, NotFound
from domain.match.core.ids import EventPosition, SeatId
from ledger.identity.accounts import Account
from ledger.identity.free_text import Words
from ledger.matches.studies import Mark, StoredNote, StoredShare
from ledger.store.uptime import now
from projections.paging import Place, Text, moment
from service.authorisation import require_role
from service.people.accounts import accounts_named
from service.runtime.opened_bundles import BUNDLE_PREFIX
from service.runtime.requests import Body
from service.runtime.service import SHARE_PREFIX, MatchAccess, Service
from service.study.branches import check_is_over
from service.study.history import texts_of


class NewNote(Body, kw_only=True):
    position: Place
    text: Annotated[str, Meta(max_length=2_000, pattern=r"^[^\x00]*$")] = ""
    mark: Mark | None = None


class Note(Struct):
    id: str
    position: EventPosition
    mark: Mark | None
    text: str
    author: str
    name: str
    created_at: datetime


class Notes(Struct):
    """`may_add` is whether the caller may write here, and `shared_by` names the owner of the link, if this is one."""

    items: list[Note]
    may_add: bool
    shared_by: str | None
    next: None = None


class NewShare(Body, kw_only=True):
    seen_as: Annotated[int | Text | None, Meta(description="Your seat, which is the default, or 'public'.")] = field(
        default=None, name="as"
    )
    coach: Annotated[Text | None, Meta(description="An account that may add notes through the link.")] = None


class Share(Struct):
    """`url` is given once, when the link is made."""

    id: str
    seat: SeatId | None
    coach: str | None
    created_at: datetime
    url: str | None = None


def _study(access: MatchAccess, who: Account | None) -> tuple[str, bool]:
    """Whose notes the caller is looking at, and whether they may add to them."""
    if share := access.share:
        return share.owner, who is not None and who.id in (share.owner, share.coach)
    return who.id if who else "", who is not None and not access.record.id.startswith(BUNDLE_PREFIX)


async def _in_words(service: Service, stored: list[StoredNote]) -> list[Note]:
    texts = await texts_of(service, [note.words for note in stored])
    names = await service.names(note.author for note in stored)
    return [
        Note(
            id=note.id,
            position=note.position,
            mark=note.mark,
            text=texts[note.words],
            author=note.author,
            name=names[note.author],
            created_at=moment(note.created),
        )
        for note in stored
    ]


async def notes_on(service: Service, who: Account | None, match_id: str) -> Notes:
    async with service.opened(who, match_id) as access:
        study, may_add = _study(access, who)
    stored = await asyncio.to_thread(service.ledger.studies.notes_on, access.record.id, study)
    return Notes(
        await _in_words(service, stored), may_add, (await service.names([study]))[study] if access.share else None
    )


async def add_note(service: Service, who: Account | None, match_id: str, new: NewNote) -> Note:
    author = require_role(who)
    async with service.opened(author, match_id) as access:
        check_is_over(access, "a note")
        study, may_add = _study(access, author)
        if not may_add:
            raise Forbidden("you can read this match here, but not add notes to it")
        if not 1 <= new.position <= access.record.match.position:
            raise Illegal(f"position must be from 1 to {access.record.match.position}")
    if not (new.text.strip() or new.mark):
        raise Illegal("a note needs a 'text' or a 'mark'")
    said = [Words.of(author.id, new.text)] if new.text.strip() else []
    note = StoredNote(
        id="n" + secrets.token_hex(8),
        match=access.record.id,
        study=study,
        author=author.id,
        position=EventPosition(new.position),
        mark=new.mark,
        words=said[0].digest if said else "",
        created=now(),
    )
    await asyncio.to_thread(service.ledger.studies.add_note, note)
    await asyncio.to_thread(service.ledger.words.keep, said)
    return (await _in_words(service, [note]))[0]


async def remove_note(service: Service, who: Account | None, match_id: str, note_id: str) -> None:
    """For its author, and the account whose notes it is among."""
    caller = require_role(who)
    async with service.opened(caller, match_id) as access:
        study, _ = _study(access, caller)
    stored = await asyncio.to_thread(service.ledger.studies.notes_on, access.record.id, study)
    note = next((each for each in stored if each.id == note_id and caller.id in (each.author, each.study)), None)
    if note is None:
        raise NotFound("you have no such note on this match")
    await asyncio.to_thread(service.ledger.studies.remove_note, note)


async def _shown(service: Service, stored: list[StoredShare]) -> list[Share]:
    names = await service.names(share.coach for share in stored if share.coach)
    return [Share(share.id, share.seat, names.get(share.coach or ""), moment(share.created)) for share in stored]


async def share_match(service: Service, who: Account | None, match_id: str, new: NewShare, base_url: str) -> Share:
    owner = require_role(who)
    async with service.opened(owner, match_id) as access:
        match = access.record.match
        if match.branch:
            raise Conflict("share the match that this branch came from; the link shows the branches that it may")
        if match.result is None:
            raise Conflict("a link is for a match that is over, so that nobody gets help in live play")
        if (seat := match.seat_of(owner.id)) is None or access.share or access.record.id.startswith(BUNDLE_PREFIX):
            raise Forbidden("only a seat of the match can share it")
    if new.seen_as is not None and str(new.seen_as) not in (str(seat), "public"):
        raise Forbidden(f"you can share the match as your own seat, {seat}, or as 'public'")
    coaches = await asyncio.to_thread(accounts_named, service, [new.coach] if new.coach else [])
    stored, token = await asyncio.to_thread(
        service.ledger.studies.add_share,
        match_id,
        owner.id,
        None if new.seen_as == "public" else seat,
        coaches[0].id if coaches else None,
    )
    (share,) = await _shown(service, [stored])
    share.url = f"{base_url}/matches/{SHARE_PREFIX}{token}"
    return share


async def shares_of(service: Service, who: Account | None, match_id: str) -> list[Share]:
    return await _shown(
        service, await asyncio.to_thread(service.ledger.studies.shares_of, match_id, require_role(who).id)
    )


def revoke_share(service: Service, who: Account | None, share_id: str) -> None:
    if not service.ledger.studies.revoke(share_id, require_role(who).id):
        raise NotFound("you have no such link")
