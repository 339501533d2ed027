"""`review`."""

from collections.abc import Iterator, Sequence

import typer

from cli.context import MatchId, User, acting
from cli.output import AsJson, progress_bar, report
from ledger.identity.accounts import Account
from service.runtime.service import Service
from service.study import reviewing

app = typer.Typer()

_CAUSES = {"choice": "a choice", "draw": "a card just drawn", "roll": "a roll"}


def _lines(review: reviewing.ReviewView, names: Sequence[str]) -> Iterator[str]:
    for moment in review.moments:
        where = f"Turn {moment.turn}, position {moment.position}: {names[moment.seat]}"
        if better := moment.better:
            yield f"{where} chose '{moment.played}'."
            yield f"  '{better.label}' won {better.gain:.0%} more of {better.playouts} paired playouts."
        else:
            yield f"{where}'s chance moved by {100 * moment.swing:+.0f} points, mostly through {_CAUSES[moment.kind]}."
    if not any(moment.better for moment in review.moments):
        yield "Playouts confirm no mistake."
    yield "Win chances are an estimate from bot play."


@app.command()
def review(match: MatchId, user: User = None, as_json: AsJson = False) -> None:
    """Find where a finished match turned. The review is kept."""

    async def work(service: Service, who: Account) -> tuple[reviewing.ReviewView, Sequence[str]]:
        async with service.opened(who, match) as access:
            stored_as, names = access.record.id, access.log.names
        if (await reviewing.ask_for_review(service, who, match)).status != "done":
            with progress_bar("Reviewing") as advance:
                await reviewing.review_now(service, stored_as, lambda percent: advance(percent, 100))
        return await reviewing.review_of(service, who, match), names

    found, names = acting(user, work)
    report(as_json, found, _lines(found, names))
