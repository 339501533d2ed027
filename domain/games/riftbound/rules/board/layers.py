"""Characteristics, in layers (CR-479): control, copies and traits, then keywords, then might.

They are recorded as they change, and the rules read that record.
"""

from typing import assert_never

from domain.games.riftbound.interpreter.characteristics import kinds_of, printed_of
from domain.games.riftbound.interpreter.in_force import Active, abilities, bearers, in_force
from domain.games.riftbound.interpreter.passives import P, applying, keyword_abilities, modified
from domain.games.riftbound.interpreter.selecting import amount_of, holds, is_subject, select
from domain.games.riftbound.keywords import KEYWORD_LINES, KEYWORDS
from domain.games.riftbound.language.abilities import When
from domain.games.riftbound.language.keywords import Keywords, in_print, read_spelling
from domain.games.riftbound.language.passives import Boost, CopyAbilities, Grant, Ignore, Modify, Tag
from domain.games.riftbound.language.scripts import Key
from domain.games.riftbound.rules.causes import last_news
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.state.events import battle, cards
from domain.games.riftbound.state.events.changes import (
    CardCeased,
    CardChanged,
    ChangesEnded,
    GearDetached,
    TraitsChanged,
)
from domain.games.riftbound.state.events.turn import VictoryScoreChanged
from domain.games.riftbound.state.records import Change, Status, Traits
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import CardId, EventPosition, SeatId
from domain.match.core.names import listed
from domain.match.table.cards import Card, Figure, Part
from domain.match.table.events import FiguresChanged

_CAUSES = (
    cards.MightChanged, cards.KeywordGained, cards.UnitBuffed, cards.BuffSpent, cards.UnitMoved,
    cards.PermanentEntered, cards.TokenPlayed, battle.RoleTaken, CardChanged,
)  # fmt: skip
# Each pass lets abilities that read might or keywords see the last one's result.
_MOST_PASSES = 4
_BOOSTING = frozenset(definition.name for definition, _ in KEYWORD_LINES[Boost, ""])
# With one of these in force, any change may alter a permanent that no Grant or Boost reaches.
_INDIRECT: set[Key] = {(Tag, ""), (Ignore, ""), (Modify, "might_bonus"), (Modify, "victory_score")}

Layers = dict[CardId, tuple[Figure | None, Keywords]]


def base_victory_score(teams: tuple[int, ...]) -> int:
    return 11 if len(set(teams)) < len(teams) else 8


def floored(amount: int, might: int, floor: int) -> int:
    """As much of a reduction as fits above the floor."""
    return max(amount, min(0, floor - might))


def _has_lapsed(play: Play, card: Card, change: Change) -> bool:
    tie = play.table.status.get(change.tied_to)
    match change.until:
        case "source_leaves":
            return tie is None
        case "detached":
            return tie is None or tie.attached_to != card.id
        case "chooses_another":
            return any(
                (item.source.id, item.context.text) == (change.tied_to, change.source) and card.id not in item.targets
                for item in play.table.chain
                if item.targets and not item.pending
            )
        case "turn" | "combat" | "ever" | "released":
            return False
        case _:
            assert_never(change.until)


def _record_control(play: Play, card: Card, status: Status) -> None:
    """The latest claim that still stands has control."""
    for change in list(status.changes):
        if change.tied_to and change in status.changes and _has_lapsed(play, card, change):
            play.emit(ChangesEnded(card, change.source, change.tied_to), "CR-479 479.2.a")
    claims = [change.controller for change in status.changes if change.controller is not None]
    standing = [seat for seat in claims if seat not in play.table.out]
    if standing and standing[-1] != card.seat:
        play.emit(cards.ControlTaken(standing[-1], card), "CR-479 479.2.a")


def _record_traits(play: Play, card: Card, status: Status) -> None:
    table, own = play.table, play.cards[card.name]
    printed = play.cards[next((change.copy_of for change in reversed(status.changes) if change.copy_of), card.name)]
    kinds = printed.kinds
    if "unit" not in kinds and any(change.unit for change in status.changes):
        kinds = ("unit", *kinds)
    gained = [change.tag for change in status.changes if change.tag]
    gained += [active.ability.tag for active in applying(play, Tag, card)]
    traits = Traits(printed.name, kinds, tuple(dict.fromkeys((*printed.tags, *gained))))
    if traits != table.traits.get(card.id, Traits(own.name, own.kinds, own.tags)):
        words = f"{traits.name}, a {' '.join(kinds)}" + (f" with the tags {listed(traits.tags)}" if traits.tags else "")
        play.emit(TraitsChanged(card, traits, words), "CR-479 479.1.b" if printed is not own else "CR-479 479.2.a")
        if "unit" in kinds and status.attached_to:
            play.emit(GearDetached(card, table.cards[status.attached_to]), "CR-716 143.5.b")


