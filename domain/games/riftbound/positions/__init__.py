"""A scenario's position: as it is written, set up, and sketched from a table."""
