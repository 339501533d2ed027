"""The service's settings, from `JUDGECALL_*` in the environment."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from ipaddress import IPv6Address
from pathlib import Path
from urllib.parse import urlsplit

from domain.games import GAME_IDS
from domain.match.core.errors import Illegal
from domain.match.core.names import Names

_DEFAULT_PORTS = {"http": 80, "https": 443}


def origin_of(url: str) -> str:
    """An address as a browser writes it in `Origin`. A `ValueError` says what is wrong with it."""
    parts = urlsplit(url.strip())
    if parts.scheme not in _DEFAULT_PORTS or not parts.hostname:
        raise ValueError("it must start with https:// or http://, and name a host")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("it cannot have a path or a query, since it stands for the whole of its host")
    if parts.username is not None:
        raise ValueError("it cannot hold a user name or a password")
    if ":" in parts.hostname:
        host = f"[{IPv6Address(parts.hostname)}]"
    elif not re.fullmatch(r"[\w.-]+", host := parts.hostname.encode("idna").decode()):
        raise ValueError("its host is not a host's name")
    port = "" if parts.port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"


def _public_url(given: str) -> str | None:
    try:
        return origin_of(given) if given.strip() else None
    except ValueError as error:
        raise Illegal(f"JUDGECALL_PUBLIC_URL must be an address such as https://judge.example.org: {error}") from None


def _cors_origins(given: str) -> tuple[str, ...]:
    origins = []
    for address in given.replace(",", " ").split():
        try:
            if "*" in address:
                raise ValueError("it cannot hold a wildcard; name each site")
            origins.append(origin_of(address))
        except ValueError as error:
            raise Illegal(
                f"JUDGECALL_CORS_ORIGINS must list addresses such as https://tools.example.org, "
                f"and number {len(origins) + 1} is not one: {error}"
            ) from None
    return tuple(origins)


@dataclass(frozen=True)
class Settings:
    data: Path = Path("judgecall-data")
    database_url: str | None = field(default=None, repr=False)
    redis_url: str | None = field(default=None, repr=False)
    signing_key: str | None = field(default=None, repr=False)
    public_url: str | None = None
    # The sites whose pages may call the API with a token.
    cors_origins: tuple[str, ...] = ()
    log_level: str | None = None
    games: tuple[str, ...] = GAME_IDS
    open_signup: bool = False
    # Requests a second for each account or address. 0 turns the limit off.
    rate_limit: int = 200

    @property
    def ledger_file(self) -> Path:
        return self.data / "ledger.sqlite3"

    @property
    def key_file(self) -> Path:
        return self.data / "signing.key"

    @classmethod
    def from_env(cls, env: Mapping[str, str] = os.environ) -> "Settings":
        games = tuple(env.get("JUDGECALL_GAMES", "").replace(",", " ").split()) or GAME_IDS
        for game in games:
            if game not in GAME_IDS:
                raise Illegal(f"JUDGECALL_GAMES: {Names(GAME_IDS).unknown('game', game)}")
        rate_limit = env.get("JUDGECALL_RATE_LIMIT") or str(cls.rate_limit)
        if not rate_limit.isdecimal():
            raise Illegal("JUDGECALL_RATE_LIMIT must be a number of requests a second, or 0 for no limit")
        log_level = env.get("JUDGECALL_LOG_LEVEL", "").lower() or None
        if log_level not in (None, "info", "warning", "error"):
            raise Illegal("JUDGECALL_LOG_LEVEL must be info, warning or error")
        scheme, _, address = env.get("JUDGECALL_DATABASE_URL", "").partition("://")
        if scheme and (not address or scheme.partition("+")[0] not in ("postgres", "postgresql")):
            raise Illegal("JUDGECALL_DATABASE_URL must start with postgresql://; leave it unset for the embedded store")
        return cls(
            database_url=f"postgresql://{address}" if scheme else None,
            redis_url=env.get("JUDGECALL_REDIS_URL") or None,
            signing_key=env.get("JUDGECALL_SIGNING_KEY") or None,
            log_level=log_level,
            data=Path(env.get("JUDGECALL_DATA") or cls.data).expanduser(),
            public_url=_public_url(env.get("JUDGECALL_PUBLIC_URL", "")),
            cors_origins=_cors_origins(env.get("JUDGECALL_CORS_ORIGINS", "")),
            games=games,
            open_signup=env.get("JUDGECALL_SIGNUP") == "open",
            rate_limit=int(rate_limit),
        )
