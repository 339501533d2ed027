"""What the words of the card language mean at the table."""
