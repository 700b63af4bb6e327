"""Turns a view of the game into words and questions for the table."""
