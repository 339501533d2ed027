"""What the tests of the API share."""

import asyncio
import json
from contextlib import contextmanager

from domain.match.state.match import Match
from service.judging.scenarios import store_commands


def store(site, game, commands):
    """Enters a match that was played in this process. Gives its id."""
    return asyncio.run(store_commands(site.service, Match(game, game.cards), commands, "operator"))


def all_pages(user, path, **parameters):
    pages = [user.get(path, **parameters)]
    while pages[-1]["next"]:
        pages.append(user.get(path, **parameters, cursor=pages[-1]["next"]))
    return [page["items"] for page in pages]


def all_items(user, path, **parameters):
    return [item for page in all_pages(user, path, **parameters) for item in page]


def lines_of(user, path, **parameters):
    response = user.send("GET", path, {"accept": "application/x-ndjson"}, params=parameters)
    assert response.status_code == 200, response.text
    return [json.loads(line) for line in response.text.splitlines()]


def _messages(lines):
    fields = {}
    for line in lines:
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
        elif "data" in fields:
            yield fields.get("event", "message"), fields.get("id"), json.loads(fields["data"])
            fields = {}


@contextmanager
def streaming(user, match, last=None, **parameters):
    """The stream's messages, each as its kind, id and data."""
    headers = {"authorization": f"Bearer {user.token}"} if user.token else {}
    if last is not None:
        headers["last-event-id"] = str(last)
    with user.client.stream("GET", f"/v1/matches/{match}/stream", headers=headers, params=parameters) as response:
        assert response.status_code == 200, response.read()
        yield _messages(response.iter_lines())


def until_caught_up(messages):
    """The events up to the next `decision` message, and that message."""
    events = []
    for kind, position, data in messages:
        if kind == "decision":
            return events, data
        assert int(position) == data["position"]
        events.append(data)
    raise AssertionError("the stream ended before it had caught up")


def hand_of(board, seat):
    return [card["name"] for card in board["seats"][seat]["zones"]["hand"]["cards"]]
