"""Plays a seat of any game over HTTP, at random: JUDGECALL_TOKEN=... python examples/http_bot.py URL MATCH"""

import json
import os
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

server, match = sys.argv[1:]


def call(route: str = "", body: object = None) -> Any:
    headers = {"Authorization": f"Bearer {os.environ['JUDGECALL_TOKEN']}", "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(f"{server}/v1/matches/{match}{route}", data, headers)) as response:
            return json.load(response)
    except HTTPError as refusal:
        # The match has moved on, or the bot is too quick: wait, and look again.
        if refusal.code in (409, 429, 503):
            time.sleep(1)
            return call()
        sys.exit(json.load(refusal)["detail"])


view = call()
while view["status"] != "finished":
    decision = view["decision"]
    if view["status"] == "live" and decision["seat"] == view["seat"]:
        picks = random.sample(decision["options"], random.randint(decision["min"], decision["max"]))
        view = call("/commands", {"type": "choose", "decision": decision["id"], "options": [p["id"] for p in picks]})
    else:
        time.sleep(0.5)
        view = call()
print(json.dumps(view["result"]))
