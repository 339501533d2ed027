"""The tokens, and our own blank battlefields."""

from domain.games.riftbound.language.shorthand import text
from domain.games.riftbound.printed import RiftboundCard

TEXTS = {"Recruit": text(), "Sprite": text("temporary")}

# For a scenario that names no battlefield, and in place of that of a player who has left.
BLANKS = ("West", "East", "North")
BLANK_BATTLEFIELDS = [RiftboundCard(name, kind="battlefield", supertype="token") for name in BLANKS]
