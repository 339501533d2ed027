"""The tables beside the chain: what must be changeable, secret or erasable."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, BigInteger, Column, Connection, Engine, MetaData, Table, Text, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite

metadata = MetaData()

accounts = Table(
    "accounts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # The name as it is compared. Null for the erased, and for people known only from an imported match.
    Column("name_key", Text, unique=True),
    Column("role", Text, nullable=False),
    Column("password", Text),
    # The organiser whose roster made the account, and who may therefore hand out its sign-in links.
    Column("sponsor", Text),
)
tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("account", Text, nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("expires", BigInteger),
)
words = Table(
    "words",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("account", Text, nullable=False, index=True),
    Column("salt", Text, nullable=False),
    Column("text", Text, nullable=False),
)
set_names = Table(
    "card_set_names",
    metadata,
    Column("game", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("digest", Text, nullable=False),
)
public_keys = Table(
    "public_keys",
    metadata,
    Column("id", Text, primary_key=True),
    Column("public_key", Text, nullable=False),
)
uptime = Table(
    "uptime",
    metadata,
    Column("id", Text, primary_key=True),
    Column("beat", BigInteger, nullable=False),
    Column("down", BigInteger, nullable=False),
)
tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("organiser", Text, nullable=False),
)
rosters = Table(
    "rosters",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("account", Text, primary_key=True, index=True),
)


def sqlite_engine(path: Path, *pragmas: str) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": 20}, max_overflow=60)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        for pragma in ("journal_mode=WAL", *pragmas):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
