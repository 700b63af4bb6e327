"""Drills, and the history of a player's practice."""
