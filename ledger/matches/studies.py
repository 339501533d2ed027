"""What people keep beside a finished match: notes, and links that share it. Both can be taken back."""

import secrets
from typing import Literal

from msgspec import Struct, structs
from sqlalchemy import Engine, delete, func, insert, select

from domain.match.core.errors import Conflict
from domain.match.core.ids import EventPosition, SeatId
from ledger.identity.accounts import ERASED, token_hash
from ledger.store.database import accounts, notes, purge_log, shares, words
from ledger.store.uptime import now

Mark = Literal["!", "?", "!!", "??", "!?", "?!"]

MOST_NOTES = 500
MOST_NOTES_WRITTEN = 20_000
MOST_SHARES = 20


class StoredNote(Struct, frozen=True):
    """`words` is the digest of its text, or empty."""

    id: str
    match: str
    study: str
    author: str
    position: EventPosition
    mark: Mark | None
    words: str
    created: int


class StoredShare(Struct, frozen=True):
    """It shows the match as `seat` knew it, or with none as everyone did. `coach` is an account that may add notes."""

    id: str
    match: str
    owner: str
    seat: SeatId | None
    coach: str | None
    created: int


_SHARE = select(*(shares.c[name] for name in StoredShare.__struct_fields__))


class Studies:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def add_note(self, note: StoredNote) -> None:
        count = select(func.count()).select_from(notes)
        with self._engine.begin() as connection:
            if (
                connection.execute(count.where(notes.c.match == note.match, notes.c.study == note.study)).scalar_one()
                >= MOST_NOTES
            ):
                raise Conflict(f"you can keep at most {MOST_NOTES} notes on a match")
            if connection.execute(count.where(notes.c.author == note.author)).scalar_one() >= MOST_NOTES_WRITTEN:
                raise Conflict(f"you can write at most {MOST_NOTES_WRITTEN:,} notes in all")
            connection.execute(insert(notes).values(structs.asdict(note)))

    def notes_on(self, match: str, study: str) -> list[StoredNote]:
        """Without those of authors who have been erased."""
        query = select(notes).join(accounts, accounts.c.id == notes.c.author)
        query = query.where(notes.c.match == match, notes.c.study == study, accounts.c.name != ERASED)
        with self._engine.connect() as connection:
            return [StoredNote(*row) for row in connection.execute(query.order_by(notes.c.position, notes.c.created))]

    def remove_note(self, note: StoredNote) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(notes).where(notes.c.id == note.id))
            connection.execute(delete(words).where(words.c.digest == note.words))
        purge_log(self._engine)

    def add_share(self, match: str, owner: str, seat: SeatId | None, coach: str | None) -> tuple[StoredShare, str]:
        """Also gives the link's token, of which only a hash is kept."""
        if len(self.shares_of(match, owner)) >= MOST_SHARES:
            raise Conflict(f"you can have at most {MOST_SHARES} links to a match; revoke one first")
        share_id, token = "s" + secrets.token_hex(8), secrets.token_hex(20)
        share = StoredShare(id=share_id, match=match, owner=owner, seat=seat, coach=coach, created=now())
        with self._engine.begin() as connection:
            connection.execute(insert(shares).values(**structs.asdict(share), hash=token_hash(token)))
        return share, token

    def shares_of(self, match: str, owner: str) -> list[StoredShare]:
        query = _SHARE.where(shares.c.match == match, shares.c.owner == owner).order_by(shares.c.created)
        with self._engine.connect() as connection:
            return [StoredShare(*row) for row in connection.execute(query)]

    def share_with(self, token: str) -> StoredShare | None:
        """A link ends with its owner's erasure."""
        query = _SHARE.join(accounts, accounts.c.id == shares.c.owner)
        with self._engine.connect() as connection:
            row = connection.execute(query.where(shares.c.hash == token_hash(token), accounts.c.name != ERASED)).first()
        return StoredShare(*row) if row else None

    def revoke(self, share_id: str, owner: str) -> bool:
        with self._engine.begin() as connection:
            return bool(
                connection.execute(delete(shares).where(shares.c.id == share_id, shares.c.owner == owner)).rowcount
            )
