"""The table, the options, and the events that change the table."""
