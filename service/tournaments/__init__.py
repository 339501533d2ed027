"""Organising a tournament, and recording its results."""
