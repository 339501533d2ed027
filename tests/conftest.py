import os
from random import Random
from types import SimpleNamespace
from zlib import crc32

import pytest

import service.play.matches
from tests.harness import ROOT, SERVERS, Site
from tests.servers import Postgres, Redis

# The store, projection and API contracts hold on both back ends.
ON_BOTH = [ROOT / "tests" / folder for folder in ("api", "desk", "store")]
# To keep a run short, a test of the API or the desk takes one of the two, by its name.
# BACK_ENDS=both runs it on each.
ALWAYS_ON_BOTH = ROOT / "tests" / "store"


def pytest_runtest_setup(item):
    """A server in this process deals a test the same cards every time, so that no match ends early by luck."""
    rng = Random(item.nodeid)
    service.play.matches.secrets = SimpleNamespace(token_hex=lambda size: rng.randbytes(size).hex())


def pytest_generate_tests(metafunc):
    if "back_end" in metafunc.fixturenames and any(folder in metafunc.definition.path.parents for folder in ON_BOTH):
        back_ends = ["sqlite", "postgres"]
        if os.environ.get("BACK_ENDS") != "both" and ALWAYS_ON_BOTH not in metafunc.definition.path.parents:
            back_ends = [back_ends[crc32(metafunc.definition.name.encode()) % 2]]
        metafunc.parametrize("back_end", back_ends)


@pytest.fixture(scope="session")
def postgres():
    server = Postgres().start()
    yield server
    server.remove()


@pytest.fixture(scope="session")
def redis():
    server = Redis().start()
    yield server
    server.remove()


@pytest.fixture
def back_end():
    return "sqlite"


@pytest.fixture
def new_data(request, tmp_path, back_end):
    """Makes the data folder of an empty store. The harness knows which database goes with it."""

    def make(name, kind=back_end):
        data = tmp_path / name
        if kind == "postgres":
            postgres, redis = (request.getfixturevalue(server).start() for server in ("postgres", "redis"))
            url = postgres.new_database()
            SERVERS[str(data)] = {"JUDGECALL_DATABASE_URL": url, "JUDGECALL_REDIS_URL": redis.url}
            made.append((postgres, url, data))
        return data

    made = []
    yield make
    for postgres, url, data in made:
        postgres.start().drop(url)
        del SERVERS[str(data)]


@pytest.fixture
def data(new_data):
    return new_data("data")


@pytest.fixture
def site(data):
    """A real server on a store of its own, in this process."""
    with Site.running(data) as running:
        yield running


@pytest.fixture
def alice(site):
    return site.user("Alice")


@pytest.fixture
def bob(site):
    return site.user("Bob")


@pytest.fixture
def judge(site):
    return site.user("Judge", "judge")


@pytest.fixture
def head_judge(site):
    return site.user("Head Judge", "head_judge")
