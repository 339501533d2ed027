"""Every route. They are tried in order, so the busiest come first."""

from api.routes import (
    analysis,
    disputes,
    film,
    games,
    history,
    operations,
    people,
    play,
    proof,
    replays,
    rounds,
    study,
    table,
    tournaments,
)
from api.routing import MsgspecRoute

_ROUTERS = [
    play.router,
    replays.router,
    film.router,
    history.router,
    disputes.router,
    proof.router,
    games.router,
    table.router,
    study.router,
    analysis.router,
    tournaments.router,
    rounds.router,
    people.router,
    operations.router,
]
ROUTES = [route for router in _ROUTERS for route in router.routes if isinstance(route, MsgspecRoute)]
