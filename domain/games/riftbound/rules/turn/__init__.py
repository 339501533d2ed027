"""The course of a game: setting up, turns, and a player's leaving."""
