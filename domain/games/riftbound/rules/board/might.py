"""Might and keywords, in layers (CR-479). They are recorded as they change, and the rules read that record."""

from domain.games.riftbound.interpreter.in_force import Active, copies_text, in_force
from domain.games.riftbound.interpreter.selecting import amount_of, holds, is_subject
from domain.games.riftbound.language.keywords import in_print, value_of
from domain.games.riftbound.language.passives import Boost, Grant
from domain.games.riftbound.rules.causes import last_news
from domain.games.riftbound.state.events import battle, cards
from domain.games.riftbound.state.events.turn import VictoryScoreChanged
from domain.games.riftbound.state.table import Play, Status
from domain.match.cards import Card, Figure, Part
from domain.match.names import listed
from domain.match.table_events import FiguresChanged

_ROLE_KEYWORD = {"attacker": "assault", "defender": "shield"}
_CAUSES = (
    cards.MightChanged, cards.KeywordGained, cards.UnitBuffed, cards.BuffSpent, cards.UnitMoved,
    cards.PermanentEntered, cards.TokenPlayed, battle.RoleTaken,
)  # fmt: skip
# Each pass lets abilities that read might see the last one's result.
_MOST_PASSES = 4

Layers = dict[int, tuple[Figure | None, dict[str, int]]]


def base_victory_score(teams: tuple[int, ...]) -> int:
    return 11 if len(set(teams)) < len(teams) else 8


def _reached(play: Play, actives: list[Active], board: list[Card]) -> dict[int, list[Active]]:
    reached: dict[int, list[Active]] = {}
    for active in actives:
        line, item = active
        of = line.ability.of
        if holds(play, item, line.ability.only_if):
            for card in (item.source,) if of == "me" else board:
                if is_subject(play, item, of, card):
                    reached.setdefault(card.id, []).append(active)
    return reached


def _keywords(play: Play, card: Card, status: Status, gear: list[Card], grants: list[Active]) -> dict[str, int]:
    printed = play.cards[card.name].board_keywords
    copies = 1 + sum(copies_text(play.cards[worn.name]) for worn in gear)
    keywords = {word: value * copies for word, value in printed.items()}
    gained = [(change.keyword, False) for change in status.changes if change.keyword]
    gained += [(keyword, line.ability.if_lacking) for line, _ in grants for keyword in line.ability.keywords]
    for keyword, if_lacking in sorted(gained, key=lambda gain: gain[1]):
        word, value = value_of(keyword)
        if not (if_lacking and word in keywords):
            keywords[word] = keywords.get(word, 0) + value
    return keywords


def _might(play: Play, card: Card, keywords: dict[str, int], gear: list[Card], boosts: list[Active]) -> Figure:
    printed, status = play.cards[card.name], play.table.status[card.id]
    parts = [Part(status.buffs, "a buff" if status.buffs == 1 else "buffs")]
    parts += [Part(play.cards[worn.name].might_bonus, worn.name) for worn in gear]
    if word := _ROLE_KEYWORD.get(status.role):
        parts.append(Part(keywords.get(word, 0), word.title()))
    parts += [Part(change.might, change.source, change.note) for change in status.changes]
    # A passive's floor is measured against everything else, and is never a snapshot.
    for line, item in sorted(boosts, key=lambda active: active[0].ability.floor is not None):
        boost = line.ability
        amount = (amount_of(play, item, boost.might) or 0) * (status.buffs if boost.per_buff else 1)
        if boost.floor is not None:
            amount = floored(amount, printed.might + sum([part.amount for part in parts]), boost.floor)
        parts.append(Part(amount, line.card))
    parts = [part for part in parts if part.amount]
    if not parts:
        return printed.plain_might
    return Figure(
        "might", printed.might + sum([part.amount for part in parts]), (Part(printed.might, "printed"), *parts)
    )


def floored(amount: int, might: int, floor: int) -> int:
    """As much of a reduction as fits above the floor."""
    return max(amount, min(0, floor - might))


def _layers(play: Play, board: list[Card], grants: list[Active], boosts: list[Active]) -> Layers:
    statuses, by_name = play.table.status, play.cards.by_name
    granted, boosted = _reached(play, grants, board), _reached(play, boosts, board)
    worn: dict[int, list[Card]] = {}
    for card in board:
        if wearer := statuses[card.id].attached_to:
            worn.setdefault(wearer, []).append(card)
    layers: Layers = {}
    for card in board:
        card_id = card.id
        printed, status = by_name[card.name], statuses[card_id]
        keywords, figure = printed.board_keywords, printed.plain_might if printed.kind == "unit" else None
        changed = status.changes or card_id in worn
        if changed or card_id in granted:
            keywords = _keywords(play, card, status, worn.get(card_id, []), granted.get(card_id, []))
        if figure and (changed or status.buffs or status.role or card_id in boosted):
            figure = _might(play, card, keywords, worn.get(card_id, []), boosted.get(card_id, []))
        layers[card_id] = figure, keywords
    return layers


def _settled(play: Play, board: list[Card]) -> Layers:
    actives, memo = in_force(play), play.table.memo
    grants, boosts = actives.get(Grant, []), actives.get(Boost, [])
    if not any(line.reads_might for line, _ in grants + boosts):
        return _layers(play, board, grants, boosts)
    # What reads might starts switched off, so that it cannot keep itself on.
    layers = _layers(play, board, *([a for a in kind if not a[0].reads_might] for kind in (grants, boosts)))
    for _ in range(_MOST_PASSES):
        memo.trial_might = {card_id: figure.value for card_id, (figure, _) in layers.items() if figure}
        before, layers = layers, _layers(play, board, grants, boosts)
        if layers == before:
            break
    memo.trial_might = None
    return layers


def _cause(play: Play, card: Card, news: int) -> int:
    """What befell the card itself since its might was last recorded, or else the latest news."""
    own = play.latest(card, FiguresChanged, *_CAUSES)
    return news if not own or isinstance(play.match.log[own - 1], FiguresChanged) else own


def refresh(play: Play) -> None:
    """Records each might, each set of keywords and the victory score, where they have changed."""
    table = play.table
    if table.memo.recorded:
        return
    news = last_news(play)
    victory = base_victory_score(table.teams) + len(in_force(play).get("raises_victory", ()))
    if victory != table.victory:
        play.emit(VictoryScoreChanged(victory), "CR-194")
    board, figures = table.permanents(), table.figures
    for card, (figure, keywords) in zip(board, _settled(play, board).values(), strict=True):
        if keywords != table.status[card.id].keywords:
            words = listed(in_print(*keyword) for keyword in keywords.items()) or "no keyword"
            play.emit(cards.KeywordsChanged(card, keywords, words), "CR-479", _cause(play, card, news))
        if figure and (card.id not in figures or figures[card.id]["might"] != figure):
            play.emit(FiguresChanged(card, (figure,)), "CR-479", _cause(play, card, news))
    table.memo.recorded = True
