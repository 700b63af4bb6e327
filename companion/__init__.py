"""Everything between the rules and people."""
