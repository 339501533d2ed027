"""Opens everything that is stored."""

from ledger.accounts import Accounts
from ledger.card_sets import CardSets
from ledger.database import ledger_engine, metadata, setting_up
from ledger.keys import check_whole, current_signer, published, rotate
from ledger.locks import Locks
from ledger.matches import Matches
from ledger.settings import Settings
from ledger.signing import PublicKey
from ledger.store import Store
from ledger.tournaments import Tournaments
from ledger.uptime import Uptime
from ledger.words import WordStore


class Ledger:
    def __init__(self, settings: Settings, *, serving: bool = False, new_key: bool = False) -> None:
        self.engine = ledger_engine(settings)
        with setting_up(settings, self.engine):
            self.store = Store(settings)
            metadata.create_all(self.engine)
            check_whole(self.store, self.engine)
            self.signer = (rotate if new_key else current_signer)(settings, self.engine)
        self.locks = Locks(settings)
        self.accounts = Accounts(self.engine)
        self.words = WordStore(self.engine)
        self.tournaments = Tournaments(self.engine)
        self.card_sets = CardSets(self.store, self.engine)
        self.uptime = Uptime(self.engine, serving)
        self.matches = Matches(self.store, self.card_sets, self.words, self.uptime)

    def public_keys(self) -> list[PublicKey]:
        return published(self.engine)

    def close(self) -> None:
        self.matches.close()
        self.locks.close()
        self.store.close()
        self.engine.dispose()
