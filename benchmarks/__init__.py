"""Measurements. None is a test: each prints its figures, as ratios to a peer where one is at hand."""
