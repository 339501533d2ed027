"""Playing a card or ability: what is on offer, its choices, its cost and its payment."""
