"""Flame Commander: dice pay for cards, and each turn a card must feed the balefire."""
