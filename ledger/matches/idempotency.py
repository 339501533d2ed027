"""Idempotency keys. A key is a row of its own, so the store's uniqueness lets only one attempt land."""

import hashlib
import secrets
from dataclasses import dataclass, replace

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from msgspec import Struct

from domain.match.core.errors import Conflict, Illegal
from ledger.identity.signing import Signer
from ledger.store.event_store import Row, Store

TOPIC = "key.v1"


class Outcome(Struct, omit_defaults=True):
    """What the first attempt did: these entries of a match, or else this sealed reply."""

    request: str
    match: str = ""
    first: int = 0
    last: int = 0
    sealed: bytes = b""


@dataclass(frozen=True)
class Retry:
    """`request` is a keyed digest of the method, path and body."""

    account: str
    key: str
    request: str

    @property
    def stream(self) -> str:
        return "key:" + hashlib.sha256(f"{self.account}:{self.key}".encode()).hexdigest()

    def part(self, name: str) -> "Retry":
        """A key of its own for a write that commits before the reply is kept. No caller's key has a tab in it."""
        return replace(self, key=f"{self.key}\t{name}")

    def row(self, outcome: Outcome) -> Row:
        return Row(self.stream, 1, TOPIC, msgspec.json.encode(outcome))

    def earlier(self, store: Store) -> Outcome | None:
        for row in store.read(self.stream):
            outcome = msgspec.json.decode(row.data, type=Outcome)
            if outcome.request != self.request:
                raise Illegal("this Idempotency-Key has already been used for a different request")
            return outcome
        return None

    # A reply may hold a token or a name. Sealed under the key, which is stored only hashed, it shows neither.

    def seal(self, signer: Signer, reply: bytes) -> Row:
        nonce = secrets.token_bytes(12)
        return self.row(Outcome(self.request, sealed=nonce + self._cipher(signer).encrypt(nonce, reply, None)))

    def unseal(self, signer: Signer, outcome: Outcome) -> bytes:
        try:
            return self._cipher(signer).decrypt(outcome.sealed[:12], outcome.sealed[12:], None)
        except InvalidTag:
            raise Conflict(
                "this request was carried out, but its reply was sealed under an earlier signing key"
            ) from None

    def _cipher(self, signer: Signer) -> AESGCM:
        return AESGCM(signer.derive(f"reply:{self.account}:{self.key}"))
