"""Whole matches with cards made at random from the vocabulary: whatever a card file accepts must play."""

from collections import Counter
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec import inspect

from domain.games.flame_commander.game import GAME
from domain.games.flame_commander.language.effects import Kind
from domain.games.flame_commander.language.printed import FlameCard
from domain.match.bots import BOTS
from domain.match.bots.simulation import bot_commands, opening, seed_from
from domain.match.decide import decide
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.engine.flow import resume
from domain.match.engine.seating import terms_for
from domain.match.state.match import Match, fold
from domain.match.table.hidden_information import PUBLIC, redact
from domain.match.views.narration import narrate

FIELDS = {field.name: field.type for field in inspect.type_info(FlameCard).fields}
STATED = {
    "warrior": ("atk", "defense", "keywords", "abilities"),
    "equipment": ("atk", "defense", "keywords", "abilities"),
    "spell": ("do",),
    "ambush": ("do",),
}


def any_value(rng, kind):
    if isinstance(kind, inspect.UnionType):
        return any_value(rng, rng.choice(kind.types))
    if isinstance(kind, inspect.StructType):
        return kind.cls(**{field.name: any_value(rng, field.type) for field in kind.fields})
    if isinstance(kind, inspect.VarTupleType):
        return tuple(any_value(rng, kind.item_type) for _ in range(rng.randint(kind.min_length or 0, 2)))
    if isinstance(kind, inspect.LiteralType):
        return rng.choice(kind.values)
    if isinstance(kind, inspect.IntType):
        return rng.randint(max(kind.ge or 1, -2), 3)
    return "2-4" if isinstance(kind, inspect.StrType) else None


def any_cards(rng):
    cards = []
    while len(cards) < 25:
        kind = ("warrior", *get_args(Kind))[len(cards) % 5]
        card = FlameCard(f"Card {len(cards)}", kind, "1-9", **{f: any_value(rng, FIELDS[f]) for f in STATED[kind]})
        if not card.faults():
            cards.append(card)
    # Every text is "2-4", so that is the token which any card creates, and the kin which any aura names.
    return CardSet(GAME.id, "random", [*cards, FlameCard("2-4", "warrior", 1, 1, 1, kin=("2-4",), token=True)])


def check_table(table):
    assert Counter(card.owner for card in table.cards.values() if not card.token) == {0: 50, 1: 50}
    assert all(card.zone == "warriors" for card in table.cards.values() if card.token)
    assert all(len(pile) <= 5 for zone in ("warriors", "spell_zone", "equip_zone") for pile in table.zones[zone])
    assert all(len(pile) <= 10 for pile in table.zones["balefire"])
    assert all(len(warrior.equips) <= 3 for warrior in table.warriors.values())
    assert {card.id for pile in table.zones["attached"] for card in pile} == set(table.bearers)
    assert (table.chain, table.attacks, table.zones["chain"][0]) == ([], [], [])


@pytest.mark.parametrize("seed", range(30))
def test_any_cards_of_the_vocabulary_play_to_a_result(seed):
    rng, bot = Random(seed), ("random", "greedy")[seed % 2]
    cards = any_cards(rng)
    deck = Deck(sections={"main": {name: 2 for name, card in cards.by_name.items() if not card.token}})
    match = Match(GAME, cards)
    for command in opening(terms_for(GAME, cards), seed_from(seed), [deck, deck], [bot, bot]):
        decide(match, command)
    for command in bot_commands(match, [BOTS[bot]] * 2, rng):
        offer = resume(match)[1]
        # Explaining decodes the stored steps, as a restarted process would.
        assert resume(match, explaining=True)[1].options == offer.options
        assert len({option.id for option in offer.options}) == len(offer.options)
        if offer.quiet:
            check_table(match.table)
        decide(match, command)
    assert match.result.ended_by in ("hp", "deck_out")
    assert all(narrate(event, redact(event, PUBLIC)).endswith(".") for event in match.log)
    stored = msgspec.json.decode(msgspec.json.encode(match.log), type=list[GAME.event_union])
    assert fold(Match(GAME, cards), stored).table == match.table
