"""Bloodless, by its simplified rules: two players share one pool of Health."""
