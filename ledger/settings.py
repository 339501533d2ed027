"""The service's settings, from `JUDGECALL_*` in the environment."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from domain.games import GAME_IDS
from domain.match.errors import Illegal
from domain.match.names import Names


@dataclass(frozen=True)
class Settings:
    data: Path = Path("judgecall-data")
    public_url: str | None = None
    games: tuple[str, ...] = GAME_IDS
    open_signup: bool = False
    # Requests a second for each account or address. 0 turns the limit off.
    rate_limit: int = 200

    @classmethod
    def from_env(cls, env: Mapping[str, str] = os.environ) -> "Settings":
        games = tuple(env.get("JUDGECALL_GAMES", "").replace(",", " ").split()) or GAME_IDS
        for game in games:
            if game not in GAME_IDS:
                raise Illegal(f"JUDGECALL_GAMES: {Names(GAME_IDS).unknown('game', game)}")
        rate_limit = env.get("JUDGECALL_RATE_LIMIT") or str(cls.rate_limit)
        if not rate_limit.isdecimal():
            raise Illegal("JUDGECALL_RATE_LIMIT must be a number of requests a second, or 0 for no limit")
        return cls(
            data=Path(env.get("JUDGECALL_DATA") or cls.data).expanduser(),
            public_url=env.get("JUDGECALL_PUBLIC_URL", "").rstrip("/") or None,
            games=games,
            open_signup=env.get("JUDGECALL_SIGNUP") == "open",
            rate_limit=int(rate_limit),
        )
