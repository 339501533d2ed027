"""The reviews of finished matches: those that wait their turn, and those that are done."""

from sqlalchemy import Engine, select, update

from ledger.errors import Throttled
from ledger.store.database import reviews, upsert
from ledger.store.uptime import now

MOST_WAITING = 50
MOST_WAITING_EACH = 3
FAILED, DONE = -1, 100

_WAITING = reviews.c.percent.between(0, DONE - 1)


class Reviews:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def find(self, match: str) -> tuple[int, str | None] | None:
        """How far it has got, and the review once it is done."""
        with self._engine.connect() as connection:
            row = connection.execute(
                select(reviews.c.percent, reviews.c.review).where(reviews.c.match == match)
            ).first()
        return (row.percent, row.review) if row else None

    def ask(self, match: str, account: str) -> None:
        """One that is waiting or done is left as it is."""
        if (found := self.find(match)) and found[0] != FAILED:
            return
        with self._engine.begin() as connection:
            askers = list(connection.scalars(select(reviews.c.asked_by).where(_WAITING)))
            if len(askers) >= MOST_WAITING or askers.count(account) >= MOST_WAITING_EACH:
                raise Throttled(
                    f"too many reviews are waiting: {MOST_WAITING_EACH} for an account, and {MOST_WAITING} in all"
                )
            asked = {"asked_by": account, "asked_at": now(), "percent": 0}
            adding = upsert(connection, reviews).values(match=match, **asked)
            connection.execute(
                adding.on_conflict_do_update(index_elements=["match"], set_=asked, where=reviews.c.percent == FAILED)
            )

    def waiting(self) -> list[str]:
        with self._engine.connect() as connection:
            return list(connection.scalars(select(reviews.c.match).where(_WAITING).order_by(reviews.c.asked_at)))

    def advance(self, match: str, percent: int, review: str | None = None) -> None:
        with self._engine.begin() as connection:
            connection.execute(
                update(reviews).where(reviews.c.match == match, _WAITING).values(percent=percent, review=review)
            )
