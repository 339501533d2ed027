"""Vendetta."""
