"""The settings, and the things that they choose between."""
