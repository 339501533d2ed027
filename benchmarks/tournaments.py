"""How long it takes to pair a large round, and to serve a page of standings: `python -m benchmarks.tournaments`."""

import asyncio
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from domain.tournament import commands
from domain.tournament.terms import Score
from ledger.identity.accounts import Account
from ledger.settings import Settings
from projections.paging import Paging
from service.runtime.service import Service
from service.tournaments.commanding import carry_out
from service.tournaments.organising import NewTournament, create_tournament
from service.tournaments.standings import standings_page

SCORES = [Score((2, 0)), Score((0, 2)), Score((2, 1)), Score((1, 2))] * 3 + [Score((1, 1), 1)]


async def _run(service: Service, judge: Account, players: list[str], rounds: int) -> tuple[str, list[float]]:
    """Gives the tournament's id, and the CPU seconds that each round took to pair."""
    new, rng, seconds = NewTournament(name="Cup", game="bloodless", best_of=3, rounds=rounds), Random(1), []
    cup = (await create_tournament(service, judge, new)).id
    await carry_out(service, who=judge, tournament_id=cup, command=commands.Enrol(tuple(players)), view=lambda _: None)
    for number in range(1, rounds + 1):
        start = time.process_time()
        await carry_out(service, who=judge, tournament_id=cup, command=commands.PairRound(), view=lambda _: None)
        seconds.append(time.process_time() - start)
        tables = await service.ledger.tournament_log.read(cup, lambda record: record.tournament.tables_out())
        results = tuple(commands.ImportedTable(table.number, table.players, rng.choice(SCORES)) for table in tables)
        await carry_out(
            service, who=judge, tournament_id=cup, command=commands.ImportRound(number, results), view=lambda _: None
        )
    return cup, seconds


async def _page_seconds(service: Service, cup: str) -> float:
    start = time.perf_counter()
    await standings_page(service, None, cup, Paging(limit=50))
    return time.perf_counter() - start


async def _measure(service: Service) -> None:
    judge = service.ledger.accounts.add("Judge", "judge")
    players = [service.ledger.accounts.add(f"Player {number}").id for number in range(2_000)]
    _, seconds = await _run(service, judge, players[:1_024], 10)
    print(f"pairing 1,024 players, 10 rounds: {max(seconds):.2f} CPU s at worst, target 5")
    cups = [(await _run(service, judge, players[:count], 5))[0] for count in (200, 2_000)]
    times = [[await _page_seconds(service, cup) for cup in cups] for _ in range(101)]
    small, large = (median(column) for column in zip(*times[1:], strict=True))
    print(f"a page of standings, 2,000 players against 200: {large / small:.2f} times, target 2")
    print(f"the first page after a result: {times[0][1] / times[0][0]:.1f} times, and {times[0][1]:.2f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Service(Settings(data=Path(folder)))) as service:
        asyncio.run(_measure(service))


if __name__ == "__main__":
    main()
