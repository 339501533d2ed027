"""Setting up a scenario's position. What it leaves unsaid is supplied."""

from collections import Counter
from functools import partial

from domain.games.riftbound.blanks import BLANKS
from domain.games.riftbound.format1.numbering import numbered_path
from domain.games.riftbound.language.abilities import Lasting
from domain.games.riftbound.language.effects import Cost
from domain.games.riftbound.language.scripts import Line, terms_in
from domain.games.riftbound.positions.position import Ground, InForce, Permanent, RiftboundPosition, Side, Upright
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.rules.board.cleanup import seats_at
from domain.games.riftbound.rules.board.layers import refresh
from domain.games.riftbound.rules.board.setting_out import lay_battlefield
from domain.games.riftbound.rules.turn.phases import MainPhase, Phase
from domain.games.riftbound.rules.turn.proceeding import Proceed
from domain.games.riftbound.rules.turn.setting_up import lay_table
from domain.games.riftbound.state.context import Context, PlayTerms
from domain.games.riftbound.state.events import battle, cards, chain, changes, turn
from domain.games.riftbound.state.items import LastingEffect
from domain.games.riftbound.state.records import base_of
from domain.games.riftbound.state.table import BASE, Play
from domain.match.cards import EVERYONE, Card
from domain.match.errors import Illegal
from domain.match.names import LETTERS, Names, listed, plain
from domain.match.positions import Piece
from domain.match.table_events import SeatLeft, TurnStarted

GIVEN = "JC-07"
SUPPLIED_RUNES = 12

MAIN_DECK = ("unit", "gear", "spell")
KINDS_IN = {
    "legend": ("legend",),
    "champion": ("unit",),
    "board": ("unit", "gear"),
    "runes": ("rune",),
    "rune_deck": ("rune",),
    "battlefields": ("battlefield",),
    "banishment": (*MAIN_DECK, "rune", "legend", "battlefield"),
}


def check_zone(play: Play, name: str, zone: str) -> None:
    printed, kinds = play.cards[name], KINDS_IN.get(zone, MAIN_DECK)
    if printed.kind not in kinds or (printed.supertype == "token" and zone not in ("board", "battlefields")):
        what = "token" if printed.supertype == "token" else printed.kind
        raise Illegal(f"{name} is a {what}, and cannot be in '{zone}', which takes {listed(kinds, 'or')} cards", GIVEN)


def _fills(zone: str, card: RiftboundCard) -> bool:
    """A deck is filled up with a card that has no text."""
    return card.kind == ("unit" if zone == "deck" else "rune") and card.supertype != "token" and not card.describe()


