"""The service's Ed25519 key, and the receipts that it signs."""

import hashlib
import hmac
import os
import sys
from contextlib import suppress
from pathlib import Path

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec import Struct

from domain.match.core.errors import Illegal


class PublicKey(Struct, frozen=True):
    """`id` is the key's fingerprint: the first 32 hex digits of its SHA-256."""

    id: str
    public_key: str

    @classmethod
    def of(cls, raw: bytes) -> "PublicKey":
        return cls(hashlib.sha256(raw).hexdigest()[:32], raw.hex())

    def signed(self, message: bytes, signature: str) -> bool:
        try:
            raw = bytes.fromhex(self.public_key)
            Ed25519PublicKey.from_public_bytes(raw).verify(bytes.fromhex(signature), message)
        except (ValueError, InvalidSignature):
            return False
        return self == PublicKey.of(raw)


class SignedEntry(Struct, frozen=True, omit_defaults=True):
    """The service's word that entry number `entry` of the match had this hash."""

    match: str
    entry: int
    hash: str
    key_id: str
    signature: str = ""

    def message(self) -> bytes:
        return f"judgecall-receipt-v1\n{self.match}\n{self.entry}\n{self.hash}\n{self.key_id}".encode()


class Receipt(SignedEntry, frozen=True):
    """After a match is over, `finish` is the receipt for the entry that ended it.

    That tells a bundle exported before a later dispute from one whose play was cut short.
    """

    finish: SignedEntry | None = None


class Signer:
    def __init__(self, secret: str) -> None:
        try:
            self._secret = bytes.fromhex(secret.strip())
            self._key = Ed25519PrivateKey.from_private_bytes(self._secret)
        except ValueError:
            raise Illegal("the signing key must be 64 hex digits") from None
        self._keyed = hmac.new(self._secret, digestmod="sha256")
        self.public = PublicKey.of(self._key.public_key().public_bytes_raw())

    @property
    def secret(self) -> str:
        return self._secret.hex()

    def sign(self, message: bytes) -> str:
        return self._key.sign(message).hex()

    def receipt(self, match: str, entry: int, entry_hash: str) -> Receipt:
        message = Receipt(match, entry, entry_hash, self.public.id).message()
        return Receipt(match=match, entry=entry, hash=entry_hash, key_id=self.public.id, signature=self.sign(message))

    def derive(self, purpose: str) -> bytes:
        """32 secret bytes that every worker can work out."""
        keyed = self._keyed.copy()
        keyed.update(purpose.encode())
        return keyed.digest()


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There a plain sync stops at the drive's cache. Not every file system can do more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def write_key(path: Path, secret: str) -> Signer:
    """Whole or not at all, and readable by its owner alone."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    with open(draft, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(secret + "\n")
        file.flush()
        _sync(file.fileno())
    draft.replace(path)
    if sys.platform != "win32":
        # The new name is part of the folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)
    return Signer(secret)
