"""Matches kept as the ledger keeps them but with no store, and the bundles of an honest or a crooked operator."""

import json
from functools import cache
from random import Random

import msgspec

from domain.games import GAME_IDS, game_named
from domain.match.bots import bot_command, random_bot
from domain.match.bots.simulation import fitting_decks, seed_from
from domain.match.engine.seating import terms_for
from domain.match.state.commands import JUDGING_REVISION, Appeal, Claim, Create, Join, MakeRuling, OpenDispute
from domain.match.state.match import Match
from domain.match.state.remedies import MatchLoss, Reshuffle
from ledger.identity.free_text import Words
from ledger.identity.signing import Signer
from ledger.matches.entries import entry_decoder, hash_of
from ledger.matches.records import Record
from replays.bundles import FORMAT, VERSION, Bundle, name_words, seal_of
from replays.verification import verify_stored

MODES = [(game, mode.id) for game in GAME_IDS for mode in game_named(game).modes]
SIGNER = Signer("07" * 32)


class Kept:
    def __init__(self, game_id, mode=None, label=0, **terms):
        game, self.rng = game_named(game_id), Random(f"{game_id} {mode} {label}")
        self.match = Match(game, game.cards)
        self.record, self.stored, self.words = Record("m" + "5" * 16, self.match), [], []
        terms = terms_for(game, game.cards, mode, **terms)
        self.do(Create(terms, seed_from(self.rng.random())), "u0")
        for seat, deck in enumerate(fitting_decks(game, game.cards, terms, self.rng)):
            self.do(Join(f"u{seat}", deck, f"entropy {seat}"), f"u{seat}")

    def do(self, command, actor):
        self.stored.append(self.record.carry_out(command, actor, 0).data)

    def step(self):
        command = bot_command(self.match, random_bot, self.rng)
        self.do(command, f"u{command.seat}")
        return command

    def play(self, decisions=100_000):
        for _ in range(decisions):
            if self.match.result:
                break
            self.step()
        return self

    def say(self, account, text):
        self.words.append(Words.of(account, text))
        return self.words[-1].digest

    def call(self):
        """A judge opens a dispute on the latest event, and claims it."""
        judge = f"judge {len(self.match.disputes)}"
        self.do(OpenDispute(judge, self.match.position, self.say(judge, "Let us look.")), judge)
        self.do(Claim(len(self.match.disputes), judge), judge)

    def rule(self, *remedies, head_judge=True, revision=JUDGING_REVISION):
        if not any(dispute.pending for dispute in self.match.disputes):
            self.call()
        dispute = next(dispute for dispute in reversed(self.match.disputes) if dispute.pending)
        reason = Words.of(dispute.judge, "So ordered.")
        self.do(
            MakeRuling(dispute.number, dispute.judge, reason.digest, (), remedies, head_judge, revision), dispute.judge
        )
        self.words.append(reason)

    def appeal(self, number):
        """A head judge claims the appeal."""
        self.do(Appeal(number, 0, self.say("u0", "I disagree.")), "u0")
        self.do(Claim(number, "head judge", head_judge=True), "head judge")

    def entries(self):
        return [entry_decoder(self.match.game).decode(data) for data in self.stored]

    def verification(self):
        return verify_stored(self.record.id, self.match.game, self.match.cards, self.stored)

    def receipts(self):
        return [SIGNER.receipt(self.record.id, n, hash_of(data)) for n, data in enumerate(self.stored, 1)]

    def bundle(self, stored=None, signer=SIGNER, match_id=None):
        stored, match, match_id = stored or self.stored, self.match, match_id or self.record.id
        names = name_words(signer, match_id, {taken.account: f"Player {taken.seat}" for taken in match.seats})
        seal = seal_of(signer, [signer.public], match_id, match.game.id, stored, names)
        words = {said.digest: said for said in (*names, *self.words)}
        return Bundle(FORMAT, VERSION, seal, match.cards.data.decode(), [data.decode() for data in stored], words)

    def forged(self, change, match_id=None):
        """`change` edits the entries, as JSON. They are then hashed and signed afresh, as the operator could."""
        entries, stored = [json.loads(data) for data in self.stored], []
        change(entries)
        for entry in entries:
            stored.append(msgspec.json.encode(entry | {"previous": hash_of(stored[-1]) if stored else ""}))
        return self.bundle(stored, match_id=match_id)


@cache
def short_match(game_id):
    """Some play, and a ruling that ends it. Shared: leave it as it is."""
    kept = Kept(game_id).play(12)
    kept.rule(Reshuffle())
    kept.play(4).rule(MatchLoss(0))
    return kept
