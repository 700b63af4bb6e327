"""`threes judge` and `threes taste`."""
