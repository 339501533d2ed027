"""The service's running time: wall time less every outage, so that a restart costs nobody time."""

import time

from sqlalchemy import Engine, case, update

from ledger.database import upsert, uptime

# Workers beat every second. A longer silence than this was an outage.
SILENCE = 3_000


def now() -> int:
    return time.time_ns() // 1_000_000


class Uptime:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._down = 0
        self._beat = 0
        with engine.begin() as connection:
            connection.execute(
                upsert(connection, uptime).values(id="service", beat=now(), down=0).on_conflict_do_nothing()
            )
        self.beat()

    def beat(self, silence: int = SILENCE) -> None:
        at = now()
        gap = at - uptime.c.beat
        change = {
            "beat": case((gap > 0, at), else_=uptime.c.beat),
            "down": uptime.c.down + case((gap > silence, gap), else_=0),
        }
        with self._engine.begin() as connection:
            down = connection.execute(update(uptime).values(change).returning(uptime.c.down)).scalar_one()
        self._down, self._beat = down, at

    def clock(self) -> int:
        """Stands still while beats fail, as that silence will be counted as an outage."""
        return min(now(), self._beat + SILENCE) - self._down
