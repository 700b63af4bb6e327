"""The coach: hints during a game, the debrief after it, and the guided first game."""
