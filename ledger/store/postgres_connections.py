"""Opens a connection to PostgreSQL. The URL's own settings hold, but for the few that a promise rests on."""

import os
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from ledger.errors import Unusable

_DEFAULTS = {"connect_timeout": 2, "tcp_user_timeout": 5_000, "application_name": "judgecall"}
# libpq's own way to give a setting that the URL leaves out.
_VARIABLES = {"connect_timeout": "PGCONNECT_TIMEOUT", "application_name": "PGAPPNAME", "options": "PGOPTIONS"}
# Shows that `options` reached the server. Without them, the read models would land among the ledger's tables.
_MARK = "judgecall.options"
_DIRECTLY = "as a pooler such as PgBouncer does; connect to PostgreSQL directly, since each worker has a pool already"

# 'off' is the one level that acknowledges a commit before it is on the disk.
# Release 1.0 ignored a URL's search path, so the tables that it made must stay in sight.
_DURABLE = """
SELECT set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), false),
       set_config('search_path', concat_ws(',', nullif(current_setting('search_path'), ''), 'public'), false)
"""


def _options(settings: dict[str, str]) -> str:
    return " ".join(f"-c {name}={value}" for name, value in settings.items())


def connect(url: str, limits: dict[str, str], read_models: str | None = None) -> "psycopg.Connection[Any]":
    """In autocommit mode. `limits` are defaults for the session. `read_models` names the read models' schema."""
    given: dict[str, Any] = _DEFAULTS | {
        key: os.environ[name] for key, name in _VARIABLES.items() if name in os.environ
    }
    given |= conninfo_to_dict(url)
    fixed = {_MARK: "on"}
    if read_models:
        # A commit that a power cut loses is simply projected again, so it does not wait for the disk.
        fixed |= {"search_path": read_models, "synchronous_commit": "off", "jit": "off"}
    # Of two values for a setting, the later one holds.
    given["options"] = f"{_options(limits)} {given.get('options', '')} {_options(fixed)}"
    try:
        connection = psycopg.connect(autocommit=True, **given)
    except psycopg.OperationalError as error:
        if "unsupported startup parameter" in str(error):
            raise Unusable(f"the database refuses the startup parameter 'options', {_DIRECTLY}") from None
        raise
    if connection.execute("SELECT current_setting(%s, true)", [_MARK]).fetchone() != ("on",):
        connection.close()
        raise Unusable(f"the database ignores the startup parameter 'options', {_DIRECTLY}")
    if not read_models:
        connection.execute(_DURABLE)
    return connection
