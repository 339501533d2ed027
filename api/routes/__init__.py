"""Every route. They are tried in order, so the busiest come first."""

from api.routes import disputes, film, games, history, operations, people, play, proof, replays, tournaments

ROUTES = [
    route
    for module in (play, replays, film, history, disputes, proof, games, tournaments, people, operations)
    for route in module.routes.routes
]
