"""A running game: its log, its save and its seats."""
