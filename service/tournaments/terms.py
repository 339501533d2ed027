"""A tournament's terms, as a request gives them."""

from typing import Annotated, Any, Literal

from msgspec import Meta, structs

from domain.match.core.errors import Illegal, NotFound
from domain.match.core.infractions import Level
from domain.match.engine.seating import terms_for
from domain.tournament.terms import Cut, Decklists, Minutes, Rounds, TournamentTerms
from formats.options import of_today, with_dates
from projections.paging import Text, Time, milliseconds
from service.runtime.requests import Body
from service.runtime.service import Service


class TermsAsked(Body, kw_only=True, omit_defaults=True):
    """What is left out stays as it is, or takes its default."""

    game: Annotated[Text | None, Meta(description="Without one, the tournament has no rounds.")] = None
    mode: Text | None = None
    options: Annotated[dict[str, Any] | None, Meta(description="By default, today's format.")] = None
    best_of: Literal[1, 3, 5, 7] | None = None
    level: Level | None = None
    rounds: Annotated[Rounds | None, Meta(description="Of Swiss. By default, as many as suit the players.")] = None
    cut: Cut | None = None
    decklists: Decklists | None = None
    lists_due: Time | None = None
    round_minutes: Minutes | None = None
    power_pairing: Annotated[bool | None, Meta(description="The last round of Swiss is paired by rank.")] = None
    online: Annotated[bool | None, Meta(description="Each table is a match that is played here.")] = None


def terms_after(service: Service, old: TournamentTerms | None, asked: TermsAsked) -> TournamentTerms | None:
    given = {name: value for name in TermsAsked.__struct_fields__ if (value := getattr(asked, name)) is not None}
    if not given:
        return old
    if asked.game is None and old is None:
        raise Illegal(f"{next(iter(given))!r} needs a 'game'")
    kept = structs.asdict(old) if old else {}
    if old and asked.game not in (None, old.game):
        kept = {name: value for name, value in kept.items() if name not in ("mode", "options", "best_of")}
    values = kept | given
    try:
        game = service.game(values["game"])
    except NotFound as missing:
        raise Illegal(missing.reason) from None
    options = (
        kept["options"]
        if "options" in kept and asked.options is None
        else of_today(game) | with_dates(game, asked.options or {})
    )
    match = terms_for(game, game.cards, mode=values.get("mode"), best_of=values.get("best_of"), options=options)
    if game.mode(match.mode).seats != 2:
        raise Illegal(f"rounds pair two players at a table, and mode {match.mode!r} seats more")
    if asked.lists_due:
        values["lists_due"] = milliseconds(asked.lists_due)
    values.update(mode=match.mode, best_of=match.best_of, options=match.options)
    return TournamentTerms(**values)
