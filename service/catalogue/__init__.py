"""What is on offer: games, cards, decks, rules and the ruling library."""
