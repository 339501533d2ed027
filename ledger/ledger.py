"""Opens everything that is stored."""

from ledger.identity.accounts import Accounts
from ledger.identity.free_text import FreeTextStore
from ledger.identity.key_rotation import check_whole, current_signer, published, rotate
from ledger.identity.signing import PublicKey
from ledger.matches.card_sets import CardSets
from ledger.matches.opened_bundles import OpenedBundles
from ledger.matches.repository import MatchRepository
from ledger.matches.reviews import Reviews
from ledger.matches.studies import Studies
from ledger.matches.tournament_log import TournamentLog
from ledger.matches.tournaments import Tournaments
from ledger.settings import Settings
from ledger.store.database import ledger_engine, metadata, setting_up
from ledger.store.event_store import Store
from ledger.store.locks import Locks
from ledger.store.uptime import Uptime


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
        self.words = FreeTextStore(self.engine)
        self.tournaments = Tournaments(self.engine)
        self.tournament_log = TournamentLog(self.store, self.tournaments)
        self.studies = Studies(self.engine)
        self.reviews = Reviews(self.engine)
        self.opened_bundles = OpenedBundles(self.engine)
        self.card_sets = CardSets(self.store, self.engine)
        self.uptime = Uptime(self.engine, serving)
        self.matches = MatchRepository(self.store, self.card_sets, self.words, self.uptime)

    def public_keys(self) -> list[PublicKey]:
        return published(self.engine)

    def close(self) -> None:
        self.matches.close()
        self.tournament_log.close()
        self.locks.close()
        self.store.close()
        self.engine.dispose()
