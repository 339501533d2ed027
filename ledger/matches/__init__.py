"""Matches as chains of entries, with the card sets and tournaments that they name."""
