"""Makes the golden archive of a new format, through the API: `python -m tests.golden.making NUMBER`."""

import json
import sys
import tempfile
from pathlib import Path
from random import Random

from domain.games import GAME_IDS, game_named
from domain.match.bots import bot_command, greedy_bot
from domain.match.bots.simulation import legal_samples, measuring_terms
from domain.match.views import board
from replays.scenarios.library import library
from replays.scenarios.running import run_scenario
from tests.desk.calls import E8, appeal, call, claim, events, remedy, rule, stored
from tests.golden.archive import FOLDER, PASSWORD, frame_digests, pack
from tests.golden.study_making import review, study
from tests.golden.tournament_making import imported_league, online_cup, store_night
from tests.harness import Site, start

CARDS = "name,cost,violence,health,defense\nGolden Goose,1,2,3,0\n"
EQUIPPED = """
game: riftbound
options: {as_of: 2026-12-25}
position: {A: {base: [Pit Rookie, B.F. Sword]}, B: {base: [Stalwart Poro]}}
"""


class Club:
    def __init__(self, site):
        self.site, self.rng, self.matches, self.receipts = site, Random(1), {}, []
        roles = {"Ana": "player", "Bo": "player", "Jo": "judge", "Hana": "head_judge", "Ada": "admin"}
        self.people = {name: site.user(name, role) for name, role in roles.items()}
        self.ana, self.bo, self.judge, self.head_judge, self.admin = self.people.values()
        self.people |= {name: site.user(name) for name in ("Cy", "Di", "Ed", "Flo")} | {"Anyone": site.anyone}
        self.branches, self.tournaments, self.asked = {}, [], []

    def folded(self, match):
        matches = self.site.service.ledger.matches
        return matches.fold(matches.rows(match)).match

    def play(self, match, decisions=10_000):
        """As the greedy bot would, so that the cards do something."""
        while decisions and (state := self.folded(match)).status == "live":
            chosen, decisions = bot_command(state, greedy_bot, self.rng), decisions - 1
            body = {"type": "choose", "decision": chosen.decision, "options": chosen.options}
            path, name, key = f"/v1/matches/{match}/commands", ("Ana", "Bo")[chosen.seat], f"{match}-{chosen.decision}"
            # Few have keys, which would double the store.
            receipt = self.people[name].post(path, body, key=None if decisions else key)["receipt"]
            if not decisions:
                self.receipts.append({"who": name, "path": path, "body": body, "key": key, "receipt": receipt})
        return match

    def begin(self, game, state, decisions, **terms):
        self.matches[f"{game}/{state}"] = match = self.play(start(self.ana, self.bo, game=game, **terms), decisions)
        assert state == "finished" or self.ana.view(match)["status"] == "live"
        return match

    def rewind(self, match, *more):
        asked = events(self.ana, match, type="decision_asked")[-4]["position"]
        claim(self.head_judge, dispute := call(self.bo, match, claim="That was a slip of my thumb."))
        rule(self.head_judge, dispute, remedy("rewind", to=asked), remedy("reshuffle"), *more, rules=["JC-02"])
        self.play(match, 5)

    def matches_of(self, game):
        self.begin(game, "finished", 10_000, visibility="open")
        self.begin(game, "live", 25, clock={"seconds": 86_400, "increment": 5}, visibility="private")
        claim(self.judge, call(self.ana, self.begin(game, "disputed", 20)))
        self.rewind(self.begin(game, "rewound", 20))

        self.rewind(match := self.begin(game, "overturned", 20), remedy("warning", seat=1))
        self.ana.concede(match)
        claim(self.judge, dispute := call(self.ana, match, claim="I conceded the wrong match."))
        self.bo.post(f"/v1/disputes/{dispute}/statements", {"text": "Ana was ahead. Ça va ✓"})
        rule(self.judge, dispute)
        appeal(self.ana, dispute)
        rule(self.head_judge, dispute, remedy("overturn", winners=[0]))

        for mode in game_named(game).modes[1:]:
            self.matches[f"{game}/{mode.id}"] = match = self.ana.post("/v1/matches", {"game": game, "mode": mode.id})[
                "id"
            ]
            for _ in range(mode.seats):
                self.ana.post(f"/v1/matches/{match}/seats", {"bot": "greedy"})

    def recent_decks(self, game_id):
        game = game_named(game_id)
        legal = legal_samples(game, game.cards, measuring_terms(game))
        return [deck.name for deck in legal if game.is_tournament_list(deck)]

    def under_dated_rules(self, game):
        terms = {"options": {"as_of": "2026-12-25"}, "decks": self.recent_decks(game)[:2], "best_of": 3}
        self.begin(game, "dated", 280, **terms)

    def corrected(self):
        """A judge hands a case back, takes it again, and makes corrections that no card would."""
        self.matches["riftbound/corrected"] = match = stored(self.judge, EQUIPPED, self.ana, self.bo)
        claim(self.judge, dispute := call(self.ana, match))
        self.judge.post(f"/v1/disputes/{dispute}/release")
        claim(self.judge, dispute)
        self.judge.post(f"/v1/disputes/{dispute}/evidence", {"text": "The sword lay beside it."})
        unit, gear = (card["id"] for card in self.judge.view(match)["board"]["seats"][0]["zones"]["board"]["cards"])
        rule(
            self.judge,
            dispute,
            remedy("set", trait="wearer", card=gear, to=unit),
            remedy("adjust", figure="attached", card=gear, by=-1),
            remedy("set", trait="copy_of", card=unit, to="Stalwart Poro"),
            remedy("adjust", figure="altered", card=unit, by=-1),
        )

    def rescinded(self):
        match = self.begin("bloodless", "rescinded", 10, best_of=3)
        claim(self.judge, dispute := call(self.ana, match))
        rule(self.judge, dispute, remedy("game_loss", seat=1))
        appeal(self.bo, dispute)
        rule(self.head_judge, dispute, remedy("rescind"))

    def every_event_of(self, game_id):
        """Stores rulings of the library until no kind of event is missing that one of them would bring."""
        stored_matches = *self.matches.values(), *self.branches.values()
        held = {event.type for match in stored_matches for event in self.folded(match).log}
        rulings = library(game_named(game_id))
        brings = {ruling: {event.type for event in run_scenario(ruling.scenario)[0].match.log} for ruling in rulings}
        while brings[best := max(rulings, key=lambda ruling: len(brings[ruling] - held))] - held:
            answer = self.judge.post("/v1/scenarios", {"text": best.source, "store": True})
            self.matches[f"{game_id}/{best.id}"] = answer["match"]
            held |= brings[best]
        print(f"No {game_id} match holds:", *sorted(set(game_named(game_id).event_types) - held))

    def tournaments_and_study(self):
        self.tournaments = [store_night(self), online_cup(self), imported_league(self)]
        parts = ("", "/standings", "/rounds/1", "/calls", "/events?limit=1000")
        for path in self.tournaments:
            for match in self.judge.items("/v1/matches", tournament=path.rpartition("/")[2]):
                self.matches[f"{match['game']}/table-{match['id']}"] = match["id"]
        self.asked += [("Jo", path + part) for path in self.tournaments for part in parts]
        self.asked += [*study(self, "bloodless"), *study(self, "riftbound"), review(self, "bloodless")]

    def the_rest(self):
        self.ana.send("PATCH", f"/v1/accounts/{self.ana.id}", json={"password": PASSWORD}).raise_for_status()
        self.matches["bloodless/scenario"] = stored(self.judge, E8, self.ana, self.bo)
        self.matches["bloodless/waiting"] = self.ana.post("/v1/matches", {"game": "bloodless"})["id"]

        self.matches["bloodless/cancelled"] = match = self.ana.post("/v1/matches", {"game": "bloodless"})["id"]
        self.ana.post(f"/v1/matches/{match}/commands", {"type": "cancel"})

        self.admin.post("/v1/games/bloodless/card-sets", {"name": "geese", "text": CARDS, "extend": True})
        self.begin("bloodless", "own-set", 10, card_set="geese", best_of=3)

        self.judge.post("/v1/tournaments", {"name": "Golden Open", "id": "open"})
        self.judge.post("/v1/tournaments/open/roster", {"csv": "name\nAna\nBo\nZoë\n"})
        result = {"game": "riftbound", "players": ["Ana", "Zoë"], "winners": [1], "games": [[1], [0], [1]]}
        self.matches["riftbound/paper"] = self.judge.post("/v1/tournaments/open/results", result)["id"]

        leaver = self.site.user("Leaver")
        self.matches["bloodless/erased"] = match = start(leaver, self.bo)
        claim(self.judge, dispute := call(leaver, match))
        rule(self.judge, dispute, remedy("void"))
        self.admin.send("DELETE", f"/v1/accounts/{leaver.id}").raise_for_status()

    def import_from(self, elsewhere):
        ana, bo = elsewhere.user("Visitor"), elsewhere.user("Guest")
        bo.concede(match := start(ana, bo))
        bundle = ana.send("GET", f"/v1/matches/{match}/export").text
        self.matches["bloodless/imported"] = self.judge.post("/v1/imports", {"bundle": bundle})["id"]

    def questions(self):
        yield "Jo", "/v1/matches?limit=1000"
        yield "Jo", "/v1/matches?event=card_drawn&limit=1000"
        yield from (("Jo", path) for path in ("/v1/disputes", "/v1/penalties", "/v1/keys", "/v1/players/Bo"))
        yield from (("Ana", f"/v1/tournaments/open{path}") for path in ("", "/standings"))
        for game in GAME_IDS:
            yield from (("Jo", f"/v1/{path}") for path in (f"leaderboards/{game}", f"stats/{game}/decks"))
        for game in GAME_IDS:
            yield from (("Jo", f"/v1/stats/{game}/{part}") for part in ("matchups", "going-first", "draws"))
        yield from self.asked
        for match in self.matches.values():
            yield from (("Ana", f"/v1/matches/{match}{path}") for path in ("", "/events?limit=400"))

    def record(self, bundles):
        kinds = [kind for kind in vars(board).values() if getattr(kind, "__module__", "") == board.__name__]
        fields = {kind.__name__: kind.__struct_fields__ for kind in kinds if hasattr(kind, "__struct_fields__")}
        for match in self.matches.values():
            if self.folded(match).result:
                (bundles / f"{match}.json").write_bytes(self.judge.send("GET", f"/v1/matches/{match}/export").content)
        return {
            "branches": self.branches,
            "tournaments": self.tournaments,
            "tournament_bundle": self.judge.send("GET", f"{self.tournaments[0]}/export").text,
            "tokens": {name: user.token for name, user in self.people.items()},
            "matches": self.matches,
            "revisions": {game: game_named(game).revision for game in GAME_IDS},
            "receipts": self.receipts,
            "fields": fields,
            "frames": {match: frame_digests(self.folded(match), fields) for match in self.matches.values()},
            "answers": [(name, path, self.people[name].get(path)) for name, path in self.questions()],
        }


def make(archive):
    with tempfile.TemporaryDirectory() as scratch:
        (bundles := (folder := Path(scratch, "golden")) / "bundles").mkdir(parents=True)
        with Site.running(folder / "data") as site, Site.running(Path(scratch, "elsewhere")) as elsewhere:
            club = Club(site)
            for game in GAME_IDS:
                club.matches_of(game)
            club.under_dated_rules("riftbound")
            club.corrected()
            club.rescinded()
            club.tournaments_and_study()
            club.every_event_of("riftbound")
            club.the_rest()
            club.import_from(elsewhere)
            (folder / "record.json").write_text(json.dumps(club.record(bundles)))
        pack(folder, archive)


if __name__ == "__main__":
    make(FOLDER / f"format-{int(sys.argv[1])}.tar.xz")
