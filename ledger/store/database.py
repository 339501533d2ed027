"""The tables beside the chain, for what must be changeable, secret or erasable; and how to connect to them."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath
from typing import Any

from sqlalchemy import (
    URL,
    BigInteger,
    Boolean,
    Column,
    Connection,
    Engine,
    Index,
    LargeBinary,
    MetaData,
    Table,
    Text,
    create_engine,
    event,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError

from domain.match.core.errors import Illegal
from ledger.errors import Unavailable, Unusable
from ledger.settings import Settings

# For each of a worker's three pools: the ledger's, these tables' and the read models'.
MOST_CONNECTIONS = 8
# The numbers of PostgreSQL's advisory locks.
_SETTING_UP, APPENDING = 0x4A43, 0x4A44
# Nobody waits for ever on a worker that has stalled in a transaction.
_LIMITS = {"lock_timeout": "10s", "idle_in_transaction_session_timeout": "60s"}
# On macOS a plain sync stops at the drive's cache. Elsewhere `fullfsync` changes nothing.
SYNCED = ("synchronous=FULL", "fullfsync=ON")
# The first release that has RETURNING.
_OLDEST_SQLITE = (3, 35)
_NO_PRIVILEGE = "42501"
# The most parameters that every build of SQLite takes in a statement.
_MOST_VALUES = 999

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
# Lets a roster that is loaded again know an erased person, without keeping their name.
erased_names = Table("erased_names", metadata, Column("hash", Text, primary_key=True))
# The same for the names that an account used to have.
former_names = Table(
    "former_names",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("account", Text, primary_key=True),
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
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("id", Text, nullable=False, unique=True),
    Column("public_key", Text, nullable=False),
)
uptime = Table(
    "uptime",
    metadata,
    Column("id", Text, primary_key=True),
    Column("beat", BigInteger, nullable=False),
    Column("down", BigInteger, nullable=False),
    # Counts changes to names, roles and tokens. Each beat brings it back, and tells a worker when to forget them.
    Column("changes", BigInteger, nullable=False, server_default="0"),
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

# This, the staff and the rosters follow each tournament's entries, for the questions that cannot wait for a fold.
tournament_heads = Table(
    "tournament_heads",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("entries", BigInteger, nullable=False),
    Column("has_rounds", Boolean, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("lists_closed", Boolean, nullable=False, index=True),
    # Its tables' matches may have work waiting: see `service/tournaments/table_matches.py`.
    Column("unsettled", Boolean, nullable=False, index=True),
)
tournament_staff = Table(
    "tournament_staff",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("account", Text, primary_key=True, index=True),
)

# `study` is the account whose notes these are, and `author` may be someone whom they let add to them.
notes = Table(
    "notes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("match", Text, nullable=False),
    Column("study", Text, nullable=False),
    Column("author", Text, nullable=False, index=True),
    Column("position", BigInteger, nullable=False),
    Column("mark", Text),
    Column("words", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Index("notes_by_study", "match", "study"),
)
shares = Table(
    "shares",
    metadata,
    Column("id", Text, primary_key=True),
    Column("hash", Text, nullable=False, unique=True),
    Column("match", Text, nullable=False, index=True),
    Column("owner", Text, nullable=False),
    Column("seat", BigInteger),
    Column("coach", Text),
    Column("created", BigInteger, nullable=False),
)
# `review` is null until it is done, and `percent` is -1 if it failed.
reviews = Table(
    "reviews",
    metadata,
    Column("match", Text, primary_key=True),
    Column("asked_by", Text, nullable=False),
    Column("asked_at", BigInteger, nullable=False),
    Column("percent", BigInteger, nullable=False, index=True),
    Column("review", Text),
)
opened_bundles = Table(
    "opened_bundles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("expires", BigInteger, nullable=False),
    Column("packed", LargeBinary, nullable=False),
)


def sqlite_engine(path: Path, *pragmas: str) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": 20}, max_overflow=60)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        for pragma in ("journal_mode=WAL", *SYNCED, *pragmas):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def purge_log(engine: Engine) -> None:
    """SQLite's write-ahead log holds the old contents of a row until it is emptied."""
    if engine.dialect.name == "sqlite":
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def insert_all(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]], on_conflict: str = "") -> None:
    """Rows with the same keys, many to a statement: several times cheaper than SQLAlchemy's row at a time."""
    names, quote = list(rows[0]), connection.dialect.identifier_preparer.quote
    blanks = "(" + ",".join(["?" if connection.dialect.name == "sqlite" else "%s"] * len(names)) + ")"
    head, size = f"INSERT INTO {quote(table.name)} ({','.join(map(quote, names))}) VALUES ", _MOST_VALUES // len(names)
    for start in range(0, len(rows), size):
        some = rows[start : start + size]
        values = tuple([row[name] for row in some for name in names])
        connection.exec_driver_sql(f"{head}{','.join([blanks] * len(some))} {on_conflict}", values)


