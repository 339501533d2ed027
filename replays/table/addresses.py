"""A table's address, which holds its whole scenario.

The scenario follows the `#`, which a browser does not send, so no hidden card reaches a server's log.
"""

import base64
import zlib

from domain.match.core.errors import Illegal

PAGE = "/table"
# The most bytes of a table's scenario.
MOST_TEXT = 64 * 1024
# The first character of a code, so that another format can follow this one.
_FORMAT = "1"

_DAMAGED = "this link is damaged, and may have been cut short when it was sent; ask for it again"


def table_address(text: str) -> str:
    """The address at which a scenario's text opens on the table, such as `/table#1eNpL...`. It has no host."""
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(errors="replace"), 9))
    return f"{PAGE}#{_FORMAT}{packed.decode().rstrip('=')}"


def text_at(address: str) -> str:
    """The scenario that an address holds. It may be given whole, or from after its `#`."""
    # A sentence's punctuation is often copied with a link.
    code = address.strip().rpartition("#")[2].rstrip(".,;:!?)]>")
    if not code.startswith(_FORMAT):
        raise Illegal(_DAMAGED)
    inflating = zlib.decompressobj()
    try:
        data = inflating.decompress(base64.urlsafe_b64decode(code[1:] + "=="), MOST_TEXT + 1)
        if len(data) > MOST_TEXT:
            raise Illegal(f"this link holds more than the {MOST_TEXT // 1024} KiB that a table can have")
        if not inflating.eof:
            raise Illegal(_DAMAGED)
        return data.decode()
    except (ValueError, zlib.error):
        raise Illegal(_DAMAGED) from None
