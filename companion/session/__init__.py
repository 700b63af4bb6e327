"""What a game in play is made of, whichever game it is."""
