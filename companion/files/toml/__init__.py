"""Reads TOML that a person may have edited, and reports a mistake with its file, its place and the fix."""
