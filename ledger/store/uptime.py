"""The service's running time: wall time less every outage, so that a restart costs nobody time."""

import time

from sqlalchemy import Engine, case, update

from ledger.store.database import upsert, uptime

# Workers beat this often, in milliseconds. A longer silence than `SILENCE` was an outage.
BEAT = 500
SILENCE = 3_000


def now() -> int:
    return time.time_ns() // 1_000_000


class Uptime:
    def __init__(self, engine: Engine, serving: bool = False) -> None:
        self._engine = engine
        self._down = 0
        self._beat = 0
        self._changes = 0
        with engine.begin() as connection:
            connection.execute(
                upsert(connection, uptime).values(id="service", beat=now(), down=0).on_conflict_do_nothing()
            )
        # A server that starts knows better: if no other is beating, even a short silence was its own restart.
        self.beat(BEAT * 3 // 2 if serving else SILENCE)

    def beat(self, silence: int = SILENCE) -> None:
        at = now()
        gap = at - uptime.c.beat
        change = {
            "beat": case((gap > 0, at), else_=uptime.c.beat),
            "down": uptime.c.down + case((gap > silence, gap), else_=0),
        }
        with self._engine.begin() as connection:
            down, changes = connection.execute(
                update(uptime).values(change).returning(uptime.c.down, uptime.c.changes)
            ).one()
        self._down, self._changes, self._beat = down, changes, at

    def account_changes(self) -> int | None:
        """How often any account has changed, as of the last beat. None if that was too long ago to go by."""
        return self._changes if now() - self._beat < SILENCE else None

    def clock(self) -> int:
        """Stands still while beats fail, as that silence will be counted as an outage."""
        return min(now(), self._beat + SILENCE) - self._down
