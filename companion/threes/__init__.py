"""The game of Threes: its story, its Interrogator and its AI Suspects."""
