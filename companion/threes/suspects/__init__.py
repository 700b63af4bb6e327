"""The AI Suspects: code plays the dice and picks a job, and a model or the deck finds the words."""
