"""Scripts that make the weights which Threes ships."""
