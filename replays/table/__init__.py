"""A scenario as a table that is set up and played by tapping, with its verdict and its address."""
