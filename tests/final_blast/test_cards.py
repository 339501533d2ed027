"""Cards that owners write: what is refused, and that whatever is accepted can be played."""

from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec import inspect

from domain.games.final_blast.game import GAME
from domain.games.final_blast.language.printed import BlastCard
from domain.games.final_blast.mechanics.stats import refresh
from domain.match.bots import BOTS
from domain.match.bots.simulation import bot_commands
from domain.match.core.errors import Unreadable
from domain.match.decide import decide
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.engine.flow import resume
from domain.match.engine.play import Play
from domain.match.table.hidden_information import PUBLIC, redact
from domain.match.views.narration import narrate
from formats.card_files import read_card_set
from tests.final_blast.tables import started

STATS = "rank: 1, element: fire, hp: 1, atk: 1, def: 1, mag: 1, spi: 1"


@pytest.mark.parametrize(
    ("card", "complaint"),
    [
        ("rank: 1, element: fire, hp: 3, atk: 1, mag: 1", "a monster needs def and spi"),
        (STATS.replace("rank: 1", "rank: 4"), "at most 3"),
        (STATS.replace("fire", "ice"), "unknown element"),
        ("kind: support, atk: 2, do: [draw]", "only a monster has stats"),
        ("kind: support, target: monster, do: [draw]", "acts on its target"),
        ("kind: support, target: monster, do: [boost]", "needs a stat"),
        ("kind: support", "needs `do` or `abilities`"),
        ("kind: battle, style: equip, do: [block]", "normal or counter"),
        ("kind: support, do: [damage: 2]", "'damage' has no target"),
        ("kind: support, target: equip_or_field, do: [heal: 2]", "'heal' cannot act on an Equip or Field card"),
        ("kind: support, target: monster, do: [revive]", "'revive' cannot act on a monster"),
        ("kind: support, do: [block]", "needs a battle"),
        ("kind: support, do: [negate]", "only a Counter can negate"),
        ("kind: support, style: counter, answers: {what: [attack]}, do: [draw]", "only support or field"),
        ("kind: support, abilities: [extra_summons]", "stays in play"),
        ("kind: field, abilities: [cannot_attack: {to: itself}]", "needs a monster or an Equip"),
        (f"{STATS}, do: [draw]", "through its talent or abilities"),
        (f"{STATS}, abilities: [extra_summons: {{until: always}}]", "takes no `until`"),
        (f"{STATS}, conditions: [controls: {{named: Nobody}}]", "unknown card 'Nobody'"),
    ],
)
def test_a_card_that_could_not_work_is_refused_with_the_reason(card, complaint):
    with pytest.raises(Unreadable) as refusal:
        read_card_set(GAME, f"cards:\n  - {{name: Mine, {card}}}", "mine")
    assert complaint in str(refusal.value)


def test_a_spreadsheet_with_the_headings_on_the_cards_gives_monsters():
    sheet = "Name;Rank;Element;Type;HP;ATK;DEF;MAG;SPI\nMarsh Newt;2;Water;Reptile;5;4;3;2;1\n"
    newt = read_card_set(GAME, sheet, "mine")["Marsh Newt"]
    assert newt.describe() == "Rank 2 Water Reptile monster."
    assert newt.stats == {"hp": 5, "atk": 4, "def": 3, "mag": 2, "spi": 1}


def _any(info, rng):
    """A value of a type, leaving out most of what is optional."""
    if isinstance(info, inspect.Metadata):
        return _any(info.type, rng)
    if isinstance(info, inspect.UnionType):
        return _any(rng.choice([kind for kind in info.types if not isinstance(kind, inspect.NoneType)]), rng)
    if isinstance(info, inspect.StructType):
        odds = {"to": 0.7, "target": 0.5, "who": 0.5, "named": 0}
        given = [field for field in info.fields if field.required or rng.random() < odds.get(field.name, 0.15)]
        return {field.encode_name: _any(field.type, rng) for field in given} | ({"type": info.tag} if info.tag else {})
    if isinstance(info, inspect.CollectionType):
        return [_any(info.item_type, rng) for _ in range(rng.randint(1, 2))]
    if isinstance(info, inspect.LiteralType):
        return rng.choice(info.values)
    return rng.randint(max(info.ge, -3), min(info.le, 3)) if isinstance(info, inspect.IntType) else "Beast"


def _any_card(name, kind, rng):
    fields = {field.encode_name: field.type for field in inspect.type_info(BlastCard).fields}
    stats = (
        dict(GAME.stand_in, rank=rng.choice((1, 1, 2, 3)), hp=3, atk=3, types=["Beast"]) if kind == "monster" else {}
    )
    while True:
        parts = rng.sample(("style", "conditions", "abilities", "talent", "answers", "target", "do"), rng.randint(1, 3))
        with suppress(msgspec.ValidationError):
            written = {"name": name, "kind": kind, **stats, **{part: _any(fields[part], rng) for part in parts}}
            if not (card := msgspec.convert(written, BlastCard)).faults():
                return card


def any_set(seed):
    rng = Random(seed)
    kinds = ["monster"] * 9 + ["support"] * 6 + ["battle"] * 3 + ["field"] * 2
    cards = [_any_card(f"Card {n}", kind, rng) for n, kind in enumerate(kinds)]
    # Every text is "Beast", so that is the token which any card creates.
    token = BlastCard("Beast", token=True, rank=1, element="fire", hp=1, atk=1, defense=0, mag=0, spi=0)
    return CardSet(GAME.id, "any", [*cards, token], [Deck("all", {"main": {card.name: 3 for card in cards}})] * 2)


@pytest.mark.parametrize("seed", range(30))
def test_any_set_without_faults_plays_to_the_end_on_current_figures(seed):
    cards = any_set(seed)
    assert all(card.describe().endswith(".") for card in cards.by_name.values())
    match = started(cards.decks, seed, cards)
    for command in bot_commands(match, [BOTS["random" if seed % 3 else "greedy"]] * 2, Random(seed)):
        if resume(match)[1].quiet or resume(match)[1].window:
            refresh(Play(match))
            assert match.log[-1] is match.asked, "a recorded figure was stale"
        assert all(card.zone == "monsters" for card in match.table.cards.values() if card.token)
        decide(match, command)
    assert match.status == "finished"
    assert all(narrate(event, redact(event, PUBLIC)).endswith(".") for event in match.log)
    assert msgspec.json.decode(msgspec.json.encode(match.log), type=list[GAME.event_union]) == match.log
