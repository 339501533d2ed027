"""What each instruction of the vocabulary does. Importing this registers them all."""

from domain.games.riftbound.interpreter.instructions import cards, flow, looking, permanents, picking, players

__all__ = ["cards", "flow", "looking", "permanents", "picking", "players"]
