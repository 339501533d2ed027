"""What the small two-player games share. The kernel uses none of it."""
