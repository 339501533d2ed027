"""Setting up a scenario's position. What it leaves unsaid is supplied."""

from collections import Counter
from functools import partial

from domain.games.riftbound.blanks import BLANKS
from domain.games.riftbound.language.effects import Cost
from domain.games.riftbound.language.keywords import read_spelling, spelling_of
from domain.games.riftbound.language.scripts import terms_in
from domain.games.riftbound.positions.history import History
from domain.games.riftbound.positions.layout import GIVEN, Layout, check_zone
from domain.games.riftbound.positions.position import Ground, Permanent, RiftboundPosition, Side, Upright
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.rules.board.cleanup import seats_at
from domain.games.riftbound.rules.board.layers import refresh
from domain.games.riftbound.rules.board.setting_out import lay_battlefield
from domain.games.riftbound.rules.turn.phases import MainPhase, Phase
from domain.games.riftbound.rules.turn.proceeding import Proceed
from domain.games.riftbound.rules.turn.setting_up import lay_table
from domain.games.riftbound.state.events import battle, cards, chain, turn
from domain.games.riftbound.state.table import Play
from domain.match.core.errors import Illegal
from domain.match.core.ids import FIRST_SEAT, SeatId, with_seats
from domain.match.core.names import LETTERS, plain
from domain.match.table.cards import Card
from domain.match.table.events import SeatLeft, TurnStarted

SUPPLIED_RUNES = 12


def _fills(zone: str, card: RiftboundCard) -> bool:
    """A deck is filled up with a card that has no text."""
    if card.keywords or card.abilities:
        return False
    return card.kind == ("unit" if zone == "deck" else "rune") and card.supertype != "token" and not card.describe()


