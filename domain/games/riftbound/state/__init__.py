"""What is on the table, and the events that alone change it."""
