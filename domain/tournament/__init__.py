"""A tournament as a log of events: `decide` holds every rule, and each event's `apply` alone changes the state."""
