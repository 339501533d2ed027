"""Every route. They are tried in order, so the busiest come first."""

from api.routes import disputes, games, history, operations, people, play, proof, replays, tournaments

ROUTES = [
    route
    for module in (play, replays, history, disputes, proof, games, tournaments, people, operations)
    for route in module.routes.routes
]
