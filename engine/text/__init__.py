"""Reads lines of play as people type them, with no model."""
