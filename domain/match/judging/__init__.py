"""Disputes, remedies, penalties and time limits."""
