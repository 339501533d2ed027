"""Scenarios: a position and its plays as a judge types them, played by the real engine."""
