"""The store's contract."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from ledger.matches import repository
from ledger.store.event_store import Collision, Row
from ledger.store.group_commit import GroupCommit
from tests.harness import play, start


def row(stream, number, data=b"{}"):
    return Row(stream, number, "test", data)


@pytest.fixture
def store(site):
    return site.service.ledger.store


def test_rows_come_back_byte_for_byte_and_in_order(store):
    rows = [row("a", 1, bytes(range(256))), row("b", 1), row("a", 2, "né".encode())]
    store.append(rows)
    assert store.read("a") == [rows[0], rows[2]]
    assert store.read("a", after=1) == [rows[2]]
    assert store.read("a", through=1) == [rows[0]]
    assert [found for _, found in store.follow(0, 10)] == rows


def test_a_taken_number_stores_none_of_the_write(store):
    store.append([row("a", 1)])
    with pytest.raises(Collision):
        store.append([row("b", 1), row("a", 1, b"[]")])
    assert (store.read("a"), store.read("b")) == ([row("a", 1)], [])


def test_a_follower_misses_no_row_of_writers_that_race(store):
    def write(stream):
        for number in range(1, 41):
            store.append([row(stream, number)])

    seen, place = [], 0
    with ThreadPoolExecutor(4) as writers:
        writing = [writers.submit(write, stream) for stream in "abcd"]
        while (busy := not all(future.done() for future in writing)) | bool(found := store.follow(place, 7)):
            seen += [(found_row.stream, found_row.number) for _, found_row in found]
            place = found[-1][0] if found else place
    assert not busy
    assert sorted(seen) == [(stream, number) for stream in "abcd" for number in range(1, 41)]


def test_writes_share_a_commit_and_one_collision_fails_only_its_own(store, monkeypatch):
    store.append([row("taken", 1)])
    commits, append = [], store.append
    monkeypatch.setattr(store, "append", lambda rows: (commits.append(len(rows)), append(rows)))

    async def write(*streams):
        writer = GroupCommit(store)
        writes = [writer.append([row(stream, 1, b"[]")]) for stream in streams]
        return await asyncio.gather(*writes, return_exceptions=True)

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(asyncio.run, write("a", "b", "c")).result() == [None] * 3
        assert commits == [3]
        first, second, third = thread.submit(asyncio.run, write("d", "taken", "e")).result()
    assert (first, type(second), third) == (None, Collision, None)
    assert store.read("d") and store.read("e") and store.read("taken") == [row("taken", 1)]


def test_the_cache_is_bounded_and_a_match_that_left_it_plays_on(site, alice, bob, monkeypatch):
    monkeypatch.setattr(repository, "MOST_LIVE", 2)
    ids = [start(alice, bob) for _ in range(4)]
    for _ in range(3):
        for match in ids:
            assert len(play(match, alice, bob, decisions=2)) == 2
    assert len(site.service.ledger.matches._live) == 2
    assert all(alice.get(f"/v1/matches/{match}/verification")["ok"] for match in ids)
