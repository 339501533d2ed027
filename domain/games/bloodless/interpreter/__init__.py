"""Carries out what cards say, in order."""