class Arrangement:
    def __init__(self, play: Play, position: RiftboundPosition) -> None:
        self.play, self.table, self.position = play, play.table, position
        self.sides = position.sides[: play.table.seats]
        self.places: dict[str, int] = {}
        self.named: dict[str, Card] = {}

    def _seat(self, letter: str) -> int:
        if LETTERS.index(letter) >= self.table.seats:
            raise Illegal(f"mode {self.play.match.mode.id!r} has no seat {letter}", GIVEN)
        return LETTERS.index(letter)

    def _place(self, piece: Piece, zone: str, seat: int, owner: int | None = None) -> Card:
        check_zone(self.play, piece.card, zone)
        token = self.play.cards[piece.card].supertype == "token"
        return self.play.place(piece, zone, seat, owner=owner, face_down=zone == "facedown", token=token)

    def _at(self, name: str, seat: int) -> int:
        names = Names((BASE, *self.places))
        if (found := names.find(name) or names.find(self.play.cards.names.find(name) or "")) is None:
            raise Illegal(names.unknown("place", name), GIVEN)
        return base_of(seat) if found == BASE else self.places[found]

    def _battlefield(self, name: str) -> int | None:
        if name and (at := self._at(name, 0)) < 0:
            raise Illegal("cards are hidden at a battlefield, never in a base", "CR-811")
        return at if name else None

    def _permanent(self, name: str) -> Card:
        names = Names(self.named)
        if (found := names.find(name)) is None:
            raise Illegal(names.unknown("permanent", name), GIVEN)
        return self.named[found]

    def _grounds(self) -> list[Ground]:
        """Those listed, then those that a card is said to be at, then blank ones."""
        grounds, cards = list(self.position.battlefields), self.play.cards
        wanted = [piece.at for side in self.sides for piece in side.board]
        for name in (*wanted, *BLANKS):
            known = {plain(text) for ground in grounds for text in (ground.card, ground.alias)}
            found = None if plain(name) in known else cards.names.find(name)
            room = len(grounds) < min(self.table.seats, len(BLANKS))
            if (
                found
                and room
                and plain(found) not in known
                and cards[found].kind == "battlefield"
                and cards[found].playable
            ):
                grounds.append(Ground(card=found))
        return grounds

    def _lay_battlefields(self, grounds: list[Ground]) -> None:
        for at, ground in enumerate(grounds):
            card = self._place(
                ground, "battlefields", self._seat(ground.owner) if ground.owner else at % self.table.seats
            )
            lay_battlefield(self.play, card, at, GIVEN)
            name = self.table.place_name(at)
            self.places |= {text: at for text in (name, ground.alias) if text}
            for seat in map(self._seat, ground.scored_by):
                self.play.emit(battle.BattlefieldCounted(seat, at, name), GIVEN)
            for seat in map(self._seat, ground.used_by):
                for line in self.play.cards[card.name].own_lines:
                    self.play.emit(chain.UseCounted(seat, card, card.name, path=line.path), GIVEN)

    def _supplied_runes(self, side: Side) -> list[Upright]:
        """Twelve or more: enough power for every cost on the side's cards, and enough energy for its hand."""
        printed, pieces = self.play.cards, (*side.hand, *side.champion)
        runes = {
            card.domains[0]: card.name for card in printed.by_name.values() if card.kind == "rune" and card.playable
        }
        wanted: Counter[str] = Counter()
        for piece in (*pieces, *side.board, *side.facedown, *side.trash, *side.deck):
            card = printed[piece.card]
            wanted.update(card.domains[:1] * (card.power + ("accelerate" in card.keywords)))
            wanted.update(
                power
                for term in terms_in((card.effects, card.abilities))
                if isinstance(term, Cost)
                for power in term.power
            )
        domains = [domain for domain in wanted.elements() if domain in runes]
        count = max(SUPPLIED_RUNES, len(domains), min(60, sum(printed[piece.card].energy for piece in pieces)))
        return [Upright(card=runes[domain]) for domain in sorted(((domains or list(runes)[:1]) * count)[:count])]

    def _empower(self, piece: Upright, card: Card) -> None:
        if piece.empowered:
            self.play.emit(changes.EmpowermentChanged(card, int(piece.empowered)), GIVEN)

    def _station(self, piece: Permanent, seat: int) -> Card:
        play, card = self.play, self._place(piece, "board", seat, self._seat(piece.owner) if piece.owner else None)
        if play.cards[card.name].kind != "unit" and (piece.damage or piece.buffs or piece.stunned or piece.bonus):
            raise Illegal(f"{card.name} is gear, so it has no damage, buff, stun or might", GIVEN)
        at, hidden_at = self._at(piece.at, seat), self._battlefield(piece.hidden_at)
        facts = piece.exhausted, piece.played_this_turn, piece.moves, piece.damage, piece.buffs, hidden_at
        play.emit(cards.CardStationed(card, at, self.table.place_name(at), *facts), GIVEN)
        if piece.stunned:
            play.emit(cards.UnitStunned(card), GIVEN)
        if piece.bonus:
            play.emit(cards.MightChanged(card, piece.bonus, "earlier effects"), GIVEN)
        for gained in piece.gained:
            play.emit(cards.KeywordGained(card, gained.keyword, "earlier effects", gained.until), GIVEN)
        for used in piece.used:
            path = numbered_path(card.name, used) if isinstance(used, int) else used
            play.emit(chain.UseCounted(seat, card, card.name, path=path), GIVEN)
        self._empower(piece, card)
        self.named = {card.name: card} | self.named | {piece.alias or card.name: card}
        return card

    def _lay_side(self, side: Side, seat: int) -> list[tuple[Permanent, Card]]:
        play = self.play
        for zone, top, size in (
            ("deck", side.deck, side.deck_size),
            ("rune_deck", side.rune_deck, side.rune_deck_size),
        ):
            for piece in top:
                check_zone(play, piece.card, zone)
            play.place_deck(top, zone, seat, size, partial(_fills, zone))
        for zone in ("champion", "hand", "trash", "banishment"):
            for piece in getattr(side, zone):
                self._place(piece, zone, seat)
        runes = self._supplied_runes(side) if side.runes is None and not side.out else side.runes or ()
        for zone, uprights in (("legend", [side.legend] if side.legend else []), ("runes", runes)):
            placed = [(self._place(piece, zone, seat), piece) for piece in uprights]
            if exhausted := tuple(card for card, piece in placed if piece.exhausted):
                play.emit(cards.CardsExhausted(exhausted), GIVEN)
            for card, upright in placed:
                self._empower(upright, card)
        if name := side.chosen_champion or next((piece.card for piece in side.champion), ""):
            if (found := play.cards.names.find(name)) is None:
                raise Illegal(play.cards.names.unknown("card", name), GIVEN)
            play.emit(turn.ChampionNamed(seat, found), GIVEN)
        for resource, amount in side.pool.items():
            play.emit(turn.ResourcesAdded(seat, resource, amount), GIVEN)
        if side.xp:
            play.emit(turn.XpChanged(seat, side.xp, side.xp), GIVEN)
        if side.points > self.table.points[seat]:
            play.emit(turn.PointsGained(seat, side.points - self.table.points[seat], side.points), GIVEN)
        return [(piece, self._station(piece, seat)) for piece in side.board]

    def _attach(self, gear: Card, wearer: Card) -> None:
        if (self.play.cards[gear.name].kind, self.play.cards[wearer.name].kind) != ("gear", "unit"):
            raise Illegal(
                f"{gear.name} cannot be on {wearer.name}: only gear is attached, and only to a unit", "CR-716"
            )
        self.play.emit(cards.GearAttached(gear, wearer), GIVEN)

    def _occupy(self, at: int, ground: Ground) -> None:
        seats, name = seats_at(self.play, at), self.table.place_name(at)
        if len(seats) > 2 or len({self.table.teams[seat] for seat in seats}) < len(seats):
            raise Illegal(f"{name} cannot hold units of three players, or of two teammates", "CR-449")
        attacker = self._seat(ground.attacker) if ground.attacker else None
        if attacker is None and len(seats) > 1:
            attacker = min(seats, key=self.table.order_from(self.table.active).index)
        for seat in seats:
            kind = battle.BattlefieldContested if seat == attacker else battle.BattlefieldTaken
            self.play.emit(kind(seat, at, name), GIVEN)

    def _hide(self, side: Side, seat: int) -> None:
        held = [at for at, field in enumerate(self.table.battlefields) if field.controller == seat]
        for piece in side.facedown:
            at = self._battlefield(piece.at) if piece.at else next(iter(held), None)
            if at is None or at not in held:
                raise Illegal(f"{LETTERS[seat]} needs a unit at the battlefield where {piece.card} is hidden", "CR-811")
            card = self._place(piece, "facedown", seat)
            self.play.emit(
                cards.CardStationed(card, at, self.table.place_name(at), fresh=piece.hidden_this_turn), GIVEN
            )

    def _lasting_line(self, effect: InForce) -> tuple[Lasting, Line]:
        printed, wanted = self.play.cards[effect.card], effect.line
        if isinstance(wanted, int):
            wanted = printed.numbered_paths.get(numbered_path(effect.card, wanted), "none")
        for term, line in printed.script.inner.items():
            if isinstance(term, Lasting) and (
                wanted is None or line.path == printed.numbered_paths.get(wanted, wanted)
            ):
                return term, line
        raise Illegal(f"{effect.card} leaves no such effect in force", GIVEN)

    def _revive(self, effect: InForce, seat: int) -> None:
        lasting, line = self._lasting_line(effect)
        source = Card(0, effect.card, seat, "trash", seat, EVERYONE)
        subject, hidden_at = self._permanent(effect.on).id if effect.on else 0, self._battlefield(effect.hidden_at)
        context = Context(seat, source, effect.card, line.path, subject=subject, terms=PlayTerms(hidden_at=hidden_at))
        until = "turn" if lasting.until == "cleanup" else lasting.until
        revived = LastingEffect(0, context, until, lasting.uses)
        self.play.emit(chain.EffectCreated(seat, source, line.words, effect=revived), GIVEN)

    def _set_clock(self) -> None:
        play, position, seats = self.play, self.position, self.table.seats
        active = self._seat(position.active)
        starter = (active - position.turn + 1) % seats
        play.emit(turn.StarterDecided(starter), GIVEN)
        play.emit(turn.TurnPassed(self._seat(position.after or position.active)), GIVEN)
        play.emit(TurnStarted(position.turn, active), GIVEN)
        for seat, side in enumerate(self.sides):
            turns = (position.turn - 1 - (seat - starter) % seats) // seats + 1
            play.emit(turn.TurnSoFar(seat, turns, side.played, side.discarded, side.lost_a_unit), GIVEN)
            if side.out:
                play.emit(SeatLeft(seat), GIVEN)
        for letter in position.extra_turns:
            play.emit(turn.ExtraTurnGained(self._seat(letter)), GIVEN)
        if len({self.table.teams[seat] for seat in self.table.order_from(0)}) < 2 or any(
            side.out and (side.board or len(play.match.mode.team_of(seat)) > 1) for seat, side in enumerate(self.sides)
        ):
            raise Illegal("a player who is out has no permanents and no teammate, and two sides must remain", "CR-652")

    def set_up(self) -> None:
        play = self.play
        for letter, side in zip(LETTERS, self.position.sides, strict=True):
            if side != Side():
                self._seat(letter)
        lay_table(play, GIVEN)
        self._set_clock()
        self._lay_battlefields(grounds := self._grounds())
        for piece, card in [entry for seat, side in enumerate(self.sides) for entry in self._lay_side(side, seat)]:
            if piece.on:
                self._attach(card, self._permanent(piece.on))
        refresh(play)
        for at, ground in enumerate(grounds):
            self._occupy(at, ground)
        for seat, side in enumerate(self.sides):
            self._hide(side, seat)
            for effect in side.in_force:
                self._revive(effect, seat)
        if self.position.phase == "awaken":
            play.then(Phase("awaken"))
        else:
            play.emit(turn.PhaseBegan("main"), GIVEN)
            play.then(Proceed(), MainPhase())


def arrange(play: Play, position: RiftboundPosition) -> None:
    Arrangement(play, position).set_up()
