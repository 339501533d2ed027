"""The bits behind history's filters, against plain sets."""

from random import Random

import pytest
from sqlalchemy import select

from projections import facets, tables

SHARES = {"card=Bee": 0.9, "deck=Swarm": 0.5, "status=live": 0.1, "player=ann": 0.03}
LAST = 400


@pytest.fixture
def connection(site):
    with site.service.projector.engine.begin() as connection:
        yield connection


def test_shared_facets_are_found_across_blocks_as_matches_gain_and_lose_them(connection, monkeypatch):
    monkeypatch.setattr(facets, "BLOCK", 12)
    monkeypatch.setattr(facets, "MOST_ROWS", 4)
    rng, holders = Random(0), {facet: set() for facet in SHARES}
    for _ in range(3):
        changes = facets.Changes()
        for number in rng.sample(range(1, LAST + 1), 300):
            held = {facet for facet, share in SHARES.items() if rng.random() < share}
            changes.add(number, held, SHARES.keys() - held)
            for facet, numbers in holders.items():
                (numbers.add if facet in held else numbers.discard)(number)
        changes.write(connection)
        for _ in range(60):
            wanted = rng.sample(list(SHARES), rng.randint(0, 3))
            first, last = sorted(rng.choices(range(1, LAST + 1), k=2))
            fitting = set(range(first, last + 1)).intersection(*(holders[facet] for facet in wanted))
            assert list(facets.sharing(connection, wanted, first, last)) == sorted(fitting, reverse=True)


def test_each_facet_of_a_match_has_a_row_until_the_match_loses_it(connection):
    names, number = [f"card={n}" for n in range(1_200)], 2 * facets.BLOCK - 1
    for gained, lost, left in ((names, (), names), ((), names[1:], names[:1])):
        changes = facets.Changes()
        changes.add(number, gained, lost)
        changes.write(connection)
        assert set(connection.scalars(select(tables.facets.c.facet))) == set(left)
        assert list(facets.sharing(connection, left[-1:], 1, number)) == [number]