def _record_identities(play: Play) -> None:
    table, tagging = play.table, bool(abilities(play, Tag))
    for legend in [card for pile in table.zones["legend"] for card in pile if table.status[card.id].changes]:
        if any(change.created and _has_lapsed(play, legend, change) for change in table.status[legend.id].changes):
            play.emit(CardCeased(legend), "CR-002 440.3.b")
    for card in table.permanents():
        status = table.status[card.id]
        altered = status.changes and any(change.alters_identity for change in status.changes)
        if altered or tagging or card.id in table.traits:
            _record_control(play, card, status)
            _record_traits(play, table.cards[card.id], status)


def _reached(play: Play, actives: list[Active[P]], board: list[Card]) -> dict[CardId, list[Active[P]]]:
    reached: dict[CardId, list[Active[P]]] = {}
    for active in actives:
        ability, context, binds = active.ability, active.context, active.line.binds
        if not binds and not holds(play, context, ability.only_if):
            continue
        for card in (context.source,) if ability.of == "me" else board:
            if not is_subject(play, context, ability.of, card):
                continue
            if not binds:
                reached.setdefault(card.id, []).append(active)
            elif holds(play, context.testing(card), ability.only_if):
                reached.setdefault(card.id, []).append(active.read_as(context.testing(card)))
    return reached


def _copied_keywords(play: Play) -> dict[CardId, list[Keywords]]:
    copied: dict[CardId, list[Keywords]] = {}
    for active in abilities(play, CopyAbilities):
        ability, context = active.ability, active.context
        if not ability.exhausting_only:
            sources = [context.source] if ability.source == "me" else select(play, context, ability.source)
            for card in bearers(play, ability, context):
                copied.setdefault(card.id, []).extend(printed_of(play, source).board_keywords for source in sources)
    return copied


def _keywords(play: Play, status: Status, printed: list[Keywords], grants: list[Active[Grant]]) -> Keywords:
    gained: list[tuple[str, int, bool]] = [(name, value, False) for each in printed for name, value in each.items()]
    gained += [(*read_spelling(change.keyword), False) for change in status.changes if change.keyword]
    for active in grants:
        for keyword in active.ability.keywords:
            if active.ability.anywhere and not KEYWORDS[keyword.name].on_board:
                continue
            gained.append(
                (keyword.name, amount_of(play, active.context, keyword.value) or 0, active.ability.if_lacking)
            )
    keywords: Keywords = {}
    for name, value, if_lacking in sorted(gained, key=lambda gain: gain[2]):
        if value > 0 and not (if_lacking and name in keywords):
            keywords[name] = keywords.get(name, 0) + value
    return keywords


def _keyword_boosts(play: Play, card: Card, keywords: Keywords) -> list[Part]:
    memo = play.table.memo
    outer = memo.trial
    memo.trial = (outer or {}) | {card.id: (outer[card.id][0] if outer else None, keywords)}
    parts = [
        Part(amount_of(play, active.context, active.ability.might) or 0, active.name)
        for active in keyword_abilities(play, Boost, "", card)
        if holds(play, active.context, active.ability.only_if)
    ]
    memo.trial = outer
    return parts


def _might(play: Play, card: Card, keywords: Keywords, gear: list[Card], boosts: list[Active[Boost]]) -> Figure:
    printed, status = printed_of(play, card), play.table.status[card.id]
    base = Part(printed.might, "printed")
    for change in status.changes:
        if change.base_might is not None:
            base = Part(change.base_might, f"as its base, by {change.source}")
    parts = [Part(status.buffs, "a buff" if status.buffs == 1 else "buffs")]
    parts += [Part(modified(play, "might_bonus", printed_of(play, worn).might_bonus, worn), worn.name) for worn in gear]
    if status.role and not _BOOSTING.isdisjoint(keywords):
        parts += _keyword_boosts(play, card, keywords)
    parts += [Part(change.might, change.source, change.note) for change in status.changes]
    # A passive's floor is measured against everything else, and is never a snapshot.
    for active in sorted(boosts, key=lambda active: active.ability.floor is not None):
        boost = active.ability
        amount = (amount_of(play, active.context, boost.might) or 0) * (status.buffs if boost.per_buff else 1)
        if boost.floor is not None:
            amount = floored(amount, base.amount + sum([part.amount for part in parts]), boost.floor)
        parts.append(Part(amount, active.name))
    parts = [part for part in parts if part.amount]
    if not parts:
        return Figure("might", base.amount)
    return Figure("might", base.amount + sum([part.amount for part in parts]), (base, *parts))


