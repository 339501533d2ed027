"""Where bytes are kept: the event store on SQLite or PostgreSQL, the tables beside it, locks and Redis."""
