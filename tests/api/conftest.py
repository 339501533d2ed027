import pytest

from tests.harness import SERVERS, Site


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def shared_site(request, tmp_path_factory):
    """As `site`, but one for a whole module."""
    data = tmp_path_factory.mktemp("shared")
    if request.param == "postgres":
        postgres, redis = (request.getfixturevalue(server).start() for server in ("postgres", "redis"))
        SERVERS[str(data)] = {"JUDGECALL_DATABASE_URL": postgres.new_database(), "JUDGECALL_REDIS_URL": redis.url}
    with Site.running(data) as site:
        yield site
