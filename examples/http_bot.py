"""Plays a seat of any game over HTTP, at random: JUDGECALL_TOKEN=... python http_bot.py URL MATCH"""

import json
import os
import random
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

(server, match), command = sys.argv[1:], None
headers = {"Authorization": f"Bearer {os.environ['JUDGECALL_TOKEN']}", "Content-Type": "application/json"}
while True:
    route, body = ("/commands", json.dumps(command).encode()) if command else ("", None)
    try:
        with urlopen(Request(f"{server}/v1/matches/{match}{route}", body, headers)) as response:
            view = json.load(response)
    except HTTPError as refusal:
        if refusal.code not in (409, 429, 503):  # After these, wait and look again.
            sys.exit(json.load(refusal)["detail"])
        view = {"status": "unknown"}
    if view["status"] == "finished":
        break
    if view["status"] == "live" and "options" in (asked := view["decision"]):
        picks = random.sample(asked["options"], random.randint(asked["min"], asked["max"]))
        command = {"type": "choose", "decision": asked["id"], "options": [pick["id"] for pick in picks]}
    else:
        command = None
        time.sleep(0.5)
print(json.dumps(view["result"]))
