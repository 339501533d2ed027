"""Radiance."""
