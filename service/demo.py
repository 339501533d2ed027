"""Fills an empty store with bot play to look at: rated matches, two tournaments, and a dispute in each state."""

import secrets
from collections import Counter
from collections.abc import Callable
from itertools import combinations, cycle
from random import Random

from domain.match.bots import greedy_bot
from domain.match.bots.simulation import bot_commands, fitting_decks, legal_samples
from domain.match.core.ids import FIRST_SEAT, SECOND_SEAT, EventPosition, SeatId, opponent_of, with_positions
from domain.match.core.terms import MatchTerms
from domain.match.decide import decide
from domain.match.decks.deck import Deck
from domain.match.engine.seating import terms_for
from domain.match.state import remedies
from domain.match.state.commands import Command, Create, Join
from domain.match.state.game import Game
from domain.match.state.match import Match
from domain.match.state.match_events import DecisionMade
from domain.match.table.cards import cards_in
from domain.match.table.events import Moved
from domain.tournament import commands as tournament
from domain.tournament.terms import Score
from formats.options import of_today
from ledger.identity.accounts import Account, Role
from ledger.matches.tournaments import Tournament
from replays.reviews import graph_of
from service.judging import desk
from service.judging.scenarios import store_commands
from service.runtime.service import Service
from service.study.branches import NewBranch, start_branch
from service.study.notes import NewNote, add_note
from service.study.reviewing import ask_for_review
from service.tournaments.calls import NewCall, SpokenAppeal, appeal, make_call
from service.tournaments.commanding import carry_out
from service.tournaments.organising import NewTournament, create_tournament
from service.tournaments.rounds import change_round

PLAYERS = tuple(f"demo-player-{number}" for number in range(1, 7))
JUDGE, HEAD_JUDGE = "demo-judge", "demo-head-judge"
ROLES: dict[str, Role] = {**dict.fromkeys(PLAYERS, "player"), JUDGE: "judge", HEAD_JUDGE: "head_judge"}
TOURNAMENT = "demo-open"
EVENT = "demo-store-night"
MATCHES_PER_GAME = 9


def _card_events(match: Match) -> list[EventPosition]:
    """The positions at which everyone saw something happen to one card."""
    cards = {n: list(cards_in(event)) for n, event in with_positions(match.log) if not event.minor}
    return [n for n, named in cards.items() if len({card.name for card in named}) == 1 and named[0].seen]


def _latest(match: Match) -> EventPosition:
    return _card_events(match)[-1]


def _most_involved(match: Match) -> EventPosition:
    """Of those that moved a card, as a death does, the one with the longest chain of causes to explain."""
    depths = [0]
    for event in match.log:
        depths.append(depths[event.cause] + 1)
    return max(reversed(_card_events(match)), key=lambda n: (isinstance(match.log[n - 1], Moved), depths[n]))


def _loser(match: Match) -> SeatId:
    return FIRST_SEAT if match.result and 1 in match.result.winners else SECOND_SEAT


