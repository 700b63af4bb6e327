"""All that is said to a model or drawn from the deck."""
