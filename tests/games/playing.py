"""Bot matches of every registered game, in every mode and under assorted options."""

from dataclasses import dataclass
from functools import cache
from random import Random

from domain.games import GAME_IDS, game_named
from domain.match.bots import BOTS
from domain.match.bots.simulation import bot_commands, fitting_decks, opening, seed_from
from domain.match.core.catalogue import settings_of
from domain.match.decide import decide
from domain.match.engine.seating import terms_for
from domain.match.state.match import Match


@dataclass(frozen=True)
class Case:
    game_id: str
    mode: str
    number: int

    def __str__(self):
        return f"{self.game_id}-{self.mode}-{self.number}"

    @property
    def game(self):
        return game_named(self.game_id)

    @property
    def options(self):
        """Case 0 has the defaults, case 1 the other preset if there is one, and the rest mixed readings."""
        settings = [setting for setting in settings_of(self.game.options_type) if setting.values]
        presets = [setting for setting in settings if setting.name == "preset"]
        if self.number == 0:
            return {}
        if self.number == 1 and presets:
            return {"preset": presets[0].values[-1]}
        rng = Random(str(self))
        return {setting.name: rng.choice(setting.values) for setting in settings}

    @property
    def bot(self):
        return "greedy" if self.number % 3 == 2 else "random"

    def opening(self, script=None):
        game, rng = self.game, Random(str(self))
        terms = terms_for(game, game.cards, self.mode, options=self.options)
        decks = fitting_decks(game, game.cards, terms, rng)
        return opening(terms, seed_from(self), decks, [self.bot] * len(decks), script)


def _cases():
    for game_id in GAME_IDS:
        modes = game_named(game_id).modes
        for mode in modes:
            yield from (Case(game_id, mode.id, number) for number in range(6 if len(modes) == 1 else 3))


CASES = list(_cases())


@dataclass
class Played:
    match: Match
    commands: list
    # The match's position after each command.
    positions: list


@cache
def played(case):
    match = Match(case.game, case.game.cards)
    record = Played(match, [], [])

    def do(command):
        decide(match, command)
        record.commands.append(command)
        record.positions.append(match.position)

    for command in case.opening():
        do(command)
    for command in bot_commands(match, [BOTS[case.bot]] * match.mode.seats, Random(str(case))):
        do(command)
    return record


def stepping(case):
    """Plays the case again, yielding the live match at each decision with the command that came next."""
    match = Match(case.game, case.game.cards)
    for command in played(case).commands:
        if match.asked:
            yield match, command
        decide(match, command)


def sampled(case, count):
    """`stepping`, at about `count` decisions."""
    total = len(played(case).commands)
    chosen = set(Random(str(case)).sample(range(total), min(count, total)))
    return (entry for index, entry in enumerate(stepping(case)) if index in chosen)
