"""Fills an empty store with bot play to look at: rated matches, a tournament, and a dispute in each state."""

import secrets
from itertools import combinations, cycle
from random import Random

from domain.match import remedies
from domain.match.bots import greedy_bot
from domain.match.cards import cards_in
from domain.match.commands import Command, Create, Join
from domain.match.game import Game
from domain.match.loop import decide
from domain.match.match_events import DecisionMade
from domain.match.seating import terms_for
from domain.match.simulation import bot_commands, fitting_decks
from domain.match.state import Match
from ledger.accounts import Account, Role
from ledger.tournaments import Tournament
from service import desk
from service.paper import store_commands
from service.service import Service

PLAYERS = tuple(f"demo-player-{number}" for number in range(1, 7))
JUDGE, HEAD_JUDGE = "demo-judge", "demo-head-judge"
ROLES: dict[str, Role] = {**dict.fromkeys(PLAYERS, "player"), JUDGE: "judge", HEAD_JUDGE: "head_judge"}
TOURNAMENT = "demo-open"
MATCHES_PER_GAME = 9


class _Demo:
    def __init__(self, service: Service) -> None:
        self.service = service
        self.rng = Random(2026)
        self.people = {name: service.ledger.accounts.add(name, role) for name, role in ROLES.items()}
        self.judge, self.head_judge = self.people[JUDGE], self.people[HEAD_JUDGE]

    async def play(
        self,
        game: Game,
        names: tuple[str, ...],
        mode: str | None = None,
        *,
        stop: int | None = None,
        tournament: str | None = None,
    ) -> tuple[str, Match]:
        """The greedy bot plays for each account, to the end or for `stop` decisions."""
        match = Match(game, game.cards)
        terms = terms_for(game, game.cards, mode, visibility="open", tournament=tournament)
        decks = fitting_decks(game, game.cards, terms, self.rng)
        joins = [
            Join(self.people[name].id, deck, secrets.token_hex(8)) for name, deck in zip(names, decks, strict=False)
        ]
        commands: list[Command] = [Create(terms, secrets.token_hex(32)), *joins]
        for command in commands:
            decide(match, command)
        for command in bot_commands(match, [greedy_bot] * len(decks), self.rng):
            if len(commands) == stop:
                break
            decide(match, command)
            commands.append(command)
        if stop and match.result:
            return await self.play(game, names, mode, stop=stop - 1)
        return await store_commands(self.service, match, commands, self.judge.id), match

    async def call(self, match_id: str, match: Match, seat: int, claim: str) -> tuple[str, str]:
        """Disputes the last thing that everyone saw a card do. Gives the dispute, and that event's rule."""
        shown = [
            n for n, event in enumerate(match.log, 1) if not event.minor and any(card.seen for card in cards_in(event))
        ]
        caller = self.player(match, seat)
        opened = await desk.call_judge(self.service, caller, match_id, desk.Call(position=shown[-1], claim=claim))
        return opened.id, match.log[shown[-1] - 1].rule

    def player(self, match: Match, seat: int) -> Account:
        return next(account for account in self.people.values() if account.id == match.seats[seat].account)

    async def rule(self, judge: Account, dispute: str, rule: str, reason: str, *ordered: remedies.Remedy) -> None:
        await desk.claim(self.service, judge, dispute)
        await desk.rule(self.service, judge, dispute, desk.Ruling(reason=reason, rules=(rule,), remedies=ordered))

    async def disputes(self, games: list[Game]) -> None:
        service, turns = self.service, cycle(games[::-1])
        pair = PLAYERS[:2]

        match_id, match = await self.play(next(turns), pair, stop=40)
        await self.call(match_id, match, 0, "I expected to get a chance to respond before this happened.")

        match_id, match = await self.play(next(turns), pair, stop=40)
        dispute, _ = await self.call(match_id, match, 1, "The figures on this card do not look right to me.")
        await desk.claim(service, self.judge, dispute)

        match_id, match = await self.play(next(turns), pair)
        loser = 0 if match.result and 1 in match.result.winners else 1
        dispute, rule = await self.call(match_id, match, loser, "I do not think that this should have ended the game.")
        await self.rule(self.judge, dispute, rule, "The engine followed the clause as written. The result stands.")
        await desk.appeal(
            service, self.player(match, loser), dispute, desk.Appeal(reason="We had agreed on the other reading.")
        )

        match_id, match = await self.play(next(turns), pair, stop=60)
        made = [(n, event) for n, event in enumerate(match.log, 1) if isinstance(event, DecisionMade)]
        position, latest = made[-1]
        dispute, rule = await self.call(
            match_id, match, latest.seat, "My phone sent that choice as it reconnected. I did not make it."
        )
        await self.rule(
            self.judge,
            dispute,
            rule,
            "Both players agree that it was a slip.",
            remedies.Rewind(position - 1),
            remedies.Reshuffle(),
        )

        match_id, match = await self.play(next(turns), pair, tournament=TOURNAMENT)
        loser = 0 if match.result and 1 in match.result.winners else 1
        dispute, rule = await self.call(match_id, match, loser, "My opponent was being coached during the last turn.")
        await desk.state(
            service,
            self.player(match, 1 - loser),
            dispute,
            desk.Statement(text="Somebody spoke to me, but I had already decided."),
        )
        await self.rule(self.judge, dispute, rule, "Advice was offered, and not asked for.", remedies.Warn(1 - loser))
        await desk.appeal(
            service,
            self.player(match, loser),
            dispute,
            desk.Appeal(reason="The next table heard the advice being asked for."),
        )
        overturning = remedies.MatchLoss(1 - loser), remedies.Overturn((loser,))
        await self.rule(
            self.head_judge, dispute, "JC-13", "Outside help was sought, and it decided the match.", *overturning
        )


async def fill(service: Service) -> None:
    demo, games = _Demo(service), [service.game(game_id) for game_id in service.settings.games]
    service.ledger.tournaments.add(Tournament(TOURNAMENT, "Demo Open", demo.judge.id))
    service.ledger.tournaments.enrol(TOURNAMENT, [demo.people[name].id for name in PLAYERS])
    pairs = list(combinations(PLAYERS, 2))
    for game in games:
        for number, pair in enumerate(demo.rng.sample(pairs, MATCHES_PER_GAME)):
            await demo.play(game, pair, tournament=TOURNAMENT if number < 3 else None)
        for mode in game.modes[1:]:
            await demo.play(game, PLAYERS[: mode.seats], mode.id)
    await demo.disputes(games)
