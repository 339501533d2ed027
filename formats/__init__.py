"""Readers of the files that people write: text, YAML, card files and rosters."""
