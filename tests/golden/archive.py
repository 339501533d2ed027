"""A golden archive: a store and bundles that a release wrote, with what that release answered about them.

    data/          the embedded store, with a signing key that guards nothing
    bundles/       each finished match, exported
    record.json    people, matches, receipts, a digest of every frame, and answers to requests

An archive is never made again. A later format adds its own beside it.
"""

import json
import tarfile
from hashlib import sha256
from pathlib import Path

import msgspec

from domain.match.state.match import Match, evolve
from domain.match.table.hidden_information import JUDGE, PUBLIC, Viewer
from domain.match.views import board_view

FOLDER = Path(__file__).parent
PASSWORD = "a golden password"
VIEWERS = {"judge": JUDGE, "public": PUBLIC, "0": Viewer(0)}


def unpack(archive, folder):
    with tarfile.open(archive) as packed:
        for member in packed:
            (file := folder / member.name).parent.mkdir(exist_ok=True)
            file.write_bytes(packed.extractfile(member).read())
    return json.loads((folder / "record.json").read_text())


def pack(folder, archive):
    with tarfile.open(archive, "x:xz", preset=9) as packed:
        for file in sorted(file for file in folder.rglob("*") if file.is_file()):
            member = tarfile.TarInfo(file.relative_to(folder).as_posix())
            member.size = file.stat().st_size
            with file.open("rb") as content:
                packed.addfile(member, content)


def frame_digests(match, fields):
    """For each viewer, a digest of the board after each event. Only `fields` count, so that a board can gain more."""
    kept = {name: slice(len(names)) for name, names in fields.items()}

    def plain(value):
        if isinstance(value, msgspec.Struct):
            return [item and plain(item) for item in msgspec.structs.astuple(value)[kept[type(value).__name__]]]
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        return [plain(item) for item in value] if isinstance(value, list) else value

    walking, boards, digests = Match(match.game, match.cards), {}, {name: [] for name in VIEWERS}
    for event in match.log:
        evolve(walking, event)
        for name, viewer in VIEWERS.items():
            if (board := board_view(walking, viewer)) == boards.get(name):
                digests[name].append(digests[name][-1])
            else:
                digests[name].append(sha256(msgspec.json.encode(plain(board), order="sorted")).hexdigest()[:6])
            boards[name] = board
    return digests
