"""The Core Rules: turns, plays, the chain, the board and battles."""
