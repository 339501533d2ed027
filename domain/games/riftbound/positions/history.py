"""Setting up what a position says has happened before it: uses, changes, effects in force and this turn's deeds."""

from collections.abc import Sequence

from domain.games.riftbound.format1.numbering import numbered_path
from domain.games.riftbound.language.abilities import Lasting
from domain.games.riftbound.language.moments import Deed
from domain.games.riftbound.language.scripts import Line
from domain.games.riftbound.positions.layout import GIVEN, Layout
from domain.games.riftbound.positions.position import Changed, Earlier, Ground, InForce, Permanent, Side, Upright
from domain.games.riftbound.state.context import Context, Memory, Occasion, PlayTerms
from domain.games.riftbound.state.events import battle, chain, changes
from domain.games.riftbound.state.items import LastingEffect
from domain.games.riftbound.state.records import UNNAMED, Change, Record
from domain.match.core.errors import Illegal
from domain.match.core.ids import NO_CARD, CardId, SeatId, with_seats
from domain.match.core.names import Names
from domain.match.table.cards import EVERYONE, Card

EARLIER = "earlier effects"
# The ids of the cards that have left effects in force begin here, far beyond any card's on the table.
_FIRST_GONE = 1_000_000
_OF_PLAYERS: tuple[Deed, ...] = ("gained_xp", "spent_power", "points_from_holding")