def postgres_engine(url: str, read_models: str | None = None) -> Engine:
    # The driver is slow to import, and an embedded store has no use for it.
    try:
        from ledger.store.postgres_connections import connect
    except ImportError:
        raise Unusable(
            "PostgreSQL's driver cannot be loaded; install its library, libpq, and put that on PATH"
        ) from None

    def new_connection() -> Any:
        connection = connect(url, _LIMITS, read_models)
        connection.autocommit = False
        return connection

    pool = {
        "pool_size": MOST_CONNECTIONS,
        "max_overflow": 0,
        "pool_timeout": 10,
        "pool_use_lifo": True,
        "pool_pre_ping": True,
    }
    return create_engine("postgresql+psycopg://", creator=new_connection, **pool)


def _check_embeddable(folder: Path) -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise Unusable(
            f"this Python has SQLite {sqlite3.sqlite_version}, and the embedded store needs 3.35 or later; "
            "use a newer Python, or set JUDGECALL_DATABASE_URL"
        )
    # Resolving shows the share behind a mapped drive letter.
    for spelling in (str(folder), str(folder.resolve())):
        if spelling.startswith("\\\\") and not PureWindowsPath(spelling).drive.endswith(":"):
            raise Unusable(
                f"{spelling} is a network path, where SQLite's locks do not hold; use a folder on this computer's own "
                "disk. A finished backup can be copied to and from a share"
            )


def ledger_engine(settings: Settings) -> Engine:
    if settings.database_url:
        return postgres_engine(settings.database_url)
    try:
        _check_embeddable(settings.data)
        settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Illegal(f"cannot use {settings.data} for the store: {error.strerror}") from None
    return sqlite_engine(settings.ledger_file, "secure_delete=ON")


def syncs_commits(engine: Engine) -> bool:
    """PostgreSQL's `fsync` is the one setting that a session cannot put right for itself."""
    with engine.connect() as connection:
        return engine.dialect.name == "sqlite" or connection.exec_driver_sql("SHOW fsync").scalar() == "on"


def _in_its_own_words(error: BaseException) -> Unusable:
    said = str(error).strip().partition("\n")[0]
    if getattr(error, "sqlstate", None) == _NO_PRIVILEGE:
        said += "; the role needs the CREATE right on the database and on its schema, as the database's owner has"
    return Unusable(f"the store cannot be used: {said}")


@contextmanager
def reachable() -> Iterator[None]:
    """For an operator, who needs the database's own words, and not a caller's 'try again'."""
    try:
        yield
    except (DBAPIError, sqlite3.Error, Unavailable) as error:
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        if isinstance(cause, Unavailable):
            raise
        raise _in_its_own_words(cause) from None


@contextmanager
def setting_up(settings: Settings, engine: Engine) -> Iterator[None]:
    """One process at a time creates tables and keys: on either database, workers that start together would clash."""
    with reachable():
        if settings.database_url:
            with engine.begin() as connection:
                for limit in _LIMITS:
                    connection.exec_driver_sql(f"SET LOCAL {limit} = '10min'")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SETTING_UP})")
                yield
        else:
            with closing(sqlite3.connect(settings.data / "set-up.lock", timeout=60, isolation_level=None)) as lock:
                lock.execute("BEGIN EXCLUSIVE")
                yield