class _Demo:
    def __init__(self, service: Service) -> None:
        self.service = service
        self.rng = Random(2026)
        self.people = {name: service.ledger.accounts.add(name, role) for name, role in ROLES.items()}
        self.judge, self.head_judge = self.people[JUDGE], self.people[HEAD_JUDGE]
        self.dealt: Counter[tuple[str, str]] = Counter()

    def decks(self, game: Game, terms: MatchTerms) -> list[Deck]:
        """The first seat takes the sample decks in turn, from the newest. The others take any that fit."""
        first = min(reversed(legal_samples(game, game.cards, terms)), key=lambda deck: self.dealt[game.id, deck.name])
        self.dealt[game.id, first.name] += 1
        return fitting_decks(game, game.cards, terms, rng=self.rng, given=[first])

    async def play(
        self,
        game: Game,
        names: tuple[str, ...],
        mode: str | None = None,
        *,
        stop: int | None = None,
        tournament: str | None = None,
    ) -> tuple[str, Match]:
        """The greedy bot plays for each account under today's rules, to the end or for `stop` decisions."""
        match = Match(game, game.cards)
        terms = terms_for(game, game.cards, mode, options=of_today(game), visibility="open", tournament=tournament)
        decks = self.decks(game, terms)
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

    async def call(
        self, match_id: str, match: Match, seat: SeatId, claim: str, pick: Callable[[Match], EventPosition] = _latest
    ) -> tuple[str, str]:
        """Gives the dispute, and the disputed event's rule."""
        position = pick(match)
        call = desk.Call(position=position, claim=claim)
        opened = await desk.call_judge(self.service, self.player(match, seat), match_id, call)
        return opened.id, match.log[position - 1].rule

    def player(self, match: Match, seat: SeatId) -> Account:
        return next(account for account in self.people.values() if account.id == match.seats[seat].account)

    async def rule(self, judge: Account, dispute: str, rule: str, reason: str, *ordered: remedies.Remedy) -> None:
        await desk.claim(self.service, judge, dispute)
        await desk.rule(self.service, judge, dispute, desk.Ruling(reason=reason, rules=(rule,), remedies=ordered))

    async def disputes(self, games: list[Game]) -> None:
        service, turns = self.service, cycle(games[::-1])
        pair = PLAYERS[:2]

        # The demo opens on this one.
        match_id, match = await self.play(next(turns), pair)
        loser = _loser(match)
        dispute, rule = await self.call(
            match_id,
            match,
            seat=loser,
            claim="This should not have happened, and it cost me the game.",
            pick=_most_involved,
        )
        await self.rule(self.judge, dispute, rule, "The engine followed the clause as written. The result stands.")
        await desk.appeal(
            service, self.player(match, loser), dispute, desk.Appeal(reason="We had agreed on the other reading.")
        )

        match_id, match = await self.play(next(turns), pair, stop=40)
        await self.call(match_id, match, FIRST_SEAT, "I expected to get a chance to respond before this happened.")

        match_id, match = await self.play(next(turns), pair, stop=40)
        dispute, _ = await self.call(match_id, match, SECOND_SEAT, "The figures on this card do not look right to me.")
        await desk.claim(service, self.judge, dispute)

        match_id, match = await self.play(next(turns), pair, stop=60)
        made = [(n, event) for n, event in with_positions(match.log) if isinstance(event, DecisionMade)]
        position, latest = made[-1]
        dispute, rule = await self.call(
            match_id, match, latest.seat, "My phone sent that choice as it reconnected. I did not make it."
        )
        await self.rule(
            self.judge,
            dispute,
            rule,
            "Both players agree that it was a slip.",
            remedies.Rewind(EventPosition(position - 1)),
            remedies.Reshuffle(),
        )

        match_id, match = await self.play(next(turns), pair, tournament=TOURNAMENT)
        loser = _loser(match)
        dispute, rule = await self.call(match_id, match, loser, "My opponent was being coached during the last turn.")
        await desk.state(
            service,
            self.player(match, opponent_of(loser)),
            dispute,
            desk.Statement(text="Somebody spoke to me, but I had already decided."),
        )
        await self.rule(
            self.judge, dispute, rule, "Advice was offered, and not asked for.", remedies.Warn(opponent_of(loser))
        )
        await desk.appeal(
            service,
            self.player(match, loser),
            dispute,
            desk.Appeal(reason="The next table heard the advice being asked for."),
        )
        overturning = remedies.MatchLoss(opponent_of(loser)), remedies.Overturn((loser,))
        await self.rule(
            self.head_judge, dispute, "JC-13", "Outside help was sought, and it decided the match.", *overturning
        )

    async def event_in_progress(self, game: Game) -> None:
        """A paper event in its second round, with a warning on appeal, and a table that wants a judge."""
        service, judge = self.service, self.judge
        new = NewTournament(
            name="Demo Store Night", id=EVENT, game=game.id, best_of=3, rounds=3, cut=4, decklists="closed"
        )
        await create_tournament(service, judge, new)

        async def give(who: Account, command: tournament.AnyCommand) -> None:
            await carry_out(service, who, tournament_id=EVENT, command=command, view=lambda _: None)

        await give(judge, tournament.ChangeStaff(self.head_judge.id, "head_judge"))
        await give(judge, tournament.Enrol(tuple(self.people[name].id for name in PLAYERS)))
        decks = cycle(legal_samples(game, game.cards, terms_for(game, game.cards, options=of_today(game))))
        for name in PLAYERS:
            await give(judge, tournament.RegisterList(self.people[name].id, next(decks)))
        await give(judge, tournament.PairRound())
        for table, wins in enumerate(((2, 0), (1, 2), (2, 1)), 1):
            await give(judge, tournament.GiveResult(1, table, Score(wins)))
        tables = (await change_round(service, judge, EVENT, tournament.PairRound())).tables
        await give(judge, tournament.StartClock(2))
        infraction = next(each for each in game.infractions if each.penalty == "warning")
        call = NewCall(player=tables[0].players[0], infraction=infraction.id, extension_seconds=120)
        await make_call(service, who=judge, tournament_id=EVENT, new=call, at=(2, 1))
        await appeal(
            service, who=judge, tournament_id=EVENT, number=1, asked=SpokenAppeal(reason="The cards stuck together.")
        )
        await give(self.people[tables[1].names[0]], tournament.WantJudge(2, 2))

    async def reviewed_game(self, game: Game) -> None:
        """The first player's notes and branch. A server that starts on this store then works the review out."""
        match_id, match = await self.play(game, PLAYERS[:2])
        player, turned = self.people[PLAYERS[0]], graph_of(match).moments
        position = turned[0].position if turned else _latest(match)
        await add_note(
            self.service,
            player,
            match_id,
            NewNote(position=position, mark="?!", text="The game turned here. Was there a better play?"),
        )
        await start_branch(
            self.service, player, match_id, NewBranch(position=position, redeal=True, bots={"1": "greedy"})
        )
        await ask_for_review(self.service, player, match_id)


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
    await demo.event_in_progress(games[-1])
    await demo.reviewed_game(games[0])
