"""A question in words, answered with its cards, rulings and rules, and with lines that the engine plays."""

import asyncio
from typing import Annotated

from msgspec import Meta, Struct

from domain.match.core.catalogue import Clause
from domain.match.state.game import Game
from formats.options import of_today
from projections.paging import Query
from replays.answers.lines import Line, lines_for
from replays.answers.mentions import mentions_in
from replays.answers.ranking import rank_rules, rank_rulings
from replays.why import CardText, card_text
from service.catalogue.library import RulingView, ruling_view
from service.runtime.service import Service

MOST_QUESTION = 400
MOST_RULINGS, MOST_RULES = 6, 6


class Question(Query, kw_only=True):
    q: Annotated[str, Meta(max_length=MOST_QUESTION, pattern=r"^[^\x00]*$", description="The question, in words.")]
    lines: Annotated[bool, Meta(description="Whether to play the cards out, which is most of the work.")] = True


class CardChoice(Struct):
    """Words of the question that could mean other cards. `taken` is the one that the lines play, if any."""

    said: str
    names: list[str]
    taken: str | None


class Answer(Struct):
    """Each list has its best first. `named` holds the cards that the lines are about, and `cards` the choices too."""

    cards: list[CardText]
    named: list[str]
    choices: list[CardChoice]
    rulings: list[RulingView]
    rules: list[Clause]
    lines: list[Line]


def _looked_up(game: Game, question: str) -> Answer:
    found = mentions_in(game, question)
    named = list(dict.fromkeys(mention.names[0] for mention in found.cards))
    choices = [CardChoice(each.said, each.names, each.names[0]) for each in found.cards if len(each.names) > 1]
    choices += [CardChoice(each.said, each.names, None) for each in found.doubtful]
    rulings = rank_rulings(game, [mention.names for mention in found.cards], found.citations, found.rest)[:MOST_RULINGS]
    proved = [rule for ruling in rulings[:2] for rule in ruling.proves]
    shown = dict.fromkeys([*named, *(name for mention in found.cards for name in mention.names)])
    return Answer(
        cards=[card_text(game.cards[name]) for name in shown],
        named=named,
        choices=choices,
        rulings=[ruling_view(ruling) for ruling in rulings],
        rules=rank_rules(game, found.citations, found.rest, proved)[:MOST_RULES],
        lines=[],
    )


def answer_in_place(game: Game, question: str) -> Answer:
    found = _looked_up(game, question)
    found.lines = lines_for(game, found.named, of_today(game))
    return found


async def answer(service: Service, game: Game, question: Question) -> Answer:
    found = await asyncio.to_thread(_looked_up, game, question.q)
    if question.lines and found.named:
        found.lines = await service.process_pool(lines_for, game, found.named, of_today(game))
    return found
