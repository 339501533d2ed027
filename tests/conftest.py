import pytest

from tests.harness import Site


@pytest.fixture
def site(tmp_path):
    """A real server on a store of its own, in this process."""
    with Site.running(tmp_path / "data") as running:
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
