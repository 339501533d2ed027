"""Opens everything that is stored."""

from sqlalchemy import select

from domain.match.errors import Illegal
from ledger.accounts import Accounts
from ledger.card_sets import CardSets
from ledger.database import metadata, public_keys, sqlite_engine, upsert
from ledger.matches import Matches
from ledger.settings import Settings
from ledger.signing import PublicKey, Signer
from ledger.store import Store
from ledger.tournaments import Tournaments
from ledger.uptime import Uptime
from ledger.words import WordStore


class Ledger:
    def __init__(self, settings: Settings) -> None:
        try:
            settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.signer = Signer.from_file(settings.data / "signing.key")
        except OSError as error:
            raise Illegal(f"cannot use {settings.data} as JUDGECALL_DATA: {error.strerror}") from None
        path = settings.data / "ledger.sqlite3"
        self.store = Store(path)
        self.engine = sqlite_engine(path, "secure_delete=ON")
        metadata.create_all(self.engine)
        with self.engine.begin() as connection:
            key = self.signer.public
            connection.execute(
                upsert(connection, public_keys).values(id=key.id, public_key=key.public_key).on_conflict_do_nothing()
            )
        self.accounts = Accounts(self.engine)
        self.words = WordStore(self.engine)
        self.tournaments = Tournaments(self.engine)
        self.card_sets = CardSets(self.store, self.engine)
        self.uptime = Uptime(self.engine)
        self.matches = Matches(self.store, self.card_sets, self.words, self.uptime)

    def public_keys(self) -> list[PublicKey]:
        """Every key that has ever signed here, the current one first."""
        with self.engine.connect() as connection:
            keys = [PublicKey(*row) for row in connection.execute(select(public_keys).order_by(public_keys.c.id))]
        return sorted(keys, key=lambda key: key != self.signer.public)

    def close(self) -> None:
        self.matches.close()
        self.store.close()
        self.engine.dispose()
