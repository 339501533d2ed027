"""Spiritforged."""
