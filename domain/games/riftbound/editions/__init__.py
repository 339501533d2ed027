"""Which rules a match is played under."""
