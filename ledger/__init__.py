"""Append, load, follow, accounts. The only importer of `eventsourcing`."""
