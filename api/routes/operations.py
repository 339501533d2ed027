"""For operators."""

from msgspec import Struct

from api.calls import Call
from api.routing import Routes

routes = Routes("operations")


class Health(Struct):
    status: str


@routes("GET /health", cost=0)
def get_health(call: Call) -> Health:
    """200 if the ledger answers, and 503 if not."""
    call.service.ledger.store.last_place()
    return Health("ok")
