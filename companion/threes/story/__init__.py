"""Listening: what the Interrogator makes of the story so far."""
