"""One game's table: its cards, who may know them, chance, and the decisions that are asked at it."""
