"""Riftbound, unofficially. The game belongs to Riot Games."""
