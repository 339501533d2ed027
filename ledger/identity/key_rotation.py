"""Which key signs. The store names the current one, so every worker must hold the same."""

import secrets

from sqlalchemy import Connection, Engine, func, insert, select

from domain.match.core.errors import Conflict, Illegal
from ledger.errors import Unusable
from ledger.identity.signing import PublicKey, Signer, write_key
from ledger.settings import Settings
from ledger.store.database import public_keys
from ledger.store.event_store import Store


def _published(connection: Connection) -> list[PublicKey]:
    rows = connection.execute(select(public_keys.c.id, public_keys.c.public_key).order_by(public_keys.c.number.desc()))
    return [PublicKey(*row) for row in rows]


def published(engine: Engine) -> list[PublicKey]:
    """Every key that has signed here, the current one first."""
    with engine.connect() as connection:
        return _published(connection)


def check_whole(store: Store, engine: Engine) -> None:
    """A store publishes a key before its first row. A copy gets its keys last, so one without any was cut short."""
    if store.last_place() and not published(engine):
        raise Unusable(
            "this store is an incomplete copy: the backup or restore that was writing it did not finish. "
            "Delete it, and copy again"
        )


def _publish(connection: Connection, key: PublicKey) -> None:
    number = connection.scalar(select(func.count()).select_from(public_keys))
    connection.execute(insert(public_keys).values(number=number, id=key.id, public_key=key.public_key))


def _held(settings: Settings) -> Signer | None:
    if settings.signing_key:
        return Signer(settings.signing_key)
    return Signer(settings.key_file.read_text(errors="replace")) if settings.key_file.exists() else None


def current_signer(settings: Settings, engine: Engine) -> Signer:
    """A new store takes the key at hand, or has one made. The caller holds the lock on setting up."""
    with engine.begin() as connection:
        keys, signer = _published(connection), _held(settings)
        if not keys:
            signer = signer or write_key(settings.key_file, secrets.token_hex(32))
            _publish(connection, signer.public)
        elif signer is None or signer.public != keys[0]:
            raise Illegal(
                f"this store signs with key {keys[0].id}, which is not here: set JUDGECALL_SIGNING_KEY, or put it in "
                f"{settings.key_file}. If it is lost, 'judgecall rotate-key' changes to a new one"
            )
    return signer


def rotate(settings: Settings, engine: Engine) -> Signer:
    """Makes the key in JUDGECALL_SIGNING_KEY the current one or, without that, a new key in the key file."""
    signer = Signer(settings.signing_key or (secret := secrets.token_hex(32)))
    with engine.begin() as connection:
        if signer.public in _published(connection):
            raise Conflict("the key in JUDGECALL_SIGNING_KEY has signed here already; set it to a new one")
        _publish(connection, signer.public)
        if not settings.signing_key:
            write_key(settings.key_file, secret)
    return signer
