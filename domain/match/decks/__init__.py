"""Card sets, decks and decklists, before any game begins."""
