"""Origins and Proving Grounds."""
