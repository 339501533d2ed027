"""A match as data: its commands, its events, their fold, and what a game must provide."""
