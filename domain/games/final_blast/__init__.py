"""Final Blast: one summon a turn, Ranks gained by sacrifice, and one attack at a time."""
