"""What all games share: seats, decisions, chance, visibility, clocks and disputes."""
