"""Creating, joining, playing and following a match."""