class History:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.play = layout, layout.play
        # The source of each effect in force, by the effect's alias or card.
        self.sources: dict[str, Card] = {}

    def recall(self, sides: Sequence[Side], grounds: Sequence[Ground]) -> None:
        for seat, side in with_seats(sides):
            for effect in side.in_force:
                self._revive(effect, seat)
            for earlier in side.earlier:
                self.play.emit(changes.DeedRecorded(seat, earlier.did, self._record(earlier, seat)), GIVEN)
        for piece, card in self.layout.uprights:
            self._mark(piece, card)
        for at, ground in enumerate(grounds):
            if ground.replaces:
                self._replace(at, self.layout.card(ground.replaces, elsewhere_first=True))

    def _replace(self, at: int, original: Card) -> None:
        if original.zone != "banishment" or self.play.cards[original.name].kind != "battlefield":
            raise Illegal(f"{original.name} must be a battlefield in a banishment, to have been replaced", GIVEN)
        field = self.play.table.battlefields[at]
        self.play.emit(
            battle.BattlefieldReplaced(
                card=field.card, at=at, name=field.name, was=original.name, replaces=(original.id,)
            ),
            GIVEN,
        )

    def _mark(self, piece: Upright, card: Card) -> None:
        play, layout = self.play, self.layout
        if piece.empowered:
            play.emit(changes.EmpowermentChanged(card, int(piece.empowered)), GIVEN)
        for used in piece.used:
            # A line that another card has given is written as "Name: path".
            text, _, path = str(used).rpartition(": ")
            text = layout.card_name(text) if text else card.name
            path = numbered_path(text, used) if isinstance(used, int) else path
            play.emit(chain.UseCounted(card.seat, card, text, path=path), GIVEN)
        if linked := tuple(layout.card(name, elsewhere_first=True) for name in piece.linked):
            play.emit(changes.CardsLinked(card.name, linked, card.id), GIVEN)
        written = list(piece.changes)
        if isinstance(piece, Permanent):
            if piece.copy_of:
                written.insert(0, Changed(copy_of=piece.copy_of))
            if piece.named:
                name = play.cards.names.find(piece.named)
                is_spell = name is not None and play.cards[name].kind == "spell"
                play.emit(changes.NameChosen(card.seat, card, name if name and is_spell else piece.named), GIVEN)
        for changed in written:
            play.emit(changes.CardChanged(card, EARLIER, "has been changed", self._change(changed)), GIVEN)

    def _change(self, changed: Changed) -> Change:
        layout, tie = self.layout, None
        if changed.by:
            found = Names(self.sources).find(changed.by)
            tie = self.sources[found] if found else layout.card(changed.by)
        elif changed.until in ("source_leaves", "detached"):
            raise Illegal(f"a change that lasts until '{changed.until}' needs 'by', the card that it depends on", GIVEN)
        copy_of = layout.card_name(changed.copy_of) if changed.copy_of else ""
        if copy_of and self.play.cards[copy_of].kind not in ("unit", "gear"):
            raise Illegal(f"{copy_of} is no unit or gear, so nothing on the board can be a copy of it", GIVEN)
        is_base = changed.controller is not None and changed.until == "ever"
        return Change(
            "" if is_base else tie.name if tie else EARLIER,
            changed.until,
            copy_of=copy_of,
            unit=changed.unit,
            tag=changed.tag,
            base_might=changed.base_might,
            controller=layout.seat(changed.controller) if changed.controller else None,
            tied_to=tie.id if tie else NO_CARD,
            created=changed.created,
        )

    def _lasting_line(self, effect: InForce) -> tuple[Lasting, Line]:
        printed, wanted = self.play.cards[effect.card], effect.line
        if isinstance(wanted, int):
            wanted = numbered_path(effect.card, wanted)
        for term, line in printed.script.inner.items():
            if isinstance(term, Lasting) and (
                wanted is None or line.path == printed.numbered_paths.get(wanted, wanted)
            ):
                return term, line
        raise Illegal(f"{effect.card} leaves no such effect in force", GIVEN)

    def _revive(self, effect: InForce, seat: SeatId) -> None:
        layout, (lasting, line) = self.layout, self._lasting_line(effect)
        gone = Card(
            id=CardId(_FIRST_GONE + len(self.play.table.lasting)),
            name=effect.card,
            owner=seat,
            zone="trash",
            seat=seat,
            seen=EVERYONE,
        )
        self.sources[effect.alias or effect.card] = source = layout.card(effect.source) if effect.source else gone
        context = Context(
            seat, source, effect.card, line.path,
            subject=layout.card(effect.on).id if effect.on else NO_CARD,
            they=layout.seat(effect.they) if effect.they else None,
            occasion=Occasion(at=layout.at(effect.at, seat) if effect.at else None),
            terms=PlayTerms(hidden_at=layout.battlefield(effect.hidden_at)),
            memory=Memory(
                moved=tuple(layout.card(name, elsewhere_first=True).id for name in effect.moved),
                that_many=effect.that_many,
                noted=effect.noted,
            ),
        )  # fmt: skip
        until = "turn" if lasting.until == "cleanup" else lasting.until
        revived = LastingEffect(
            id=0, context=context, until=until, uses=effect.uses or lasting.uses, prevented=effect.prevented
        )
        self.play.emit(chain.EffectCreated(seat, source, line.words, effect=revived), GIVEN)

    def _card_of(self, name: str, seat: SeatId, zone: str) -> Card:
        """One that is not on the table any more is known by its name alone."""
        found = self.layout.find(name) if name else None
        if found and found.zone in ("board", "battlefields", "legend", "runes") and name != found.name:
            return found
        if found and found.zone == "battlefields":
            return found
        name = self.layout.card_name(name) if name else UNNAMED
        return Card(
            id=NO_CARD,
            name=name,
            owner=seat,
            zone=zone,
            seat=seat,
            seen=EVERYONE,
            token=bool(name) and self.play.cards[name].supertype == "token",
        )

    def _record(self, earlier: Earlier, seat: SeatId) -> Record:
        layout, deed = self.layout, earlier.did
        owner = layout.seat(earlier.owner) if earlier.owner else seat
        zone = "trash" if deed in ("played", "drawn", "discarded") else "board"
        card = None if deed in _OF_PLAYERS else self._card_of(earlier.card, owner, zone)
        status = self.play.table.status.get(card.id) if card else None
        at = layout.at(earlier.at, owner) if earlier.at else status.at if status else None
        through = self._card_of(earlier.through, seat, "board") if earlier.through else None
        beginning_of = self.play.table.active if earlier.in_beginning else None
        return Record(
            deed=deed,
            card=card,
            by=None if deed == "dies" else seat,
            at=at,
            amount=earlier.amount,
            beginning_of=beginning_of,
            through=through,
            link=earlier.play,
        )
