"""Builds a match's twin: the same commands, with cards that one viewer never saw changed round."""

from random import Random

from msgspec import structs

from domain.match.core.errors import Refusal
from domain.match.decide import decide
from domain.match.state.match import Match, evolve
from domain.match.state.match_events import DecisionMade
from domain.match.table.cards import Card
from domain.match.table.chance import DeckShuffled, Script, Stack
from domain.match.table.events import Moved


def _cards_in(value):
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _cards_in(item)


def _trace(match, viewer, spare_chosen):
    """Follows each piece of cardboard through its ids. Gives each shuffle's pieces, and the pieces not to change."""
    replay, piece_of, shuffles, fixed = Match(match.game, match.cards), {}, [], set()
    for event in match.log:
        game = len(replay.tables)
        if isinstance(event, DeckShuffled):
            pile = replay.table.zones[event.zone][event.seat]
            loose = [piece_of.get((game, card.id), (game, card.id, card.name, event.seat, event.zone)) for card in pile]
            evolve(replay, event)
            pieces = [loose.pop(next(n for n, piece in enumerate(loose) if piece[2] == name)) for name in event.order]
            piece_of.update(((game, card.id), piece) for card, piece in zip(pile[::-1], pieces, strict=True))
            shuffles.append((event.seat, pieces))
            continue
        evolve(replay, event)
        if isinstance(event, Moved) and (game, event.was.id) in piece_of:
            piece_of[game, event.card.id] = piece_of[game, event.was.id]
        ids = [card.id for card in _cards_in(structs.astuple(event)) if viewer.knows(card)]
        if isinstance(event, DecisionMade) and spare_chosen:
            ids += [int(part) for option in event.options for part in option.split(":") if part.isdigit()]
        fixed.update(piece_of.get((game, card_id)) for card_id in ids)
    return shuffles, fixed


def _scripted(commands, shuffles, names):
    stacks = tuple(Stack(seat, tuple(names.get(piece, piece[2]) for piece in pieces)) for seat, pieces in shuffles)
    return [structs.replace(commands[0], script=Script(stacks=stacks)), *commands[1:]]


def replayed(game, commands):
    match = Match(game, game.cards)
    for command in commands:
        decide(match, command)
    return match


def twins(game, commands, viewer, label):
    """Two lists of commands that differ only in cards hidden from the viewer, or None if no such pair turned up."""
    match, rng = replayed(game, commands), Random(label)
    # Changing a card that was played face down is the better test, but the twin may not be able to play it.
    for spare_chosen in (False, False, True, True):
        shuffles, fixed = _trace(match, viewer, spare_chosen)
        piles, names = {}, {}
        for piece in dict.fromkeys(piece for _, pieces in shuffles for piece in pieces if piece not in fixed):
            piles.setdefault((piece[0], *piece[3:]), []).append(piece)
        for pile in piles.values():
            names.update(zip(pile, rng.sample([piece[2] for piece in pile], len(pile)), strict=True))
        twin = _scripted(commands, shuffles, names)
        try:
            replayed(game, twin)
        except Refusal:
            # With every chosen card left alone, the same commands must go through.
            if spare_chosen:
                raise
            continue
        if any(piece[2] != name for piece, name in names.items()):
            return _scripted(commands, shuffles, {}), twin
    return None
