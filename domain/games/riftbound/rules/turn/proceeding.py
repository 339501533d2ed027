"""The loop under every turn step and every action: cleanup, triggers, the chain, then showdowns."""

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.rules.battle.showdowns import OpenShowdown, advance
from domain.games.riftbound.rules.board.cleanup import clean_up
from domain.games.riftbound.rules.causes import last_news
from domain.games.riftbound.rules.chain.priority import close_chain, give_priority
from domain.games.riftbound.rules.chain.stacking import StackTriggers
from domain.games.riftbound.rules.plays.playing import Finalize
from domain.games.riftbound.state.table import Play
from domain.match.table.decisions import Step


class Proceed(Step, frozen=True):
    """Goes on until there is no chain and no showdown."""

    def run(self, play: Play) -> None:
        play.cause = last_news(play)
        # It goes back first, so that whatever is pushed meanwhile comes before it.
        play.then(self)
        if (steps := self._due(play)) is not None:
            play.then(*steps)
        elif play.steps[-1] is self:
            play.steps.pop()

    def _due(self, play: Play) -> list[Step] | None:
        table = play.table
        if step := clean_up(play):
            return [StackTriggers(), step] if table.triggered else [step]
        if play.ending:
            return None
        if table.triggered:
            return [StackTriggers()]
        if pending := [item for item in table.chain if item.pending]:
            # CR-430 430.2: a trigger that adds resources does not wait for its turn.
            adding = (item for item in pending if line_of(play, item.context).adds)
            return [Finalize(next(adding, pending[0]).id)]
        if table.chain:
            return [give_priority(play)]
        if table.opener:
            close_chain(play)
        if table.showdown:
            return advance(play)
        return [OpenShowdown()] if any(field.contester is not None for field in table.battlefields) else None
