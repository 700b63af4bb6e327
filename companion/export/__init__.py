"""Exports any game as a case file: a dossier, and the formats that it is written in."""
