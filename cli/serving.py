"""`demo` and `serve`."""

import asyncio
from contextlib import closing
from typing import Annotated

import typer

from cli import operating
from cli.output import say
from domain.match.core.errors import Illegal
from ledger.settings import Settings
from ledger.store.database import reachable, syncs_commits
from service.demo import PLAYERS, ROLES, fill
from service.runtime.service import Service

app = typer.Typer()

Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")]
Workers = Annotated[int, typer.Option(min=1, help="Processes. SQLite takes one.")]


def _introduce_demo(service: Service, url: str) -> None:
    accounts = service.ledger.accounts
    if service.ledger.store.last_place() == 0 and not any(accounts.named(name) for name in ROLES):
        say("Bots are playing the sample matches...")
        asyncio.run(fill(service))
    say("", f"Judgecall demo: {url}", f"  API docs      {url}/docs", f"  History       {url}/v1/matches")
    say(f"  Leaderboard   {url}/v1/leaderboards/{service.settings.games[0]}", f"  Docket        {url}/v1/disputes", "")
    for name in (*PLAYERS[:2], *(name for name in ROLES if name not in PLAYERS)):
        if account := accounts.named(name):
            say(f"  token of {name:<16} {accounts.issue(account.id)}")


def _run(host: str, port: int, workers: int, *, demo: bool) -> None:
    # The web stack takes a while to import, and no other command needs it.
    from api.serving import listen, serve

    settings = Settings.from_env()
    if workers > 1 and settings.database_url is None:
        raise Illegal("the embedded SQLite store takes one worker; set JUDGECALL_DATABASE_URL for more")
    with listen(host, port) as listener, reachable(), closing(Service(settings, serving=True)) as service:
        url = (
            service.settings.public_url or f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        )
        if not syncs_commits(service.ledger.engine):
            say("Warning: PostgreSQL runs with fsync=off, so a power cut can lose plays that were acknowledged.")
        if demo:
            _introduce_demo(service, url)
        say(f"Serving on {url}; Ctrl-C stops.")
        serve(service, listener, demo=demo, workers=workers)


@app.command()
def demo(host: Host = "127.0.0.1", port: Port = 8000, workers: Workers = 1) -> None:
    """Play sample matches if the store is empty, and serve them."""
    _run(host, port, workers, demo=True)


@app.command()
def serve(host: Host = "127.0.0.1", port: Port = 8000, workers: Workers = 1) -> None:
    """Serve the API and the pages."""
    _run(host, port, workers, demo=False)


app.add_typer(operating.app)
