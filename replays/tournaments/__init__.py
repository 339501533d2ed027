"""A tournament's record, told in words, exported and checked."""