def _layers(play: Play, board: list[Card], grants: list[Active[Grant]], boosts: list[Active[Boost]]) -> Layers:
    """It leaves out the permanents that cannot have changed since the last pass."""
    table, by_name, memo = play.table, play.cards.by_name, play.table.memo
    statuses = table.status
    granted = _reached(play, grants, board) if grants else {}
    boosted = _reached(play, boosts, board) if boosts else {}
    stale, memo.reached = memo.reached, {*granted, *boosted}
    if stale is not None and not (stale := stale | memo.reached):
        return {}
    copied = _copied_keywords(play) if memo.volatile else {}
    worn: dict[CardId, list[Card]] = {}
    for card in board:
        if wearer := statuses[card.id].attached_to:
            worn.setdefault(wearer, []).append(card)
    layers: Layers = {}
    for card in board if stale is None else [card for card in board if card.id in stale]:
        card_id, status = card.id, statuses[card.id]
        if card_id in table.traits:
            printed, is_unit = printed_of(play, card), "unit" in kinds_of(play, card)
        else:
            printed = by_name[card.name]
            is_unit = printed.kind == "unit"
        # The printed text of attached gear is inactive, but not what it is given.
        keywords = {} if status.attached_to else printed.board_keywords
        figure = printed.plain_might if is_unit else None
        if status.changes or card_id in granted or card_id in copied:
            keywords = _keywords(play, status, [keywords, *copied.get(card_id, ())], granted.get(card_id, []))
        if figure and (status.changes or status.buffs or status.role or card_id in worn or card_id in boosted):
            figure = _might(play, card, keywords, gear=worn.get(card_id, []), boosts=boosted.get(card_id, []))
        layers[card_id] = figure, keywords
    return layers


def _settled(play: Play, board: list[Card]) -> Layers:
    grants, boosts, memo = [*abilities(play, Grant)], [*abilities(play, Boost)], play.table.memo
    if not grants and not boosts:
        return _layers(play, board, grants, boosts)
    # What is granted to the next card played is not for those on the board.
    grants = [active for active in grants if not (active.ability.anywhere and active.effect and active.effect.uses)]
    plain_grants = [active for active in grants if not active.line.reads_layers]
    plain_boosts = [active for active in boosts if not active.line.reads_layers]
    if len(plain_grants) == len(grants) and len(plain_boosts) == len(boosts):
        return _layers(play, board, grants, boosts)
    # What reads the layers starts switched off, so that it cannot keep itself on.
    memo.reached = None
    layers = _layers(play, board, plain_grants, plain_boosts)
    for _ in range(_MOST_PASSES):
        memo.reached = None
        memo.trial = {key: (figure.value if figure else None, keywords) for key, (figure, keywords) in layers.items()}
        before, layers = layers, _layers(play, board, grants, boosts)
        if layers == before:
            break
    memo.trial = None
    return layers


def _cause(play: Play, card: Card, news: EventPosition) -> EventPosition:
    """What befell the card itself since its might was last recorded, or else the latest news."""
    own = play.latest(card, FiguresChanged, *_CAUSES)
    return news if not own or isinstance(play.match.log[own - 1], FiguresChanged) else own


def _newly_weakening(play: Play, card: Card, before: Figure | None, now: Figure) -> list[SeatId]:
    """The player of each passive ability that takes might from a unit, and took none before."""
    if not abilities(play, When, "might_reduced"):
        return []
    new = {part.source for part in now.parts if part.amount < 0}
    new -= {part.source for part in (before.parts if before else ()) if part.amount < 0}
    seats = {active.name: active.context.seat for active in applying(play, Boost, card) if active.name in new}
    return list(seats.values())


def _record_characteristics(play: Play) -> None:
    table = play.table
    news = last_news(play)
    if not _INDIRECT.isdisjoint(in_force(play)):
        table.memo.reached = None
    if table.memo.reached is None or table.traits:
        _record_identities(play)
    if table.memo.reached is None:
        victory = modified(play, "victory_score", base_victory_score(table.teams), None)
        if victory != table.victory:
            play.emit(VictoryScoreChanged(victory), "CR-194 194.3.a")
    figures = table.figures
    grown: list[tuple[Card, int, EventPosition]] = []
    weakened: list[tuple[Card, SeatId, EventPosition]] = []
    layers = _settled(play, table.permanents())
    reached = table.memo.reached
    for card_id, (figure, keywords) in layers.items():
        card = table.cards[card_id]
        if keywords != table.status[card.id].keywords:
            words = listed(in_print(*keyword) for keyword in keywords.items()) or "no keyword"
            play.emit(cards.KeywordsChanged(card, keywords, words), "CR-479 479.3.a", _cause(play, card, news))
        if figure and (before := figures[card.id]["might"] if card.id in figures else None) != figure:
            position = play.emit(FiguresChanged(card, (figure,)), "CR-479 479.4.a", _cause(play, card, news))
            if before or table.status[card.id].fresh:
                weakened += [(card, seat, position) for seat in _newly_weakening(play, card, before, figure)]
            if before and figure.value > before.value:
                grown.append((card, before.value, position))
    table.memo.recorded, table.memo.reached = True, reached
    for card, was, position in grown:
        fire(play, "grows", [card], card.seat, cause=position, amount=was)
    for card, seat, position in weakened:
        fire(play, "might_reduced", [card], seat, cause=position)


def refresh(play: Play) -> None:
    """Records each characteristic and the victory score, where they have changed."""
    if play.table.memo.recorded:
        return
    _record_characteristics(play)
    # CR-479 478.3: a tag that depends on might or keywords is given in a further pass.
    if any(active.line.reads_layers for active in abilities(play, Tag)):
        _record_characteristics(play)
