"""Our own blank battlefields: for a scenario that names none, and in place of that of a player who has left."""

from domain.games.riftbound.printed import RiftboundCard

BLANKS = ("West", "East", "North")
BLANK_BATTLEFIELDS = [RiftboundCard(name, kind="battlefield", supertype="token") for name in BLANKS]
