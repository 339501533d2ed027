"""Runs a match: seating, choosing, and the steps between one decision and the next."""
