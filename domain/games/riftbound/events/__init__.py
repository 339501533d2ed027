"""What happens in Riftbound."""
