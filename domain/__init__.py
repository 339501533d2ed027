"""The rules. No I/O, no clock and no global randomness."""
