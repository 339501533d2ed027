"""What befalls permanents: entering, might, moves, damage, death, leaving and the cleanup."""
