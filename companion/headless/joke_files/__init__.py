"""Reads the lines that people bring to be judged."""