class Arrangement(Layout):
    def __init__(self, play: Play, position: RiftboundPosition) -> None:
        super().__init__(play)
        self.position = position
        self.sides = position.sides[: play.table.seats]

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
            card = self.place(
                ground, "battlefields", self.seat(ground.owner) if ground.owner else SeatId(at % self.table.seats)
            )
            lay_battlefield(self.play, card, at, GIVEN)
            name = self.table.place_name(at)
            self.places |= {text: at for text in (name, ground.alias) if text}
            for seat in map(self.seat, ground.scored_by):
                self.play.emit(battle.BattlefieldCounted(seat, at, name), GIVEN)
            for seat in map(self.seat, ground.used_by):
                for line in self.play.cards[card.name].own_lines:
                    self.play.emit(chain.UseCounted(seat, card, card.name, path=line.path), GIVEN)

    def _supplied_runes(self, side: Side) -> list[Upright]:
        """As many as it counts, or else twelve or more: enough power for its cards, and enough energy for its hand."""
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
        if side.runes is not None:
            assert isinstance(side.runes, int)
            count = side.runes
        return [Upright(card=runes[domain]) for domain in sorted(((domains or list(runes)[:1]) * count)[:count])]

    def _station(self, piece: Permanent, seat: SeatId) -> Card:
        play, card = self.play, self.place(piece, "board", seat, self.seat(piece.owner) if piece.owner else None)
        becomes_unit = piece.copy_of or any(change.unit or change.copy_of for change in piece.changes)
        is_unit = play.cards[card.name].kind == "unit" or becomes_unit
        if not is_unit and (piece.damage or piece.buffs or piece.stunned or piece.bonus):
            raise Illegal(f"{card.name} is gear, so it has no damage, buff, stun or might", GIVEN)
        at, hidden_at = self.at(piece.at, seat), self.battlefield(piece.hidden_at)
        facts = piece.exhausted, piece.played_this_turn, piece.moves, piece.damage, piece.buffs, hidden_at
        markers = self.table.opponents(seat) if piece.damaged_by is None else map(self.seat, piece.damaged_by)
        damaged_by = tuple(markers) if piece.damage else ()
        play.emit(cards.CardStationed(card, at, self.table.place_name(at), *facts, damaged_by), GIVEN)
        if piece.stunned:
            play.emit(cards.UnitStunned(card), GIVEN)
        if piece.bonus:
            play.emit(cards.MightChanged(card, piece.bonus, "earlier effects"), GIVEN)
        for gained in piece.gained:
            name, value = read_spelling(gained.keyword)
            play.emit(
                cards.KeywordGained(card, spelling_of(name, gained.value or value), "earlier effects", gained.until),
                GIVEN,
            )
        return card

    def _lay_side(self, side: Side, seat: SeatId) -> list[tuple[Permanent, Card]]:
        play = self.play
        for zone, top, size in (
            ("deck", side.deck, side.deck_size),
            ("rune_deck", side.rune_deck, side.rune_deck_size),
        ):
            for piece in top:
                check_zone(play, piece.card, zone)
            play.place_deck(top, zone, seat, size=size, fits=partial(_fills, zone))
        for zone in ("champion", "hand", "trash", "banishment"):
            for piece in getattr(side, zone):
                self.place(piece, zone, seat)
        runes = side.runes if isinstance(side.runes, tuple) else () if side.out else self._supplied_runes(side)
        for zone, uprights in (("legend", [*filter(None, [side.legend]), *side.more_legends]), ("runes", runes)):
            placed = [(self.place(piece, zone, seat), piece) for piece in uprights]
            if exhausted := tuple(card for card, piece in placed if piece.exhausted):
                play.emit(cards.CardsExhausted(exhausted), GIVEN)
        if side.spare_legends:
            for piece in side.spare_legends:
                check_zone(play, piece.card, "legend")
            play.emit(turn.SpareLegendsKept(seat, tuple(piece.card for piece in side.spare_legends)), GIVEN)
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
        made_a_unit = any(card == wearer and any(each.unit for each in piece.changes) for piece, card in self.uprights)
        if self.play.cards[gear.name].kind != "gear" or not (
            self.play.cards[wearer.name].kind == "unit" or made_a_unit
        ):
            raise Illegal(
                f"{gear.name} cannot be on {wearer.name}: only gear is attached, and only to a unit", "CR-716"
            )
        self.play.emit(cards.GearAttached(gear, wearer), GIVEN)

    def _occupy(self, at: int, ground: Ground) -> None:
        seats, name = seats_at(self.play, at), self.table.place_name(at)
        if len(seats) > 2 or len({self.table.teams[seat] for seat in seats}) < len(seats):
            raise Illegal(f"{name} cannot hold units of three players, or of two teammates", "CR-449")
        attacker = self.seat(ground.attacker) if ground.attacker else None
        if attacker is None and len(seats) > 1:
            attacker = min(seats, key=self.table.order_from(self.table.active).index)
        for seat in seats:
            kind = battle.BattlefieldContested if seat == attacker else battle.BattlefieldTaken
            self.play.emit(kind(seat, at, name), GIVEN)

    def _hide(self, side: Side, seat: SeatId) -> None:
        held = [at for at, field in enumerate(self.table.battlefields) if field.controller == seat]
        for piece in side.facedown:
            at = self.battlefield(piece.at) if piece.at else next(iter(held), None)
            if at is None or at not in held:
                raise Illegal(f"{LETTERS[seat]} needs a unit at the battlefield where {piece.card} is hidden", "CR-811")
            card = self.place(piece, "facedown", seat)
            self.play.emit(
                cards.CardStationed(card, at, self.table.place_name(at), fresh=piece.hidden_this_turn), GIVEN
            )

    def _set_clock(self) -> None:
        play, position, seats = self.play, self.position, self.table.seats
        active = self.seat(position.active)
        starter = SeatId((active - position.turn + 1) % seats)
        play.emit(turn.StarterDecided(starter), GIVEN)
        play.emit(turn.TurnPassed(self.seat(position.after or position.active)), GIVEN)
        play.emit(TurnStarted(position.turn, active), GIVEN)
        for seat, side in with_seats(self.sides):
            turns = (position.turn - 1 - (seat - starter) % seats) // seats + 1
            play.emit(turn.TurnSoFar(seat, turns, side.played, side.discarded, side.lost_a_unit), GIVEN)
            if side.out:
                play.emit(SeatLeft(seat), GIVEN)
        for letter in position.extra_turns:
            play.emit(turn.ExtraTurnGained(self.seat(letter)), GIVEN)
        if len({self.table.teams[seat] for seat in self.table.order_from(FIRST_SEAT)}) < 2 or any(
            side.out and (side.board or len(play.match.mode.team_of(seat)) > 1) for seat, side in with_seats(self.sides)
        ):
            raise Illegal("a player who is out has no permanents and no teammate, and two sides must remain", "CR-652")

    def set_up(self) -> None:
        play = self.play
        for letter, side in zip(LETTERS, self.position.sides, strict=True):
            if side != Side():
                self.seat(letter)
        lay_table(play, GIVEN)
        self._set_clock()
        self._lay_battlefields(grounds := self._grounds())
        for piece, card in [entry for seat, side in with_seats(self.sides) for entry in self._lay_side(side, seat)]:
            if piece.on:
                self._attach(card, self.permanent(piece.on))
        history = History(self)
        history.recall(self.sides, grounds)
        refresh(play)
        for at, ground in enumerate(grounds):
            self._occupy(at, ground)
        for seat, side in with_seats(self.sides):
            self._hide(side, seat)
        if self.position.phase == "awaken":
            play.then(Phase("awaken"))
        else:
            play.emit(turn.PhaseBegan("main"), GIVEN)
            play.then(Proceed(), MainPhase())


def arrange(play: Play, position: RiftboundPosition) -> None:
    Arrangement(play, position).set_up()
