"""What follows an ending: last words, guesses, and the Crime."""
