"""The chain: triggers, priority and resolution."""
