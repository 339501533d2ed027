"""A bundle that was opened in the viewer is a read-only match, with an id of its own."""

import zlib
from functools import lru_cache

from domain.match.state.commands import SERVICE
from ledger.matches.records import Record
from replays.bundles import read_bundle
from replays.verification import match_in

BUNDLE_PREFIX = "bundle."


@lru_cache(maxsize=8)
def bundle_record(match_id: str, packed: bytes) -> tuple[Record, dict[str, str]]:
    """With its people's names. It is known by our id and never by its own, which could be that of a match of ours."""
    bundle = read_bundle(zlib.decompress(packed).decode())
    match = match_in(bundle)
    record = Record(match_id, match, read_only=True, creator=SERVICE, ends=[match.position], times=[0], clocks=[0])
    return record, bundle.names()
