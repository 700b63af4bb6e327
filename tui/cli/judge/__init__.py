"""`threes judge`."""
