"""The rules. Pure: no I/O, clock, model or global randomness."""
